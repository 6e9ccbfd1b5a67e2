// The flags that only a game in development has. Each gives the exit status.
#pragma once

#include "host/desktop/launch.hpp"

namespace reel::detail {

int run_exploration(Launch& launch);
int run_video(Launch& launch);
/// `player` is web/replay.js.
int run_web_comparison(Launch& launch, const char* player);

}  // namespace reel::detail
