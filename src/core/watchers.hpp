// What a tool learns of a tick that runs on this thread, each as a `Current`.
#pragma once

#include <string>

#include "core/current.hpp"

namespace reel::detail {

/// Gets the first call whose result differs between platforms or runs, where the linker can tell of those.
struct CallWatch {
  mutable const char* first = nullptr;
};

inline std::string unportable_words(std::string_view call) {
  const bool is_chance = call.find("rand") != std::string_view::npos;
  const bool is_clock =
      call.find("time") != std::string_view::npos || call.find("clock") != std::string_view::npos;
  return "update calls " + std::string(call) +
         (is_chance  ? ", which no replay can repeat; use tick.rng"
          : is_clock ? ", which no replay can repeat; count ticks"
                     : ", whose last digits differ between platforms; use those of <reel/core/math.hpp>");
}

/// While one is current, a failed `check` throws a Mistake and the program goes on.
struct MistakeTrap {};

struct Mistake {
  std::string message;
};

}  // namespace reel::detail
