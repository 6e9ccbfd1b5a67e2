// A project saved by LDtk: an IntGrid holds the walls, and each door refers to one in another level.
//   Arrows, WASD   Walk
#include <reel/reel.hpp>
using namespace reel;

constexpr Image sheet = "sokoban.png";

struct Cellar {
  TileMap map{"cellar.ldtk", "Hall"};
  Body keeper{.position = map.object("Start").position, .size = {12, 12}};
  TopDownMover legs;
  bool on_a_door = false;

  void update(Tick& tick) {
    legs.step(keeper, tick.input.direction(), Solids().add(map));
    const MapObject& door = map.object("Door");
    const bool was_on_a_door = on_a_door;
    on_a_door = door.box.contains(keeper.center());
    if (on_a_door && !was_on_a_door) {
      const MapObject& other_side = *map.find_object(door.properties["to"]);
      map = TileMap(map.file(), other_side.level);
      keeper.position.teleport(other_side.box.center() - keeper.size / 2);
    }
  }

  void draw(Canvas& canvas) const {
    canvas.fill(map.level().background);
    canvas.draw(map);
    const int frame = legs.facing.x < 0 ? 6 : legs.facing.x > 0 ? 7 : legs.facing.y < 0 ? 8 : 9;
    canvas.draw(sheet, keeper.position - Vec2{2, 4}, {.frame = frame, .frame_size = {16, 16}});
    canvas.text(map.level().name.text(), {4, 3}, {.outline = colors::black});
  }

  std::string status() const { return concat("level=", map.level().name); }
};

int main(int argc, char** argv) { return run<Cellar>(argc, argv, {.title = "LDtk", .size = {320, 176}}); }
