// A stretch of a run as an animated GIF.
#pragma once

#include <functional>

#include "dev/inspect/timeline.hpp"

namespace reel::detail {

inline constexpr int longest_gif = 60 * ticks_per_second;

/// The bytes of a looping GIF of every second tick from `first` to `last`, at the game's own resolution.
std::string make_gif(Timeline& timeline, int first, int last);
/// `world_at` is asked for ever later ticks.
std::string make_gif(int first, int last, const std::function<const World&(int tick)>& world_at);

}  // namespace reel::detail
