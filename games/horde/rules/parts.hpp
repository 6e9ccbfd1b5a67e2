// The parts of a run's tick, by the file that holds them. `Run::step` gives their order.
#pragma once

#include "rules/run.hpp"

namespace horde {

class Targets;

inline constexpr float prop_radius = 7.5f;
inline constexpr float orbit_radius = 32;

inline void tell(Run& run, Happening::Kind kind, Vec2 at, int detail = 0) {
  run.happenings.push_back({kind, at, detail});
}
inline Solids walls_of(const Dungeon& dungeon) {
  return Solids().add(dungeon.rock, {.walled = true}, [](std::uint8_t rock) { return rock != 0; });
}

// heroes.cpp
void seat_heroes(Run& run, const PartyControls& controls);
void steer_hero(Run& run, int player, const Controls& controls);
void hurt_hero(Run& run, int player, int damage);
void heal_hero(Run& run, int player, int health);
/// Null if all are down.
const Hero* nearest_hero(const Run& run, Vec2 to);

// weapons.cpp
void fire_weapons(Run& run, int player, const Controls& controls, const Targets& targets);
void pour_flare(Run& run);
Vec2 orb_offset(int age, int orb, int orbs);

// shots.cpp
void spit(Run& run, Vec2 from, Vec2 velocity, int damage);
void fly_shots(Run& run, const Targets& targets);
void set_off_blasts(Run& run, const Targets& targets);

// enemies.cpp
void steer_enemies(Run& run);
void hurt_enemy(Enemy& enemy, int damage, Vec2 push);
void bite_heroes(Run& run, const Targets& targets);
void bury_enemies(Run& run);

// boss.cpp
void steer_boss(Run& run, Enemy& enemy, const Breed& breed, Vec2 prey);

// waves.cpp
void add_enemy(Run& run, int breed, Vec2 at);
void send_waves(Run& run);
void keep_crowd(Run& run);

// props.cpp
void add_prop(Run& run, PropKind kind, Vec2 at, Vec2 velocity = {});
void hurt_prop(Run& run, Prop& prop, int damage, Vec2 push, Vec2 at);
void move_bodies(Run& run);
void break_props(Run& run);

// loot.cpp
void drop_pickup(Run& run, Vec2 at, int worth);
void gather_loot(Run& run);

}  // namespace horde
