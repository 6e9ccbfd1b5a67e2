// A computer player for Versus. It gives the same commands as a person, and sees no hidden power-ups.
#pragma once

#include "rules/arena.hpp"

namespace bomber {

struct Bot {
  /// In danger it waits exactly a turn, to keep in step with the escape that it planned.
  Countdown waiting;
  /// Seeds a liking for some cells over others, which sets bots apart and breaks stand-offs.
  std::uint32_t whim = 0;
  /// Where it last wanted to drop a bomb and could not.
  Point shunned = {-1, -1};

  Command think(const Arena& arena, int self, Rng& rng);
};

}  // namespace bomber
