// Classic's seven rules. Every expected value is worked out from the rules in games/bomber/README.md.
#include "playing.hpp"

namespace bomber {
namespace {

const std::string open_field = "P.....\n......\n......\n......\n";

TEST(Classic, StartsWithThePlayerAndTwoEnemiesInTheirPlaces) {
  Game game({.level = {"classic", ""}});
  EXPECT_TRUE(game.status().starts_with("playing player=90,570 enemies=2 bombs=0 flames=0 walls="));
  EXPECT_EQ(game.arena().tiles.size(), (Point{20, 20}));
  EXPECT_EQ(game.enemy_at(0), (Point{300, 90}));
  EXPECT_EQ(game.enemy_at(1), (Point{300, 300}));
}

TEST(Flames, BurnFor18Ticks) {
  Game game("P.....", "0 bomb\n0-29 right");
  EXPECT_EQ(game.after(179), "playing player=90,0 enemies=0 bombs=1 flames=0 walls=0");
  EXPECT_EQ(game.after(180), "playing player=90,0 enemies=0 bombs=0 flames=3 walls=0");
  EXPECT_EQ(game.after(197), "playing player=90,0 enemies=0 bombs=0 flames=3 walls=0");
  EXPECT_EQ(game.after(198), "playing player=90,0 enemies=0 bombs=0 flames=0 walls=0");
}

TEST(Flames, GoOutEachOnItsOwnClockAndCountOnceACell) {
  // Five cells from (0,0) on tick 180 and seven from (1,1) on tick 191, two of them the same.
  Game game(open_field, "0 bomb right\n10-29 down\n11 bomb\n30 right");
  EXPECT_EQ(game.after(190), "playing player=60,60 enemies=0 bombs=1 flames=5 walls=0");
  EXPECT_EQ(game.after(197), "playing player=60,60 enemies=0 bombs=0 flames=10 walls=0");
  EXPECT_EQ(game.after(198), "playing player=60,60 enemies=0 bombs=0 flames=7 walls=0");
  EXPECT_EQ(game.after(208), "playing player=60,60 enemies=0 bombs=0 flames=7 walls=0");
  EXPECT_EQ(game.after(209), "playing player=60,60 enemies=0 bombs=0 flames=0 walls=0");
}

TEST(Flames, DoNotSetOffABombByBurningBesideIt) {
  Game game("P.........", "0 bomb\n0-29 right\n181 bomb\n182-211 right");
  EXPECT_EQ(game.after(197), "playing player=138,0 enemies=0 bombs=1 flames=3 walls=0");
}

TEST(Bombs, HoldingTheKeyDropsOnlyOne) {
  EXPECT_EQ(Game("P.....", "0-49 bomb right").after(49),
            "playing player=150,0 enemies=0 bombs=1 flames=0 walls=0");
}

TEST(Bombs, ACellHoldsOnlyOne) {
  EXPECT_EQ(Game("P.", "0 bomb\n2 bomb").after(5), "playing player=0,0 enemies=0 bombs=1 flames=0 walls=0");
}

TEST(Bombs, AFourthIsRefusedUpToTheTickOnWhichTheFirstExplodes) {
  Game game("P" + std::string(19, '.'), "0-119 right\n0 bomb\n30 bomb\n60 bomb\n90 bomb\n180 bomb\n182 bomb");
  EXPECT_EQ(game.after(179), "playing player=360,0 enemies=0 bombs=3 flames=0 walls=0");
  EXPECT_EQ(game.after(180), "playing player=360,0 enemies=0 bombs=2 flames=3 walls=0");
  EXPECT_EQ(game.after(182), "playing player=360,0 enemies=0 bombs=3 flames=3 walls=0");
}

TEST(Bombs, OneDroppedDuringAStepLandsOnTheCellBeingEntered) {
  Game game("P.....", "0 right\n1 bomb");
  EXPECT_EQ(game.after(20), "playing player=30,0 enemies=0 bombs=1 flames=0 walls=0");
  EXPECT_EQ(game.arena().bombs[0].cell, (Point{1, 0}));
}

TEST(Player, MovesThreePixelsATickAndFinishesEveryStep) {
  Game game(open_field, "0 right\n3-8 down");
  EXPECT_EQ(game.after(0), "playing player=3,0 enemies=0 bombs=0 flames=0 walls=0");
  EXPECT_EQ(game.after(8), "playing player=27,0 enemies=0 bombs=0 flames=0 walls=0");
  EXPECT_EQ(game.after(30), "playing player=30,0 enemies=0 bombs=0 flames=0 walls=0");
}

TEST(Player, TakesTheFirstHeldDirectionThatIsFree) {
  const auto first_move = [](const std::string& level) {
    Game game(level, "0 down up right left");
    game.step();
    return game.arena().players[0].mover.position().round() - Point{30, 30};
  };
  EXPECT_EQ(first_move("...\n.P.\n..."), (Point{-3, 0}));
  EXPECT_EQ(first_move("...\nWP.\n..."), (Point{3, 0}));
  EXPECT_EQ(first_move("...\nWP#\n..."), (Point{0, -3}));
  EXPECT_EQ(first_move(".#.\nWP#\n..."), (Point{0, 3}));
}

TEST(Player, OnlyTurnsAtTheEdge) {
  Game game("P", "0-9 right up");
  EXPECT_EQ(game.after(9), "playing player=0,0 enemies=0 bombs=0 flames=0 walls=0");
  EXPECT_EQ(game.arena().players[0].mover.facing(), (Point{1, 0}));
}

TEST(Player, WalksOffABombButNotBackOn) {
  EXPECT_EQ(Game("P..", "0 bomb right\n10-40 left").after(40),
            "playing player=30,0 enemies=0 bombs=1 flames=0 walls=0");
}

TEST(Enemies, SetOffOnTickZeroAtTwoPixelsATick) {
  Game game("P...E");
  game.step();
  EXPECT_EQ(game.enemy_at(), (Point{118, 0}));
  // After 45 ticks it shares an edge with the player, which is not yet a touch.
  EXPECT_EQ(game.after(44), "playing player=0,0 enemies=1 bombs=0 flames=0 walls=0");
  EXPECT_EQ(game.after(45), "lost player=0,0 enemies=1 bombs=0 flames=0 walls=0");
}

TEST(Enemies, TakeTheShortestWayRoundWallsAndThroughEachOther) {
  // Six cells for the nearer one: five steps of 15 ticks, and the first tick of the last.
  Game game("PWEE\n.#.#\n...#");
  EXPECT_TRUE(game.after(74).starts_with("playing"));
  EXPECT_EQ(game.enemy_at(1), (Point{0, 60}));
  EXPECT_TRUE(game.after(75).starts_with("lost"));
}

TEST(Enemies, WaitWhileThePlayerStandsOnABomb) {
  Game game(".P....E", "0 bomb\n50 left");
  game.after(100);
  EXPECT_EQ(game.enemy_at(), (Point{180, 0}));

  Game round_it("......\nP....E", "0 bomb\n50 up");
  round_it.after(49);
  EXPECT_EQ(round_it.enemy_at(), (Point{150, 30}));
  round_it.after(50);
  EXPECT_NE(round_it.enemy_at(), (Point{150, 30}));
}

TEST(Enemies, WalkTheirWholePathBeforeTheyPlanAgain) {
  // It heads for (0,0), though by tick 40 the player is right below its start.
  Game game("P....E\n.####.\n......", "1-20 down\n21-70 right");
  game.after(59);
  EXPECT_EQ(game.enemy_at(), (Point{30, 0}));
}

TEST(Enemies, OneWhosePathIsBarredTurnsBackOnTheSameTick) {
  // It plans for (1,0) on tick 0, and comes to rest beside the bomb there after tick 44.
  Game game(".P...E\n.####.\n......", "1 bomb left");
  game.after(44);
  EXPECT_EQ(game.enemy_at(), (Point{60, 0}));
  game.after(45);
  EXPECT_EQ(game.enemy_at(), (Point{62, 0}));
}

TEST(Enemies, SetOffOnTheTickAfterTheWallFalls) {
  Game game("...PW.E", "0 bomb\n0-29 left");
  game.after(180);
  EXPECT_EQ(game.enemy_at(), (Point{180, 0}));
  game.after(181);
  EXPECT_EQ(game.enemy_at(), (Point{178, 0}));
}

TEST(Blasts, AWallStopsAnArmAndFallsAndABlockStopsIt) {
  Game game("..W..\n..#..\nWWP.W\n.....\n.....", "0 bomb down\n10 left");
  // The centre, one cell to the right and two down.
  EXPECT_EQ(game.after(180), "playing player=30,90 enemies=0 bombs=0 flames=4 walls=2");
  EXPECT_EQ(game.arena().tile({0, 2}), Tile::wall);
  EXPECT_EQ(game.arena().tile({1, 2}), Tile::ground);
}

TEST(Blasts, AChainGoesOffOnOneTick) {
  Game game("P.........", "0-69 right\n0 bomb\n20 bomb\n40 bomb");
  EXPECT_EQ(game.after(179), "playing player=210,0 enemies=0 bombs=3 flames=0 walls=0");
  EXPECT_EQ(game.after(180), "playing player=210,0 enemies=0 bombs=0 flames=7 walls=0");
}

TEST(Blasts, AChainNeverDigsTwoDeep) {
  // The bomb beside the wall goes second in one game, and first in the other.
  EXPECT_EQ(Game("WW.P\n##.#\n#..#", "0 bomb left\n10 bomb\n10-29 down\n30 left").after(180),
            "playing player=30,60 enemies=0 bombs=0 flames=4 walls=1");
  EXPECT_EQ(Game("WWP....", "0 bomb\n10 bomb\n0-39 right").after(180),
            "playing player=180,0 enemies=0 bombs=0 flames=4 walls=1");
}

TEST(Blasts, AWallShieldsABombBehindIt) {
  Game game("PW.\n...\n...", "0 bomb down\n10-29 right\n30 up\n40 bomb down\n50 down\n60 left");
  EXPECT_EQ(game.after(180), "playing player=30,60 enemies=0 bombs=1 flames=3 walls=0");
}

TEST(Deaths, AFlameKillsOnAnyTickThatItBurnsButNotAcrossAnEdge) {
  EXPECT_EQ(Game("P.....", "0 bomb\n0-29 right\n197 left").after(197),
            "lost player=87,0 enemies=0 bombs=0 flames=3 walls=0");
  EXPECT_EQ(Game("P.....", "0 bomb\n0-29 right\n198 left").after(198),
            "playing player=87,0 enemies=0 bombs=0 flames=0 walls=0");
}

TEST(Deaths, APlayerWhoHasNotQuiteLeftACellBurnsWithIt) {
  EXPECT_TRUE(Game("P.....", "0 bomb\n151-180 right").after(180).starts_with("playing player=90,0"));
  EXPECT_TRUE(Game("P.....", "0 bomb\n152-181 right").after(180).starts_with("lost player=87,0"));
}

TEST(Deaths, OneFlameKillsSeveralEnemies) {
  EXPECT_EQ(Game("...PEE", "0 bomb\n0-29 left").after(180),
            "won player=0,0 enemies=0 bombs=0 flames=5 walls=0");
}

TEST(Outcomes, DyingWithTheLastEnemyIsALoss) {
  EXPECT_EQ(Game("P.E", "0 bomb").after(180), "lost player=0,0 enemies=0 bombs=0 flames=3 walls=0");
}

TEST(Outcomes, ALevelWithNoEnemiesIsNeverWon) {
  EXPECT_EQ(Game("PW").after(300), "playing player=0,0 enemies=0 bombs=0 flames=0 walls=1");
}

TEST(Outcomes, OnlyRestartChangesTheStatusAfterwards) {
  Game game("...PEE", "0 bomb\n0-29 left\n200-300 right bomb up\n310 pause\n320 down bomb\n400 restart");
  const std::string won = game.after(180);
  EXPECT_EQ(game.after(399), won);
  EXPECT_EQ(game.after(400), "playing player=90,0 enemies=2 bombs=0 flames=0 walls=0");
}

TEST(Pause, HoldsEverythingUntilItIsPressedAgain) {
  Game game("P.....", "0 bomb\n0-200 right\n5 pause\n50 bomb\n105 pause");
  EXPECT_EQ(game.after(104), "playing player=15,0 enemies=0 bombs=1 flames=0 walls=0");
  EXPECT_EQ(game.after(279), "playing player=150,0 enemies=0 bombs=1 flames=0 walls=0");
  EXPECT_EQ(game.after(280), "playing player=150,0 enemies=0 bombs=0 flames=3 walls=0");
}

TEST(Drawing, TheMapIsRedrawnOnlyWhenAWallFalls) {
  Game game("WP....", "0 bomb\n0-29 right");
  const std::uint64_t key = game.play().stage.map_key;
  const Color wall = game.screenshot()[{225, 330}];
  game.after(179);
  EXPECT_EQ(game.play().stage.map_key, key);
  game.after(300);
  EXPECT_NE(game.play().stage.map_key, key);
  EXPECT_NE((game.screenshot()[{225, 330}]), wall);
}

TEST(Drawing, TheViewFollowsThePlayerInALargeLevel) {
  Game game("P" + std::string(99, '.'), "0-999 right");
  for (const int tick : {0, 500, 999}) {
    game.after(tick);
    const Box view = game.play().stage.camera.box();
    EXPECT_TRUE(view.contains(game.arena().players[0].mover.box().center()));
    EXPECT_TRUE(view.x >= 0 && view.right() <= 3000);
  }
}

}  // namespace
}  // namespace bomber
