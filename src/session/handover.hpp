// Carries a world over to a game whose code or assets have changed, field by field as a save is.
#pragma once

#include <string>
#include <vector>

#include "session/world.hpp"

namespace reel::detail {

/// A run that has one is played from its tick on, as the ticks before ran under other rules.
struct Handover {
  int tick = 0;
  std::string bytes;

  /// Call it before the change. `setup` is that of the world's run.
  static Handover of(const World& world, const Setup& setup);
  /// Makes a world that has just started into the one that was carried. A field that the run had never
  /// changed keeps its new starting value. Gives what did not fit, and fails if the bytes are malformed.
  /// `held` is what the players held on the tick before, by this program's actions.
  std::vector<std::string> restore(World& started, const Frames& held) const;
  /// The same, but it gives nothing in place of failing.
  std::optional<std::vector<std::string>> try_restore(World& started, const Frames& held) const;
};

}  // namespace reel::detail
