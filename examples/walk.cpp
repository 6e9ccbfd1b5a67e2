// The first lesson: a hero who speeds up, turns round, stops, and stays inside the window.
//   Left, Right   Walk
#include <reel/reel.hpp>
using namespace reel;

// Each row of the sheet has a still frame, then three of the walk.
constexpr Clip still_right{.sheet = "hero.png", .frame = {50, 60}, .first = 0, .count = 1};
constexpr Clip walk_right{.sheet = "hero.png", .frame = {50, 60}, .first = 1, .count = 3, .time = 100ms};
constexpr Clip still_left{.sheet = "hero.png", .frame = {50, 60}, .first = 4, .count = 1};
constexpr Clip walk_left{.sheet = "hero.png", .frame = {50, 60}, .first = 5, .count = 3, .time = 100ms};

struct Walk {
  Body hero{.position = {0, 300}, .size = {50, 60}, .top_speed = {450, 0}, .bounds = {0, 0, 500, 400}};
  Animator look{still_right};
  int facing = 1;

  void update(Tick& tick) {
    const int way = tick.input.held("right") ? 1 : tick.input.held("left") ? -1 : 0;
    if (way != facing) hero.stop();  // Letting go stops at once, and turning round starts from rest.
    if (way != 0) facing = way;
    hero.acceleration = {300 * way, 0};
    hero.step();

    look.step();
    if (way == 0) look.play(facing > 0 ? still_right : still_left);
    if (way != 0) look.play(facing > 0 ? walk_right : walk_left);
  }

  void draw(Canvas& canvas) const {
    canvas.draw(Image{"background.png"});
    canvas.draw(look, hero.position);
  }

  std::string status() const {
    return concat("x=", round_int(hero.position.x), " vx=", round_int(hero.velocity.x));
  }
};

int main(int argc, char** argv) { return run<Walk>(argc, argv, {.title = "Walk", .size = {500, 400}}); }
