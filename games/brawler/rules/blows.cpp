// What happens when a blow meets a fighter or a crate.
#include <algorithm>

#include "rules/street.hpp"

namespace brawler {

namespace {

/// A spin that hits costs health, so that it is a way out and not a way of life.
constexpr int spin_price = 6;

bool about_to_land(const Fighter& fighter) {
  return fighter.striking() && !fighter.connected && !fighter.frozen.running();
}

void land(Street& street, Fighter& attacker, Fighter& victim) {
  const Blow& blow = attacker.blow();
  const int aside = sign(victim.body.center().x - attacker.body.center().x);
  const int direction = blow.all_round && aside != 0 ? aside : attacker.mover.facing;
  victim.take(blow, direction);
  attacker.connected = true;

  const int stop = !victim.alive() ? (victim.kind == Kind::boss ? 40 : 9) : blow.toss > 0 ? 7 : 4;
  attacker.frozen.start(ticks(stop));
  victim.frozen.start(ticks(stop));
  const Vec2 contact = victim.body.feet() - Vec2{direction * victim.body.size.x / 3, 0};
  street.events.send(
      Struck{contact, victim.mover.height() + 34, victim.kind, attacker.move, !victim.alive()});
}

void hit_enemies(Street& street, Hero& hero) {
  Fighter& fighter = hero.fighter;
  for (auto [id, enemy] : street.enemies.entries()) {
    if (!fighter.reaches(enemy.fighter, fighter.move)) continue;
    land(street, fighter, enemy.fighter);
    enemy.rouse(street.events);
    hero.foe = id;
    hero.hits_last.start(1.5s);
    hero.purse.score += 10 * std::min(++hero.hits, 10);
    if (!enemy.fighter.alive()) hero.purse.score += role_of(enemy.fighter.kind).score;
  }
  if (!fighter.connected) return;
  if (fighter.blow().toss == 0) hero.chain.start(ticks(36));
  if (fighter.move == Move::spin) fighter.health = std::max(1, fighter.health - spin_price);
}

void smash_crates(Street& street, Fighter& fighter) {
  for (auto [id, crate] : street.crates.entries()) {
    if (!fighter.reach(fighter.move).overlaps(crate.footprint)) continue;
    const Vec2 feet{crate.footprint.center().x, crate.footprint.bottom()};
    if (crate.holds) street.items.add({*crate.holds, feet});
    street.events.send(Smashed{feet, crate.barrel});
    fighter.frozen.start(ticks(4));
    street.crates.remove(id);
  }
}

}  // namespace

void resolve_blows(Street& street) {
  // Heroes go first, so they win a tie.
  for (Hero& hero : street.heroes) {
    if (!about_to_land(hero.fighter)) continue;
    smash_crates(street, hero.fighter);
    if (!street.stroll) hit_enemies(street, hero);
  }
  for (Enemy& enemy : street.enemies) {
    if (!about_to_land(enemy.fighter)) continue;
    if (enemy.fighter.blow().armoured) smash_crates(street, enemy.fighter);
    for (Hero& hero : street.heroes) {
      if (!enemy.fighter.reaches(hero.fighter, enemy.fighter.move)) continue;
      land(street, enemy.fighter, hero.fighter);
      hero.hits = 0;
      hero.chain.stop();
    }
  }
}

}  // namespace brawler
