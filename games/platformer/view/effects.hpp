// Sounds, dust, squash and shake, made from what happens in a level. None of it changes how the level plays.
#pragma once

#include <reel/reel.hpp>

#include "rules/level.hpp"

namespace foxtrot {

const Clip& hero_clip(const Level& level, bool squashed);

/// A clip that plays once, somewhere.
struct Puff {
  Animator look;
  Vec2 corner;
  bool flipped = false;
};

struct Effects {
  Animator hero;
  Tween<float> squash{0};
  Particles particles;
  std::vector<Puff> puffs;

  /// Call it after each step of the level, whose camera it shakes.
  void step(Tick& tick, Level& level);
  void draw(Canvas& canvas) const;
};

}  // namespace foxtrot
