// A game of Emberdeep to set up and play in a test.
#pragma once

#include <gtest/gtest.h>

#include <reel/run/simulation.hpp>

#include "horde.hpp"
#include "rules/parts.hpp"

namespace horde {

/// Long enough for one screen to give way to the next.
inline constexpr int curtain_ticks = 45;

struct Descent : Simulation<Horde> {
  explicit Descent(const Horde::Options& options = {.level = 1}) : Simulation(config(), options) {}

  template <class Scene>
  Scene& scene() {
    Scene* found = game().scenes.find<Scene>();
    check(found != nullptr, "another screen is showing: ", status());
    return *found;
  }
  Play& play() { return scene<Play>(); }
  Run& run() { return play().run; }
  Hero& hero(int player = 0) { return run().heroes[player]; }
  Vec2 place(int player = 0) { return hero(player).disc.position; }
  Seat& seat(int player = 0) { return play().seats[player]; }

  void clear_props() {
    for (const Prop& prop : run().props) run().physics.remove(prop.body);
    run().props.clear();
  }

  /// One that has risen already, `offset` from the first hero.
  Enemy& add(Name breed, Vec2 offset) {
    add_enemy(run(), breed_named(breed), place() + offset);
    run().enemies.back().born = -rising_ticks;
    return run().enemies.back();
  }

  /// Gives the party a level, and waits until the cards take input.
  void gain_level() {
    drop_pickup(run(), place(), run().experience_needed());
    step(deaf_ticks + 4);
  }

  void tap(Name action, int player = 0) {
    hold({action}, 1, player);
    step();
  }

  Box slot_box(int slot) {
    return seat().widgets.box_of({"slot", slot}, BagPage{hero().kit, seat().widgets});
  }
  Box card_box(int card, int player = 0) {
    return seat(player).widgets.box_of({"card", card}, CardsPage{run(), player});
  }
  void click_title(WidgetId id) { click(scene<Title>().widgets.box_of(id, scene<Title>()).center()); }
  void click_pause(WidgetId id) { click(seat().widgets.box_of(id, play().pause_page()).center()); }
};

}  // namespace horde
