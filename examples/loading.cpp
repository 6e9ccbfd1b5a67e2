// Music that is asked for before it is needed, with a bar while it comes. In a browser it comes during play.
//   Enter, Space   Change the tune
#include <reel/reel.hpp>
using namespace reel;

struct Loading {
  bool night = false;

  void update(Tick& tick) {
    if (tick.input.pressed("accept")) night = !night;
  }

  Music music() const { return night ? Music("music/night.ogg") : Music("music/day.ogg"); }

  // Only `draw` learns how far it has got, so a slow connection changes no outcome.
  void draw(Canvas& canvas) const {
    const float ready = canvas.preload("music/");
    canvas.rectangle(Box{60, 84, 200, 12}, rgb(0x303850));
    canvas.rectangle(Box{60, 84, 200 * ready, 12}, night ? rgb(0x8090ff) : rgb(0xffd060));
    canvas.text(ready < 1 ? "Loading the music" : "All here. Enter changes the tune.", {160, 64},
                {.align = Align::center});
  }
};

int main(int argc, char** argv) { return run<Loading>(argc, argv, {.title = "Loading", .size = {320, 180}}); }
