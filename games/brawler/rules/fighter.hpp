// Anybody who walks, strikes and falls. Heroes and enemies differ only in who steers them.
#pragma once

#include <reel/sim/movers.hpp>

#include "rules/events.hpp"

namespace brawler {

enum class Stance : std::uint8_t { free, attack, hurt, flying, down, rising, roar, cheer, gone };

struct Fighter {
  static constexpr int hurt_ticks = 18;
  static constexpr int down_ticks = 42;
  static constexpr int rising_ticks = 20;
  static constexpr int roar_ticks = 60;

  Kind kind = Kind::jack;
  /// The footprint.
  Body body;
  BeltMover mover;
  int health = 0;
  Stance stance = Stance::free;
  /// Ticks in this stance, hit-stop aside.
  int age = 0;
  Move move = Move::jab;
  /// Whether this attack has hit something. It hits only once.
  bool connected = false;
  /// Blows taken with no time to recover between.
  int staggers = 0;
  /// Hit-stop: both sides of a blow hold still for a moment, which gives it weight.
  Countdown frozen;
  Countdown flashing;
  Countdown shielded;
  Countdown just_landed;

  void step(const BeltControls& controls, const Solids& solids, StreetEvents& events);
  void become(Stance next);
  void attack(Move next);
  /// Takes a blow that goes left, -1, or right.
  void take(const Blow& blow, int direction);
  void face(const Fighter& other);

  const Blow& blow() const { return blow_of(move); }
  bool alive() const { return health > 0; }
  bool can_act() const { return stance == Stance::free && !frozen.running(); }
  bool striking() const;
  bool recovering() const { return stance == Stance::attack && age >= blow().wind_up + blow().active; }
  bool vulnerable() const;
  /// The ground that a move would cover, struck the way it faces or either way.
  Box reach(Move with, bool either_way = false) const;
  bool reaches(const Fighter& other, Move with, bool either_way = false) const;
};

/// `floor` is the ground that it keeps to.
Fighter make_fighter(Kind kind, Vec2 feet, const Box& floor);

}  // namespace brawler
