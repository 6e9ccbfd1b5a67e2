// A game that plays what the device tests listen for, from the folder that TONES_ASSETS names.
#include <cstdlib>
#include <reel/reel.hpp>

namespace reel::detail {
bool develop_from(const char* asset_folder);
}

struct Tones {
  bool looping = false;

  struct Options {
    bool loop = false;
  };
  void start(reel::Tick&, const Options& options) { looping = options.loop; }
  void update(reel::Tick& tick) const {
    if (!looping && tick.number == 30) tick.play("beep.wav");
    if (!looping && tick.number == 90) tick.play("beep.wav", {.volume = 0.5f, .pitch = 2});
  }
  void draw(reel::Canvas&) const {}
  reel::Music music() const { return looping ? reel::Music("loop.wav") : reel::Music(); }
};

int main(int argc, char** argv) {
  reel::detail::develop_from(std::getenv("TONES_ASSETS"));
  return reel::run<Tones>(argc, argv, {.title = "Tones", .size = {16, 16}});
}
