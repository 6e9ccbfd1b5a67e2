#include "draw/atlas.hpp"

#include <algorithm>

#include "assets/registry.hpp"

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#define STBRP_STATIC
#define STBRP_ASSERT(condition) static_cast<void>(condition)
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>
#pragma GCC diagnostic pop

namespace reel::detail {
namespace {

// Every GLES 3 device has textures this large. Images need no padding, as samplers clamp to the source.
constexpr int page_side = 2048;

}  // namespace

Piece Piece::part(Rect area) const {
  const Rect stored = area.intersection({offset.x, offset.y, source.width, source.height});
  if (stored.empty()) return {.texture = texture, .size = area.size()};
  const Point corner = source.position() + stored.position() - offset;
  return {texture,
          {corner.x, corner.y, stored.width, stored.height},
          stored.position() - area.position(),
          area.size()};
}

void Atlas::refresh(Textures& textures) {
  if (!entries_.empty() && generation_ == assets_generation()) return;
  generation_ = assets_generation();
  for (int slot = 0; slot < textures.count(); ++slot) {
    Texture& texture = textures[slot];
    if (texture.role == Texture::Role::atlas) texture = {};
    texture.reusable = false;
  }
  const auto& images = installed_assets().images;
  std::size_t slots = 256;
  while (slots < 4 * images.size()) slots *= 2;
  entries_ = std::vector<AtlasEntry>(slots);
  mask_ = slots - 1;

  std::vector<const std::pair<const std::string, SpriteData>*> listed(images.size());
  std::vector<stbrp_rect> waiting(images.size());
  int count = 0;
  for (const auto& image : images) {
    const Bitmap& bitmap = image.second.bitmap;
    if (std::max(bitmap.width, bitmap.height) > page_side / 2) {
      add(image.first, image.second, textures, textures.add(Texture::Role::atlas), {});
      continue;
    }
    listed[count] = &image;
    waiting[count].id = count;
    waiting[count].w = (bitmap.width + 7) / 8 * 8;  // Starts images on the CPU renderer's columns.
    waiting[count++].h = bitmap.height;
  }
  std::vector<stbrp_node> nodes(page_side);
  while (count > 0) {
    stbrp_context packer;
    stbrp_init_target(&packer, page_side, page_side, nodes.data(), page_side);
    stbrp_pack_rects(&packer, waiting.data(), count);
    const int page = textures.add(Texture::Role::atlas);
    int left_over = 0;
    for (const stbrp_rect& rect : std::span(waiting.data(), count)) {
      if (rect.was_packed) {
        add(listed[rect.id]->first, listed[rect.id]->second, textures, page, {rect.x, rect.y});
      } else {
        waiting[left_over++] = rect;
      }
    }
    count = left_over;
  }
}

void Atlas::add(const std::string& path, const SpriteData& sprite, Textures& textures, int page,
                Point corner) {
  const Bitmap& bitmap = sprite.bitmap;
  if (std::max(bitmap.width, bitmap.height) > largest_side) {
    fail(path, ": an image can be at most ", largest_side, " pixels wide and high");
  }
  Texture& texture = textures[page];
  texture.patches.push_back({&bitmap, corner});
  texture.size = {std::max(texture.size.x, corner.x + bitmap.width),
                  std::max(texture.size.y, corner.y + bitmap.height)};
  texture.changed();

  const SpriteFrame& frame = sprite.frames.front();
  const Rect source{corner.x + frame.source.x, corner.y + frame.source.y, frame.source.width,
                    frame.source.height};
  const std::uint64_t name = Name(path).hash();
  const bool whole = source.size() == frame.size && frame.offset == Point{} && !source.empty();
  entries_[slot_of(name)] = {name,
                             &sprite,
                             corner,
                             {page, source, frame.offset, frame.size},
                             whole ? page : no_texture,
                             texels_of(source),
                             frame.size};
}

const AtlasEntry& Atlas::find(Image image) const {
  const AtlasEntry& entry = entry_for(image.hash());
  if (!entry.sprite) find_image(image);  // Fails, with the nearest name.
  return entry;
}

}  // namespace reel::detail
