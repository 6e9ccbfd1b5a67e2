// The whole game, as a player and a level designer meet it.
#include <filesystem>

#include "os/files.hpp"
#include "platformer.hpp"
#include "support.hpp"

namespace foxtrot {
namespace {

using test::mentions;
using test::run_program;
using test::source_path;

/// The assets load with the first Simulation, and many tests here look at the maps without one.
struct LoadedAssets : testing::Environment {
  void SetUp() override { const Simulation<Platformer> game(config()); }
};
[[maybe_unused]] const testing::Environment* const loaded_assets =
    testing::AddGlobalTestEnvironment(new LoadedAssets);

std::string script_path(int level) {
  return source_path(concat("tests/platformer/scripts/level", level, ".txt"));
}

Simulation<Platformer> started(int level) { return Simulation<Platformer>(config(), {.level = level}); }

const Level& level_of(const Simulation<Platformer>& game) { return game.game().scenes.find<Play>()->level; }

void press(Simulation<Platformer>& game, std::initializer_list<Name> actions) {
  for (const Name action : actions) {
    game.hold({action});
    game.step();
  }
}

void finish(Simulation<Platformer>& game, int level) {
  game.script(detail::read_file(script_path(level)));
  while (level_of(game).outcome == Outcome::playing && game.tick() < 9000) game.step();
}

class EachLevel : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Platformer, EachLevel, testing::Range(1, 5));

TEST_P(EachLevel, ItsScriptWinsWithEveryCoinAndRollsBackCleanly) {
  auto game = started(GetParam());
  const int coins = TileMap(level_of(game).map.file()).objects("coin").size();
  finish(game, GetParam());
  EXPECT_TRUE(mentions(game.status(),
                       {concat("won level=", GetParam(), " x="), concat("coins=", coins, " hearts=3")}));

  const test::Outcome run =
      run_program("platformer", {"--headless", "--sync-test", "--level", concat(GetParam()), "--script",
                                 script_path(GetParam()), "--ticks", concat(game.tick())});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(mentions(run.last_line(), {game.status()}));
}

TEST(Ghost, RunsTheBestAttemptAgainThoughItWasPaused) {
  auto game = started(1);
  game.script(detail::read_file(script_path(1)));
  game.step(100);
  Play& play = *game.game().scenes.find<Play>();
  play.attempt.resume(play.level, Input());
  finish(game, 1);
  const Level won = level_of(game);
  ASSERT_EQ(won.outcome, Outcome::won);
  EXPECT_FALSE(game.game().scenes.find<Play>()->ghost);

  game.script("");
  game.game().scenes.go(Play{}, {.time = 0ms});
  game.step(1 + won.time);
  const Rerun& ghost = game.game().scenes.find<Play>()->ghost.value();
  EXPECT_EQ(ghost.level.outcome, Outcome::won);
  EXPECT_EQ(state_json(ghost.level.hero), state_json(won.hero));
}

TEST(Demo, PlaysTheFirstLevelBehindATitleThatIsLeftAlone) {
  Simulation<Platformer> game(config());
  game.step(300);
  EXPECT_FALSE(game.game().scenes.find<Title>()->demo);
  game.step(600);
  EXPECT_GT(game.game().scenes.find<Title>()->demo.value().level.coins_taken, 5);
  EXPECT_EQ(game.status(), "title");
}

TEST_P(EachLevel, TiledOpensItAndFindsItsTilesets) {
#ifdef TMXRASTERIZER
  const test::TempFolder folder;
  const TileMap map(Map{level_files()[GetParam() - 1]});
  const test::Outcome run =
      test::Process({TMXRASTERIZER, "--show-layer", "ground",
                     source_path(concat("games/platformer/assets/", map.file())), folder.path("map.png")},
                    {"QT_QPA_PLATFORM=offscreen", "XDG_RUNTIME_DIR=" + folder.path()})
          .wait();
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_GT(detail::read_file(folder.path("map.png")).size(), 10000) << "an empty picture packs smaller";
#else
  GTEST_SKIP() << "install Tiled to run this";
#endif
}

TEST(Platformer, FromFrameToFrameTheGroundScrollsAsOnePieceAndTheRunningHeroHoldsStill) {
  auto game = started(1);
  Level& level = game.game().scenes.find<Play>()->level;
  level.signs.clear();
  level.camera.follow_y = Follow::never;
  for (const Point cell : cells({0, 0, 30, 15})) level.map.set_tile("ground", cell, {});
  game.hold({"right"}, 170);
  const auto view = [&](float fraction) { return round_int(level.camera.view().center.at(fraction).x); };
  const int hero = round_int(level.hero.body.position.x) - view(1);
  Grid<Color> last = game.screenshot();
  int last_view = view(1);
  for (int tick = 0; tick < 8; ++tick) {
    game.hold({"right"});
    for (const float fraction : {0.5f, 1.0f}) {
      const Grid<Color> picture = game.screenshot(fraction);
      const Point shift{view(fraction) - last_view, 0};
      for (const Point pixel : cells({0, 150, 316, 30})) ASSERT_EQ(picture[pixel], last[pixel + shift]);
      EXPECT_EQ(round_int(level.hero.body.position.at(fraction).x) - view(fraction), hero);
      last = picture;
      last_view += shift.x;
    }
  }
}

TEST(Platformer, TheTitleLeadsToTheFirstLevel) {
  Simulation<Platformer> game(config());
  EXPECT_EQ(game.status(), "title");
  press(game, {"accept"});
  game.step(60);
  EXPECT_TRUE(game.status().starts_with("playing level=1 x=")) << game.status();
}

TEST(Platformer, PauseStopsTheLevelAndResumingDoesNotJump) {
  auto game = started(1);
  game.hold({"right"}, 20);
  game.hold({"pause", "back"});
  const std::string paused = game.status();
  const int time = level_of(game).time;
  game.hold({"right"}, 20);
  EXPECT_EQ(game.status(), paused);
  game.hold({"accept", "jump"}, 6);
  EXPECT_EQ(level_of(game).time, time + 5);
  EXPECT_TRUE(level_of(game).hero.body.touching.bottom);
}

TEST(Platformer, StartingAgainAsksFirst) {
  auto game = started(1);
  game.hold({"right"}, 20);
  press(game, {"pause", "down", "accept", "accept"});
  game.step(60);
  EXPECT_EQ(level_of(game).time, 20) << "the answer under the cursor is no";
  press(game, {"accept", "down", "accept"});
  game.step(20);
  EXPECT_LT(level_of(game).time, 20);
}

TEST(Platformer, TheLastLevelLeadsToTheEndingAndThenTheTitle) {
  const int last = static_cast<int>(level_files().size());
  auto game = started(last);
  finish(game, last);
  game.step(120);
  press(game, {"accept"});
  game.step(240);
  EXPECT_EQ(game.status(), "ending");
  press(game, {"jump"});
  game.step(60);
  EXPECT_EQ(game.status(), "title");
}

TEST(Platformer, AfterARestartTheTitleContinuesFromTheFirstUnfinishedLevel) {
  const test::TempFolder saves;
  run_program("platformer", {"--headless", "--saves", saves.path(), "--level", "1", "--script",
                             script_path(1), "--ticks", "4000"});
  const test::Outcome run = run_program("platformer", {"--headless", "--saves", saves.path(), "--script",
                                                       saves.write("s.txt", "5 accept"), "--ticks", "90"});
  EXPECT_TRUE(mentions(run.last_line(), {"playing level=2"})) << run.err;
}

TEST(Platformer, ANewMapInTheFolderIsANewLevel) {
  const test::TempFolder folder;
  const std::string assets = folder.path("assets");
  std::filesystem::copy(source_path("games/platformer/assets"), assets,
                        std::filesystem::copy_options::recursive);
  std::filesystem::copy(assets + "/levels/1-meadow.tmx", assets + "/levels/10-more.tmx");
  const std::string added = concat(level_files().size() + 1);
  const test::Outcome run =
      run_program("platformer", {"--headless", "--assets", assets, "--level", added, "--ticks", "9"});
  EXPECT_TRUE(mentions(run.last_line(), {"playing level=" + added})) << run.err;
}

TEST(Platformer, ALevelThatIsNotThereIsRefused) {
  for (const char* level : {"0", "99"}) {
    const test::Outcome run = run_program("platformer", {"--headless", "--ticks", "1", "--level", level});
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, {"--level", level, concat("1 to ", level_files().size())}));
  }
}

}  // namespace
}  // namespace foxtrot
