#include "draw/textures.hpp"

#include <atomic>

namespace reel::detail {
namespace {

std::uint32_t next_revision() {
  static std::atomic<std::uint32_t> last = 0;
  return ++last;
}

}  // namespace

void LiveBitmap::changed() { revision = next_revision(); }
void Texture::changed() { revision = next_revision(); }

void Texture::bitmap_changed() {
  size = {bitmap.width, bitmap.height};
  patches.resize(1);
  patches[0] = {&bitmap};
  changed();
}

int Textures::add(Texture::Role role) {
  int slot = 0;
  while (slot < count() && slots_[slot]->role != Texture::Role::unused) ++slot;
  if (slot == count()) slots_.push_back(std::make_unique<Texture>());
  slots_[slot]->role = role;
  return slot;
}

int Textures::recycle(Texture::Role role, std::uint32_t frame) {
  for (int slot = 0; slot < count(); ++slot) {
    if (slots_[slot]->role == role && slots_[slot]->last_frame < frame) return slot;
  }
  return add(role);
}

}  // namespace reel::detail
