// What the rules tell the sound and the picture, of which they know nothing.
#pragma once

#include <reel/core/events.hpp>

#include "rules/cast.hpp"

namespace brawler {

struct Swung {
  Vec2 feet;
  Move move;
};
struct Struck {
  /// On the ground, and how far above it.
  Vec2 feet;
  float height;
  Kind victim;
  Move move;
  bool fatal;
};
struct Jumped {
  Vec2 feet;
};
struct Landed {
  Vec2 feet;
  /// On their back.
  bool fallen;
};
struct Smashed {
  Vec2 feet;
  bool barrel;
};
struct PickedUp {
  Vec2 feet;
  Food food;
};
struct Roared {};
struct WaveBeaten {};

using StreetEvents = Events<Swung, Struck, Jumped, Landed, Smashed, PickedUp, Roared, WaveBeaten>;

}  // namespace brawler
