// Runs code that may crash or never end, and lives on.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>

namespace reel::detail {

struct Mishap {
  enum class Kind { none, crash, hang };
  Kind kind = Kind::none;
  std::string cause;
};

/// The work adds 1 to it before and after each stretch that should be brief.
using Pulse = std::atomic<std::uint32_t>;

/// Runs `work`, which must not throw, on a thread of its own, and waits. If it crashes, or the pulse stays on
/// one odd number for about `patience` seconds, that thread ends where it is: nothing on its stack is
/// destroyed.
Mishap run_guarded(const std::function<void()>& work, const Pulse& pulse, double patience);

}  // namespace reel::detail
