// Rigid bodies in the world of Solids, beside movers, and from a map's objects.
#include <reel/core/rng.hpp>
#include <reel/sim/movers.hpp>
#include <reel/sim/tile_map.hpp>

#include "assets/registry.hpp"
#include "dev/import/importer.hpp"
#include "os/files.hpp"
#include "support.hpp"
#include "worlds.hpp"

namespace reel::test {
namespace {

TEST(Ground, SlidingOverAThousandTilesLosesNoSpeedAndMakesNoBump) {
  Grid<Terrain> mixed({1100, 1}, Terrain::solid);
  for (int x = 0; x < 1100; x += 3) mixed[{x, 0}] = Terrain::ledge;
  for (const Grid<Terrain>& cells : {Grid<Terrain>({1100, 1}, Terrain::solid), mixed}) {
    for (const RigidShape& shape :
         {RigidShape(square(14)), RigidShape(disc_of(7)), RigidShape(Capsule{{-9, 0}, {9, 0}, 7})}) {
      Physics physics;
      const RigidId id = physics.add({.position = {30, -7}, .velocity = {970, 0}}, shape, {.friction = 0});
      for (int tick = 0; tick < 1000; ++tick) {
        physics.step(Solids().add(cells));
        ASSERT_NEAR(physics[id].velocity.x, 970, 0.1f) << tick;
        ASSERT_NEAR(physics[id].position.y, -7, 0.05f) << tick;
      }
    }
  }
}

TEST(Ground, ARampOfTilesIsOneSlope) {
  Grid<Terrain> cells({40, 40});
  for (const Point cell : cells.cells()) {
    if (cell.y >= cell.x) cells[cell] = cell.y == cell.x ? Terrain::ramp_down : Terrain::solid;
  }
  for (const RigidShape& shape : {RigidShape(square(12)), RigidShape(disc_of(6))}) {
    Physics physics;
    const Vec2 start = Vec2{20, 20} + Vec2{0, -6}.rotated(pi / 4);
    const RigidId id = physics.add({.position = start, .angle = pi / 4}, shape, {.friction = 0});
    run_for(physics, 90, Solids().add(cells));
    EXPECT_LT(distance(physics[id].velocity, Vec2{1, 1} * (fall * 0.75f)), 1);
    EXPECT_NEAR(physics[id].angle, pi / 4, 0.01f);
  }
}

TEST(Ground, AContourHasNoBumpsEither) {
  Contour road{{}, false};
  for (int x = 0; x < 1000; x += 10) road.points.emplace_back(x, 0);
  Physics physics;
  physics.add({.kind = RigidKind::fixed}, road);
  const RigidId box = physics.add({.position = {30, -7}, .velocity = {430, 0}}, square(14), {.friction = 0});
  run_for(physics, 120);
  EXPECT_LT(distance(physics[box].position, {890, -7}), 0.1f);
}

TEST(Ground, ThingsThrownAmongRampsAndStepsComeToRestOutsideThem) {
  Grid<Terrain> cells({20, 9});
  cells[{5, 8}] = Terrain::ramp_up;
  cells[{6, 8}] = Terrain::ramp_down;
  cells[{10, 8}] = Terrain::solid;
  cells[{12, 8}] = Terrain::ramp_up_low;
  cells[{13, 8}] = Terrain::ramp_up_high;
  const Solids solids = Solids().add(cells, {.walled = true});
  const std::array<RigidShape, 3> shapes{Box{-11, -2, 22, 4}, square(12), disc_of(5)};
  Rng rng(1);
  Physics physics;
  for (int index = 0; index < 36; ++index) {
    physics.add({.position = {20 + index % 12 * 24, 15 + index / 12 * 35},
                 .angle = rng.real(-3, 3),
                 .velocity = {rng.real(-300, 300), rng.real(-300, 900)},
                 .spin_damping = 1},
                shapes[index % 3]);
  }
  run_for(physics, 900, solids);
  for (const auto [id, body] : physics.bodies()) {
    EXPECT_FALSE(solids.overlaps(Box::around(body.position, {2, 2})));
    EXPECT_TRUE(body.asleep());
  }
}

TEST(Ground, ABodyGoesUpThroughALedgeAndLandsOnIt) {
  const Grid<Terrain> cells({4, 1}, Terrain::ledge);
  Physics physics;
  const RigidId box = physics.add({.position = {32, 40}, .velocity = {0, -300}}, square(12));
  run_for(physics, 120, Solids().add(cells));
  EXPECT_LT(distance(physics[box].position, {32, -6}), 0.1f);
  ASSERT_EQ(physics.contacts().size(), 1U);
  EXPECT_FALSE(physics.contacts()[0].a);
}

TEST(Ground, ALiftWakesABoxAndCarriesItEveryWay) {
  for (const bool one_way : {false, true}) {
    Lift lift{.size = {60, 8},
              .one_way = one_way,
              .route = {{0, -60}, {80, -60}, {80, 0}, {0, 0}},
              .circuit = true};
    Physics physics;
    const RigidId box = physics.add({.position = {30, -8}}, square(16));
    run_for(physics, 60, Solids().add(lift));
    ASSERT_TRUE(physics[box].asleep());
    for (int tick = 0; tick < 600; ++tick) {
      lift.step();
      physics.step(Solids().add(lift));
      ASSERT_NEAR(physics[box].position.y, lift.position.y - 8, 2) << tick;
      ASSERT_NEAR(physics[box].position.x, lift.position.x + 30, 8) << tick;
    }
  }
}

TEST(Ground, ASleeperFallsWhenItsTileIsDugAway) {
  Grid<bool> cells({3, 1}, true);
  Physics physics;
  const RigidId box = physics.add({.position = {24, -6}}, square(12));
  run_for(physics, 60, Solids().add(cells));
  ASSERT_TRUE(physics[box].asleep());
  cells[{1, 0}] = false;
  run_for(physics, 60, Solids().add(cells));
  EXPECT_GT(physics[box].position.y, 100);
}

TEST(Ground, WhatIsPutInsideItComesOut) {
  const Grid<bool> cells({9, 4}, true);
  Physics physics;
  const RigidId box = physics.add({.position = {70, 20}}, square(12));
  run_for(physics, 180, Solids().add(cells));
  EXPECT_NEAR(physics[box].position.y, -6, 0.1f);
}

class Walkers : public testing::Test {
 protected:
  void play(int steps, PlatformerControls controls = {}) {
    for (; steps > 0; --steps) {
      Solids solids;
      solids.add(cells).add(wall).add(physics);
      legs.step(hero, controls, solids);
      physics.step(solids, {{hero, {controls.run * legs.speed, 0}}});
    }
  }

  Grid<bool> cells{{60, 1}, true};
  Box wall{400, -100, 16, 100};
  Physics physics;
  Body hero{.position = {20, -20}, .size = {12, 20}};
  PlatformerMover legs;
};

TEST_F(Walkers, AHeroPushesACrateUpToAWall) {
  const RigidId crate = physics.add({.position = {80, -8}}, square(16));
  play(120, {.run = 1});
  EXPECT_GT(physics[crate].position.x, 200);
  EXPECT_NEAR(physics[crate].position.x - 8, hero.box().right(), 3);
  play(240, {.run = 1});
  EXPECT_LT(distance(physics[crate].position, {392, -8}), 0.5f);
  EXPECT_NEAR(hero.box().right(), 384, 0.5f);
}

TEST_F(Walkers, ACrateThatIsTooHeavyStopsHim) {
  const RigidId crate = physics.add({.position = {80, -8}}, square(16), {.density = 10});
  play(180, {.run = 1});
  EXPECT_NEAR(physics[crate].position.x, 80, 1);
  EXPECT_NEAR(hero.box().right(), 72, 1);
}

TEST_F(Walkers, HeStandsOnCratesAndJumpsOff) {
  physics.add({.position = {26, -8}}, square(16));
  const RigidId top = physics.add({.position = {26, -24}}, square(16));
  hero.position.teleport({20, -80});
  play(40);
  for (int tick = 0; tick < 120; ++tick) {
    play(1);
    ASSERT_TRUE(hero.touching.bottom) << tick;
    ASSERT_NEAR(hero.feet().y, -32, 0.2f) << tick;
  }
  play(15, {.jump = true});
  EXPECT_LT(hero.feet().y, -70);
  EXPECT_LT(distance(physics[top].position, {26, -24}), 0.2f);
}

TEST_F(Walkers, HeRidesARaftAndWeighsDownASpring) {
  const RigidId raft = physics.add({.position = {26, -50}, .gravity_scale = 0}, Box{-20, 0, 40, 5});
  const JointId spring =
      physics.add_joint({.kind = JointKind::slider, .b = raft, .spring = {.hertz = 1, .damping_ratio = 1}});
  hero.position.teleport({20, -70});
  play(240);
  EXPECT_NEAR(physics.travel(spring), fall / (4 * pi * pi), 0.5f);  // They weigh the same.
  physics.remove(spring);
  physics[raft].kind = RigidKind::kinematic;
  physics[raft].velocity = {40, -20};
  play(120);
  EXPECT_LT(distance(hero.feet(), physics[raft].position), 1);
}

TEST_F(Walkers, ACrateThatFallsOnHimStaysOnHisHead) {
  const RigidId crate = physics.add({.position = {26, -100}}, square(16));
  play(120);
  EXPECT_NEAR(physics[crate].position.y, -28, 0.5f);
  EXPECT_LT(distance(hero.position, {20, -20}), 0.1f);
}

class MapBodies : public testing::Test {
 protected:
  void TearDown() override { detail::install_assets(detail::import_folder(source_path("examples/assets"))); }

  static TileMap map_with(std::string_view objects) {
    const std::string text = concat(
        R"(<map version="1.8" orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
           <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="6" columns="6">
           <image source="t.png" width="96" height="16"/><tile id="0" type="solid"/></tileset>
           <layer id="1" name="ground" width="4" height="1"><data encoding="csv">1,1,1,1</data></layer>
           <objectgroup id="2" name="things">)",
        objects, "</objectgroup></map>");
    const std::string picture = detail::read_file(source_path("examples/assets/coin.png"));
    detail::install_assets(detail::import_memory({{"m.tmx", text}, {"t.png", picture}}));
    return TileMap("m.tmx");
  }
};

TEST_F(MapBodies, TakeTheirShapesPlacesAndPropertiesFromTiled) {
  const TileMap map = map_with(R"(
    <object id="1" name="box" x="30" y="-60" width="20" height="10" rotation="90">
     <properties><property name="density" type="float" value="2"/></properties></object>
    <object id="2" name="ball" x="100" y="-60" width="10" height="10"><ellipse/></object>
    <object id="3" name="ell" x="300" y="0"><polygon points="0,0 10,0 10,20 30,20 30,30 0,30"/></object>
    <object id="4" name="valley" x="80" y="0"><polyline points="0,0 20,20 40,20 60,0"/></object>)");
  Physics physics;
  const RigidId box = physics.add(map.object("box"));
  const RigidId ball = physics.add(map.object("ball"));
  physics.add(map.object("valley"), {.kind = RigidKind::fixed});
  EXPECT_NEAR(physics[physics.add(map.object("ell"))].mass(), 500, 0.1f);
  EXPECT_NEAR(physics[box].mass(), 400, 0.1f);
  EXPECT_NEAR(physics[ball].mass(), 25 * pi, 0.1f);
  EXPECT_LT(distance(physics[box].position, {25, -50}), 0.01f);
  run_for(physics, 120, Solids().add(map));
  EXPECT_LT(distance(physics[box].position, {25, -10}), 0.3f);
  EXPECT_LT(distance(physics[ball].position, {105, 15}), 0.3f);
}

TEST_F(MapBodies, OneThatCannotBeABodyIsAnErrorThatNamesIt) {
  const TileMap map = map_with(R"(
    <object id="1" name="dot" x="0" y="0"><point/></object>
    <object id="2" name="bow" x="0" y="0"><polygon points="0,0 10,10 10,0 0,10"/></object>
    <object id="3" name="line" x="0" y="0"><polyline points="0,0 20,20"/></object>
    <object id="4" name="air" x="0" y="0" width="9" height="9">
     <properties><property name="density" type="float" value="0"/></properties></object>)");
  Physics physics;
  const auto error_for = [&](Name name) { return error_of([&] { physics.add(map.object(name)); }); };
  EXPECT_TRUE(mentions(error_for("dot"), {"object 1 (dot)", "draw it as a shape"}));
  EXPECT_TRUE(mentions(error_for("bow"), {"object 2 (bow)", "crosses itself"}));
  EXPECT_TRUE(mentions(error_for("line"), {"(line)", "close it"}));
  EXPECT_TRUE(mentions(error_for("air"), {"(air)", "density above 0"}));
  EXPECT_EQ(physics.body_count(), 0);
}

}  // namespace
}  // namespace reel::test
