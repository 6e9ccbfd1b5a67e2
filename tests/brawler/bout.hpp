// A game of the brawler to set up and play in a test.
#pragma once

#include <reel/run/simulation.hpp>

#include "brawler.hpp"
#include "support.hpp"

namespace brawler {

struct Bout : Simulation<Brawler> {
  explicit Bout(const Brawler::Options& options = {.level = 1}) : Simulation(config(), options) {}

  Play& play() { return *game().scenes.find<Play>(); }
  Street& street() { return play().street; }
  Fighter& hero(int index = 0) { return street().heroes[index].fighter; }
  float x() { return hero().body.position.x; }
  float view() { return street().camera.box().x; }

  /// An enemy `offset` from the hero. Unless it is awake it never hits back.
  Fighter& add_enemy(Kind kind, Vec2 offset, bool awake = false) {
    Enemy enemy{make_fighter(kind, hero().body.feet() + offset, street().floor)};
    enemy.plan = Plan::circle;
    if (!awake) enemy.plan_left.start(1h);
    if (!awake) enemy.fighter.mover.speed = {};
    return street().enemies[street().enemies.add(enemy)].fighter;
  }

  /// Presses for one tick, and then waits.
  void tap(std::initializer_list<Name> actions, int then_wait = 1, int player = 0) {
    hold(actions, 1, player);
    step(then_wait);
  }

  /// Runs until the condition holds, for up to half a minute.
  template <class Condition>
  bool until(Condition condition, std::initializer_list<Name> held = {}) {
    for (int count = 0; count < 1800 && !condition(); ++count) hold(held);
    return condition();
  }

  /// Ends every enemy who is awake, as a blow would.
  void floor_enemies() {
    for (Enemy& enemy : street().enemies) {
      if (enemy.plan != Plan::wait && enemy.fighter.alive()) enemy.fighter.take({.damage = 999}, 1);
    }
  }
};

}  // namespace brawler
