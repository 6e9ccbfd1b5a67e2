#include <reel/assets/library.hpp>
#include <reel/core/time.hpp>
#include <reel/draw/backdrop.hpp>
#include <reel/draw/canvas.hpp>

namespace reel {
namespace {

struct Copies {
  int first = 0;
  int last = 0;
};

Copies copies(bool repeats, float from, float to, int size) {
  if (!repeats) return {};
  const auto period = static_cast<float>(size);
  return {floor_int((from - 1) / period), floor_int((to + 1) / period)};
}

// In whole pixels, so that every copy is rounded alike.
int drifted(float speed, double seconds, int size) {
  return static_cast<int>(static_cast<std::int64_t>(speed * seconds) % size);
}

}  // namespace

void Backdrop::draw(Canvas& canvas) const {
  const Canvas::Scope kept = canvas.scope();
  View view = canvas.view();
  const Vec2 half = Vec2(view.viewport.empty() ? canvas.size() : view.viewport.size()) / 2;
  const Vec2 scroll = view.center.at(canvas.fraction()) - half;
  if (parallax != Vec2{1, 1}) {
    view.center.teleport(Vec2{scroll.x * parallax.x, scroll.y * parallax.y} + half);
    canvas.set_view(view);
  }

  const Point size = image_size(image);
  if (size.x <= 0 || size.y <= 0) return;
  const double seconds = (static_cast<double>(canvas.tick()) + canvas.fraction()) / ticks_per_second;
  const Point origin = position.round() + Point{repeat_x ? drifted(drift.x, seconds, size.x) : 0,
                                                repeat_y ? drifted(drift.y, seconds, size.y) : 0};
  const Box seen = canvas.visible().moved(-origin);
  const Copies across = copies(repeat_x, seen.x, seen.right(), size.x);
  const Copies down = copies(repeat_y, seen.y, seen.bottom(), size.y);
  for (int row = down.first; row <= down.last; ++row) {
    for (int column = across.first; column <= across.last; ++column) {
      canvas.draw(image, origin + Point{column * size.x, row * size.y});
    }
  }
}

}  // namespace reel
