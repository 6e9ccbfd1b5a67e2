// A picture made from pixels as the game runs: a fire in which heat rises, drifts and cools.
#include <algorithm>
#include <reel/reel.hpp>
using namespace reel;

constexpr int hottest = 30;

Color color_of(int heat) {
  constexpr std::array ramp{colors::black, colors::red, colors::yellow, colors::white, colors::white};
  return mix(ramp[heat / 10], ramp[heat / 10 + 1], static_cast<float>(heat % 10) / 10);
}

struct Fire {
  Grid<int> heat{{160, 90}};

  void update(Tick& tick) {
    for (const Point cell : heat.cells()) {
      const int drift = tick.rng.integer(-1, 1);
      const int below = heat.get({wrap(cell.x + drift, heat.width()), cell.y + 1}, hottest);
      heat[cell] = std::max(0, below - tick.rng.integer(0, 1));
    }
  }

  void draw(Canvas& canvas) const {
    Grid<Color> pixels(heat.size());
    for (const Point cell : heat.cells()) pixels[cell] = color_of(heat[cell]);
    canvas.draw(canvas.picture(pixels), {}, {.size = canvas.size()});
  }
};

int main(int argc, char** argv) { return run<Fire>(argc, argv, {.title = "Pixels", .size = {320, 180}}); }
