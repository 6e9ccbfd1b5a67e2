// The Versus arena, and the blocks that close in on it so that every round ends.
#pragma once

#include <optional>

#include "rules/arena.hpp"

namespace bomber {

inline constexpr int versus_side = 17;
/// The tick on which the first block lands.
inline constexpr int closing_starts = 75 * ticks_per_second;
inline constexpr int ticks_between_blocks = 16;
/// The tick on which the players are warned.
inline constexpr int hurry_starts = closing_starts - 3 * ticks_per_second;

/// Random walls and power-ups, mirrored so that no corner is luckier than another.
Level versus_level(Rng& rng);

struct Landing {
  Point cell;
  int tick = 0;
};

/// The next block to land on or after `tick`, or the one `later` places after it. They spiral inward.
std::optional<Landing> next_landing(int tick, int later = 0);

}  // namespace bomber
