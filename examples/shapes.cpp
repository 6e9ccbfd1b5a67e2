// Lines, rectangles, circles and polygons, filled or outlined, and the blend modes.
#include <reel/reel.hpp>
using namespace reel;

constexpr std::array<Vec2, 5> star{{{0, -28}, {16, 23}, {-27, -9}, {27, -9}, {-16, 23}}};

struct Shapes {
  float angle = 0;

  void update(Tick&) { angle += 0.01f; }

  void draw(Canvas& canvas) const {
    canvas.rectangle({20, 25, 50, 40}, colors::red);
    canvas.circle({120, 45}, 24, colors::green);
    canvas.polygon({200, 45}, star, colors::yellow, {.angle = angle});
    for (int ray = 0; ray < 8; ++ray) {
      const Vec2 way = Vec2::from_angle(angle + static_cast<float>(ray) * pi / 4);
      canvas.line(Vec2{275, 45} + way * 8, Vec2{275, 45} + way * 28, colors::orange,
                  {.width = ray % 2 ? 1.0f : 3.0f});
    }

    canvas.rectangle({20, 110, 50, 40}, colors::red, {.outline = 3, .angle = angle});
    canvas.ellipse({120, 130}, {30, 18}, colors::green, {.outline = 1});
    canvas.polygon({200, 130}, star, colors::yellow, {.outline = 1, .angle = -angle});
    canvas.circle({275, 120}, 20, rgb(0xff0000), {.blend = Blend::add});
    canvas.circle({265, 138}, 20, rgb(0x00ff00), {.blend = Blend::add});
    canvas.circle({285, 138}, 20, rgb(0x0000ff), {.blend = Blend::add});
  }
};

int main(int argc, char** argv) {
  return run<Shapes>(argc, argv, {.title = "Shapes", .size = {320, 180}, .background = rgb(0x1a1c2c)});
}
