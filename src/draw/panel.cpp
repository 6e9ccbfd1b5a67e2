#include <algorithm>
#include <array>
#include <reel/draw/canvas.hpp>
#include <reel/draw/panel.hpp>

#include "assets/registry.hpp"

namespace reel {
namespace {

using Cuts = std::array<int, 4>;

struct Patches {
  Cuts x;
  Cuts y;
};

Patches find_patches(const PanelStyle& style) {
  const detail::SpriteData& sprite = detail::find_image(style.image);
  for (const detail::SpriteSlice& slice : sprite.slices) {
    if (style.corner > 0 || !slice.center) continue;
    const Rect all = slice.bounds;
    const Rect middle = *slice.center;
    return {{all.x, all.x + middle.x, all.x + middle.right(), all.right()},
            {all.y, all.y + middle.y, all.y + middle.bottom(), all.bottom()}};
  }
  const Point size = sprite.frames.front().size;
  const Point corner = style.corner > 0 ? Point{style.corner, style.corner} : Point{size.x / 3, size.y / 3};
  check(corner.x * 2 < size.x && corner.y * 2 < size.y, "the corners of the panel '", style.image,
        "' leave it no middle; make PanelStyle::corner less than half of its size");
  return {{0, corner.x, size.x - corner.x, size.x}, {0, corner.y, size.y - corner.y, size.y}};
}

// In a box too small for both corners, they share the room.
Cuts stretched(const Cuts& source, int length, int scale) {
  const int first = std::min((source[1] - source[0]) * scale, length / 2);
  const int last = std::min((source[3] - source[2]) * scale, length - first);
  return {0, first, length - last, length};
}

void draw_nine_patch(Canvas& canvas, const Box& box, const PanelStyle& style, int scale) {
  const Patches from = find_patches(style);
  const Patches to{stretched(from.x, round_int(box.width), scale),
                   stretched(from.y, round_int(box.height), scale)};
  for (const Point cell : cells({0, 0, 3, 3})) {
    const auto patch = [cell](const Patches& cuts) {
      return Rect{cuts.x[cell.x], cuts.y[cell.y], cuts.x[cell.x + 1] - cuts.x[cell.x],
                  cuts.y[cell.y + 1] - cuts.y[cell.y]};
    };
    if (patch(from).empty() || patch(to).empty()) continue;
    canvas.draw(style.image, box.position() + Vec2(patch(to).position()),
                {.source = patch(from), .size = patch(to).size()});
  }
}

// A ring one dot thick, without its corners.
void draw_ring(Canvas& canvas, const Box& box, float dot, Color lit, Color shaded) {
  canvas.rectangle({box.x + dot, box.y, box.width - 2 * dot, dot}, lit);
  canvas.rectangle({box.x, box.y + dot, dot, box.height - 2 * dot}, lit);
  canvas.rectangle({box.x + dot, box.bottom() - dot, box.width - 2 * dot, dot}, shaded);
  canvas.rectangle({box.right() - dot, box.y + dot, dot, box.height - 2 * dot}, shaded);
}

}  // namespace

void Canvas::panel(Box box) { panel(box, {}); }

void Canvas::panel(Box box, const PanelStyle& style, int scale) {
  if (!style.image.empty()) return draw_nine_patch(*this, box, style, scale);
  const auto dot = static_cast<float>(scale);
  rectangle(box.grown(-dot), style.fill);
  draw_ring(*this, box, dot, style.outline, style.outline);
  draw_ring(*this, box.grown(-dot), dot, style.rim, mix(style.rim, style.fill, 0.55f));
}

}  // namespace reel
