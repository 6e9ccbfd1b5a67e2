// Walking freely among walls, seen from above, past a guard who sees only what no wall hides.
//   Arrows, WASD   Walk
#include <reel/reel.hpp>
using namespace reel;

constexpr std::array<std::string_view, 11> plan = {
    "####################",  //
    "#......#...........#",  //
    "#......#...##..##..#",  //
    "#..##..#...#....#..#",  //
    "#..##..............#",  //
    "#......#...........#",  //
    "###.####...#....#..#",  //
    "#..........##..##..#",  //
    "#..#..#............#",  //
    "#..................#",  //
    "####################",
};
constexpr Image sheet = "sokoban.png";
constexpr Vec2 guard{224, 80};

struct TopDown {
  Grid<bool> walls{{20, 11}};
  Body hero{.position = {26, 26}, .size = {12, 12}};
  TopDownMover mover;
  bool seen = false;

  void start(Tick&) {
    for (const Point cell : walls.cells()) walls[cell] = plan[cell.y][cell.x] == '#';
  }

  void update(Tick& tick) {
    Solids solids;
    solids.add(walls, {.size = {16, 16}});
    mover.step(hero, tick.input.direction(), solids);
    seen = solids.sees(guard, hero.center());
  }

  void draw(Canvas& canvas) const {
    for (const Point cell : walls.cells()) {
      canvas.draw(sheet, cell * 16, {.frame = walls[cell] ? 2 : 0, .frame_size = {16, 16}});
    }
    if (seen) canvas.line(guard, hero.center(), colors::red);
    const Vec2 facing = mover.facing;
    const int look = absolute(facing.x) > 0.5f ? (facing.x < 0 ? 6 : 7) : (facing.y < 0 ? 8 : 9);
    canvas.draw(sheet, guard - Vec2{8, 8}, {.frame = 9, .frame_size = {16, 16}, .tint = colors::orange});
    canvas.draw(sheet, hero.position - Vec2{2, 4}, {.frame = look, .frame_size = {16, 16}});
  }
};

int main(int argc, char** argv) {
  return run<TopDown>(argc, argv, {.title = "Top down", .size = {320, 176}});
}
