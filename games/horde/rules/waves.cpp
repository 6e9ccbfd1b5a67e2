// Where and when enemies appear.
#include <algorithm>
#include <optional>

#include "rules/parts.hpp"

namespace horde {

namespace {

/// In cells of the way to the nearest hero.
constexpr float nearest_spawn = 6.5f;
constexpr float furthest_spawn = 22;
constexpr int crowd_toughness = 30;

std::optional<Vec2> spawn_place(Run& run, float nearest, float furthest) {
  const Vec2 size = run.dungeon.bounds().size();
  for (int tries = 0; tries < 40; ++tries) {
    const float x = run.rng.real(0, size.x);
    const float y = run.rng.real(0, size.y);
    const Point cell = cell_at({x, y});
    const float cost = run.flow.cost(cell);
    // Away from the cell's edges, which may be a wall's.
    if (cost >= nearest && cost <= furthest && !run.dungeon.solid(cell))
      return mix(middle_of(cell), {x, y}, 0.4f);
  }
  return std::nullopt;
}

/// Three for every two enemies, in six turning streams that pierce all that they meet.
void keep_shots(Run& run) {
  constexpr int streams = 6;
  constexpr int lap = 400;
  const Hero* hero = nearest_hero(run, {});
  if (hero == nullptr) return;
  const int wanted = run.crowd * 3 / 2;
  // A few at a time, or they would all fly and end together.
  const int due = std::min(1 + wanted / 70, wanted - static_cast<int>(run.shots.size()));
  for (int index = 0; index < due; ++index) {
    const int stream = (run.floor_age + index) % streams;
    const float turns = static_cast<float>(run.floor_age % lap) / lap + static_cast<float>(stream) / streams;
    const float stray = run.rng.real(-0.04f, 0.04f);
    const float speed = run.rng.real(2.2f, 2.4f);
    run.shots.push_back({.at = hero->disc.position,
                         .stride = Vec2::from_angle(2 * pi * turns + stray) * speed,
                         .damage = 1,
                         .life = 100,
                         .pierce = 100,
                         .missile = static_cast<Missile>(stream % 3)});
  }
}

}  // namespace

void add_enemy(Run& run, int breed, Vec2 at) {
  if (std::ssize(run.enemies) >= std::max(most_enemies, run.crowd)) return;
  const Breed& row = (*breed_table)[breed];
  const float party = 0.5f + 0.5f * static_cast<float>(run.heroes_present());
  const float floor = row.tactic == Tactic::boss ? 1 : floor_at(run.level).toughness;
  run.enemies.push_back(
      {.disc = {.position = at, .radius = row.radius, .acceleration = 360, .mass = row.mass},
       .health = ceil_int(static_cast<float>(row.health) * party * floor),
       .serial = ++run.serials,
       .born = run.floor_age,
       .breed = static_cast<std::int16_t>(breed)});
}

void send_waves(Run& run) {
  for (const Wave& wave : *wave_table) {
    const std::int64_t length = wave.until.ticks() - wave.from.ticks();
    const std::int64_t age = run.floor_age - wave.from.ticks();
    if (wave.level != run.level || age < 0 || age >= length) continue;
    for (auto due = wave.count * (age + 1) / length - wave.count * age / length; due > 0; --due) {
      if (const auto place = spawn_place(run, nearest_spawn, furthest_spawn))
        add_enemy(run, breed_named(wave.enemy), *place);
    }
  }
}

void keep_crowd(Run& run) {
  const std::vector<Breed>& breeds = *breed_table;
  std::vector<int> common;
  for (int breed = 0; breed < std::ssize(breeds); ++breed) {
    if (breeds[breed].look < Look::brute && breeds[breed].tactic != Tactic::spit) common.push_back(breed);
  }
  while (std::ssize(run.enemies) < run.crowd) {
    const Vec2 place = spawn_place(run, 4, 20).value_or(middle_of(run.dungeon.stairs));
    add_enemy(run, run.rng.pick(common), place);
    run.enemies.back().health *= crowd_toughness;
  }
  keep_shots(run);
}

}  // namespace horde
