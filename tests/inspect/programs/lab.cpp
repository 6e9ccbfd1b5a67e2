// A game that shows a picture, moves at the pace that a map sets, and can be told to crash.
#include <cstdlib>
#include <reel/reel.hpp>
#include <stdexcept>

using namespace reel;

namespace {

int fall(int depth) {
  volatile int kept = depth;
  return depth < 0 ? 0 : fall(kept + 1) + kept;
}

struct Lab {
  struct Options {
    std::string crash;
  };

  int gold = 0;
  int distance = 0;
  int doom = 0;
  std::string crash;

  void start(Tick&, const Options& options) { crash = options.crash; }

  void update(Tick& tick) {
    if (asset_exists("level.tmx")) distance += TileMap{"level.tmx"}.properties()["pace"].as_int();
    // The tick of the crash depends on both the seed and the input.
    if (tick.input.held("right")) doom += tick.rng.integer(1, 9);
    if (doom < 100) return;
    check(crash != "check", "the lab blew up");
    if (crash == "throw") throw std::logic_error("the lab blew up");
    if (crash == "stack") gold = fall(0);
  }

  void draw(Canvas& canvas) const {
    if (asset_exists("swatch.png")) canvas.draw(Image{"swatch.png"});
    if (doom >= 100 && crash == "draw") std::abort();
  }

  std::string status() const { return concat("gold=", gold, " distance=", distance); }
};

}  // namespace

int main(int argc, char** argv) { return run<Lab>(argc, argv, {.title = "Lab", .size = {640, 480}}); }
