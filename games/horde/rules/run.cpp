#include "rules/run.hpp"

#include <algorithm>
#include <reel/core/enum_name.hpp>

#include "rules/parts.hpp"
#include "rules/targets.hpp"

namespace horde {

namespace {

constexpr int patience_ticks = 15 * ticks_per_second;
constexpr int flare_ticks = 3 * ticks_per_second;
constexpr int ranks_a_floor = 9;
constexpr float stairs_reach = 12;

void deal_offers(Run& run) {
  // The flare brings several levels at once, and is not to be cut short by their cards.
  if (run.stairs_open && run.floor_age < floor_at(run.level).charge.ticks() + flare_ticks) return;
  for (int player = 0; player < max_players; ++player) {
    Hero& hero = run.heroes[player];
    while (hero.cards_owed > 0) {
      if (hero.offer.empty()) hero.offer = deal_cards(hero.kit, run.rng);
      // Nobody waits for an idle seat, nor for long for a player who has walked away.
      if (hero.present && run.patience_left() > 0) break;
      run.take_card(player, 0);
    }
  }
}

void charge_lamp(Run& run) {
  const Floor& floor = floor_at(run.level);
  if (!floor.guardian.empty() || run.stairs_open || run.floor_age < floor.charge.ticks()) return;
  run.stairs_open = true;
  run.flare = floor.flare;
  tell(run, Happening::Kind::flare, run.party_middle());
}

void judge(Run& run) {
  if (nearest_hero(run, {}) == nullptr) run.outcome = Outcome::lost;
  const Vec2 stairs = middle_of(run.dungeon.stairs);
  for (const Hero& hero : run.heroes) {
    if (run.stairs_open && hero.standing() && distance(hero.disc.position, stairs) < stairs_reach)
      run.descending = true;
  }
  if (run.descending) tell(run, Happening::Kind::stairs, stairs);
}

}  // namespace

Run new_run(std::uint64_t seed, int players, int level, int crowd) {
  Run run{.rng = Rng(seed), .rank = 1 + ranks_a_floor * (level - 1), .crowd = crowd};
  for (int player = 0; player < players; ++player) run.join(player);
  run.enter_floor(level);
  return run;
}

void Run::join(int player) {
  Hero& hero = heroes[player];
  if (hero.joined) return;
  hero.disc.position.teleport(party_middle());
  hero.joined = hero.present = true;
  hero.kit.add(gear_named("Wand"));
  hero.kit.add(gear_named("Bomb"));
  hero.kit.add(gear_named("Potion"));
  for (int earned = 1; earned < rank; ++earned) hero.kit.add(deal_cards(hero.kit, rng).front());
  hero.health = hero.most_health();
}

void Run::enter_floor(int number) {
  const Floor& floor = floor_at(number);
  const Layout layout = floor.guardian.empty() && crowd == 0 ? dig_rooms(rng) : dig_hall(rng);
  *this = {.rng = rng,
           .level = number,
           .age = age,
           .kills = kills,
           .rank = rank,
           .experience = experience,
           .crowd = crowd,
           .tethered = tethered,
           .heroes = heroes,
           .dungeon = layout.dungeon,
           .ways = PathGrid(layout.dungeon.rock.size())};
  for (const Point cell : dungeon.rock.cells()) ways.set_open(cell, !dungeon.solid(cell));
  flow.aim(ways, dungeon.start, {.diagonals = Diagonals::keep_off_corners});

  physics.gravity = {};
  physics.sub_steps = 4;  // Nothing is stacked in a world seen from above.
  for (const Point cell : layout.crates) add_prop(*this, PropKind::crate, middle_of(cell));
  for (const Point cell : layout.barrels) add_prop(*this, PropKind::barrel, middle_of(cell));
  for (const Point cell : layout.chests) chests.push_back({cell});

  for (int player = 0; player < max_players; ++player) {
    Hero& hero = heroes[player];
    hero.disc.position.teleport(middle_of(dungeon.start) + Vec2{player % 2 * 16, player / 2 * 16});
    hero.disc.velocity = {};
    hero.health = std::max(hero.health, hero.most_health() / 2);
  }
  if (crowd > 0) return keep_crowd(*this);
  if (floor.guardian.empty()) return;
  add_enemy(*this, breed_named(floor.guardian), middle_of(dungeon.stairs));
  boss.health = boss.most_health = enemies.back().health;
}

void Run::step(const PartyControls& controls) {
  seat_heroes(*this, controls);
  if (descending || heroes_present() == 0) return;
  if (outcome == Outcome::playing) deal_offers(*this);
  choosing_age = choosing() ? choosing_age + 1 : 0;
  if (choosing()) return;
  if (outcome == Outcome::playing) ++age;
  ++floor_age;

  for (int player = 0; player < max_players; ++player) steer_hero(*this, player, controls[player]);
  steer_enemies(*this);
  move_bodies(*this);

  const Targets targets(*this);
  for (int player = 0; player < max_players; ++player) fire_weapons(*this, player, controls[player], targets);
  pour_flare(*this);
  fly_shots(*this, targets);
  set_off_blasts(*this, targets);
  bite_heroes(*this, targets);

  bury_enemies(*this);
  break_props(*this);
  gather_loot(*this);
  if (crowd > 0) return keep_crowd(*this);
  if (outcome != Outcome::playing) return;
  send_waves(*this);
  charge_lamp(*this);
  judge(*this);
}

void Run::take_card(int player, int card) {
  Hero& hero = heroes[player];
  if (card < 0 || card >= std::ssize(hero.offer)) return;
  const int gear = hero.offer[card];
  hero.kit.add(gear);
  if (gear_at(gear).effect == Effect::health && hero.health > 0) hero.health = hero.most_health();
  hero.offer.clear();
  --hero.cards_owed;
  // The crowd is still there when the cards go, so there is a moment to find the controls again.
  hero.shielded.start(700ms);
}

bool Run::choosing() const {
  return std::any_of(heroes.begin(), heroes.end(),
                     [](const Hero& hero) { return hero.present && !hero.offer.empty(); });
}

int Run::patience_left() const {
  return heroes_present() > 1 ? patience_ticks - choosing_age : patience_ticks;
}

int Run::heroes_present() const {
  return static_cast<int>(
      std::count_if(heroes.begin(), heroes.end(), [](const Hero& hero) { return hero.present; }));
}

Vec2 Run::party_middle() const {
  Vec2 sum;
  for (const Hero& hero : heroes) sum += hero.present ? Vec2(hero.disc.position) : Vec2{};
  const int count = heroes_present();
  return count > 0 ? sum / static_cast<float>(count) : Vec2(heroes[0].disc.position);
}

std::string Run::status() const {
  return concat(enum_name(outcome), " level=", level, " enemies=", enemies.size(), " kills=", kills,
                " shots=", shots.size(), " health=", heroes[0].health, " rank=", rank,
                " heroes=", heroes_present());
}

bool Run::fits_tables() const {
  const auto is_gear = [](int row) { return row >= 0 && row < std::ssize(*gear_table); };
  bool fits = level >= 1 && level <= level_count() && dungeon.rock.width() > 0 && heroes[0].joined;
  for (const Hero& hero : heroes) {
    for (int slot = 0; slot < slot_count; ++slot)
      fits = fits && is_gear(hero.kit.slots[slot].gear) && slot_takes(slot, hero.kit.slots[slot]);
    for (const Item& boon : hero.kit.boons) fits = fits && is_gear(boon.gear);
    for (const int card : hero.offer) fits = fits && is_gear(card);
  }
  for (const Enemy& enemy : enemies)
    fits = fits && enemy.breed >= 0 && enemy.breed < std::ssize(*breed_table);
  for (const Prop& prop : props) fits = fits && physics.contains(prop.body);
  return fits;
}

}  // namespace horde
