// How heroes come and go, run, dash, fall and get up.
#include <algorithm>

#include "rules/parts.hpp"

namespace horde {

namespace {

constexpr float run_speed = 84;
constexpr float dash_speed = 270;
constexpr float hero_mass = 30;
constexpr float dashing_mass = 600;
constexpr float revival_reach = 28;
constexpr float throw_speed = 260;
/// How far apart two heroes on one screen can be.
constexpr Vec2 tether{400, 200};

/// Takes away the part of a heading that leads out of the shared screen.
Vec2 within_tether(const Run& run, const Hero& hero, Vec2 heading) {
  for (const Hero& other : run.heroes) {
    if (!run.tethered || !other.present) continue;
    const Vec2 apart = Vec2(hero.disc.position) - other.disc.position;
    if (absolute(apart.x) > tether.x && apart.x * heading.x > 0) heading.x = 0;
    if (absolute(apart.y) > tether.y && apart.y * heading.y > 0) heading.y = 0;
  }
  return heading;
}

void lie_fallen(Run& run, int player) {
  Hero& hero = run.heroes[player];
  hero.disc.wanted_velocity = {};
  const Hero* helper = nearest_hero(run, hero.disc.position);
  const bool helped =
      helper != nullptr && distance(helper->disc.position, hero.disc.position) < revival_reach;
  hero.revival = helped ? hero.revival + 1 : std::max(0, hero.revival - 1);
  if (hero.revival < revival_ticks) return;
  hero.revival = 0;
  hero.shielded.start(2s);
  heal_hero(run, player, hero.most_health() / 2);
}

void use_supply(Run& run, int player) {
  Hero& hero = run.heroes[player];
  const Item supply = hero.kit.slots[belt_slot];
  if (supply.empty()) return;
  const Gear& gear = gear_at(supply.gear);
  if (gear.effect == Effect::healing) {
    if (hero.health == hero.most_health()) return;
    heal_hero(run, player, round_int(gear.amount));
  } else {
    add_prop(run, PropKind::bomb, hero.disc.position, hero.facing * throw_speed);
    run.props.back().health = round_int(gear.amount);
  }
  hero.kit.spend_supply();
}

}  // namespace

void seat_heroes(Run& run, const PartyControls& controls) {
  for (int player = 0; player < max_players; ++player) {
    Hero& hero = run.heroes[player];
    const bool newcomer = !hero.joined && controls[player].present && controls[player].fire;
    const bool here = (hero.joined || newcomer) && controls[player].present;
    if (here && !hero.present) {
      // The party's middle may lie in rock, but a friend's place does not.
      const Hero* host = nearest_hero(run, hero.disc.position);
      const Vec2 place = host != nullptr ? host->disc.position : hero.disc.position;
      run.join(player);
      hero.disc.position.teleport(place);
      hero.shielded.start(2s);
    }
    hero.present = here;
  }
}

void steer_hero(Run& run, int player, const Controls& controls) {
  Hero& hero = run.heroes[player];
  if (!hero.present) return;
  hero.dashing.step();
  hero.winded.step();
  hero.shielded.step();
  hero.disc.mass = hero.dashing.running() ? dashing_mass : hero_mass;
  if (hero.health <= 0) return lie_fallen(run, player);

  if (controls.aim != Vec2{}) {
    hero.facing = controls.aim.normalized();
  } else if (controls.move != Vec2{} && !controls.fire) {
    hero.facing = controls.move.normalized();
  }
  if (controls.dash && !hero.winded.running()) {
    hero.dashing.start(200ms);
    hero.winded.start(1s);
    hero.disc.velocity = (controls.move != Vec2{} ? controls.move.normalized() : hero.facing) * dash_speed;
    hero.disc.wanted_velocity = hero.disc.velocity;
    tell(run, Happening::Kind::dash, hero.disc.position, player);
  }
  if (!hero.dashing.running())
    hero.disc.wanted_velocity = controls.move * (run_speed * (1 + hero.kit.bonus(Effect::speed)));
  hero.disc.wanted_velocity = within_tether(run, hero, hero.disc.wanted_velocity);
  if (controls.use) use_supply(run, player);
}

void hurt_hero(Run& run, int player, int damage) {
  Hero& hero = run.heroes[player];
  const bool safe = hero.shielded.running() || hero.dashing.running() || run.crowd > 0;
  if (safe || !hero.standing() || run.outcome != Outcome::playing) return;
  const int harm = round_int(static_cast<float>(damage) * (1 - hero.kit.bonus(Effect::armour)));
  hero.health = std::max(0, hero.health - std::max(1, harm));
  hero.shielded.start(600ms);
  tell(run, Happening::Kind::hurt, hero.disc.position, player);
}

void heal_hero(Run& run, int player, int health) {
  Hero& hero = run.heroes[player];
  hero.health = std::min(hero.most_health(), hero.health + health);
  tell(run, Happening::Kind::healed, hero.disc.position, player);
}

const Hero* nearest_hero(const Run& run, Vec2 to) {
  const Hero* nearest = nullptr;
  float least = 0;
  for (const Hero& hero : run.heroes) {
    if (!hero.standing()) continue;
    const Vec2 apart = to - hero.disc.position;
    if (nearest != nullptr && dot(apart, apart) >= least) continue;
    nearest = &hero;
    least = dot(apart, apart);
  }
  return nearest;
}

}  // namespace horde
