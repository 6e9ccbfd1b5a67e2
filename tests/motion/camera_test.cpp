#include <reel/sim/camera.hpp>

#include "worlds.hpp"

namespace reel::test {
namespace {

TEST(Camera, AWorldNarrowerThanTheViewIsCentredAndStill) {
  Camera camera{.size = {320, 180}, .bounds = {0, 0, 100, 1000}};
  for (const float x : {0.0f, 50.0f, 100.0f, -999.0f}) {
    EXPECT_FALSE(camera.follow({x, 500}).any());
    EXPECT_EQ(camera.center().x, 50);
  }
}

TEST(Camera, BoundsTakeZoomAndAngleIntoAccount) {
  Camera camera{.size = {320, 180}, .bounds = {0, 0, 1000, 1000}, .zoom = 2};
  camera.follow({1000, 1000});
  EXPECT_TRUE(near(camera.center(), {920, 955}, 0));
  camera.zoom = 0.5f;
  camera.follow({1000, 1000});
  EXPECT_TRUE(near(camera.center(), {680, 820}, 0));
  camera.zoom = 1;
  camera.angle = pi / 2;
  camera.follow({1000, 1000});
  EXPECT_TRUE(near(camera.center(), {910, 840}));
}

TEST(Camera, ItSaysOnceThatItHasReachedABoundEvenWhenSmoothed) {
  for (const Duration smoothing : {ticks(0), ticks(20)}) {
    Camera camera{.size = {100, 100}, .bounds = {0, 0, 400, 100}, .smoothing = smoothing};
    std::string said;
    for (int tick = 0; tick < 1200; ++tick) {
      const Sides reached = camera.follow({400 - std::abs(400 - tick), 50});
      if (reached.any()) said += reached.right ? "R" : reached.left ? "L" : "?";
    }
    EXPECT_EQ(said, "RL");
  }
}

TEST(Camera, ADeadZoneLetsTheTargetMoveAndEachAxisHasItsOwnRule) {
  Camera camera{.size = {100, 100}, .dead_zone = {40, 0}, .follow_y = Follow::backward};
  camera.follow({70, 80});
  EXPECT_EQ(camera.box(), (Box{0, 0, 100, 100}));
  camera.follow({75, 40});
  EXPECT_EQ(camera.box(), (Box{5, -10, 100, 100}));
  camera.follow({30, 80});
  EXPECT_EQ(camera.box(), (Box{0, -10, 100, 100}));
  camera.follow_x = Follow::never;
  camera.cut_to({500, 500});
  EXPECT_EQ(camera.box(), (Box{0, 450, 100, 100}));
  EXPECT_TRUE(near(camera.view().center.previous, {50, 500}, 0));
}

TEST(Camera, ThreePhaseScrollingGoesBothWaysWithNoJumpAndKeepsItsMargin) {
  Camera camera{.size = {320, 180}, .bounds = {0, 0, 1000, 180}, .anchor = {0.4f, 0.5f}};
  Body hero{.position = {50, 100}, .size = {20, 10}};
  for (const float speed : {97.0f, -97.0f}) {
    for (int tick = 0; tick < 700; ++tick) {
      const float view = camera.box().x;
      hero.velocity.x = speed;
      hero.step();
      camera.follow(hero);
      camera.keep_inside(hero, {.y = false, .margin = 50});
      ASSERT_LE(absolute(camera.box().x - view), 97.0 / 60 + 1e-3);
      ASSERT_NEAR(camera.box().x, std::clamp(hero.center().x - 128, 0.0f, 680.0f), 1e-3);
    }
    EXPECT_EQ(hero.position.x, speed > 0 ? 930 : 50);
  }
}

TEST(Camera, ALockHoldsTheViewAndUnlockingGlidesBack) {
  Camera camera{.size = {100, 100}, .glide_speed = 120};
  camera.follow({50, 50});
  camera.lock({20, 0, 100, 100});
  for (int tick = 1; tick <= 20; ++tick) {
    EXPECT_EQ(camera.follow({50, 50}).right, tick == 10);
    EXPECT_EQ(camera.box().x, std::min(2 * tick, 20));
  }
  camera.follow({110, 50});
  EXPECT_EQ(camera.box().x, 20);
  camera.unlock();
  camera.follow({110, 50});
  EXPECT_EQ(camera.box().x, 22);
  camera.top_speed = 60;
  camera.follow({110, 50});
  EXPECT_EQ(camera.box().x, 23);
}

TEST(Camera, LookAheadShowsMoreOfWhereTheTargetIsGoing) {
  Camera camera{.size = {100, 100}, .look_ahead = {30, 0}};
  for (int x = 0; x <= 200; ++x) camera.follow({x, 0});
  EXPECT_EQ(camera.center().x, 230);
  for (int x = 200; x >= 0; --x) camera.follow({x, 0});
  EXPECT_EQ(camera.center().x, -30);
}

TEST(Camera, ASmoothedViewNeverStepsBackAndEndsOnItsTarget) {
  for (const float speed : {0.37f, 1.83f, 5.1f}) {
    Camera camera{.size = {320, 180}, .smoothing = 200ms, .look_ahead = {20, 0}};
    Vec2 target{160, 90};
    for (int tick = 0; tick < 400; ++tick) {
      const float before = camera.center().x;
      if (tick < 200) target.x += speed;
      camera.follow(target);
      ASSERT_GE(camera.center().x, before);
    }
    EXPECT_NEAR(camera.center().x, target.x + 20, 1e-3);
  }
}

TEST(Camera, ScreenAndWorldConvertBothWaysInATurnedZoomedHalfOfTheScreen) {
  Camera camera{.size = {100, 60}, .zoom = 2, .angle = pi / 2, .on_screen = {100, 0}};
  camera.cut_to({500, 500});
  EXPECT_TRUE(near(camera.to_world({170, 30}), {500, 510}));
  EXPECT_TRUE(near(camera.to_screen({500, 510}), {170, 30}));
  EXPECT_EQ(camera.view().viewport, (Rect{100, 0, 100, 60}));
}

TEST(Camera, ParallaxScrollsByAShareAndALoopBringsPlacesRoundAgain) {
  Camera camera{.size = {100, 100}, .bounds = {0, 0, 300, 100}, .loop = {300, 0}};
  EXPECT_FALSE(camera.follow({1050, 50}).any());
  EXPECT_TRUE(near(camera.view({0.25f, 1}).center, {300, 50}, 0));
  EXPECT_TRUE(near(camera.looped({120, 7}), {1020, 7}, 0));
}

TEST(Camera, AShakeMovesOnlyThePictureStaysInTheWorldAndDiesAway) {
  Camera camera{.size = {100, 100}, .bounds = {0, 0, 300, 300}};
  camera.shake(5, ticks(10));
  float widest = 0;
  for (int tick = 0; tick < 11; ++tick) {
    camera.step();
    const Vec2 offset = Vec2(camera.view().center) - camera.center();
    widest = std::max({widest, offset.x, offset.y});
    EXPECT_TRUE(offset.x >= 0 && offset.y >= 0);
    EXPECT_EQ(camera.box(), (Box{0, 0, 100, 100}));
  }
  EXPECT_TRUE(widest >= 2 && widest <= 5);
  EXPECT_TRUE(near(camera.view().center, {50, 50}, 0));
}

}  // namespace
}  // namespace reel::test
