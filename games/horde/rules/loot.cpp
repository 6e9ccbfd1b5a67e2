// Gems, hearts and chests, and the levels that gems bring.
#include <algorithm>

#include "rules/parts.hpp"

namespace horde {

namespace {

constexpr float base_reach = 40;
constexpr float chest_reach = 16;
constexpr int heart_health = 25;

void learn(Run& run, float experience) {
  if (run.crowd > 0 || run.outcome != Outcome::playing) return;
  run.experience += experience;
  while (run.experience >= static_cast<float>(run.experience_needed())) {
    run.experience -= static_cast<float>(run.experience_needed());
    ++run.rank;
    for (Hero& hero : run.heroes) hero.cards_owed += hero.joined ? 1 : 0;
    tell(run, Happening::Kind::level, run.party_middle());
  }
}

/// True once it is taken.
bool draw_in(Run& run, Pickup& pickup, const std::array<float, max_players>& reaches) {
  const Hero* hero = nearest_hero(run, pickup.at);
  if (hero == nullptr) return false;
  const int player = static_cast<int>(hero - run.heroes.data());
  const Vec2 apart = Vec2(hero->disc.position) - pickup.at;
  if (pickup.pull == 0) {
    // The open stairs call in every gem, so that nobody need go back for them.
    const bool called = run.stairs_open && pickup.worth > 0;
    if (!called && dot(apart, apart) > reaches[player] * reaches[player]) return false;
    if (pickup.worth == 0 && hero->health == hero->most_health()) return false;
  }
  pickup.pull += 0.15f;
  pickup.at = approach(pickup.at, hero->disc.position, pickup.pull);
  if (apart.length() > pickup.pull + 4) return false;
  if (pickup.worth == 0) {
    heal_hero(run, player, heart_health);
  } else {
    tell(run, Happening::Kind::gem, pickup.at, player);
    learn(run, static_cast<float>(pickup.worth) * (1 + hero->kit.bonus(Effect::learning)));
  }
  return true;
}

void open_chest(Run& run, Chest& chest) {
  chest.open = true;
  for (Hero& hero : run.heroes) {
    if (!hero.joined) continue;
    const int gear = draw_treasure(hero.kit, run.rng);
    hero.kit.add(gear);
    if (hero.present) tell(run, Happening::Kind::treasure, hero.disc.position, gear);
  }
  drop_pickup(run, middle_of(chest.cell) + Vec2{0, 12}, 0);
}

}  // namespace

void drop_pickup(Run& run, Vec2 at, int worth) {
  if (worth == 0 || std::ssize(run.pickups) < most_pickups) return run.pickups.push_back({at, worth});
  // With the ground full, a gem that lies there already grows, so nothing is lost.
  for (int tries = 0; tries < most_pickups; ++tries) {
    Pickup& other = run.pickups[run.pickups.size() - 1 - (run.kills + tries) % most_pickups];
    if (other.worth == 0) continue;
    other.worth += worth;
    return;
  }
}

void gather_loot(Run& run) {
  std::array<float, max_players> reaches{};
  for (int player = 0; player < max_players; ++player)
    reaches[player] = base_reach + run.heroes[player].kit.bonus(Effect::reach);
  std::size_t kept = 0;
  for (Pickup& pickup : run.pickups) {
    if (!draw_in(run, pickup, reaches)) run.pickups[kept++] = pickup;
  }
  run.pickups.resize(kept);

  for (Chest& chest : run.chests) {
    const Hero* hero = chest.open ? nullptr : nearest_hero(run, middle_of(chest.cell));
    if (hero != nullptr && distance(hero->disc.position, middle_of(chest.cell)) < chest_reach)
      open_chest(run, chest);
  }
}

}  // namespace horde
