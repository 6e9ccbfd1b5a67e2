#include "rules/versus.hpp"

#include "playing.hpp"

namespace bomber {
namespace {

#if defined(__SANITIZE_ADDRESS__)
constexpr bool sanitized = true;
#elif defined(__has_feature)
constexpr bool sanitized = __has_feature(address_sanitizer);
#else
constexpr bool sanitized = false;
#endif

TEST(Versus, BotsOutliveTheOpeningAndEveryRoundEndsAndEveryCornerWins) {
  constexpr int rounds = sanitized ? 2 : 100;
  int whole_at_600 = 0;
  std::array<int, 5> wins{};  // Draws come first.
  int deaths = 0;
  int by_own_bomb = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    Game game({.versus = 0}, {}, seed);
    whole_at_600 += game.after(600) == "playing alive=4" ? 1 : 0;
    while (game.play().match.outcome == Outcome::playing && game.tick() < 10800) game.step();
    ASSERT_EQ(game.status(), concat("over winner=", game.play().match.winner() + 1)) << "seed " << seed;
    ++wins[game.play().match.winner() + 1];
    for (int index = 0; index < 4; ++index) {
      deaths += game.arena().players[index].alive ? 0 : 1;
      by_own_bomb += game.arena().players[index].killer == index ? 1 : 0;
    }
  }
  print(whole_at_600, " of ", rounds, " rounds whole at tick 600; wins ", wins[1], " ", wins[2], " ", wins[3],
        " ", wins[4], ", draws ", wins[0], "; ", by_own_bomb, " of ", deaths,
        " deaths by the bot's own bomb");
  if (sanitized) return;
  EXPECT_GE(whole_at_600, 95);
  for (int corner = 1; corner <= 4; ++corner) EXPECT_GT(wins[corner], 0);
  EXPECT_LT(wins[0], 20);
  EXPECT_LT(by_own_bomb * 5, deaths);
}

TEST(Versus, ABotThatNobodyHemsInNeverBlowsItselfUp) {
  constexpr int rounds = sanitized ? 2 : 20;
  int kills = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    Game game({.versus = 3}, {}, seed);
    while (game.play().match.outcome == Outcome::playing && game.tick() < closing_starts) game.step();
    EXPECT_TRUE(game.arena().players[3].alive) << "seed " << seed;
    kills += 4 - game.arena().players_alive();
  }
  EXPECT_GE(kills * 2, rounds) << "it should hunt those who stand still";
}

TEST(Versus, TheArenaClosesOnPeopleWhoStandStillAndTheLastOneWins) {
  // The first block lands in player 1's corner, and the spiral runs clockwise: players 3, 2 and 4 follow.
  Game game({.versus = 4}, "6000 bomb pause\n6100 3:restart");
  EXPECT_EQ(game.after(closing_starts - 1), "playing alive=4");
  EXPECT_EQ(game.after(closing_starts), "playing alive=3");
  EXPECT_EQ(game.after(closing_starts + 32 * ticks_between_blocks - 1), "playing alive=2");
  EXPECT_EQ(game.after(6099), "over winner=4");
  EXPECT_EQ(game.after(6100), "playing alive=4");
  EXPECT_EQ(game.play().wins, (std::array{0, 0, 0, 1}));
}

TEST(Versus, DyingTogetherIsADraw) {
  EXPECT_EQ(Game({.versus = 4}, "0 bomb 2:bomb 3:bomb 4:bomb").after(180), "over winner=0");
}

TEST(Versus, AnyPersonPausesForAllButABotsPlaceTakesNoInput) {
  Game game({.versus = 2}, "10 2:pause\n20 pause\n30 3:pause");
  game.after(19);
  EXPECT_EQ(game.arena().now, 10);
  game.after(39);
  EXPECT_EQ(game.arena().now, 30);
}

TEST(Versus, NoCornerStartsBetterOffThanAnother) {
  Rng rng(7);
  const Level level = versus_level(rng);
  for (const Point cell : level.tiles.cells()) {
    EXPECT_EQ(level.tiles[cell], (level.tiles[{versus_side - 1 - cell.x, cell.y}]));
    EXPECT_EQ(level.tiles[cell], (level.tiles[{cell.x, versus_side - 1 - cell.y}]));
  }
}

TEST(Versus, PassesTheSyncTest) {
  const test::Outcome outcome = test::run_program(
      "bomber", {"--headless", "--versus", "0", "--sync-test", "--ticks", sanitized ? "400" : "8200"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

}  // namespace
}  // namespace bomber
