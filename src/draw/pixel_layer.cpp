// A world in the game's own pixels, on a canvas that has more.
#include <algorithm>

#include "draw/recorder.hpp"

namespace reel {

void Canvas::pixel_layer(const View& view, detail::Painter paint) {
  const Rect port = view.viewport.empty() ? Rect{0, 0, size().x, size().y} : view.viewport;
  const float fine = pixel_ratio();
  View inside{view.center, view.zoom, view.angle};
  Vec2 rest;  // How far the view is from the whole pixel that the layer is drawn for.
  if (fine != 1 && view.angle == 0) {
    inside.center.teleport(view.center.at(fraction()));
    const Vec2 corner = Vec2(inside.center) * view.zoom - Vec2(port.size()) / 2;
    rest = corner - detail::snap(corner);
  }
  const Point padded = port.size() + Point{2, 2};
  Picture picture = render(padded, [&](Canvas& low) {
    low.set_view(inside);
    paint(low);
  });

  // Whole steps first, and then a filter for the rest, keep the pixels sharp and of one size.
  const int steps = std::min(round_int(fine), detail::largest_side / std::max(padded.x, padded.y));
  const bool whole = fine == static_cast<float>(steps);
  if (!whole && steps > 1) {
    picture =
        render(padded * steps, [&](Canvas& large) { large.draw(picture, {}, {.size = padded * steps}); });
  }
  const Scope kept = scope();
  reset_view();
  detail::DrawState crisp = recorder_.state();
  crisp.smooth = false;
  recorder_.set_state(crisp);
  clip(port);
  // From a real pixel, or its width would waver as it moves.
  const Vec2 place = detail::snap((Vec2(port.position()) - Vec2{1, 1} - rest) * fine) / fine;
  draw(picture, place, {.size = padded, .sampling = whole ? Sampling::nearest : Sampling::smooth});
}

}  // namespace reel
