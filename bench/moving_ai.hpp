// Reads the maps and scenarios of the Moving AI path-finding benchmarks.
#pragma once

#include <reel/sim/path.hpp>
#include <string>
#include <vector>

namespace reel::bench {

/// The rules that the published lengths assume.
inline constexpr PathOptions moving_ai_rules{.diagonals = Diagonals::keep_off_corners};

struct Journey {
  Point from;
  Point to;
  /// As published.
  double length = 0;
};

/// Ground (`.`, `G`) and swamp (`S`) are open; `@`, `O`, trees (`T`) and water (`W`) are barred.
PathGrid read_moving_ai_map(const std::string& file);
/// The map that the lines name is not looked at, but its size must be the grid's.
std::vector<Journey> read_moving_ai_scenario(const std::string& file, const PathGrid& grid);

}  // namespace reel::bench
