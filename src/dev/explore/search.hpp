// The search itself: go back to a situation that has seldom been tried, play on at random, keep what is new.
#pragma once

#include "dev/explore/visits.hpp"

namespace reel::detail {

struct Finding {
  Flaw flaw;
  Moves moves;
};

struct SearchProgress {
  std::int64_t ticks = 0;
  int situations = 0;
  int faults = 0;
  /// Of the last new thing that was found.
  std::string status;
};

struct SearchResult {
  SearchProgress progress;
  bool reached = false;
  /// To the goal, or else to the last new thing.
  Moves way;
  std::vector<Finding> findings;
  std::vector<LevelVisits> levels;
};

/// `tell` is called on this thread about four times a second, and may return false to stop. It fails if the
/// game does as it starts.
SearchResult search(Subject& subject, const ExploreOptions& options,
                    const std::function<bool(const SearchProgress&)>& tell);

}  // namespace reel::detail
