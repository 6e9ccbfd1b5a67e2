#include <reel/reel.hpp>
#include <reel/run/pause_menu.hpp>

#include "support.hpp"

namespace reel::test {
namespace {

struct Stopwatch {
  struct Options {
    bool own_menu = false;
  };

  bool own_menu = false;
  PauseMenu pause;
  int time = 0;

  void start(Tick&, const Options& options) { own_menu = options.own_menu; }
  void update(Tick& tick) {
    const auto make = [] { return Menu{.items = {"Resume", MenuItem::confirm("Zero", "Sure?")}}; };
    const bool paused = own_menu ? pause.step(tick, make, 2) : pause.step(tick);
    if (pause.chosen("Zero")) time = 0;
    if (!paused) ++time;
  }
  void draw(Canvas& canvas) const { canvas.draw(pause); }
};

Simulation<Stopwatch> stopwatch_after(int ticks, std::string_view script, bool own_menu = false) {
  Simulation<Stopwatch> run({.actions = {{"pause", {Key::escape}}}, .background = colors::white}, {own_menu});
  run.script(script);
  run.step(ticks);
  return run;
}

TEST(PauseMenu, HoldsTheGameFromOnePressOfAnyPlayerToTheNext) {
  const char* script = "10 3:pause 3:back\n40 pause back";
  const Simulation<Stopwatch> paused = stopwatch_after(40, script);
  EXPECT_EQ(paused.game().time, 10);
  EXPECT_EQ(paused.game().pause.player, 2);
  EXPECT_NE((paused.screenshot()[{0, 0}]), colors::white);
  const Simulation<Stopwatch> resumed = stopwatch_after(50, script);
  EXPECT_EQ(resumed.game().time, 20);
  EXPECT_EQ((resumed.screenshot()[{0, 0}]), colors::white);
}

TEST(PauseMenu, ThePressThatChoosesResumeOrGoesBackIsNotTheGames) {
  for (const char* action : {"accept", "2:accept", "back"}) {
    Simulation<Stopwatch> run = stopwatch_after(21, concat("10 pause\n20 ", action));
    EXPECT_EQ(run.game().time, 10) << action;
    run.step();
    EXPECT_EQ(run.game().time, 11) << action;
  }
}

TEST(PauseMenu, OpensWhenTheWindowLosesFocusAndStaysWhenItDoesAgain) {
  Simulation<Stopwatch> run = stopwatch_after(5, "");
  run.interrupt();
  run.interrupt();
  run.step(5);
  EXPECT_EQ(run.game().time, 5);
}

TEST(PauseMenu, AGamesOwnMenuKeepsItsQuestionsAndItsPlayers) {
  EXPECT_EQ(stopwatch_after(20, "10 3:pause", true).game().time, 20);
  const std::string asked = "10 2:pause\n12 down\n14 accept\n";
  EXPECT_EQ(stopwatch_after(30, asked + "16 pause back", true).game().time, 10) << "that answers no";
  EXPECT_EQ(stopwatch_after(30, asked + "16 down\n18 accept", true).game().time, 0);
}

}  // namespace
}  // namespace reel::test
