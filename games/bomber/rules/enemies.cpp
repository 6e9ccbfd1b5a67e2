#include "rules/enemies.hpp"

#include <algorithm>

namespace bomber {

namespace {

constexpr Duration rest_after_dodging = 2500ms;
constexpr int longest_dodge = 3;

Duration step_time(Species species) { return ticks(species == Species::wanderer ? 24 : 15); }

void hunt(Enemy& enemy, const Arena& arena) {
  if (enemy.mover.follow(enemy.path, arena.floor)) return;
  find_path(arena.floor, enemy.mover.cell(), arena.players[0].mover.cell(), enemy.path);
  enemy.mover.follow(enemy.path, arena.floor);
}

/// Takes any allowed way, mostly straight on, and turns back only at a dead end.
template <class Allowed>
void roam(GridMover& mover, Rng& rng, Allowed allowed) {
  const Point ahead = mover.facing();
  const Point side = Point{ahead.y, ahead.x} * (rng.chance(0.5f) ? 1 : -1);
  const bool straight_on = rng.chance(0.6f);
  for (const Point direction : {straight_on ? ahead : side, side, -side, ahead, -ahead}) {
    if (allowed(mover.cell() + direction) && mover.go(direction)) return;
  }
}

bool looks_deadly(const Arena& arena, Point cell) {
  const auto threatens = [&](const Bomb& bomb) {
    return bomb.due - arena.now <= warning_ticks && arena.reaches(bomb, cell);
  };
  return arena.flame_at(cell) != nullptr || std::any_of(arena.bombs.begin(), arena.bombs.end(), threatens);
}

/// Whether one can enter `cell` and be in safety at most `steps` after that.
bool leads_to_safety(const Arena& arena, Point cell, int steps) {
  if (!arena.floor.open(cell) || arena.flame_at(cell) != nullptr) return false;
  if (!looks_deadly(arena, cell)) return true;
  return steps > 0 && std::any_of(four_directions.begin(), four_directions.end(), [&](Point direction) {
           return leads_to_safety(arena, cell + direction, steps - 1);
         });
}

void flee(GridMover& mover, const Arena& arena) {
  for (int steps = 0; steps < longest_dodge; ++steps) {
    for (const Point direction : four_directions) {
      if (leads_to_safety(arena, mover.cell() + direction, steps) && mover.go(direction)) return;
    }
  }
}

void dodge(Enemy& enemy, const Arena& arena, Rng& rng) {
  if (enemy.winded.running()) {
    enemy.winded.step();
  } else if (looks_deadly(arena, enemy.mover.cell())) {
    enemy.fleeing = true;
    flee(enemy.mover, arena);
  } else if (enemy.fleeing) {
    enemy.fleeing = false;
    enemy.winded.start(rest_after_dodging);
  } else {
    roam(enemy.mover, rng, [&](Point cell) { return leads_to_safety(arena, cell, 0); });
  }
}

}  // namespace

std::vector<Enemy> spawn_enemies(const Level& level) {
  // Room for the longest path spares play from allocating; a great crowd shares a megabyte instead.
  const int share = (1 << 20) / std::max(1, static_cast<int>(level.enemies.size()));
  const int room = std::min(level.tiles.width() * level.tiles.height(), share);
  std::vector<Enemy> enemies;
  enemies.reserve(level.enemies.size());
  for (const Spawn& spawn : level.enemies) {
    enemies.push_back({spawn.species, GridMover(spawn.cell, cell_size, step_time(spawn.species))});
    if (spawn.species == Species::hunter) enemies.back().path.reserve(room);
  }
  return enemies;
}

void move_enemy(Enemy& enemy, const Arena& arena, Rng& rng) {
  if (!enemy.mover.moving()) {
    switch (enemy.species) {
      case Species::hunter: hunt(enemy, arena); break;
      case Species::dodger: dodge(enemy, arena, rng); break;
      case Species::wanderer:
        roam(enemy.mover, rng, [&](Point cell) { return arena.floor.open(cell); });
        break;
    }
  }
  enemy.mover.step();
}

}  // namespace bomber
