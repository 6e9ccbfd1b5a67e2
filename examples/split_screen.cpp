// Two players, one world, and a camera each.
//   A, D, W           The first player runs and jumps
//   Left, Right, Up   The second does
#include <reel/reel.hpp>
using namespace reel;

constexpr Box world{0, 0, 2301, 400};

struct Player {
  Body body{.size = {26, 37}, .bounds = {0, 0, world.width, 360}};  // The floor is the bottom of the bounds.
  PlatformerMover mover{.speed = 220, .jump_height = 90};
  Camera camera{
      .size = {640, 179}, .bounds = world, .dead_zone = {40, 80}, .smoothing = 120ms, .look_ahead = {60, 0}};
};

struct SplitScreen {
  std::array<Player, 2> both;

  int players() const { return 2; }

  void start(Tick&) {
    both[0].body.position.teleport({100, 323});
    both[1].body.position.teleport({180, 323});
    both[1].camera.on_screen = {0, 181};
  }

  void update(Tick& tick) {
    for (int index = 0; index < 2; ++index) {
      Player& player = both[index];
      const Input& input = tick.player(index);
      player.mover.step(player.body, {.run = input.direction().x, .jump = input.held("up")});
      player.camera.follow(player.body);
    }
  }

  void draw(Canvas& canvas) const {
    for (const Player& viewer : both) {
      canvas.set_view(viewer.camera);
      canvas.draw(Backdrop{.image = "background.png"});
      canvas.draw(Image{"bunny.png"}, both[0].body.position);
      canvas.draw(Image{"bunny.png"}, both[1].body.position, {.tint = colors::yellow});
    }
  }
};

int main(int argc, char** argv) { return run<SplitScreen>(argc, argv, {.title = "Split screen"}); }
