// Music that a game steers: an intro and a loop, a layer that stays in step, a pause, and ducking.
//   Up             Turn the tune on or off
//   Down           Pause the music
//   Enter, Space   Play a fanfare
#include <reel/reel.hpp>
using namespace reel;

constexpr Music rhythm = "music/band.ogg";  // Its LOOPSTART comment says where the intro ends.
constexpr Music tune = "music/band_tune.ogg";
constexpr Sound fanfare = "sounds/win.wav";

struct Band {
  bool with_tune = false;
  bool paused = false;
  int ticks_played = 0;

  void update(Tick& tick) {
    if (tick.input.pressed("up")) with_tune = !with_tune;
    if (tick.input.pressed("down")) paused = !paused;
    if (tick.input.pressed("accept")) tick.play(fanfare);
    if (!paused) ++ticks_played;
  }

  void sound(Speakers& speakers) const {
    // With a time, the music goes back too when the inspector rewinds the game.
    speakers.music(rhythm, {.paused = paused, .time = ticks(ticks_played)});
    if (with_tune) speakers.layer(tune, 0.7f);
    speakers.effect(fanfare, {.copies = 1, .bus = "news"});
    speakers.bus("music", {.ducked_by = "news"});
  }

  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x29366f));
    canvas.text(concat(clock_text(ticks(ticks_played), 1), "\n\nUp: the tune is ", with_tune ? "on" : "off",
                       "\nDown: ", paused ? "play" : "pause", "\nSpace: a fanfare, which ducks the music"),
                {160, 60}, {.align = Align::center});
  }
};

int main(int argc, char** argv) { return run<Band>(argc, argv, {.title = "Band", .size = {320, 180}}); }
