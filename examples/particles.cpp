// A fire that emits on every tick, and a firework each second and wherever you click.
//   Click   Launch a firework
#include <reel/reel.hpp>
using namespace reel;

constexpr Burst flame{.count = 3,
                      .life = 800ms,
                      .speed = 40,
                      .spread = 0.9f,
                      .area = {18, 4},
                      .gravity = {0, -70},
                      .size = 12,
                      .color = rgb(0xb8601c),
                      .end_color = rgb(0x500c10),
                      .round = true,
                      .glow = true};
constexpr Burst firework{.count = 140,
                         .life = 1600ms,
                         .speed = 150,
                         .variety = 0.7f,
                         .gravity = {0, 50},
                         .drag = 2.5f,
                         .size = 4,
                         .end_size = 2};
constexpr std::array tints{colors::yellow, colors::green, colors::blue, colors::red};

struct Night {
  Particles particles;

  void launch(Tick& tick, Vec2 at) {
    Burst burst = firework;
    burst.color = tick.rng.pick(tints);
    particles.emit(burst, at);
  }

  void update(Tick& tick) {
    particles.step();
    particles.emit(flame, {160, 160});
    if (tick.number % 60 == 0) launch(tick, {tick.rng.real(50, 270), 55});
    if (tick.input.pressed("click")) launch(tick, tick.input.pointer());
  }

  void draw(Canvas& canvas) const {
    canvas.rectangle({0, 166, 320, 14}, rgb(0x193c3e));
    canvas.line({146, 167}, {174, 161}, rgb(0x733e39), {.width = 4});
    canvas.line({146, 161}, {174, 167}, rgb(0x3e2731), {.width = 4});
    canvas.draw(particles);
  }
};

int main(int argc, char** argv) {
  return run<Night>(argc, argv, {.title = "Particles", .size = {320, 180}, .background = rgb(0x181425)});
}
