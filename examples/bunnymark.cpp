// How many sprites can this machine move and draw?
//   Space, Click   Hold for more bunnies
#include <algorithm>
#include <reel/reel.hpp>
using namespace reel;

constexpr Image bunny_image = "bunny.png";

struct Bunny {
  Position position;
  Vec2 velocity;  // Pixels a tick.
  Color tint;
};

struct Bunnymark {
  struct Options {
    int bunnies = 1000;
  };

  std::vector<Bunny> bunnies;

  void add(Rng& rng, int count) {
    for (int index = 0; index < count; ++index) {
      const Vec2 velocity{rng.real(0.5f, 8), rng.real(-4, 4)};
      const Color tint = mix(rgb(rng.integer(0, 0xffffff)), colors::white, 0.5f);
      bunnies.push_back({{0, rng.real(0, 200)}, velocity, tint});
    }
  }

  void start(Tick& tick, const Options& options) { add(tick.rng, std::min(options.bunnies, 1'000'000)); }

  void update(Tick& tick) {
    if (tick.input.held("accept") || tick.input.held("click")) add(tick.rng, 100);
    const Vec2 limit = tick.screen - image_size(bunny_image);
    for (Bunny& bunny : bunnies) {
      bunny.velocity.y += 0.4f;
      bunny.position += bunny.velocity;
      if (bunny.position.x < 0) bunny.velocity.x = absolute(bunny.velocity.x);
      if (bunny.position.x > limit.x) bunny.velocity.x = -absolute(bunny.velocity.x);
      if (bunny.position.y > limit.y) {
        bunny.position.y = limit.y;
        bunny.velocity.y = -tick.rng.real(8, 23);
      }
    }
  }

  void draw(Canvas& canvas) const {
    for (const Bunny& bunny : bunnies) canvas.draw(bunny_image, bunny.position, {.tint = bunny.tint});
    canvas.text(concat(bunnies.size(), " bunnies"), {12, 8}, {.size = 24, .outline = colors::black});
  }

  std::string status() const { return concat("bunnies=", bunnies.size()); }
};

int main(int argc, char** argv) {
  return run<Bunnymark>(argc, argv,
                        {.title = "Bunnymark",
                         .size = {1280, 720},
                         .background = rgb(0x2b4162),
                         .scaling = Scaling::fit,
                         .help = {{"bunnies", "How many to start with, up to a million"}}});
}
