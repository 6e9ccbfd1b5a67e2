// The `walk` and `scroll` examples, and what a camera's pictures look like.
#include <reel/reel.hpp>

#include "support.hpp"

namespace walk {
#include "../../examples/walk.cpp"  // NOLINT(bugprone-suspicious-include)
}
namespace scroll {
#include "../../examples/scroll.cpp"  // NOLINT(bugprone-suspicious-include)
}

namespace reel::test {
namespace {

Config window() { return {.size = {500, 400}}; }

Grid<Color> part(const Grid<Color>& picture, Rect area) {
  Grid<Color> cut(area.size());
  for (const Point pixel : cut.cells()) cut[pixel] = picture[pixel + area.position()];
  return cut;
}

TEST(Walk, TheHeroStartsAtZeroAndGains300PixelsASecondEachSecondUpTo450) {
  Simulation<walk::Walk> game(window());
  EXPECT_EQ(game.status(), "x=0 vx=0");
  EXPECT_EQ(game.game().hero.size, (Vec2{50, 60}));
  game.hold({"right"}, 48);
  EXPECT_EQ(game.status(), "x=98 vx=240");  // 5 * (48 * 49 / 2) / 60
  game.hold({"right"}, 42);
  EXPECT_EQ(game.status(), "x=341 vx=450");
  game.hold({"right"}, 2);
  EXPECT_EQ(game.status(), "x=356 vx=450");
}

TEST(Walk, RightWinsIfBothAreHeld) {
  Simulation<walk::Walk> game(window());
  game.hold({"left", "right"}, 48);
  EXPECT_EQ(game.status(), "x=98 vx=240");
}

TEST(Walk, TurningRoundStartsFromRest) {
  Simulation<walk::Walk> game(window());
  game.hold({"right"}, 48);
  game.hold({"left"});
  EXPECT_EQ(game.status(), "x=98 vx=-5");
}

TEST(Walk, TheWalkLoopsOverThreeFramesOfSixTicks) {
  for (const Name way : {Name("right"), Name("left")}) {
    Simulation<walk::Walk> game(window());
    for (int tick = 0; tick < 40; ++tick) {
      game.hold({way});
      const Rect frame{50 + 50 * (tick / 6 % 3), way == "right" ? 0 : 60, 50, 60};
      ASSERT_EQ(game.game().look.frame().source, frame) << tick;
    }
  }
}

TEST(Walk, LettingGoStopsAtOnceOnTheStillFrameFacingThatWay) {
  Simulation<walk::Walk> game(window());
  game.hold({"right"}, 48);
  game.step();
  EXPECT_EQ(game.status(), "x=98 vx=0");
  EXPECT_EQ(game.game().look.frame().source, (Rect{0, 0, 50, 60}));
  game.hold({"left"}, 3);
  game.step(20);
  EXPECT_EQ(game.game().look.frame().source, (Rect{0, 60, 50, 60}));
}

TEST(Walk, TheHeroStaysInsideTheWindow) {
  Simulation<walk::Walk> game(window());
  game.hold({"right"}, 300);
  EXPECT_EQ(game.status(), "x=450 vx=0");
  game.hold({"left"}, 300);
  EXPECT_EQ(game.status(), "x=0 vx=0");
}

TEST(Scroll, HoldingRightEndsAtTheFarEdgeWithOneEvent) {
  const TempFolder folder;
  const Outcome run = run_program(
      "scroll", {"--headless", "--ticks", "900", "--script", folder.write("s.txt", "0-899 right\n")});
  EXPECT_TRUE(mentions(run.last_line(), {"x=2251 vx=0 view=1801 ends=1"})) << run.err;
}

TEST(Scroll, TheViewFollowsOnceTheHerosLeftEdgePassesTheMiddleAndStopsAtTheEnd) {
  Simulation<scroll::Scroll> game(window());
  EXPECT_EQ(game.game().hero.box().bottom(), 400 - 40);
  EXPECT_EQ(image_size("background.png").x, 2301);
  for (int tick = 0; tick < 400; ++tick) {
    game.hold({"right"});
    const float x = game.game().hero.position.x;
    ASSERT_EQ(game.game().camera.box().x, std::clamp(x - 250, 0.0f, 1801.0f));
    ASSERT_EQ(game.game().ends, x >= 2051 ? 1 : 0);
  }
  game.hold({"left"}, 200);
  game.hold({"right"}, 200);
  EXPECT_EQ(game.status(), "x=2251 vx=0 view=1801 ends=1");
}

TEST(Scroll, TheViewNeverGoesBackAndTheHeroCannotLeaveIt) {
  Simulation<scroll::Scroll> game(window());
  game.hold({"right"}, 150);  // 341.25 px in 90 ticks, then 60 ticks of 7.5.
  game.hold({"left"}, 200);
  EXPECT_EQ(game.status(), "x=541 vx=0 view=541 ends=0");
}

TEST(Scroll, WithLoopItNeverEndsAndEachLapLooksLikeTheLast) {
  Simulation<scroll::Scroll> game(window(), {.loop = true});
  game.hold({"right"}, 890);
  EXPECT_EQ(game.status(), "x=6341 vx=450 view=6091 ends=0");
  const auto picture_at = [&](int view) {
    game.game().camera.cut_to({view + 250, 200});
    return game.screenshot();
  };
  EXPECT_TRUE(picture_at(100) == picture_at(100 + 40 * 2301));
  // Across the joint, the end of one lap meets the start of the next.
  const Grid<Color> joint = picture_at(40 * 2301 - 250);
  EXPECT_TRUE(part(joint, {0, 0, 250, 400}) == part(picture_at(1801), {250, 0, 250, 400}));
  EXPECT_TRUE(part(joint, {250, 0, 250, 400}) == part(picture_at(0), {0, 0, 250, 400}));
}

struct Pan {
  Body hero{.position = {0.21f, 20}, .size = {3, 3}, .velocity = {0.37f * 60, 0}};
  Camera camera{.size = {161, 8}, .follow_y = Follow::never};

  void update(Tick& /*tick*/) {
    hero.step();
    camera.follow(hero);
  }
  void draw(Canvas& canvas) const {
    canvas.set_view(camera);
    canvas.rectangle({hero.position.at(canvas.fraction()).x, 0, 1, 1}, colors::red);
    canvas.rectangle({40.3f, 1, 1, 1}, colors::green);
    canvas.rectangle({47.8f, 2, 1, 1}, colors::blue);
  }
};

int column_of(const Grid<Color>& picture, Color color) {
  for (const Point pixel : picture.cells()) {
    if (picture[pixel] == color) return pixel.x;
  }
  ADD_FAILURE() << "it is not in the picture";
  return 0;
}

TEST(Camera, InASlowPanStillThingsKeepTheirDistanceAndTheFollowedBodyHoldsStill) {
  for (const auto& [zoom, smoothing] : {std::pair{1.0f, 0}, {2.0f, 0}, {1.0f, 8}, {2.0f, 8}}) {
    Simulation<Pan> game({.size = {161, 8}});
    game.game().camera.zoom = zoom;
    game.game().camera.smoothing = ticks(smoothing);
    game.game().camera.bounds = {0, -1, 0, 5};
    game.step(60);
    const Grid<Color> first = game.screenshot();
    int last = column_of(first, colors::green);
    for (int tick = 0; tick < 100; ++tick) {
      game.step();
      for (const float fraction : {0.4f, 1.0f}) {
        const Grid<Color> picture = game.screenshot(fraction);
        const int green = column_of(picture, colors::green);
        ASSERT_EQ(column_of(picture, colors::red), column_of(first, colors::red)) << tick;
        ASSERT_EQ(column_of(picture, colors::blue) - green,
                  column_of(first, colors::blue) - column_of(first, colors::green));
        ASSERT_TRUE(green == last || green == last - 1);
        last = green;
      }
    }
  }
}

struct Far {
  Camera camera{.size = {100, 37}};

  void update(Tick& /*tick*/) {}
  void draw(Canvas& canvas) const {
    canvas.set_view(camera);
    canvas.draw(Backdrop{.image = "bunny.png", .parallax = {0.25f, 1}});
  }
};

TEST(Backdrop, ItScrollsByItsShareAndRepeatsBothWays) {
  Simulation<Far> game({.size = {100, 37}});
  game.game().camera.follow_y = Follow::never;
  const Grid<Color> start = game.screenshot();
  game.game().camera.cut_to({50 - 4 * (26 * 10 - 3), 0});  // Ten bunnies to the left, less 3 px.
  EXPECT_TRUE(part(game.screenshot(), {0, 0, 97, 37}) == part(start, {3, 0, 97, 37}));
  EXPECT_FALSE(game.screenshot() == start);
}

}  // namespace
}  // namespace reel::test
