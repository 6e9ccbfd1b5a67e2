// A pause menu, which also opens when the window loses focus.
//   Escape   Pause and resume
#include <reel/reel.hpp>
#include <reel/run/pause_menu.hpp>
using namespace reel;

struct Orbit {
  PauseMenu pause;
  int time = 0;

  void update(Tick& tick) {
    const bool paused = pause.step(tick, [] {
      return Menu{.title = "Paused", .items = {"Resume", "Start again", "Options"}};
    });
    if (pause.chosen("Start again")) *this = {};
    if (!paused) ++time;
  }

  void draw(Canvas& canvas) const {
    const Vec2 sun{160, 90};
    canvas.circle(sun, 16, colors::yellow);
    canvas.circle(sun + Vec2::from_angle(static_cast<float>(time) * 0.03f) * 70, 6, colors::blue);
    canvas.text(concat(clock_text(ticks(time), 1), "   ", key_label("pause"), " pauses"), {6, 4});
    canvas.draw(pause);
  }
};

int main(int argc, char** argv) {
  return run<Orbit>(argc, argv,
                    {.title = "Pause",
                     .size = {320, 180},
                     .actions = {{"pause", {Key::escape, Key::pad_start}}},
                     .background = rgb(0x262b44)});
}
