// A level as it starts, and the text format it is read from.
#pragma once

#include <cstdint>
#include <reel/core/grid.hpp>
#include <string_view>
#include <vector>

namespace bomber {

using namespace reel;

inline constexpr int cell_size = 30;
inline constexpr int max_level_side = 256;

/// A bomb destroys a wall; nothing destroys a block.
enum class Tile : std::uint8_t { ground, wall, block };
enum class Species : std::uint8_t { hunter, wanderer, dodger };
enum class Power : std::uint8_t { bomb, range, speed };

struct Spawn {
  Point cell;
  Species species = Species::hunter;
};

/// Lies under a wall until that falls.
struct PowerUp {
  Point cell;
  Power power = Power::bomb;
};

/// What a player can do. The defaults are Classic's.
struct Kit {
  int bombs = 3;
  int range = 2;
  int ticks_per_step = 10;
};

struct Level {
  Grid<Tile> tiles;
  std::vector<Point> players;
  std::vector<Spawn> enemies;
  std::vector<PowerUp> power_ups;
  Kit kit;
};

/// Campaign levels add `S` and `G`, a wandering slime and a dodging ghost, and `B`, `R` and `F`, walls that
/// hide one more bomb, more range and faster feet.
enum class Letters { classic, campaign };

/// Fails with the name of `file`, the line and the cause.
Level read_level(std::string_view text, std::string_view file, Letters letters = Letters::classic);

}  // namespace bomber
