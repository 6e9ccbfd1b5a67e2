// A sheet as TexturePacker exports it. Its frames are stored trimmed and turned, which a game never sees.
//   Enter, Space   Hold to squash
#include <reel/reel.hpp>
using namespace reel;

constexpr Image bugs = "bugs.json";
constexpr Clip walk{.sheet = bugs, .tag = "beetle_walk", .time = 120ms};
constexpr Clip fly{.sheet = bugs, .tag = "wasp_fly", .time = 50ms};

struct Bugs {
  Animator beetle{walk};
  bool squashed = false;

  void update(Tick& tick) {
    squashed = tick.input.held("accept");
    beetle.step();
  }

  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x8fd3ff));
    canvas.rectangle({0, 70, 160, 20}, colors::green);
    canvas.draw(squashed ? frame_of(bugs, "beetle_flat") : beetle.frame(), {72, 54});
    // What only loops needs no state: the time says which frame to show.
    const Frame wasp = frame_at(fly, ticks(canvas.tick()));
    canvas.draw(wasp, {40, 30});
    canvas.draw(wasp, {104, 30}, {.flip_x = true});
    canvas.text("Enter: squash", {80, 8}, {.color = colors::black, .align = Align::center});
  }
};

int main(int argc, char** argv) { return run<Bugs>(argc, argv, {.title = "Sheet", .size = {160, 90}}); }
