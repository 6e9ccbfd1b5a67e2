#include <algorithm>
#include <reel/draw/canvas.hpp>
#include <reel/draw/scenes.hpp>
#include <reel/sim/tween.hpp>

namespace reel::detail {
namespace {

constexpr int curtain_layer = 20000;

int half_ticks(const Transition& transition) { return (transition.time.ticks() + 1) / 2; }

// Row by row, which keeps the edge as crisp as the game's own pixels.
void draw_iris(Canvas& canvas, const Transition& transition, float cover) {
  const Vec2 screen = canvas.size();
  const Vec2 focus = transition.focus.value_or(screen / 2);
  const Vec2 far_corner{std::max(focus.x, screen.x - focus.x), std::max(focus.y, screen.y - focus.y)};
  const float radius = far_corner.length() * (1 - ease(Ease::out_quad, cover));
  for (int y = 0; y < canvas.size().y; ++y) {
    const float rise = static_cast<float>(y) + 0.5f - focus.y;
    const float half = square_root(std::max(0.0f, radius * radius - rise * rise));
    const int left = std::clamp(round_int(focus.x - half), 0, canvas.size().x);
    const int right = std::clamp(round_int(focus.x + half), 0, canvas.size().x);
    canvas.rectangle({0, y, left, 1}, transition.color);
    canvas.rectangle({right, y, canvas.size().x - right, 1}, transition.color);
  }
}

void draw_diamonds(Canvas& canvas, Color color, float cover, bool closing) {
  const int side = std::max(8, canvas.size().y / 9);
  const Point count{canvas.size().x / side + 1, canvas.size().y / side + 1};
  for (const Point cell : cells({0, 0, count.x, count.y})) {
    const float across =
        static_cast<float>(closing ? cell.x : count.x - 1 - cell.x) / static_cast<float>(count.x);
    const float reach = std::clamp(2 * cover - across, 0.0f, 1.0f) * static_cast<float>(side + 1);
    if (reach < 1) continue;
    canvas.polygon(cell * side + Point{side / 2, side / 2},
                   {{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}, color);
  }
}

}  // namespace

void SceneChange::begin(const Transition& next) {
  // A change that interrupts the uncovering starts from as much cover as is left.
  covered = covered > 0 ? covered * half_ticks(next) / std::max(1, half_ticks(transition)) : 0;
  transition = next;
}

bool SceneChange::close() {
  covered = std::min(covered + 1, half_ticks(transition));
  return covered == half_ticks(transition);
}

void SceneChange::draw(Canvas& canvas, bool closing) const {
  if (covered <= 0) return;
  const Canvas::Scope kept = canvas.scope();
  canvas.reset_view();
  canvas.set_layer(curtain_layer);
  if (covered >= half_ticks(transition)) return canvas.fill(transition.color);
  const float cover = static_cast<float>(covered) / static_cast<float>(half_ticks(transition));
  const Point screen = canvas.size();
  switch (transition.curtain) {
    case Curtain::fade: return canvas.fill(transition.color.faded(cover));
    case Curtain::iris: return draw_iris(canvas, transition, cover);
    case Curtain::diamonds: return draw_diamonds(canvas, transition.color, cover, closing);
    case Curtain::wipe: {
      const int width = round_int(cover * static_cast<float>(screen.x));
      return canvas.rectangle({closing ? 0 : screen.x - width, 0, width, screen.y}, transition.color);
    }
  }
}

}  // namespace reel::detail
