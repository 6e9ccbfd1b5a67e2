// Where and when the Versus arena will be deadly, and from where a player can still get through alive.
#pragma once

#include <span>

#include "rules/versus.hpp"

namespace bomber {

/// A set of cells of the Versus arena, a bit to a cell.
struct CellSet {
  std::array<std::uint32_t, versus_side> rows{};

  void add(Point cell) { rows[cell.y] |= 1u << cell.x; }
  bool has(Point cell) const {
    return Rect{0, 0, versus_side, versus_side}.contains(cell) && (rows[cell.y] >> cell.x & 1) != 0;
  }
};

/// Time is counted in turns from now, each as long as one of the player's steps.
class Forecast {
 public:
  /// `supposed` are bombs to reckon with beside those in the arena.
  Forecast(const Arena& arena, int ticks_per_turn, std::span<const Bomb> supposed = {});

  /// Whether nothing now in sight will ever hit the cell.
  bool calm(Point cell) const { return !threatened_.has(cell); }
  /// Whether one who stands on the cell now can outlive all that is in sight.
  bool escapable(Point cell) const { return escapable_[0].has(cell); }
  /// Whether one who starts the turn on `from` and ends it on `to` can outlive all that is in sight.
  bool survives(Point from, Point to, int turn) const;
  /// Forgets the furthest dangers, a turn at a time, until one who stands on the cell can outlive the rest.
  void shorten_until_escapable(Point cell);

 private:
  static constexpr int horizon = fuse_ticks + flame_ticks;
  static constexpr int most_turns = horizon / best_kit.ticks_per_step + 2;

  void mark(Point cell, int first_tick, int last_tick);
  void mark_blasts(const Arena& arena, std::span<const Bomb> supposed);
  void find_escapes();

  int now_;
  int ticks_per_turn_;
  int last_turn_;
  CellSet open_;
  CellSet threatened_;
  std::array<CellSet, most_turns> deadly_{};
  /// Where one may be at the start of each turn.
  std::array<CellSet, most_turns + 1> escapable_{};
};

}  // namespace bomber
