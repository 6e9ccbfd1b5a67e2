// Lights, shadows, a normal map and a glow map. The walls that stop the hero also stop the light.
//   Arrows, WASD   Walk about with a torch
//   Space          Make the shadows hard or soft
#include <reel/reel.hpp>
using namespace reel;

constexpr std::array<std::string_view, 11> plan = {
    "####################",  //
    "#......#...........#",  //
    "#.r....#...#....#..#",  //
    "#...#..#...........#",  //
    "#............b.....#",  //
    "#......#...........#",  //
    "###.####...#....#..#",  //
    "#..................#",  //
    "#..#..#............#",  //
    "#........#.......r.#",  //
    "####################",
};

struct Lights {
  Grid<bool> walls{{20, 11}};
  Body hero{.position = {66, 114}, .size = {12, 12}};
  TopDownMover legs;
  float aim = 0;
  bool soft = true;

  void start(Tick&) {
    for (const Point cell : walls.cells()) walls[cell] = plan[cell.y][cell.x] == '#';
  }

  void update(Tick& tick) {
    legs.step(hero, tick.input.direction(), Solids().add(walls));
    if (tick.input.direction() != Vec2{})
      aim = mix(Vec2::from_angle(aim), legs.facing.rotated(0.02f), 0.25f).angle();
    if (tick.input.pressed("harden")) soft = !soft;
  }

  void draw(Canvas& canvas) const {
    const float seconds = static_cast<float>(canvas.tick()) * tick_seconds;
    const float softness = soft ? 3 : 0;
    for (const Point cell : walls.cells()) {
      const char letter = plan[cell.y][cell.x];
      const int frame = walls[cell] ? 2 : (cell.x + cell.y) % 2;
      canvas.draw("dungeon.png", cell * 16, {.frame = frame, .frame_size = {16, 16}});
      if (letter != 'r' && letter != 'b') continue;
      const Vec2 center = cell * 16 + Point{8, 8};
      if (letter == 'r') {
        const float flicker = 0.1f * sine(9 * seconds + center.x) + 0.06f * sine(23 * seconds);
        canvas.draw("dungeon.png", cell * 16, {.frame = 3, .frame_size = {16, 16}});
        canvas.light(
            center,
            {.radius = 100, .color = rgb(0xff9030), .intensity = 2.4f + flicker, .softness = softness});
      } else {
        const Vec2 wisp = center + Vec2{8, 0} + Vec2::from_angle(seconds) * 14;
        canvas.light(wisp, {.radius = 110, .color = rgb(0x50b0ff), .intensity = 1.6f, .softness = softness});
        const auto scope = canvas.scope();
        canvas.set_layer(1);
        canvas.circle(wisp, 3, rgb(0xc0f0ff));
      }
    }
    const Vec2 facing = legs.facing;
    const int look = absolute(facing.x) > 0.5f ? (facing.x < 0 ? 6 : 7) : (facing.y < 0 ? 8 : 9);
    canvas.draw("sokoban.png", hero.position - Vec2{2, 4}, {.frame = look, .frame_size = {16, 16}});
    canvas.shadow(hero.center(), Circle{{}, 5});
    canvas.light(hero.center(), {.radius = 170,
                                 .color = rgb(0xfff0c0),
                                 .intensity = 2.5f,
                                 .angle = aim,
                                 .spread = 1.1f,
                                 .softness = softness});
    canvas.light(hero.center(), {.radius = 20, .shadows = false});

    canvas.set_layer(2);
    canvas.illuminate({.ambient = rgb(0x484870),
                       .solids = Solids().add(walls),
                       .depth = 14,
                       .glowing_layers = {1},
                       .normal_maps = "_n",
                       .glow_maps = "_glow"});
  }
};

int main(int argc, char** argv) {
  return run<Lights>(argc, argv,
                     {.title = "Lights", .size = {320, 176}, .actions = {{"harden", {Key::space}}}});
}
