// A fighter whom a player steers.
#pragma once

#include <reel/core/pool.hpp>
#include <reel/run/input.hpp>

#include "rules/fighter.hpp"

namespace brawler {

struct Enemy;

/// What a player takes from one level to the next.
struct Purse {
  int lives = 3;
  int score = 0;
};

struct Hero {
  Fighter fighter;
  Purse purse;
  /// A press that came a little early still counts.
  Countdown attack_wanted;
  Countdown jump_wanted;
  /// The blow of the combo that was last struck, and how long the next may take to follow it.
  int link = 0;
  Countdown chain;
  /// Blows landed in a row, and the enemy who took the last.
  int hits = 0;
  Countdown hits_last;
  Id<Enemy> foe;

  /// Starts the attack that the input asks for, and gives the rest of it to walk and jump by.
  BeltControls steer(const Input& input, const Pool<Enemy>& enemies);
  /// On the street, or about to return to it.
  bool playing() const { return purse.lives > 0; }
};

}  // namespace brawler
