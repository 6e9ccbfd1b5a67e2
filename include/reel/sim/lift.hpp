// A solid box that moves: a lift, a door, a crusher. It carries what stands on it and pushes what is in its
// way.
#pragma once

#include <reel/core/geometry.hpp>
#include <reel/core/time.hpp>
#include <vector>

namespace reel {

/// Call `step` or `move_to` once on every tick, before the bodies move.
struct Lift {
  Position position;
  Vec2 size;
  /// Solid only from above, like a ledge.
  bool one_way = false;
  /// The places that its corner visits, there and back again.
  std::vector<Vec2> route;
  /// From the last place it goes on to the first.
  bool circuit = false;
  /// In px/s.
  float speed = 40;
  /// How long it waits at each place.
  Duration pause;

  /// Its last move, which bodies take up when they step.
  Vec2 moved;
  /// How many places it has reached, counted round one whole trip.
  int reached = 0;
  Countdown waiting;

  /// One tick along the route.
  void step();
  /// One tick of a motion of your own.
  void move_to(Vec2 corner);
  Box box() const { return {position, size}; }
};

}  // namespace reel
