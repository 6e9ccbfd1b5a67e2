// A crowd: 2,000 discs chase the pointer round walls, and push each other apart.
//   Pointer   Lead them
//   Click     Scatter them
#include <reel/physics.hpp>
#include <reel/reel.hpp>
using namespace reel;

constexpr std::array<Box, 3> walls{{{200, -200, 16, 350}, {200, 190, 16, 370}, {380, 120, 60, 60}}};

struct Swarm {
  std::vector<Disc> discs;
  Vec2 lure{500, 170};

  void update(Tick& tick) {
    if (discs.empty()) {
      for (const Point cell : cells({1, 1, 32, 58})) discs.push_back({.position = cell * 6, .radius = 2.5f});
      discs.resize(2000, {.position = {300, 60}, .radius = 4, .mass = 4});
    }
    if (tick.input.pointer_moved()) lure = tick.input.pointer();
    const bool blast = tick.input.pressed("click");
    for (Disc& disc : discs) {
      const Vec2 way = (lure - disc.position).normalized();
      disc.wanted_velocity = way * 70;
      if (blast && distance(lure, disc.position) < 90) disc.velocity -= way * 350;
    }
    step_crowd(discs, Solids().add(walls));
  }

  void draw(Canvas& canvas) const {
    for (const Box& wall : walls) canvas.rectangle(wall, rgb(0x7b8bab));
    for (const Disc& disc : discs)
      canvas.circle(disc.position, disc.radius, disc.mass > 1 ? colors::orange : colors::green);
    canvas.circle(lure, 5, colors::white, {.outline = 1});
  }
};

int main(int argc, char** argv) {
  return run<Swarm>(argc, argv, {.title = "Swarm", .background = rgb(0x262b44)});
}
