// What the heroes' weapons and their lamp send out.
#include "rules/parts.hpp"
#include "rules/targets.hpp"

namespace horde {

namespace {

constexpr float sight = 220;
constexpr float orb_push = 90;
constexpr int flare_shots_a_tick = 50;
/// No two shots of a spiral that turns by this ever follow one line.
constexpr float golden_angle = 2.399963f;

/// For a player with no second stick and no mouse: the nearest enemy in plain sight.
void aim_for(const Run& run, Hero& hero) {
  const Solids walls = walls_of(run.dungeon);
  float least = sight * sight;
  for (const Enemy& enemy : run.enemies) {
    const Vec2 apart = Vec2(enemy.disc.position) - hero.disc.position;
    const float squared = dot(apart, apart);
    if (squared >= least || squared == 0 || !walls.sees(hero.disc.position, enemy.disc.position)) continue;
    least = squared;
    hero.facing = apart.normalized();
  }
}

void swing_orbs(Run& run, const Hero& hero, const Weapon& weapon, int orbs, int damage,
                const Targets& targets) {
  for (int orb = 0; orb < orbs; ++orb) {
    const Vec2 offset = orb_offset(run.floor_age, orb, orbs);
    targets.around(hero.disc.position + offset, weapon.splash, [&](const Targets::Target& target) {
      if (!target.prop) hurt_enemy(run.enemies[target.index], damage, offset * (orb_push / orbit_radius));
    });
  }
}

void shoot(Run& run, const Hero& hero, const Weapon& weapon, int count, int damage) {
  const int pierce = weapon.pierce + round_int(hero.kit.bonus(Effect::pierce));
  for (int index = 0; index < count; ++index) {
    const Vec2 way = hero.facing.rotated(weapon.gap * static_cast<float>(2 * index + 1 - count) / 2);
    run.shots.push_back({.at = Vec2(hero.disc.position) + way * 3,
                         .stride = way * (weapon.speed * tick_seconds),
                         .damage = static_cast<std::int16_t>(damage),
                         .life = static_cast<std::int16_t>(weapon.life.ticks()),
                         .pierce = static_cast<std::int16_t>(weapon.splash > 0 ? 0 : pierce),
                         .splash = static_cast<std::int16_t>(weapon.splash),
                         .missile = weapon.missile});
  }
}

}  // namespace

Vec2 orb_offset(int age, int orb, int orbs) {
  constexpr int lap = 100;
  const float turns =
      static_cast<float>(age % lap) / lap + static_cast<float>(orb) / static_cast<float>(orbs);
  return Vec2::from_angle(2 * pi * turns) * orbit_radius;
}

void fire_weapons(Run& run, int player, const Controls& controls, const Targets& targets) {
  Hero& hero = run.heroes[player];
  if (!hero.standing()) return;
  for (int hand = 0; hand < hand_slots; ++hand) {
    const Item item = hero.kit.slots[hand];
    hero.reloads[hand].step();
    if (item.empty() || hero.reloads[hand].running()) continue;
    const Weapon& weapon = weapon_named(gear_at(item.gear).name);
    const bool orbits = weapon.missile == Missile::orb;
    if (!orbits && !controls.fire) continue;
    hero.reloads[hand].start(weapon.reload * (1 / (1 + hero.kit.bonus(Effect::haste))));
    const int count = weapon.count_at(item.rank);
    const int damage =
        round_int(static_cast<float>(weapon.damage_at(item.rank)) * (1 + hero.kit.bonus(Effect::damage)));
    if (orbits) {
      swing_orbs(run, hero, weapon, count, damage, targets);
      continue;
    }
    if (controls.aim == Vec2{}) aim_for(run, hero);
    shoot(run, hero, weapon, count, damage);
    tell(run, Happening::Kind::shot, hero.disc.position, static_cast<int>(weapon.missile));
  }
}

void pour_flare(Run& run) {
  const Hero* bearer = run.flare > 0 ? nearest_hero(run, run.party_middle()) : nullptr;
  for (int poured = 0; bearer != nullptr && run.flare > 0 && poured < flare_shots_a_tick; ++poured) {
    const float angle = wrap(static_cast<float>(--run.flare) * golden_angle, 2 * pi);
    run.shots.push_back({.at = bearer->disc.position,
                         .stride = Vec2::from_angle(angle) * (3 + static_cast<float>(poured % 10) / 6),
                         .damage = 60,
                         .life = 110,
                         .pierce = 30,
                         .missile = poured % 3 == 0 ? Missile::bolt : Missile::ember,
                         .ghostly = true});
  }
}

}  // namespace horde
