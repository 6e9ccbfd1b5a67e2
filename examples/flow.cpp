// A flow field: hundreds of seekers find the pointer with one search.
//   Pointer   Move the goal
//   Click     Build or remove a wall
#include <reel/reel.hpp>
using namespace reel;

constexpr int tile = 16;
constexpr Rect board{0, 0, 40, 22};
constexpr Clip spin{.sheet = "coin.png", .frame = {16, 16}, .count = 6};

struct Flow {
  PathGrid floor{board.size()};
  FlowField field;
  Pool<GridMover> seekers;
  Point goal = {20, 11};
  Animator look{spin};

  void start(Tick&) {
    for (const Point cell : cells(board)) floor.set_open(cell, cell.x % 6 != 5 || (cell.x + cell.y) % 11 < 3);
  }

  void update(Tick& tick) {
    const Point pointed = (tick.input.pointer() / tile).floor();
    if (tick.input.pressed("click") && floor.contains(pointed)) floor.set_open(pointed, !floor.open(pointed));
    if (tick.input.pointer_moved() && floor.open(pointed)) goal = pointed;
    field.aim(floor, goal, {.diagonals = Diagonals::keep_off_corners});

    const Point start{tick.number % 2 * (board.width - 1), tick.rng.integer(0, board.height - 1)};
    if (seekers.size() < 200) seekers.add({start, tile, ticks(tick.rng.integer(5, 14))});
    seekers.remove_if([&](const GridMover& seeker) { return !seeker.moving() && seeker.cell() == goal; });
    for (GridMover& seeker : seekers) {
      if (field.cost(seeker.cell()) > 0) seeker.go(field.direction(seeker.cell()));
      seeker.step();
    }
    look.step();
  }

  void draw(Canvas& canvas) const {
    const auto draw_tile = [&](Point cell, int frame) {
      canvas.draw("sokoban.png", cell * tile, {.frame = frame, .frame_size = {tile, tile}});
    };
    for (const Point cell : cells(board)) draw_tile(cell, floor.open(cell) ? 0 : 2);
    draw_tile(goal, 3);
    for (const GridMover& seeker : seekers) canvas.draw(look, seeker.position());
  }
};

int main(int argc, char** argv) {
  return run<Flow>(argc, argv, {.title = "Flow", .size = board.size() * tile});
}
