// The boss's pattern, from top to bottom.
#include "rules/parts.hpp"

namespace horde {

namespace {

constexpr float charge_speed = 210;
constexpr int spit_damage = 12;

/// A wall of shots with three doors in it. A dash goes through anywhere.
void spit_ring(Run& run, Vec2 from, int shots) {
  const float turn = run.rng.real(0, 2 * pi);
  for (int shot = 0; shot < shots; ++shot) {
    if (shot % (shots / 3) < shots / 12) continue;
    const float angle = turn + 2 * pi * static_cast<float>(shot) / static_cast<float>(shots);
    spit(run, from, Vec2::from_angle(angle) * 62, spit_damage);
  }
}

void spit_spiral(Run& run, Vec2 from, int age, int arms) {
  for (int arm = 0; arm < arms; ++arm) {
    const float angle =
        static_cast<float>(age) / 50 + 2 * pi * static_cast<float>(arm) / static_cast<float>(arms);
    spit(run, from, Vec2::from_angle(angle) * 70, spit_damage);
  }
}

void summon(Run& run, Vec2 around, int count) {
  for (int index = 0; index < count; ++index) {
    const float angle = run.rng.real(0, 2 * pi);
    const float reach = run.rng.real(28, 60);
    const Vec2 at = around + Vec2::from_angle(angle) * reach;
    if (!run.dungeon.solid(cell_at(at))) add_enemy(run, breed_named("swarm"), at);
  }
}

}  // namespace

void steer_boss(Run& run, Enemy& enemy, const Breed& breed, Vec2 prey) {
  Boss& boss = run.boss;
  const Vec2 at = enemy.disc.position;
  const Vec2 toward = (prey - at).normalized();
  const bool enraged = enemy.health < boss.most_health / 2;
  const int age = boss.pattern.age();
  Vec2 heading;
  int summoned = 0;
  boss.health = enemy.health;
  boss.attacking = true;

  boss.pattern.play([&](Sequence::Steps& steps) {
    const auto stalk = [&](Duration time) {
      if (!steps.wait(time)) return;
      boss.attacking = false;
      heading = toward * breed.speed;
    };
    if (steps.once()) tell(run, Happening::Kind::roar, at);
    stalk(2s);
    for (int ring = 0; ring < 3; ++ring) {
      steps.wait(800ms);
      if (steps.once()) spit_ring(run, at, enraged ? 144 : 96);
    }
    stalk(2s);
    if (steps.once()) boss.charge = toward;
    steps.wait(800ms);
    if (steps.wait(1s)) heading = boss.charge * charge_speed;
    if (steps.once()) boss.charge = {};
    if (steps.wait(1s)) summoned = enraged ? 6 : 3;
    stalk(2s);
    if (steps.wait(3s) && age % 4 == 0) spit_spiral(run, at, age, enraged ? 7 : 5);
    steps.repeat();
  });

  enemy.disc.wanted_velocity = heading;
  // Last, as a longer list may move `enemy`.
  summon(run, at, summoned);
}

}  // namespace horde
