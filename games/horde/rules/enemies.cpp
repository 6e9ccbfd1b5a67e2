// How enemies hunt, bite and die.
#include "rules/parts.hpp"
#include "rules/targets.hpp"

namespace horde {

namespace {

/// Each enemy thinks on one tick in this many, which nobody can see in a crowd.
constexpr int thinking_period = 4;
constexpr int flow_period = 12;
constexpr float lunge_range = 36;
constexpr float spitting_range = 110;
constexpr int spitting_period = 160;
constexpr float spit_speed = 75;
constexpr int flash_ticks = 10;
constexpr float fastest_knock = 260;

void aim_flow(Run& run) {
  std::array<Point, max_players> goals;
  std::size_t count = 0;
  for (const Hero& hero : run.heroes) {
    if (hero.standing()) goals[count++] = cell_at(hero.disc.position);
  }
  if (count > 0) run.flow.aim(run.ways, {goals.data(), count}, {.diagonals = Diagonals::keep_off_corners});
}

Vec2 way_to(const Run& run, Vec2 from, Vec2 prey) {
  const Point cell = cell_at(from);
  const Point step = run.flow.direction(cell);
  const Vec2 apart = prey - from;
  if (step == Point{} || dot(apart, apart) < lunge_range * lunge_range) return apart.normalized();
  // Leaning toward the prey rounds off the field's eight directions.
  return ((middle_of(cell + step) - from).normalized() + apart.normalized() * 0.4f).normalized();
}

void think(Run& run, Enemy& enemy, const Breed& breed, Vec2 prey) {
  const Vec2 at = enemy.disc.position;
  const int beat = run.floor_age + enemy.serial;
  Vec2 way = way_to(run, at, prey);
  // Each bears to a side of its own, or a crowd would come in single file.
  if (distance(at, prey) > lunge_range)
    way = (way + Vec2{-way.y, way.x} * (static_cast<float>(enemy.serial % 11 - 5) * 0.16f)).normalized();
  if (breed.tactic == Tactic::weave) way += Vec2{-way.y, way.x} * (beat / 24 % 2 == 0 ? 0.6f : -0.6f);
  if (breed.tactic == Tactic::spit && distance(at, prey) < spitting_range &&
      walls_of(run.dungeon).sees(at, prey)) {
    way = {};
    if (beat % spitting_period == 0) spit(run, at, (prey - at).normalized() * spit_speed, breed.damage);
  }
  // Some are quicker than others, which draws a crowd out into a stream.
  enemy.disc.wanted_velocity = way * (breed.speed * (0.85f + static_cast<float>(enemy.serial % 7) * 0.05f));
}

void win(Run& run, Vec2 at) {
  run.outcome = Outcome::won;
  run.boss.health = 0;
  run.flare = floor_at(run.level).flare;
  std::erase_if(run.shots, [](const Shot& shot) { return shot.missile == Missile::spit; });
  run.blasts.push_back({at, 96, 1000});
  tell(run, Happening::Kind::flare, at);
}

float bursting_chance(const Run& run) {
  float chance = 0;
  for (const Hero& hero : run.heroes) {
    if (hero.standing()) chance = std::max(chance, hero.kit.bonus(Effect::bursting));
  }
  return chance;
}

}  // namespace

void steer_enemies(Run& run) {
  if (run.floor_age % flow_period == 0) aim_flow(run);
  const std::vector<Breed>& breeds = *breed_table;
  // By index, as the boss adds to the list.
  for (std::size_t index = 0, count = run.enemies.size(); index < count; ++index) {
    Enemy& enemy = run.enemies[index];
    const Breed& breed = breeds[enemy.breed];
    if (enemy.flash > 0) --enemy.flash;
    if (breed.tactic != Tactic::boss && (run.floor_age + enemy.serial) % thinking_period != 0) continue;
    const Hero* prey = nearest_hero(run, enemy.disc.position);
    if (prey == nullptr || run.floor_age - enemy.born < rising_ticks) {
      enemy.disc.wanted_velocity = {};
    } else if (breed.tactic == Tactic::boss) {
      steer_boss(run, enemy, breed, prey->disc.position);
    } else {
      think(run, enemy, breed, prey->disc.position);
    }
  }
}

void hurt_enemy(Enemy& enemy, int damage, Vec2 push) {
  enemy.health -= damage;
  // A flash must end before the next begins, or what is under steady fire would be plain white.
  if (enemy.flash == 0 && damage > 1) enemy.flash = flash_ticks;
  const Vec2 knocked = enemy.disc.velocity + push / std::max(enemy.disc.mass, 1.0f);
  if (dot(knocked, knocked) < fastest_knock * fastest_knock) enemy.disc.velocity = knocked;
}

void bite_heroes(Run& run, const Targets& targets) {
  for (int player = 0; player < max_players; ++player) {
    const Hero& hero = run.heroes[player];
    if (!hero.standing()) continue;
    int worst = 0;
    targets.around(hero.disc.position, hero.disc.radius + 1, [&](const Targets::Target& target) {
      if (target.prop) return;
      const Enemy& enemy = run.enemies[target.index];
      if (enemy.health > 0 && run.floor_age - enemy.born >= rising_ticks)
        worst = std::max(worst, (*breed_table)[enemy.breed].damage);
    });
    if (worst > 0) hurt_hero(run, player, worst);
  }
}

void bury_enemies(Run& run) {
  const std::vector<Breed>& breeds = *breed_table;
  const float bursting = bursting_chance(run);
  for (const Enemy& enemy : run.enemies) {
    if (enemy.health > 0) continue;
    const Breed& breed = breeds[enemy.breed];
    const Vec2 at = enemy.disc.position;
    ++run.kills;
    tell(run, Happening::Kind::kill, at, enemy.breed);
    if (run.rng.chance(breed.drops)) drop_pickup(run, at, breed.worth);
    if (run.rng.chance(bursting)) run.blasts.push_back({at, 22, 10 + 10 * run.level});
    if (breed.tactic == Tactic::boss && run.outcome == Outcome::playing) win(run, at);
  }
  std::erase_if(run.enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
}

}  // namespace horde
