#include "rules/arena.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/enemies.hpp"

namespace bomber {

namespace {

void drop_bomb(Arena& arena, int owner) {
  const Player& player = arena.players[owner];
  const Point cell = player.mover.cell();
  if (arena.spare_bombs(owner) == 0 || !arena.floor.open(cell)) return;
  arena.bombs.push_back({cell, owner, player.kit.range, arena.now + fuse_ticks});
  arena.floor.set_open(cell, false);
  arena.events.send(BombDropped{cell});
}

void steer(GridMover& mover, const Command& command, const PathGrid& floor) {
  Point first_held;
  for (std::size_t way = 0; way < four_directions.size(); ++way) {
    if (!command.held[way]) continue;
    const Point direction = four_directions[way];
    if (floor.open(mover.cell() + direction) && mover.go(direction)) return;
    if (first_held == Point{}) first_held = direction;
  }
  mover.face(first_held);
}

void take_power_up(Arena& arena, Player& player) {
  const auto found = std::find_if(arena.power_ups.begin(), arena.power_ups.end(),
                                  [&](const PowerUp& item) { return item.cell == player.mover.cell(); });
  if (found == arena.power_ups.end()) return;
  Kit& kit = player.kit;
  switch (found->power) {
    case Power::bomb: kit.bombs = std::min(kit.bombs + 1, best_kit.bombs); break;
    case Power::range: kit.range = std::min(kit.range + 1, best_kit.range); break;
    case Power::speed: kit.ticks_per_step = std::max(kit.ticks_per_step - 1, best_kit.ticks_per_step); break;
  }
  player.mover.step_time = ticks(kit.ticks_per_step);
  arena.events.send(PowerTaken{found->cell});
  arena.power_ups.erase(found);
}

void light(Arena& arena, const Flame& flame) {
  for (Flame& old : arena.flames) {
    if (old.cell != flame.cell) continue;
    if (old.lit != flame.lit) {
      old = flame;
    } else {
      // Where the arms of one chain cross they look like a centre, and where they run together like one arm.
      if (dot(old.direction, flame.direction) == 0) old.direction = {};
      old.tip = old.tip && flame.tip && old.direction == flame.direction;
    }
    return;
  }
  arena.flames.push_back(flame);
}

/// A wall that an arm hits opens in `floor` at once, but stands in `tiles` until the whole chain is measured.
void explode(Arena& arena, const Bomb& bomb) {
  arena.floor.set_open(bomb.cell, true);
  arena.events.send(BombExploded{bomb.cell});
  light(arena, {.cell = bomb.cell, .owner = bomb.owner, .lit = arena.now});
  for (const Point direction : four_directions) {
    for (int reach = 1; reach <= bomb.range; ++reach) {
      const Point cell = bomb.cell + direction * reach;
      if (arena.tile(cell) == Tile::wall) arena.floor.set_open(cell, true);
      if (arena.tile(cell) != Tile::ground) break;
      light(arena, {cell, bomb.owner, arena.now, direction, reach == bomb.range});
      for (Bomb& other : arena.bombs) {
        if (other.cell == cell) other.due = arena.now;
      }
    }
  }
}

void fell_walls_that_were_hit(Arena& arena) {
  for (const Flame& flame : arena.flames) {
    for (const Point direction : four_directions) {
      const Point cell = flame.cell + direction;
      if (arena.tile(cell) != Tile::wall || !arena.floor.open(cell)) continue;
      arena.tiles[cell] = Tile::ground;
      --arena.walls;
      arena.events.send(WallFell{cell});
    }
  }
}

void blast(Arena& arena) {
  const auto next_due = [&] {
    return std::find_if(arena.bombs.begin(), arena.bombs.end(),
                        [&](const Bomb& bomb) { return bomb.due == arena.now; });
  };
  if (next_due() == arena.bombs.end()) return;
  for (auto due = next_due(); due != arena.bombs.end(); due = next_due()) {
    const Bomb bomb = *due;
    arena.bombs.erase(due);
    explode(arena, bomb);
  }
  fell_walls_that_were_hit(arena);
}

/// A walker's box overlaps the cell it is entering and the one it is leaving, and no others.
const Flame* flame_touching(const Arena& arena, const GridMover& mover) {
  const Flame* flame = arena.flame_at(mover.cell());
  return flame != nullptr ? flame : arena.flame_at(mover.last_cell());
}

void kill(Arena& arena, int player, int killer) {
  arena.players[player].alive = false;
  arena.players[player].killer = killer;
  arena.events.send(PlayerDied{player});
}

void count_deaths(Arena& arena) {
  std::erase_if(arena.enemies, [&](const Enemy& enemy) {
    if (flame_touching(arena, enemy.mover) == nullptr) return false;
    arena.events.send(EnemyDied{enemy.species, enemy.mover.position()});
    return true;
  });
  for (int index = 0; index < std::ssize(arena.players); ++index) {
    const Player& player = arena.players[index];
    if (!player.alive) continue;
    const auto touches = [box = player.mover.box()](const Enemy& enemy) {
      return enemy.mover.box().overlaps(box);
    };
    if (const Flame* flame = flame_touching(arena, player.mover)) {
      kill(arena, index, flame->owner);
    } else if (std::any_of(arena.enemies.begin(), arena.enemies.end(), touches)) {
      kill(arena, index, nobody);
    }
  }
}

}  // namespace

Arena Arena::from(const Level& level) {
  Arena arena{.tiles = level.tiles, .floor = PathGrid(level.tiles.size()), .power_ups = level.power_ups};
  for (const Point cell : level.tiles.cells()) {
    arena.floor.set_open(cell, level.tiles[cell] == Tile::ground);
    if (level.tiles[cell] == Tile::wall) ++arena.walls;
  }
  for (const Point cell : level.players) {
    arena.players.push_back({GridMover(cell, cell_size, ticks(level.kit.ticks_per_step)), level.kit});
  }
  arena.enemies = spawn_enemies(level);
  const std::size_t most_bombs = level.players.size() * best_kit.bombs;
  arena.bombs.reserve(most_bombs);
  arena.flames.reserve(most_bombs * (1 + 4 * best_kit.range));
  arena.events.reserve(64);
  return arena;
}

void Arena::step(const Commands& commands, Rng& rng) {
  std::erase_if(flames, [&](const Flame& flame) { return now - flame.lit >= flame_ticks; });
  for (int index = 0; index < std::ssize(players); ++index) {
    if (players[index].alive && commands[index].bomb) drop_bomb(*this, index);
  }
  for (int index = 0; index < std::ssize(players); ++index) {
    Player& player = players[index];
    if (!player.alive) continue;
    steer(player.mover, commands[index], floor);
    if (player.mover.step()) take_power_up(*this, player);
  }
  for (Enemy& enemy : enemies) move_enemy(enemy, *this, rng);
  blast(*this);
  count_deaths(*this);
  ++now;
}

void Arena::drop_block(Point cell) {
  if (tiles[cell] == Tile::wall) --walls;
  tiles[cell] = Tile::block;
  floor.set_open(cell, false);
  const auto is_there = [cell](const auto& thing) { return thing.cell == cell; };
  std::erase_if(bombs, is_there);
  std::erase_if(flames, is_there);
  std::erase_if(power_ups, is_there);
  events.send(BlockLanded{cell});
  for (int index = 0; index < std::ssize(players); ++index) {
    if (players[index].alive && players[index].mover.cell() == cell) kill(*this, index, nobody);
  }
}

const Flame* Arena::flame_at(Point cell) const {
  for (const Flame& flame : flames) {
    if (flame.cell == cell) return &flame;
  }
  return nullptr;
}

int Arena::spare_bombs(int player) const {
  const auto is_theirs = [player](const Bomb& bomb) { return bomb.owner == player; };
  return players[player].kit.bombs - static_cast<int>(std::count_if(bombs.begin(), bombs.end(), is_theirs));
}

int Arena::players_alive() const {
  const auto is_alive = [](const Player& player) { return player.alive; };
  return static_cast<int>(std::count_if(players.begin(), players.end(), is_alive));
}

bool Arena::reaches(const Bomb& bomb, Point cell) const {
  const Point gap = cell - bomb.cell;
  if ((gap.x != 0 && gap.y != 0) || std::abs(gap.x + gap.y) > bomb.range) return false;
  const Point direction{sign(gap.x), sign(gap.y)};
  for (Point between = cell; between != bomb.cell; between -= direction) {
    if (tile(between) != Tile::ground) return false;
  }
  return true;
}

}  // namespace bomber
