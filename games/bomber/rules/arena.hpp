// The rules of play, which every mode shares. They know nothing of input devices, drawing or sound:
// commands come in and events go out.
#pragma once

#include <array>
#include <reel/core/events.hpp>
#include <reel/core/rng.hpp>
#include <reel/sim/grid_mover.hpp>
#include <vector>

#include "rules/level.hpp"

namespace bomber {

inline constexpr int fuse_ticks = 180;
inline constexpr int flame_ticks = 18;
/// A bomb flashes for its last second, which is when a dodger notices it.
inline constexpr int warning_ticks = 60;
inline constexpr Kit best_kit{.bombs = 6, .range = 6, .ticks_per_step = 6};
inline constexpr int nobody = -1;

/// What a player does on one tick.
struct Command {
  /// In the order of `four_directions`.
  std::array<bool, 4> held{};
  bool bomb = false;
};
using Commands = std::array<Command, 4>;

struct Player {
  GridMover mover;
  Kit kit;
  bool alive = true;
  /// Whose bomb it was, if a flame killed this player.
  int killer = nobody;
};

struct Enemy {
  Species species = Species::hunter;
  GridMover mover;
  Path path;
  bool fleeing = false;
  /// A dodger rests after each escape, and a second bomb can catch it then.
  Countdown winded;
};

struct Bomb {
  Point cell;
  int owner = 0;
  int range = 0;
  /// The tick on which it explodes.
  int due = 0;
};

struct Flame {
  Point cell;
  int owner = 0;
  /// The tick on which it was lit.
  int lit = 0;
  /// The way its arm points; zero at the centre of a blast.
  Point direction;
  bool tip = false;
};

struct BombDropped {
  Point cell;
};
struct BombExploded {
  Point cell;
};
struct WallFell {
  Point cell;
};
struct BlockLanded {
  Point cell;
};
struct PowerTaken {
  Point cell;
};
struct EnemyDied {
  Species species = Species::hunter;
  Vec2 position;
};
struct PlayerDied {
  int player = 0;
};

struct Arena {
  Grid<Tile> tiles;
  /// Open where there is ground without a bomb.
  PathGrid floor;
  std::vector<Player> players;
  std::vector<Enemy> enemies;
  std::vector<Bomb> bombs;
  /// One to a burning cell.
  std::vector<Flame> flames;
  std::vector<PowerUp> power_ups;
  int walls = 0;
  /// The number of the tick that runs next.
  int now = 0;
  Events<BombDropped, BombExploded, WallFell, BlockLanded, PowerTaken, EnemyDied, PlayerDied> events;

  static Arena from(const Level& level);

  void step(const Commands& commands, Rng& rng);
  /// Turns a cell into a block, crushing what is on it.
  void drop_block(Point cell);

  Tile tile(Point cell) const { return tiles.get(cell, Tile::block); }
  /// Null if the cell does not burn.
  const Flame* flame_at(Point cell) const;
  int spare_bombs(int player) const;
  int players_alive() const;
  /// Whether the bomb's blast would cover the cell, with the walls as they stand.
  bool reaches(const Bomb& bomb, Point cell) const;
};

}  // namespace bomber
