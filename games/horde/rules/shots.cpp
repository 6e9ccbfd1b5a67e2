// Shots in flight, and blasts.
#include "rules/parts.hpp"
#include "rules/targets.hpp"

namespace horde {

namespace {

/// The px/s that a shot gives a light enemy, for each pixel a tick of its own speed and each point of damage.
constexpr float shot_push = 1.5f;
constexpr float blast_push = 240;
constexpr float spit_reach = 5;
constexpr int hits_told = 8;

bool strikes_hero(Run& run, const Shot& shot) {
  for (int player = 0; player < max_players; ++player) {
    const Hero& hero = run.heroes[player];
    if (!hero.standing() || hero.dashing.running()) continue;
    const Vec2 apart = shot.at - hero.disc.position;
    if (dot(apart, apart) > spit_reach * spit_reach) continue;
    hurt_hero(run, player, shot.damage);
    return true;
  }
  return false;
}

/// True if the shot is spent.
bool strike(Run& run, Shot& shot, const Targets::Target& target) {
  const Vec2 push = shot.stride * (shot_push * static_cast<float>(std::min<int>(shot.damage, 12)));
  if (target.prop) {
    hurt_prop(run, run.props[target.index], shot.damage, push, shot.at);
    return !shot.ghostly;
  }
  Enemy& enemy = run.enemies[target.index];
  hurt_enemy(enemy, shot.damage, push);
  shot.inside = enemy.serial;
  if (run.happenings.size() < hits_told) tell(run, Happening::Kind::hit, shot.at);
  return --shot.pierce < 0;
}

/// True if the shot is spent.
bool fly(Run& run, Shot& shot, const Targets& targets) {
  shot.at += shot.stride;
  if (--shot.life < 0 || (!shot.ghostly && run.dungeon.solid(cell_at(shot.at)))) return true;
  if (shot.missile == Missile::spit) return strikes_hero(run, shot);
  bool spent = false;
  targets.touching(shot.at, [&](const Targets::Target& target) {
    if (!target.prop) {
      const Enemy& enemy = run.enemies[target.index];
      if (enemy.health <= 0 || enemy.serial == shot.inside) return false;
    }
    spent = strike(run, shot, target);
    return true;
  });
  return spent;
}

}  // namespace

void spit(Run& run, Vec2 from, Vec2 velocity, int damage) {
  run.shots.push_back({.at = from,
                       .stride = velocity * tick_seconds,
                       .damage = static_cast<std::int16_t>(damage),
                       .life = 6 * ticks_per_second,
                       .missile = Missile::spit});
}

void fly_shots(Run& run, const Targets& targets) {
  std::size_t kept = 0;
  for (Shot& shot : run.shots) {
    if (!fly(run, shot, targets)) {
      run.shots[kept++] = shot;
    } else if (shot.splash > 0) {
      run.blasts.push_back({shot.at - shot.stride, static_cast<float>(shot.splash), shot.damage});
    }
  }
  run.shots.resize(kept);
}

void set_off_blasts(Run& run, const Targets& targets) {
  for (const Blast& blast : run.blasts) {
    targets.around(blast.at, blast.radius, [&](const Targets::Target& target) {
      const Vec2 push = (target.at - blast.at).normalized() * (blast_push * blast.radius / 48);
      if (!target.prop) return hurt_enemy(run.enemies[target.index], blast.damage, push);
      // Off the middle, so that it spins. A crate outlasts one blast, to be seen tumbling.
      const Vec2 side = Vec2{-push.y, push.x}.normalized() * (target.index % 2 == 0 ? 3.0f : -3.0f);
      hurt_prop(run, run.props[target.index], std::min(blast.damage, 25), push, target.at + side);
    });
    tell(run, Happening::Kind::blast, blast.at, round_int(blast.radius));
  }
  run.blasts.clear();
}

}  // namespace horde
