#include "rules/forecast.hpp"

#include <algorithm>

namespace bomber {

Forecast::Forecast(const Arena& arena, int ticks_per_turn, std::span<const Bomb> supposed)
    : now_(arena.now), ticks_per_turn_(ticks_per_turn), last_turn_(horizon / ticks_per_turn + 1) {
  for (const Point cell : arena.tiles.cells()) {
    if (arena.floor.open(cell)) open_.add(cell);
  }
  for (const Bomb& bomb : supposed) open_.rows[bomb.cell.y] &= ~(1u << bomb.cell.x);
  for (const Flame& flame : arena.flames) mark(flame.cell, now_, flame.lit + flame_ticks - 1);
  mark_blasts(arena, supposed);
  for (int later = 0;; ++later) {
    const std::optional<Landing> landing = next_landing(now_, later);
    if (!landing || landing->tick > now_ + horizon) break;
    mark(landing->cell, landing->tick, now_ + last_turn_ * ticks_per_turn);
  }
  find_escapes();
}

bool Forecast::survives(Point from, Point to, int turn) const {
  turn = std::min(turn, last_turn_);
  return (from == to || open_.has(to)) && !deadly_[turn].has(from) && !deadly_[turn].has(to) &&
         escapable_[turn + 1].has(to);
}

void Forecast::shorten_until_escapable(Point cell) {
  while (last_turn_ > 0 && !escapable(cell)) {
    --last_turn_;
    find_escapes();
  }
}

void Forecast::mark(Point cell, int first_tick, int last_tick) {
  if (last_tick < first_tick) return;
  threatened_.add(cell);
  const int last = (last_tick - now_) / ticks_per_turn_;
  for (int turn = (first_tick - now_) / ticks_per_turn_; turn <= last; ++turn) deadly_[turn].add(cell);
}

void Forecast::mark_blasts(const Arena& arena, std::span<const Bomb> supposed) {
  std::array<Bomb, 4 * (best_kit.bombs + 1)> bombs;
  const auto end = std::copy(supposed.begin(), supposed.end(),
                             std::copy(arena.bombs.begin(), arena.bombs.end(), bombs.begin()));
  CellSet hit_walls;
  CellSet fallen_walls;
  int tick = now_;
  for (auto bomb = bombs.begin(); bomb != end; ++bomb) {
    std::iter_swap(bomb, std::min_element(bomb, end, [](auto& a, auto& b) { return a.due < b.due; }));
    if (bomb->due != tick) fallen_walls = hit_walls;
    tick = bomb->due;
    for (const Point direction : four_directions) {
      for (int reach = 0; reach <= bomb->range; ++reach) {
        const Point cell = bomb->cell + direction * reach;
        if (arena.tile(cell) == Tile::wall) hit_walls.add(cell);
        if (arena.tile(cell) != Tile::ground && !fallen_walls.has(cell)) break;
        mark(cell, tick, tick + flame_ticks - 1);
        for (auto other = bomb + 1; other != end; ++other) {
          if (other->cell == cell) other->due = tick;
        }
      }
    }
  }
}

void Forecast::find_escapes() {
  escapable_[last_turn_ + 1].rows.fill(~0u);
  for (int turn = last_turn_; turn >= 0; --turn) {
    const auto& deadly = deadly_[turn].rows;
    const auto& later = escapable_[turn + 1].rows;
    const auto worth_entering = [&](int y) {
      return y >= 0 && y < versus_side ? later[y] & open_.rows[y] & ~deadly[y] : 0;
    };
    for (int y = 0; y < versus_side; ++y) {
      const std::uint32_t beside = worth_entering(y) << 1 | worth_entering(y) >> 1;
      escapable_[turn].rows[y] =
          ~deadly[y] & (later[y] | beside | worth_entering(y - 1) | worth_entering(y + 1));
    }
  }
}

}  // namespace bomber
