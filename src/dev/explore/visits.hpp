// Where a search has been on each level, for its report.
#pragma once

#include <set>

#include "dev/explore/avatar.hpp"

namespace reel::detail {

struct LevelVisits {
  static constexpr std::size_t most_cells = 100'000;

  void add(std::set<std::pair<int, int>>& cells, Vec2 place) const {
    if (cells.size() < most_cells && absolute(place.x) < 1e8f * avatar.step &&
        absolute(place.y) < 1e8f * avatar.step)
      cells.emplace(round_int(2 * place.x / avatar.step), round_int(2 * place.y / avatar.step));
  }
  Vec2 place_of(std::pair<int, int> cell) const { return Vec2{cell.first, cell.second} * (avatar.step / 2); }

  /// The level as it first was.
  std::shared_ptr<const World> sample;
  Avatar avatar;
  /// In halves of the avatar's step.
  std::set<std::pair<int, int>> visited;
  std::set<std::pair<int, int>> deaths;
  /// The place that took longest to get to.
  Vec2 furthest;
  int furthest_tick = -1;
};

}  // namespace reel::detail
