// Thousands of discs that push each other apart and slide along walls. They neither turn nor bounce, and
// nothing is kept between ticks but the discs themselves.
#pragma once

#include <reel/core/borrowed.hpp>
#include <reel/sim/solids.hpp>
#include <span>
#include <type_traits>
#include <vector>

namespace reel {

struct Disc {
  /// Its middle.
  Position position;
  float radius = 6;
  /// The velocity that it is trying to have, in px/s. The game sets this.
  Vec2 wanted_velocity;
  /// The velocity that it has. Add to it for a knock-back.
  Vec2 velocity;
  /// In px/s², toward that. The harder a crowd presses, the more it is squeezed.
  float acceleration = 400;
  /// Of two that meet, the lighter gives way more.
  float mass = 1;

  Box box() const { return Box::around(position, {2 * radius, 2 * radius}); }
};

namespace detail {
void step_discs(std::span<Disc* const> discs, const Solids& solids);
}

/// One tick of a Pool, vector or array of Discs, or of things with a member `Disc disc`.
template <class Things>
void step_crowd(Things& things, const Solids& solids = {}) {
  detail::Borrowed<std::vector<Disc*>> discs;
  for (auto& thing : things) {
    if constexpr (std::is_same_v<decltype(thing), Disc&>) {
      discs->push_back(&thing);
    } else {
      static_assert(
          requires { static_cast<Disc*>(&thing.disc); },
          "to be part of a crowd, it needs a member `Disc disc`");
      discs->push_back(&thing.disc);
    }
  }
  detail::step_discs(*discs, solids);
}

}  // namespace reel
