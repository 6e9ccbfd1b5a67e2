#include "rules/hero.hpp"

#include <utility>

#include "rules/enemy.hpp"

namespace brawler {

namespace {

void attack_nearest(Fighter& fighter, Move move, const Pool<Enemy>& enemies) {
  const auto gap = [&](const Fighter& other) { return distance(fighter.body.center(), other.body.center()); };
  const Fighter* nearest = nullptr;
  for (const Enemy& enemy : enemies) {
    if (!fighter.reaches(enemy.fighter, move, true)) continue;
    if (nearest == nullptr || gap(enemy.fighter) < gap(*nearest)) nearest = &enemy.fighter;
  }
  if (nearest != nullptr) fighter.face(*nearest);
  fighter.attack(move);
}

/// A blow that connected can be cut short by the next of the combo.
bool can_follow_up(const Hero& hero) {
  return hero.fighter.recovering() && hero.fighter.connected && hero.chain.running();
}

/// Attack and jump together, give or take the few ticks that a jab needs to start. It breaks out of a
/// beating.
bool wants_spin(const Hero& hero, const Input& input) {
  const Fighter& fighter = hero.fighter;
  if (!input.pressed("jump") || !input.held("attack") || !fighter.mover.grounded()) return false;
  if (fighter.stance == Stance::attack)
    return fighter.move == Move::jab && fighter.age <= fighter.blow().wind_up;
  return fighter.stance == Stance::hurt || (fighter.stance == Stance::free && input.pressed("attack"));
}

}  // namespace

BeltControls Hero::steer(const Input& input, const Pool<Enemy>& enemies) {
  if (input.pressed("attack")) attack_wanted.start(ticks(12));
  if (input.pressed("jump")) jump_wanted.start(ticks(6));
  if (wants_spin(*this, input)) {
    attack_wanted.stop();
    jump_wanted.stop();
    fighter.attack(Move::spin);
  }
  if (fighter.frozen.running()) return {};

  if (attack_wanted.running() && (fighter.can_act() || can_follow_up(*this))) {
    attack_wanted.stop();
    link = std::exchange(chain, {}).running() ? link + 1 : 0;
    if (const int side = sign(input.direction().x)) fighter.mover.facing = side;
    attack_nearest(fighter, fighter.mover.grounded() ? combo[link % combo.size()] : Move::jump_kick, enemies);
  }
  const bool jump = jump_wanted.running() && fighter.can_act() && fighter.mover.grounded();
  if (jump) jump_wanted.stop();
  for (Countdown* timer : {&attack_wanted, &jump_wanted, &chain}) timer->step();
  if (hits_last.step()) hits = 0;
  return {input.direction(), jump};
}

}  // namespace brawler
