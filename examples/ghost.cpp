// Race your own best run: a Tape of its input, kept in a save, drives a second car.
//   Arrows, WASD   Steer to the flag
#include <reel/reel.hpp>
#include <reel/run/tape.hpp>
using namespace reel;

constexpr Box wall{150, 40, 12, 140};
constexpr Box flag{290, 150, 20, 20};

// The rules know only an Input, so they serve the player and the ghost alike.
struct Car {
  Body body{.position = {16, 156}, .size = {10, 10}, .friction = {120, 120}, .bounds = {0, 0, 320, 180}};

  void drive(const Input& input) {
    Solids solids;
    solids.add(wall);
    body.acceleration = input.direction() * 260;
    solids.step(body);
  }
};

struct Race {
  Car car;
  Car ghost;
  Tape run;
  Tape best;

  void start(Tick& tick) { best = tick.load<Tape>("best"); }

  void update(Tick& tick) {
    if (run.length() == 0 && tick.input.direction() == Vec2{}) return;
    run.record(tick.input);
    car.drive(tick.input);
    if (!best.finished()) ghost.drive(best.play(tick));
    if (!car.body.box().overlaps(flag)) return;
    if (best.length() == 0 || run.length() < best.length()) tick.save("best", run);
    *this = {};
    start(tick);
  }

  void draw(Canvas& canvas) const {
    canvas.rectangle(wall, rgb(0x5a6988));
    canvas.rectangle(flag, colors::green);
    if (best.length() > 0) canvas.rectangle(ghost.body.position, ghost.body.size, colors::white.faded(0.4f));
    canvas.rectangle(car.body.position, car.body.size, colors::yellow);
    canvas.text(concat(clock_text(ticks(run.length()), 2), "   best ", clock_text(ticks(best.length()), 2)),
                {6, 4});
  }

  std::string status() const { return concat("best=", best.length()); }
};

int main(int argc, char** argv) {
  return run<Race>(argc, argv, {.title = "Ghost", .size = {320, 180}, .background = rgb(0x262b44)});
}
