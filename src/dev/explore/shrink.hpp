// Makes what a search has found short enough to watch, and a replay of it.
#pragma once

#include "dev/explore/search.hpp"
#include "session/recording.hpp"

namespace reel::detail {

struct ShrinkBudget {
  std::int64_t ticks = 0;
  /// 0 is no limit.
  double seconds = 0;
};

/// Shortens a way to the subject's goal.
void shorten(Subject& subject, Moves& way, const ShrinkBudget& budget);
/// False if it does not happen again, as when a tick only seemed to hang because the machine was busy.
bool shrink(Subject& subject, Finding& finding, const ShrinkBudget& budget);

/// With the hashes of as many ticks as can be run, if they can be trusted.
Recording recording_of(Subject& subject, const Moves& moves, const Flaw* flaw = nullptr);

}  // namespace reel::detail
