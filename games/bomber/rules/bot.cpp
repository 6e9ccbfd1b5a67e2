#include "rules/bot.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/forecast.hpp"

namespace bomber {

namespace {

constexpr Point centre{versus_side / 2, versus_side / 2};
/// What counts against a cell that will be hit: more than anything counts for it.
constexpr int dread = 1000;

int steps_between(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// One bot's look at the arena.
struct Outlook {
  const Bot& bot;
  const Arena& arena;
  int self;
  const Player& me = arena.players[self];
  Point here = me.mover.cell();

  Bomb bomb_of(int player, Point cell) const {
    return {cell, player, arena.players[player].kit.range, arena.now + fuse_ticks};
  }
  bool is_rival(int player) const { return player != self && arena.players[player].alive; }

  /// What will happen if every rival drops a bomb now, and this bot too if it is `dropping`.
  Forecast fear_the_worst(bool dropping) const {
    std::array<Bomb, 4> supposed;
    std::size_t count = 0;
    for (int player = 0; player < std::ssize(arena.players); ++player) {
      if (player == self ? dropping : is_rival(player) && arena.spare_bombs(player) > 0) {
        supposed[count++] = bomb_of(player, arena.players[player].mover.cell());
      }
    }
    return {arena, me.kit.ticks_per_step, {supposed.data(), count}};
  }

  /// Whether, after dropping a bomb, it can reach shelter by cells that no rival could bar first.
  bool has_private_escape(const Forecast& forecast, Point from, int turn) const {
    if (forecast.calm(from)) return true;
    return turn < 4 && std::any_of(four_directions.begin(), four_directions.end(), [&](Point direction) {
             const Point to = from + direction;
             return forecast.survives(from, to, turn) && (turn == 0 || nearest_rival(to) > turn) &&
                    has_private_escape(forecast, to, turn + 1);
           });
  }

  int nearest_rival(Point cell) const {
    int nearest = 2 * versus_side;
    for (int player = 0; player < std::ssize(arena.players); ++player) {
      if (is_rival(player))
        nearest = std::min(nearest, steps_between(cell, arena.players[player].mover.cell()));
    }
    return nearest;
  }

  /// Whether a bomb dropped now would leave a rival with no way out.
  bool can_trap(const Forecast& known) const {
    if (nearest_rival(here) > me.kit.range + 2) return false;
    const std::array supposed = {bomb_of(self, here)};
    const Forecast after(arena, me.kit.ticks_per_step, supposed);
    for (int player = 0; player < std::ssize(arena.players); ++player) {
      const Point cell = arena.players[player].mover.cell();
      if (is_rival(player) && known.escapable(cell) && !after.escapable(cell)) return true;
    }
    return false;
  }

  /// How much a bomb on the cell would achieve.
  int bomb_worth(Point cell) const {
    int worth = 0;
    const Bomb bomb = bomb_of(self, cell);
    for (const Point direction : four_directions) {
      Point end = cell + direction;
      for (int reach = 1; reach < bomb.range && arena.tile(end) == Tile::ground; ++reach) end += direction;
      const auto dooms = [&](const Bomb& other) { return arena.reaches(other, end - direction); };
      if (arena.tile(end) == Tile::wall && std::none_of(arena.bombs.begin(), arena.bombs.end(), dooms)) {
        worth += worth == 0 ? 10 : 3;
      }
    }
    for (int player = 0; player < std::ssize(arena.players); ++player) {
      if (is_rival(player) && arena.reaches(bomb, arena.players[player].mover.cell())) worth += 12;
    }
    return worth;
  }

  /// How much it would like to stand on the cell, where 2 is worth a step's walk.
  int appeal(Point cell) const {
    const std::uint64_t taste = static_cast<std::uint64_t>(bot.whim) << 16 | cell.y << 8 | cell.x;
    int value = static_cast<int>(Rng(taste).bits() % 5);
    if (arena.spare_bombs(self) > 0) {
      value += (cell == bot.shunned ? -10 : bomb_worth(cell)) - 3 * nearest_rival(cell);
    }
    const auto lies_there = [cell](const PowerUp& item) { return item.cell == cell; };
    if (std::any_of(arena.power_ups.begin(), arena.power_ups.end(), lies_there)) value += 36;
    if (arena.now > closing_starts - fuse_ticks) {
      value -= 4 * steps_between(cell, centre);
      // Two who share the last cell can only draw.
      if (nearest_rival(cell) == 0) value -= cell == centre ? 2 * dread : 30;
    }
    return value;
  }

  /// The first step toward the best cell that it can reach alive: zero to stay, nothing if all is lost.
  std::optional<Point> choose_step(const Forecast& forecast, const Forecast& known) const {
    struct Visit {
      Point cell;
      Point first_step;
      int turns;
    };
    std::array<Visit, versus_side * versus_side> queue;
    std::size_t count = 0;
    queue[count++] = {here, {}, 0};
    CellSet seen;
    seen.add(here);
    const bool sheltered = known.calm(here);
    const int haste = sheltered ? 2 : 20;
    std::optional<Point> best;
    int best_value = 0;
    for (std::size_t next = 0; next < count; ++next) {
      const Visit visit = queue[next];
      if (visit.turns > 0 || forecast.survives(here, here, 0)) {
        const int value = appeal(visit.cell) - (known.calm(visit.cell) ? 0 : dread) - haste * visit.turns;
        if (!best || value > best_value) {
          best = visit.first_step;
          best_value = value;
        }
      }
      for (const Point direction : four_directions) {
        const Point cell = visit.cell + direction;
        if (seen.has(cell) || !forecast.survives(visit.cell, cell, visit.turns)) continue;
        if (sheltered && !known.calm(cell)) continue;
        seen.add(cell);
        queue[count++] = {cell, visit.turns == 0 ? direction : visit.first_step, visit.turns + 1};
      }
    }
    return best;
  }

  /// With no way to live, it tries to be the last to die: at the very end, alone on the cell that closes
  /// last.
  Point last_resort(Forecast known, Rng& rng) const {
    if (steps_between(here, centre) > 1 || arena.now < closing_starts) {
      known.shorten_until_escapable(here);
      return choose_step(known, known).value_or(Point{});
    }
    const Point direction = rng.pick(four_directions);
    const bool claims_centre = here + direction == centre && nearest_rival(centre) > 0;
    const bool makes_way = nearest_rival(here) == 0 && here + direction != centre;
    return (claims_centre || makes_way) && rng.chance(0.2f) ? direction : Point{};
  }
};

Command command_to(Point step, bool bomb) {
  Command command{.bomb = bomb};
  for (std::size_t way = 0; way < four_directions.size(); ++way)
    command.held[way] = four_directions[way] == step;
  return command;
}

}  // namespace

Command Bot::think(const Arena& arena, int self, Rng& rng) {
  const Player& me = arena.players[self];
  waiting.step();
  if (!me.alive || me.mover.moving() || waiting.running()) return {};

  const Outlook outlook{*this, arena, self};
  const Forecast known(arena, me.kit.ticks_per_step);
  std::optional<Point> step = outlook.choose_step(outlook.fear_the_worst(false), known);
  if (!step) step = outlook.choose_step(known, known);
  if (!step) return command_to(outlook.last_resort(known, rng), false);
  const bool arrived = *step == Point{};

  const bool can_drop = arena.spare_bombs(self) > 0 && arena.floor.open(outlook.here);
  const int rival_gap = outlook.nearest_rival(outlook.here);
  // A row of its own bombs is what a rival close by would shut it in with.
  const bool rash = rival_gap <= 4 && arena.spare_bombs(self) < me.kit.bombs;
  const bool tempted =
      !rash && (arrived ? outlook.bomb_worth(outlook.here) > 0 : rival_gap <= 3 && rng.chance(0.4f));
  if (arrived) whim = static_cast<std::uint32_t>(rng.bits());
  if (can_drop && (tempted || outlook.can_trap(known))) {
    const Forecast after = outlook.fear_the_worst(true);
    const std::optional<Point> escape = outlook.choose_step(after, after);
    if (escape && outlook.has_private_escape(after, outlook.here, 0)) return command_to(*escape, true);
  }
  if (!arrived) return command_to(*step, false);
  if (can_drop) shunned = outlook.here;
  waiting.start(ticks(known.calm(outlook.here) ? rng.integer(5, 12) : me.kit.ticks_per_step));
  return {};
}

}  // namespace bomber
