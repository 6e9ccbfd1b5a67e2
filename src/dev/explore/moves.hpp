// Input as the search makes it: a list of moves, each the same for some ticks.
#pragma once

#include <array>
#include <vector>

#include "input/input_track.hpp"

namespace reel::detail {

struct Move {
  struct Hand {
    std::uint32_t held = 0;
    /// Held for two ticks and let go for four, again and again.
    std::uint32_t tapped = 0;
    std::int16_t pointer_x = 0;
    std::int16_t pointer_y = 0;
    std::int8_t aim_x = 0;
    std::int8_t aim_y = 0;
    /// These two are on its first tick only.
    std::int8_t wheel = 0;
    char typed = 0;

    friend bool operator==(const Hand&, const Hand&) = default;
  };

  int ticks = 0;
  std::array<Hand, max_players> hands{};

  /// `age` counts its ticks from 0.
  Frames frames(int age) const;
};

using Moves = std::vector<Move>;

int length_of(const Moves& moves);
/// The first so many ticks.
Moves cut_short(Moves moves, int ticks);

}  // namespace reel::detail
