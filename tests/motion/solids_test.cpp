#include <reel/core/pool.hpp>
#include <reel/core/rng.hpp>

#include "worlds.hpp"

namespace reel::test {
namespace {

constexpr Vec2 gravity{0, 900};

TEST(Body, AcceleratesUpToItsTopSpeedOnEachAxis) {
  Body body{.acceleration = {300, -600}, .spin = 2, .top_speed = {450, 100}};
  for (int tick = 0; tick < 60; ++tick) body.step();
  EXPECT_TRUE(near(body.velocity, {300, -100}, 0));
  EXPECT_NEAR(body.position.x, 5.0 * (60 * 61 / 2.0) / 60, 1e-3);
  EXPECT_NEAR(body.angle, 2, 1e-4);
  body.stop();
  const Vec2 stopped = body.position;
  body.step();
  EXPECT_TRUE(near(body.position, stopped, 0));
}

TEST(Body, FrictionStopsItWithoutTurningItRoundAndRestsWhileItAccelerates) {
  Body body{.velocity = {-95, 0}, .acceleration = {0, 60}, .friction = {600, 600}};
  for (int tick = 0; tick < 9; ++tick) body.step();
  EXPECT_TRUE(near(body.velocity, {-5, 9}, 0));
  for (int tick = 0; tick < 2; ++tick) body.step();
  EXPECT_EQ(body.velocity.x, 0);
}

TEST(Body, BoundsHoldTheWholeBoxOnTheAxesThatHaveThem) {
  Body body{.size = {10, 10}, .velocity = {6000, 6000}, .bounds = {0, 0, 50, 0}};
  body.step();
  EXPECT_TRUE(near(body.position, {40, 100}, 0));
  EXPECT_TRUE(near(body.velocity, {0, 6000}, 0));
  EXPECT_EQ(body.touching, (Sides{.right = true}));
  body.move_by({-100, 0});
  EXPECT_EQ(body.position.x, 0);
}

TEST(Body, ResizesAboutAPivotAndRotatesByAndTo) {
  Body body{.position = {10, 10}, .size = {10, 20}};
  body.resize_by({4, -10}, {0.5f, 1});
  EXPECT_EQ(body.box(), (Box{8, 20, 14, 10}));
  EXPECT_TRUE(near(body.feet().previous, {15, 30}, 0));
  body.rotate_to(1);
  body.rotate_by(0.5f);
  EXPECT_EQ(body.angle, 1.5f);
}

TEST(Solids, AFastBulletStopsAtAThinWallFromEverySide) {
  const std::array walls{Box{500, -900, 1, 1800}, Box{-501, -900, 1, 1800}, Box{-900, 500, 1800, 1},
                         Box{-900, -501, 1800, 1}};
  for (const Point way : cells({-1, -1, 3, 3})) {
    Body bullet{.size = {2, 2}, .velocity = way * 10000};
    for (int tick = 0; tick < 10; ++tick) solids_of(walls).step(bullet);
    const auto end = [](int side) { return side > 0 ? 498 : side * 500; };
    EXPECT_TRUE(near(bullet.position, {end(way.x), end(way.y)}, 0));
    EXPECT_TRUE(near(bullet.velocity, {}, 0));
  }
}

TEST(Solids, AFastBulletOnASlantHitsASmallThingInItsPath) {
  const Box post{80, 80, 4, 4};
  Body bullet{.size = {2, 2}, .velocity = {10000, 10000}};
  EXPECT_NE(solids_of(post).step(bullet).lost, Vec2{});
}

TEST(Solids, SlidingAlongAThousandTilesOfFloorCeilingOrWallNeverLosesSpeed) {
  for (const bool upright : {false, true}) {
    const auto turned = [&](Vec2 v) { return upright ? Vec2{v.y, v.x} : v; };
    const Grid<bool> row(turned({1000, 1}).round(), true);
    Solids solids;
    solids.add(row, {.size = {16.1f, 16.1f}, .origin = {0.3f, 0.3f}});
    for (const float side : {-1.0f, 1.0f}) {
      Body body{.position = turned({0, side * 20}),
                .size = {9.7f, 9.7f},
                .velocity = turned({433, 0}),
                .acceleration = turned({0, -side * 900})};
      for (int tick = 1; tick <= 2220; ++tick) {
        const Vec2 before = body.position;
        solids.step(body, {.top_down = upright});
        ASSERT_NEAR(turned(body.position - before).x, 433.0 / 60, 0.01) << tick;
      }
      EXPECT_EQ(turned(body.velocity).x, 433);
      EXPECT_TRUE(body.touching.any());
    }
  }
}

TEST(Solids, ABoxDrivenIntoACornerStopsThereAndStays) {
  const std::array walls{Box{32, 0, 16, 48}, Box{0, 32, 48, 16}};
  Body body{.position = {20, 20}, .size = {8, 8}};
  for (int repeat = 0; repeat < 3; ++repeat) {
    solids_of(walls).move(body, {40, 40});
    EXPECT_TRUE(near(body.position, {24, 24}, 0));
    EXPECT_EQ(body.touching, (Sides{.right = true, .bottom = true}));
  }
}

TEST(Solids, ABodyFitsAGapOfJustItsSize) {
  const auto grid = terrain({"#.#", "#.#", "###"});
  Body body{.position = {16, -30}, .size = {16, 16}, .acceleration = gravity};
  for (int tick = 0; tick < 60; ++tick) solids_of(grid).step(body);
  EXPECT_TRUE(near(body.position, {16, 16}, 0));
  EXPECT_EQ(body.touching, (Sides{.left = true, .right = true, .bottom = true}));
}

TEST(Solids, ABodyPlacedALittleInsideTheFloorComesOutOnTopAndOneBuriedIsCrushed) {
  const auto grid = terrain({"###", "###", "###"});
  Body body{.position = {10, -7.5f}, .size = {10, 10}, .acceleration = gravity};
  EXPECT_FALSE(solids_of(grid).step(body).crushed);
  EXPECT_TRUE(near(body.position, {10, -10}, 0));
  body.position = {19, 19};
  EXPECT_TRUE(solids_of(grid).step(body).crushed);
}

TEST(Solids, AGridOfAnyKindIsClassifiedAndMayBeWalled) {
  Grid<char> grid({4, 1}, '.');
  grid[{3, 0}] = 'W';
  Solids solids;
  solids.add(grid, {.size = {30, 30}, .walled = true}, [](char cell) { return cell == 'W'; });
  Body body{.position = {40, 10}, .size = {10, 10}};
  solids.move(body, {500, -500});
  EXPECT_TRUE(near(body.position, {80, 0}, 0));
  solids.move(body, {-500, 500});
  EXPECT_TRUE(near(body.position, {0, 20}, 0));
}

TEST(Slopes, ABodyCrossesHillsBothWaysAtFullSpeedAndNeverLeavesTheGround) {
  const auto course = terrain(
      {"..../\\..............", ".../##\\..abcd./-\\...", ".ab####\\/#####...###", "####################"});
  for (const float speed : {7.0f, 110.0f, 333.0f, 900.0f}) {
    Body body{.position = {0, 30}, .size = {10, 18}, .acceleration = gravity};
    solids_of(course).step(body);
    for (const float way : {1.0f, -1.0f}) {
      body.velocity.x = way * speed;
      for (int tick = 0; tick < floor_int(285 * 60 / speed); ++tick) {
        const float before = body.position.x;
        solids_of(course).step(body);
        ASSERT_TRUE(body.touching.bottom) << speed << " px/s at " << body.position.x;
        ASSERT_NEAR(body.position.x - before, way * speed / 60, 0.01) << speed << " px/s at " << before;
      }
    }
    EXPECT_NEAR(body.position.y, 30, 0.02);
  }
}

TEST(Slopes, ABodyClimbsASlopeIntoAWallAndRestsThere) {
  const auto grid = terrain({"...#", "...#", "../#", "./##", "####"});
  for (const float speed : {50.0f, 123.0f, 700.0f}) {
    Body body{.position = {0, 46}, .size = {10, 18}, .acceleration = gravity};
    for (int tick = 0; tick < 120; ++tick) {
      body.velocity.x = tick < 100 ? speed : 0;
      const Vec2 before = body.position;
      solids_of(grid).step(body);
      if (tick < 60) continue;
      ASSERT_TRUE(near(body.position, before, 0));
      ASSERT_EQ(body.touching, (Sides{.right = true, .bottom = true}));
    }
    EXPECT_TRUE(near(body.position, {38, 14}));
  }
}

TEST(Slopes, ASteepOneCannotBeClimbedAndIsSlidDown) {
  const auto grid = terrain({"../", "###"});
  Solids solids;
  solids.add(grid, {.size = {16, 48}});
  Body body{.position = {34, -20}, .size = {10, 10}, .acceleration = gravity};
  for (int tick = 0; tick < 90; ++tick) {
    body.velocity.x = tick < 45 ? 0 : 100;
    solids.step(body);
  }
  EXPECT_TRUE(near(body.position, {22, 38}));
  EXPECT_EQ(body.touching, (Sides{.right = true, .bottom = true}));
}

TEST(Lifts, ARiderIsGroundedAndKeepsItsPlaceWhicheverWayTheLiftGoes) {
  for (const bool one_way : {false, true}) {
    for (const float speed : {13.0f, 77.0f, 1000.0f}) {
      Lift lift{.size = {48, 8},
                .one_way = one_way,
                .route = {{0, 0}, {0, -90}, {130, -90}, {61, 40}},
                .speed = speed,
                .pause = ticks(3)};
      Body rider{.position = {20, -18}, .size = {10, 18}, .acceleration = gravity};
      for (int tick = 0; tick < 2000; ++tick) {
        lift.step();
        ASSERT_FALSE(solids_of(lift).step(rider).crushed);
        ASSERT_TRUE(rider.touching.bottom) << speed << " px/s, tick " << tick;
        ASSERT_TRUE(near(rider.position - Vec2(lift.position), {20, -18}));
      }
    }
  }
}

TEST(Lifts, ARouteIsGoneThereAndBackAtAnEvenSpeedOrRoundACircuit) {
  Lift lift{.route = {{0, 0}, {10, 0}, {10, 10}}, .speed = 180};
  for (int tick = 0; tick < 9; ++tick) lift.step();
  EXPECT_TRUE(near(lift.position, {10, 3}));
  lift = {.route = {{0, 0}, {30, 0}, {30, 40}}, .circuit = true, .speed = 60};
  for (int tick = 0; tick < 95; ++tick) lift.step();
  EXPECT_TRUE(near(lift.position, {15, 20}));
}

TEST(Lifts, ARiderOnTwoIsCarriedOnce) {
  Pool<Lift> lifts;
  for (const int x : {0, 20})
    lifts.add({.position = {x, 0}, .size = {20, 8}, .route = {{x + 99, 0}}, .speed = 60});
  Body rider{.position = {15, -10}, .size = {10, 10}, .acceleration = gravity};
  for (Lift& lift : lifts) lift.step();
  EXPECT_TRUE(near(solids_of(lifts).step(rider).carried, {1, 0}));
}

TEST(Lifts, OnePushesABodyAndCrushesItOnlyOnceThereIsNoRoom) {
  const std::array walls{Box{50, -60, 10, 120}, Box{-60, -60, 10, 120}, Box{-60, 50, 120, 10},
                         Box{-60, -60, 120, 10}};
  for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
    Lift lift{.position = Vec2{-5, -5} - way * 20, .size = {10, 10}};
    Body body{.position = {-5, -5}, .size = {10, 10}};
    for (int tick = 1; tick <= 28; ++tick) {
      lift.move_to(lift.position + way * 2);
      // A gap of 10 px, then 45 px to the wall.
      ASSERT_EQ(solids_of(walls, lift).step(body).crushed, tick * 2 > 55) << tick;
      ASSERT_FALSE(solids_of(walls).overlaps(body.box()));
    }
  }
}

TEST(Lifts, AOneWayLiftDropsItsRiderAtACeilingInsteadOfCrushingIt) {
  const Box ceiling{0, -40, 50, 10};
  Lift lift{.size = {48, 8}, .one_way = true, .route = {{0, -99}}, .speed = 60};
  Body rider{.position = {20, -18}, .size = {10, 18}, .acceleration = gravity};
  for (int tick = 0; tick < 60; ++tick) {
    lift.step();
    ASSERT_FALSE(solids_of(ceiling, lift).step(rider).crushed);
  }
  EXPECT_GT(rider.position.y, 0);
}

TEST(Rays, FindTheNearestSurfaceAndItsNormal) {
  const auto grid = terrain({"....#", ".--.#", "../.#", "#####"});
  const Solids solids = solids_of(grid);
  const RayHit wall = solids.ray({-500, 8}, {500, 8}).value_or(RayHit{});
  EXPECT_TRUE(near(wall.point, {64, 8}));
  EXPECT_TRUE(near(wall.normal, {-1, 0}));
  EXPECT_NEAR(wall.distance, 564, 0.01);
  const RayHit slope = solids.ray({0, 44}, {500, 44}).value_or(RayHit{});
  EXPECT_TRUE(near(slope.point, {36, 44}));
  EXPECT_TRUE(near(slope.normal, {-0.7071, -0.7071}));
  EXPECT_TRUE(near(solids.ray({20, 0}, {20, 99}).value_or(RayHit{}).point, {20, 16}));
  EXPECT_FALSE(solids.ray({20, 48}, {20, 0}));
  EXPECT_TRUE(solids.sees({20, 0}, {20, 40}));
  EXPECT_FALSE(solids.sees({0, 32}, {99, 32}) || solids.sees({60, 16}, {99, 16}));  // Along joints.
}

TEST(Rays, DoNotSlipBetweenTwoTilesThatMeetAtACorner) {
  const auto grid = terrain({".#", "#."});
  EXPECT_FALSE(solids_of(grid).sees({0, 0}, {32, 32}));
}

TEST(Solids, APatrolTurnsAtWallsAndDropsButNotAtSlopes) {
  const auto grid = terrain({"#../\\...", "######.."});
  Body body{.position = {20, 4}, .size = {12, 12}, .acceleration = gravity};
  int way = 1;
  std::vector<int> turns;
  for (int tick = 0; tick < 200 && turns.size() < 2; ++tick) {
    body.velocity.x = 60.0f * static_cast<float>(way);
    solids_of(grid).step(body);
    if (!solids_of(grid).way_ends(body, way)) continue;
    way = -way;
    turns.push_back(round_int(body.position.x));
  }
  EXPECT_EQ(turns, (std::vector{84, 16}));
}

// A second, plain account of the terrain: how far a box is inside the solid cells.
float depth_inside(const Grid<Terrain>& grid, const Box& box) {
  constexpr std::array<Vec2, 9> heights{
      {{}, {16, 16}, {}, {0, 16}, {16, 0}, {0, 8}, {8, 16}, {16, 8}, {8, 0}}};
  float deepest = 0;
  for (const Point cell : cells({floor_int(box.x / 16), floor_int(box.y / 16), 3, 3})) {
    const Vec2 height = heights[static_cast<int>(grid.get(cell, Terrain::solid))];
    const Box local = box.moved(cell * -16);
    const auto surface = [&](float x) {
      return 16 - mix(height.x, height.y, std::clamp(x / 16, 0.0f, 1.0f));
    };
    const float under = local.bottom() - std::min(surface(local.x), surface(local.right()));
    if (height != Vec2{})
      deepest = std::max(deepest, std::min({local.right(), 16 - local.x, 16 - local.y, under}));
  }
  return deepest;
}

TEST(Solids, InAHundredThousandRandomTicksNoBodyEndsInASolidOrCrossesOne) {
  Rng rng(5);
  const auto random = [&](float low, float high) {
    const float x = rng.real(low, high);
    return Vec2{x, rng.real(low, high)};
  };
  int blocked = 0;
  int pushed = 0;
  for (int world = 0; world < 500; ++world) {
    Grid<Terrain> grid({12, 12});
    for (Terrain& cell : grid)
      cell = rng.chance(0.22f) ? static_cast<Terrain>(rng.integer(1, 8)) : Terrain::empty;
    for (const Point cell : cells({2, 2, 2, 2})) grid[cell] = Terrain::empty;
    // Two hairline walls shut the body into the top left; being anywhere else means that it crossed one.
    const Vec2 fence = random(100, 160);
    const std::array walls{Box{fence.x, 0, 0.25f, 192}, Box{0, fence.y, 192, 0.25f}};
    std::array<Lift, 2> lifts;
    for (Lift& lift : lifts) {
      lift = {.position = random(70, 150),
              .size = random(2, 40),
              .one_way = rng.chance(0.3f),
              .route = {random(0, 150), random(0, 150)},
              .speed = rng.real(10, 400)};
    }
    Solids solids = solids_of(walls, lifts);
    solids.add(grid, {.walled = true});
    const MoveOptions options{.top_down = rng.chance(0.3f), .corner = rng.chance(0.5f) ? 4.0f : 0};
    Body body{.position = {34, 34}, .size = random(1, 28), .acceleration = gravity * rng.real()};
    for (int tick = 0; tick < 200; ++tick) {
      if (rng.chance(0.15f)) body.velocity = random(-1, 1) * (rng.chance(0.1f) ? 10000 : 300);
      for (Lift& lift : lifts) lift.step();
      const Collision collision = solids.step(body, options);
      blocked += collision.lost != Vec2{} ? 1 : 0;
      pushed += collision.carried != Vec2{} ? 1 : 0;
      const Box box = body.box();
      ASSERT_LT(depth_inside(grid, box), 0.02f) << "world " << world << ", tick " << tick;
      ASSERT_TRUE(box.right() < fence.x + 0.02f && box.bottom() < fence.y + 0.02f) << world << ", " << tick;
      for (const Lift& lift : lifts) {
        ASSERT_TRUE(collision.crushed || lift.one_way || !lift.box().overlaps(box.grown(-0.02f))) << world;
      }
    }
  }
  EXPECT_GT(blocked, 10000);
  EXPECT_GT(pushed, 1000);
}

}  // namespace
}  // namespace reel::test
