// Small solid worlds, drawn as text.
#pragma once

#include <gtest/gtest.h>

#include <reel/sim/movers.hpp>
#include <string_view>

namespace reel::test {

/// `#` solid, `-` ledge, `/` and `\` ramps, `a b` a gentle ramp up, `c d` a gentle one down. Cells are 16 px.
inline Grid<Terrain> terrain(std::initializer_list<std::string_view> rows) {
  Grid<Terrain> grid({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())});
  for (const Point cell : grid.cells()) {
    grid[cell] = static_cast<Terrain>(std::string_view(".#-/\\abcd").find(rows.begin()[cell.y][cell.x]));
  }
  return grid;
}

template <class... Parts>
Solids solids_of(const Parts&... parts) {
  Solids solids;
  (solids.add(parts), ...);
  return solids;
}

inline testing::AssertionResult near(Vec2 actual, Vec2 expected, float tolerance = 0.02f) {
  if (distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "(" << actual.x << "," << actual.y << ") is not (" << expected.x
                                     << "," << expected.y << ")";
}

}  // namespace reel::test
