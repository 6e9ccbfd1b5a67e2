// Layers, order by y, and a view with a HUD over it: walk behind and in front of the props.
//   Arrows, WASD   Walk
#include <reel/reel.hpp>
using namespace reel;

enum Layer { ground, standing, hud };

struct Garden {
  Position hero{215, 110};

  void update(Tick& tick) { hero += tick.input.direction() * 2; }

  // What stands lower is in front, and shadows are under everything, whatever the order of the calls.
  void draw_world(Canvas& canvas) const {
    const auto scope = canvas.scope();
    canvas.set_view({.center = hero + Vec2{25, 30}});
    canvas.set_layer(standing, Order::by_y);
    canvas.draw("hero.png", hero, {.frame_size = {50, 60}});
    for (int index = 0; index < 15; ++index) {
      const Vec2 at{index % 5 * 100 + index / 5 * 30 - 20, index / 5 * 85};
      canvas.draw("props.png", at, {.frame = index * 3 % 5, .frame_size = {80, 100}});
    }
    canvas.set_layer(ground);
    canvas.ellipse(hero + Vec2{25, 59}, {18, 5}, colors::black.faded(0.3f));
  }

  void draw(Canvas& canvas) const {
    draw_world(canvas);
    canvas.set_layer(hud);
    canvas.text("Walk with the arrow keys", {8, 6}, {.outline = colors::black});
  }
};

int main(int argc, char** argv) {
  return run<Garden>(argc, argv, {.title = "Layers", .size = {480, 270}, .background = rgb(0x6aa85a)});
}
