#include "scenes.hpp"

#include <cstdlib>

#include "assets/registry.hpp"

namespace reel::bench {
namespace {

template <class Opacity>
detail::SpriteData speckled(Rng& rng, Point size, Opacity opacity_at) {
  const Color base = rgb(static_cast<std::uint32_t>(rng.bits()));
  detail::Bitmap bitmap = detail::Bitmap::blank(size);
  for (const Point at : cells({0, 0, size.x, size.y})) {
    const Color color = mix(base, rgb(static_cast<std::uint32_t>(rng.bits())), 0.25f);
    bitmap.at(at.x, at.y) = detail::premultiply(color.faded(opacity_at(at)));
  }
  return detail::SpriteData::from_bitmap(std::move(bitmap));
}

float disc_opacity(Point at, int side) {
  const float radius = static_cast<float>(side) / 2;
  return std::min(1.0f, (radius - distance(at, {radius - 0.5f, radius - 0.5f})) / 2);
}

}  // namespace

void install_pictures(float opacity) {
  Rng rng(1);
  detail::Pack pack;
  for (const Image image : sprite_images) {
    pack.images[std::string(image.text())] = speckled(
        rng, {sprite_side, sprite_side}, [&](Point at) { return opacity * disc_opacity(at, sprite_side); });
  }
  // Of the second row, half are ledges that fill the lower part of their cell, and half are discs.
  pack.images["tiles"] = speckled(rng, {tiles_in_row * tile_side, 2 * tile_side}, [](Point at) {
    const Point inside{at.x % tile_side, at.y % tile_side};
    const int tile = at.x / tile_side;
    if (at.y < tile_side) return 1.0f;
    return tile % 2 ? disc_opacity(inside, tile_side) : static_cast<float>(inside.y >= tile / 2);
  });
  detail::install_assets(std::move(pack));
}

void Crowd::scatter() {
  for (Sprite& sprite : sprites) {
    sprite.at = Point{rng_.integer(0, screen.x), rng_.integer(0, screen.y)} - Point{1, 1} * (sprite_side / 2);
    sprite.angle = rotated_ ? rng_.real(0, 2 * pi) : 0;
    sprite.image = rng_.integer(0, static_cast<int>(sprite_images.size()) - 1);
  }
}

void Crowd::record(detail::DrawList& list, Sampling sampling) const {
  Canvas canvas = list.begin({.size = screen, .background = backdrop});
  for (const Sprite& sprite : sprites) {
    if (sampling == Sampling::smooth) {
      canvas.draw(sprite_images[sprite.image], sprite.at, {.angle = sprite.angle, .sampling = sampling});
    } else {
      canvas.draw(sprite_images[sprite.image], sprite.at, {.angle = sprite.angle});
    }
  }
}

std::string difference(const detail::Bitmap& ours, const detail::Bitmap& theirs, Tolerance tolerance) {
  if (ours.pixels.size() != theirs.pixels.size()) return "the pictures differ in size";
  std::size_t count = 0;
  for (std::size_t index = 0; index < ours.pixels.size(); ++index) {
    const auto apart = [&](int shift) {
      return std::abs(static_cast<int>(ours.pixels[index] >> shift & 255) -
                      static_cast<int>(theirs.pixels[index] >> shift & 255)) > tolerance.level;
    };
    count += apart(0) || apart(8) || apart(16);
  }
  if (static_cast<double>(count) <= tolerance.share * static_cast<double>(ours.pixels.size())) return "";
  return concat(count, " pixels differ by more than ", tolerance.level);
}

}  // namespace reel::bench
