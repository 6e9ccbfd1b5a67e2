#include "rules/enemy.hpp"

#include <algorithm>

namespace brawler {

namespace {

constexpr float rush_distance = 84;

int side_of(const Enemy& enemy, const Fighter& hero) {
  return enemy.fighter.body.center().x < hero.body.center().x ? -1 : 1;
}

void hang_back(Enemy& enemy, const Fighter& hero, Rng& rng) {
  const int patience = role_of(enemy.fighter.kind).patience / (enemy.enraged ? 2 : 1);
  enemy.plan = Plan::circle;
  enemy.plan_left.start(ticks(rng.integer(patience / 2, patience * 3 / 2)));
  // Now and then one goes round to the hero's back, wide of their fists.
  const bool flanks = rng.chance(0.2f);
  enemy.spot.x = side_of(enemy, hero) * (flanks ? -1 : 1) * rng.real(54, 96);
  enemy.spot.y =
      flanks ? (enemy.fighter.body.center().y < hero.body.center().y ? -26 : 26) : rng.real(-24, 24);
  if (flanks) enemy.plan_left.start(2s);
}

void take_turn(Enemy& enemy, Rng& rng) {
  enemy.plan = rng.chance(role_of(enemy.fighter.kind).daring) ? Plan::rush : Plan::close_in;
  enemy.plan_left.start(3s);
}

/// Starts an attack if the enemy is lined up for the one that it plans.
bool strike(Enemy& enemy, const Fighter& hero, Rng& rng) {
  Fighter& fighter = enemy.fighter;
  const Role& role = role_of(fighter.kind);
  const Vec2 gap = hero.body.center() - fighter.body.center();
  if (enemy.plan == Plan::circle || !enemy.entered || !hero.vulnerable() || absolute(gap.y) > 5) return false;
  if (fighter.reaches(hero, role.near_move, true)) {
    fighter.attack(fighter.kind == Kind::boss && rng.chance(0.4f) ? Move::quake : role.near_move);
  } else if (enemy.plan == Plan::rush && absolute(gap.x) < rush_distance + 20) {
    fighter.attack(role.far_move);
  } else {
    return false;
  }
  fighter.face(hero);
  return true;
}

Vec2 way_to_spot(const Enemy& enemy, const Fighter& hero) {
  const Body& body = enemy.fighter.body;
  const Vec2 gap = hero.body.center() + Vec2{enemy.entered ? enemy.spot.x : 0, enemy.spot.y} - body.center();
  // It eases in, and stops short, so that it does not tremble about the spot.
  const auto steer = [](float left) { return absolute(left) < 3 ? 0 : std::clamp(left / 8, -1.0f, 1.0f); };
  const Vec2 way{steer(gap.x), steer(gap.y)};
  const bool blocked =
      enemy.entered && ((way.x < 0 && body.touching.left) || (way.x > 0 && body.touching.right));
  if (blocked && enemy.plan != Plan::circle)
    return {way.x, body.center().y < body.bounds.center().y ? 1 : -1};
  return way;
}

void roar(Enemy& enemy, StreetEvents& events) {
  enemy.fighter.become(Stance::roar);
  events.send(Roared{});
}

}  // namespace

void Enemy::rouse(StreetEvents& events) {
  if (plan != Plan::wait) return;
  plan = Plan::circle;
  if (fighter.kind == Kind::boss && fighter.can_act()) roar(*this, events);
}

BeltControls Enemy::steer(const Fighter& hero, bool crowded, Rng& rng, StreetEvents& events) {
  if (plan == Plan::wait || !fighter.can_act()) return {};
  const Role& role = role_of(fighter.kind);
  if (fighter.kind == Kind::boss && !enraged && fighter.health <= role.health / 2) {
    enraged = true;
    fighter.mover.speed *= 1.4f;
    roar(*this, events);
    return {};
  }
  // The boss gets up swinging, so that standing over him does not pay.
  if (fighter.kind == Kind::boss && fighter.shielded.running() && fighter.reaches(hero, Move::quake)) {
    fighter.face(hero);
    fighter.attack(rng.chance(0.5f) ? Move::quake : Move::charge);
    return {};
  }

  plan_left.step();
  if (!plan_left.running()) {
    if (plan == Plan::circle && !crowded && hero.vulnerable()) {
      take_turn(*this, rng);
    } else {
      hang_back(*this, hero, rng);
    }
  }
  if (strike(*this, hero, rng)) {
    hang_back(*this, hero, rng);
    return {};
  }
  if (plan != Plan::circle) {
    spot = {side_of(*this, hero) * (plan == Plan::rush ? rush_distance : blow_of(role.near_move).reach - 4),
            0};
  }
  return {way_to_spot(*this, hero)};
}

}  // namespace brawler
