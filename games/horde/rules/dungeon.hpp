// The plan of one floor, and the generator that digs it.
#pragma once

#include <reel/core/grid.hpp>
#include <reel/core/rng.hpp>
#include <vector>

namespace horde {

using namespace reel;

inline constexpr int cell_size = 16;

inline Point cell_at(Vec2 place) { return (place * (1.0f / cell_size)).floor(); }
inline Vec2 middle_of(Point cell) { return Vec2(cell * cell_size) + Vec2{cell_size / 2, cell_size / 2}; }

struct Dungeon {
  /// 1 for rock. The outermost cells always are.
  Grid<std::uint8_t> rock;
  Point start;
  Point stairs;
  /// Cells of rock, each with open ground below it.
  std::vector<Point> torches;

  bool solid(Point cell) const { return rock.get(cell, 1) != 0; }
  Box bounds() const { return {{}, Vec2(rock.size() * cell_size)}; }
};

/// A dungeon, and where things stand in it when the heroes arrive.
struct Layout {
  Dungeon dungeon;
  std::vector<Point> crates;
  std::vector<Point> barrels;
  std::vector<Point> chests;
};

/// Nine rooms, all joined, with more than one way round.
Layout dig_rooms(Rng& rng);
/// One large hall with pillars.
Layout dig_hall(Rng& rng);
/// The small room in which the story is told.
Dungeon dig_chamber();

}  // namespace horde
