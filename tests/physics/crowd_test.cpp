#include <reel/sim/crowd.hpp>

#include "worlds.hpp"

namespace reel::test {
namespace {

float deepest_overlap(const std::vector<Disc>& discs) {
  float deepest = 0;
  for (std::size_t a = 0; a < discs.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      deepest = std::max(deepest,
                         discs[a].radius + discs[b].radius - distance(discs[a].position, discs[b].position));
    }
  }
  return deepest;
}

TEST(Crowd, DiscsOnOneSpotSpreadOutAndStop) {
  std::vector<Disc> discs(100);
  for (int tick = 0; tick < 180; ++tick) step_crowd(discs);
  EXPECT_LT(deepest_overlap(discs), 0.1f);
  for (const Disc& disc : discs) {
    EXPECT_LT(disc.position.length(), 120);
    EXPECT_LT(disc.velocity.length(), 0.1f);
  }
}

TEST(Crowd, TheLighterGivesWayMore) {
  struct Beast {
    Disc disc;
  };
  Pool<Beast> beasts;
  const Id<Beast> heavy = beasts.add({{.mass = 3}});
  const Id<Beast> light = beasts.add({{.position = {10, 0}}});
  step_crowd(beasts);
  EXPECT_NEAR(beasts[heavy].disc.position.x, -0.5f, 0.01f);
  EXPECT_NEAR(beasts[light].disc.position.x, 11.5f, 0.01f);
}

TEST(Crowd, ADiscSlidesAlongAWallOfTilesAtAnEvenSpeed) {
  const Grid<bool> cells({100, 1}, true);
  std::array<Disc, 1> discs{{{.position = {20, -6}, .wanted_velocity = {60, 60}}}};
  for (int tick = 0; tick < 600; ++tick) {
    step_crowd(discs, Solids().add(cells));
    ASSERT_NEAR(discs[0].position.y, -6, 0.01f) << tick;
    if (tick > 60) {
      ASSERT_NEAR(discs[0].velocity.x, 60, 0.5f) << tick;
    }
  }
}

TEST(Crowd, NeitherACrushNorAKnockTakesADiscThroughAThinWall) {
  const std::array<Box, 4> walls{{{-1, -1, 302, 1}, {-1, 300, 302, 1}, {-1, -1, 1, 302}, {300, -1, 1, 302}}};
  std::vector<Disc> discs;
  for (const Point cell : cells({1, 1, 20, 20}))
    discs.push_back({.position = cell * 14, .wanted_velocity = {100, 80}});
  discs[0].velocity = {-10000, 0};
  for (int tick = 0; tick < 300; ++tick) step_crowd(discs, Solids().add(walls));
  for (const Disc& disc : discs) ASSERT_TRUE(Box(5.9, 5.9, 288.2, 288.2).contains(disc.position));
  EXPECT_LT(noted("overlap", deepest_overlap(discs)), 3);
}

TEST(Crowd, ItPoursThroughADoor) {
  const std::array<Box, 2> walls{{{200, -500, 16, 480}, {200, 20, 16, 480}}};
  std::vector<Disc> discs;
  for (const Point cell : cells({0, -5, 10, 10})) discs.push_back({.position = cell * 14});
  for (int tick = 0; tick < 900; ++tick) {
    for (Disc& disc : discs)
      disc.wanted_velocity =
          disc.position.x < 208 ? (Vec2{220, 0} - disc.position).normalized() * 60 : Vec2{60, 0};
    step_crowd(discs, Solids().add(walls));
  }
  for (const Disc& disc : discs) EXPECT_GT(disc.position.x, 216);
}

}  // namespace
}  // namespace reel::test
