// A first game: an animated sprite, moved by keys or a stick.
//   Arrows, WASD   Move
#include <reel/reel.hpp>
using namespace reel;

constexpr Clip spin{.sheet = "coin.png", .frame = {16, 16}, .count = 6};

struct Hello {
  Body coin{.position = {152, 82}};
  Animator look{spin};

  void update(Tick& tick) {
    coin.velocity = tick.input.direction() * 120;
    coin.step();
    look.step();
  }
  void draw(Canvas& canvas) const { canvas.draw(look, coin.position); }
};

int main(int argc, char** argv) { return run<Hello>(argc, argv, {.title = "Hello", .size = {320, 180}}); }
