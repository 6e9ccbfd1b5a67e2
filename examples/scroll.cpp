// The second lesson: the hero of `walk` in a wide world, and a camera that follows. Try it with --loop.
//   Left, Right   Walk
#include <reel/reel.hpp>
using namespace reel;

constexpr Clip still_right{.sheet = "hero.png", .frame = {50, 60}, .first = 0, .count = 1};
constexpr Clip walk_right{.sheet = "hero.png", .frame = {50, 60}, .first = 1, .count = 3, .time = 100ms};
constexpr Clip still_left{.sheet = "hero.png", .frame = {50, 60}, .first = 4, .count = 1};
constexpr Clip walk_left{.sheet = "hero.png", .frame = {50, 60}, .first = 5, .count = 3, .time = 100ms};
constexpr Box world{0, 0, 2301, 400};

struct Scroll {
  struct Options {
    bool loop = false;
  };

  Body hero{.position = {0, 300}, .size = {50, 60}, .top_speed = {450, 0}};
  Animator look{still_right};
  int facing = 1;
  Camera camera{.size = {500, 400}, .bounds = world, .follow_x = Follow::forward};
  int ends = 0;

  void start(Tick&, const Options& options) {
    if (options.loop) camera.loop.x = world.width;
  }

  void update(Tick& tick) {
    const int way = tick.input.held("right") ? 1 : tick.input.held("left") ? -1 : 0;
    if (way != facing) hero.stop();
    if (way != 0) facing = way;
    hero.acceleration = {300 * way, 0};
    hero.step();

    const Sides reached = camera.follow(hero.position);  // His left edge, at the middle of the view.
    if (reached.right) ++ends;
    camera.keep_inside(hero);

    look.step();
    if (way == 0) look.play(facing > 0 ? still_right : still_left);
    if (way != 0) look.play(facing > 0 ? walk_right : walk_left);
  }

  void draw(Canvas& canvas) const {
    canvas.set_view(camera);  // From here on, positions are in the world.
    canvas.draw(Backdrop{.image = "background.png"});
    for (int prop = 0; prop < 8; ++prop) {
      const Position place = camera.looped({130 + 280 * prop, 260});
      canvas.draw(Image{"props.png"}, place, {.frame = prop % 5, .frame_size = {80, 100}});
    }
    canvas.draw(look, hero.position);
    if (ends > 0) canvas.text("The end of the road", {1960, 150}, {.size = 16, .outline = colors::black});
  }

  std::string status() const {
    return concat("x=", round_int(hero.position.x), " vx=", round_int(hero.velocity.x),
                  " view=", round_int(camera.box().x), " ends=", ends);
  }
};

int main(int argc, char** argv) {
  return run<Scroll>(
      argc, argv, {.title = "Scroll", .size = {500, 400}, .help = {{"loop", "Repeat the world for ever"}}});
}
