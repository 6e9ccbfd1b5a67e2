// An Aseprite file as it was saved: its tags are clips with their own timing, and its slices are boxes.
//   Left, Right    Walk
//   Enter, Space   Cheer
#include <algorithm>
#include <reel/reel.hpp>
using namespace reel;

constexpr Clip idle{.sheet = "fox.aseprite", .tag = "idle"};
constexpr Clip running{.sheet = "fox.aseprite", .tag = "run"};
constexpr Clip cheer{.sheet = "fox.aseprite", .tag = "cheer"};  // Saved to play twice, and then it ends.

struct Fox {
  Position position{68, 50};
  Animator look{idle};
  bool faces_left = false;

  void update(Tick& tick) {
    if (tick.input.pressed("accept")) look.restart(cheer);
    if (!look.playing(cheer)) {
      const float way = tick.input.direction().x;
      if (way != 0) faces_left = way < 0;
      position.x = std::clamp(position.x + way, 0.0f, 136.0f);
      look.play(way != 0 ? running : idle);
    }
    look.step();
  }

  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x8fd3ff));
    canvas.rectangle({0, 70, 160, 20}, colors::green);
    canvas.draw(look, position, {.flip_x = faces_left});
    const Rect body = slice_of(look.frame(), "body").bounds;
    canvas.rectangle(position + body.position(), body.size(), colors::white.faded(0.5f), {.outline = 1});
    canvas.text("← → run    Enter: cheer", {80, 8}, {.color = colors::black, .align = Align::center});
  }

  std::string status() const { return concat(look.clip().tag, " frame=", look.index()); }
};

int main(int argc, char** argv) { return run<Fox>(argc, argv, {.title = "Aseprite", .size = {160, 90}}); }
