// Runs a game: a copyable struct with `void update(Tick&)` and `void draw(Canvas&) const`. It may also have
//
//   struct Options {...};                 Each field is a flag: `int top_speed` is `--top-speed N`.
//                                         It is a bool, number, std::string or FileOption, or an optional.
//   void start(Tick&, const Options&);    Runs once before tick 0. With no Options: `void start(Tick&)`.
//   std::string status() const;           Ends the last line of a headless run.
//   Music music() const;                  What should be playing; a change cross-fades.
//   void sound(Speakers&) const;          Loops, layers of music, and where the listener is.
//   int players() const;                  How many humans play now, for sharing out keys and pads.
//                                         Or a `std::array<bool, 4>` of who has joined, by pressing.
#pragma once

#include <reel/run/config.hpp>
#include <reel/run/game_table.hpp>

namespace reel {

namespace detail {
int run_game(int argc, char** argv, const GameTable& game, const Config& config);
}

/// Returns the exit status: 0, 1 for a replay or sync test that diverged, 2 for a bad flag or file.
template <class Game>
int run(int argc, char** argv, const Config& config = {}) {
  return detail::run_game(argc, argv, detail::game_table<Game>(), config);
}

}  // namespace reel
