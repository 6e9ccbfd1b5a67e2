// A fighter who seeks a hero, lines up and attacks, taking turns with the others.
#pragma once

#include <reel/core/rng.hpp>

#include "rules/fighter.hpp"

namespace brawler {

enum class Plan : std::uint8_t {
  /// Stands on its spot until it is roused.
  wait,
  /// Hangs back until its turn comes.
  circle,
  close_in,
  /// Lines up at a distance, for a leap or a charge.
  rush
};

struct Enemy {
  Fighter fighter;
  /// The wave that it belongs to, or -1.
  int wave = -1;
  Plan plan = Plan::wait;
  Countdown plan_left;
  /// Where it wants to stand, from the hero.
  Vec2 spot;
  /// Whether it is in view. It attacks only from there, and cannot leave while its wave lasts.
  bool entered = false;
  /// The boss at half health: quicker, and less patient.
  bool enraged = false;

  void rouse(StreetEvents& events);
  /// `crowded` says that enough others are attacking already.
  BeltControls steer(const Fighter& hero, bool crowded, Rng& rng, StreetEvents& events);
  bool attacking() const {
    return plan == Plan::close_in || plan == Plan::rush || fighter.stance == Stance::attack;
  }
  Box box() const { return fighter.body.box(); }
};

}  // namespace brawler
