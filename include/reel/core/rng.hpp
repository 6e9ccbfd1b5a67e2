// Random numbers that are the same on every platform. Make one call a statement: compilers evaluate
// the arguments of a call in different orders.
#pragma once

#include <array>
#include <cstdint>
#include <reel/core/error.hpp>
#include <utility>

namespace reel {

class Rng {
 public:
  constexpr Rng() = default;
  constexpr explicit Rng(std::uint64_t seed) : state_(seed) {}

  /// 64 random bits (SplitMix64).
  constexpr std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }
  /// From `low` to `high`, both included.
  int integer(int low, int high);
  /// From `low` up to `high`.
  float real(float low = 0, float high = 1);
  /// True with a probability from 0 to 1.
  bool chance(float probability) { return real() < probability; }

  template <class List>
  auto& pick(List& list) {
    check(!std::empty(list), "Rng::pick needs a list with something in it; test empty() first");
    return list[integer(0, static_cast<int>(std::size(list)) - 1)];
  }
  template <class List>
  void shuffle(List& list) {
    for (int last = static_cast<int>(std::size(list)) - 1; last > 0; --last) {
      std::swap(list[last], list[integer(0, last)]);
    }
  }

  template <class F>
  void fields(F&& field) {
    field("state", state_);
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace reel
