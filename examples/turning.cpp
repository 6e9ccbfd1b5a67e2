// An angle and a scale that move between ticks, as a Position does, so they are even on a fast screen.
//   Pointer   The rabbit leans toward it
//   Click     Squash the rabbit
#include <reel/reel.hpp>
using namespace reel;

constexpr Vec2 feet{80, 64};

struct Turning {
  SmoothAngle lean;
  SmoothScale squash;

  void update(Tick& tick) {
    const float wanted = (tick.input.pointer() - feet).angle() + pi / 2;
    lean += (wrap(wanted - lean + pi, 2 * pi) - pi) * 0.15f;
    squash = mix(squash, {1, 1}, 0.12f);
    if (tick.input.pressed("click")) squash.teleport({1.6f, 0.5f});
  }

  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x8fd3ff));
    canvas.circle(feet + Vec2{0, 8}, 10, colors::green);
    canvas.draw("bunny.png", feet - Vec2{13, 37}, {.angle = lean, .scale = squash, .pivot = Vec2{13, 37}});
  }
};

int main(int argc, char** argv) { return run<Turning>(argc, argv, {.title = "Turning", .size = {160, 110}}); }
