// Makes up input. Each run has a style of its own, so that some never pause, some never let go of a direction
// and some only click.
#pragma once

#include <reel/core/rng.hpp>

#include "dev/explore/moves.hpp"
#include "session/world.hpp"

namespace reel::detail {

class Improviser {
 public:
  Improviser(const Program& program, std::uint64_t seed);

  /// `last` is the move that led here. One that `stays` does not pause or go back.
  void begin_run(const Move& last, int players, bool stays);
  Move next(Point screen);
  /// `read` is as in an InputUse: what the game read of the last move.
  void hear(std::uint64_t read, bool changed_something);

  /// The actions that the game has been seen to read, but for those that pause or go back.
  std::uint32_t useful_actions() const { return static_cast<std::uint32_t>(read_) & ~leaving_; }

  Rng rng;

 private:
  void improvise(Move::Hand& hand, Point screen);
  void point(Move::Hand& hand, Point screen);

  std::uint32_t all_;
  std::uint32_t leaving_ = 0;  // Those on the Escape key.
  std::uint64_t read_ = 0;
  bool in_menu_ = false;
  std::vector<Point> good_places_;  // Where a click has done something.
  Move last_;

  // The run's style.
  int players_ = 1;
  std::uint32_t buttons_ = 0;
  std::uint32_t favoured_ = 0;
  float pressing_ = 0;
  float turning_ = 0;
  int longest_ = 0;
  bool points_ = false;
};

}  // namespace reel::detail
