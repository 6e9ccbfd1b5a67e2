// Lets a test search a game for faults, or for a way to win. It is part of the development tools, so it links
// into a program that was made with `reel_add_game` or `reel_use_assets`, and not into a shipped game.
//
// A game needs nothing for it, but may have:
//
//   std::string broken_rule() const;   Empty while all is well; anything else is a fault.
//   auto explored_situation() const;   Any state: the search keeps one way to each value of it.
#pragma once

#include <cstdint>
#include <reel/run/config.hpp>
#include <reel/run/game_table.hpp>
#include <string>
#include <vector>

namespace reel {

struct ExploreOptions {
  /// It stops once the game's status holds this text.
  std::string until;
  /// How many ticks it may run in all. With one worker and no `seconds`, the result is the same every time.
  std::int64_t ticks = 1'000'000;
  /// 0 is no limit.
  double seconds = 0;
  /// The game's, and the search's.
  std::uint64_t seed = 0;
  /// 0 is one for each core.
  int workers = 1;
  /// Otherwise it goes on, to find others.
  bool stops_at_a_fault = true;
  /// For the snapshots that it keeps.
  int megabytes = 512;
  /// A folder or a pack to use instead of the program's own.
  std::string assets;
};

struct Exploration {
  struct Fault {
    enum class Kind {
      crash,
      failed_check,
      hang,
      not_a_number,
      outside_world,
      growth,
      unrepeatable,
      unportable,
      broken_rule
    };
    Kind kind = Kind::crash;
    std::string message;
    /// The bytes of a replay file that ends on it, and how many ticks that has.
    std::string replay;
    int ticks = 0;
  };

  bool reached = false;
  /// The way to `until` if it was reached, or else to the last new thing that was found.
  std::string replay;
  /// Each once.
  std::vector<Fault> faults;
  /// How many it ran, before it began to shorten what it had found.
  std::int64_t ticks = 0;
};

namespace detail {
Exploration explore_game(const GameTable& game, const Config& config, const void* game_options,
                         const ExploreOptions& options);
}

template <class Game>
Exploration explore(const Config& config, const typename detail::OptionsOf<Game>::type& game_options = {},
                    const ExploreOptions& options = {}) {
  return detail::explore_game(detail::game_table<Game>(), config, &game_options, options);
}

}  // namespace reel
