#include "rules/match.hpp"

#include <reel/core/enum_name.hpp>

#include "rules/versus.hpp"

namespace bomber {

Match start_match(const Level& level, int humans) {
  return {.arena = Arena::from(level), .bots = std::vector<Bot>(level.players.size() - humans)};
}

void Match::step(Commands commands, Rng& rng) {
  if (outcome != Outcome::playing) return;
  for (int player = humans(); player < std::ssize(arena.players); ++player) {
    commands[player] = bots[player - humans()].think(arena, player, rng);
  }
  const bool had_enemies = !arena.enemies.empty();
  const std::optional<Landing> landing = next_landing(arena.now);
  if (versus() && landing && landing->tick == arena.now) arena.drop_block(landing->cell);
  arena.step(commands, rng);

  if (versus()) {
    if (arena.players_alive() <= 1) outcome = Outcome::over;
  } else if (!arena.players[0].alive) {
    outcome = Outcome::lost;
  } else if (had_enemies && arena.enemies.empty()) {
    outcome = Outcome::won;
  }
}

int Match::winner() const {
  for (int player = 0; player < std::ssize(arena.players); ++player) {
    if (arena.players[player].alive) return player;
  }
  return nobody;
}

std::string Match::status() const {
  if (outcome == Outcome::over) return concat("over winner=", winner() + 1);
  if (versus()) return concat("playing alive=", arena.players_alive());
  const Point at = arena.players[0].mover.position().round();
  return concat(enum_name(outcome), " player=", at.x, ",", at.y, " enemies=", arena.enemies.size(),
                " bombs=", arena.bombs.size(), " flames=", arena.flames.size(), " walls=", arena.walls);
}

}  // namespace bomber
