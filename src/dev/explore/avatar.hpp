// Finds which numbers of a state are a player's place, by running different inputs from the same snapshots.
#pragma once

#include "dev/explore/pilot.hpp"

namespace reel::detail {

struct Avatar {
  int player = 0;
  /// Slots; the second is -1 in a game with one axis.
  int x = -1;
  int y = -1;
  /// Which of the items that have those slots it is.
  int item = 0;
  /// About as far as it goes in a sixth of a second.
  float step = 1;

  std::optional<Vec2> place_in(const Survey& survey) const;
  bool same_as(const Avatar& other) const {
    return player == other.player && x == other.x && y == other.y && item == other.item;
  }
};

/// For each player, the likeliest first. A scene may have its own. `actions` has a bit for each that may be
/// tried.
std::vector<Avatar> find_avatars(Pilot& pilot, const std::vector<std::shared_ptr<const World>>& samples,
                                 std::uint32_t actions);

}  // namespace reel::detail
