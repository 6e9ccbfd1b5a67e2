// Stacks, chains, sleep and fast bodies.
#include <reel/core/rng.hpp>

#include "worlds.hpp"

namespace reel::test {
namespace {

// The farthest that any box of a pyramid 40 wide strays, looked at every second.
float pyramid_drift(Physics& physics, float side, int seconds) {
  add_floor(physics);
  const std::vector<RigidId> boxes = add_pyramid(physics, 40, side);
  const Physics start = physics;
  float drift = 0;
  for (int second = 0; second < seconds; ++second) {
    run_for(physics, 60);
    for (const RigidId box : boxes)
      drift = std::max(drift, distance(physics[box].position, start[box].position));
  }
  return drift;
}

int awake_in(const Physics& physics) {
  int count = 0;
  for (const auto [id, body] : physics.bodies())
    count += body.kind == RigidKind::dynamic && !body.asleep() ? 1 : 0;
  return count;
}

TEST(Stacks, APyramidFortyWideStandsForAMinuteDriftsUnderAPixelAndSleeps) {
  Physics physics;
  EXPECT_LT(noted("drift", pyramid_drift(physics, 16, 60)), 1);
  EXPECT_EQ(awake_in(physics), 0);
}

TEST(Stacks, ItIsNotSleepThatHoldsThePyramidUp) {
  Physics physics;
  physics.may_sleep = false;
  EXPECT_LT(noted("drift", pyramid_drift(physics, 32, 10)), 1);
  EXPECT_EQ(awake_in(physics), 820);
}

TEST(Stacks, ABoxAHundredTimesHeavierRestsOnALightOne) {
  for (const float offset : {0.0f, 4.0f}) {
    Physics physics;
    add_floor(physics);
    const RigidId light = physics.add({.position = {0, -8}}, square(16));
    const RigidId heavy = physics.add({.position = {offset, -24}}, square(16), {.density = 100});
    run_for(physics, 600);
    EXPECT_LT(distance(physics[light].position, {0, -8}), 0.5f) << offset;
    EXPECT_LT(noted("sag", distance(physics[heavy].position, {offset, -24})), 1) << offset;
    EXPECT_EQ(awake_in(physics), 0);
  }
}

TEST(Stacks, ABoxThatLandsFlatNeitherHopsNorTurns) {
  for (int drop = 100; drop < 400; drop += 7) {
    Physics physics;
    add_floor(physics);
    const RigidBody& box = physics[physics.add({.position = {0, -drop}}, square(16))];
    while (physics.began().empty()) physics.step();
    for (int tick = 0; tick < 30; ++tick) {
      physics.step();
      ASSERT_LT(distance(box.position, {0, -8}) + 8 * absolute(box.angle), 0.25f) << drop;
    }
  }
}

TEST(Stacks, ATowerOfFifteenStands) {
  Physics physics;
  add_floor(physics);
  RigidId top;
  for (int floor = 0; floor < 15; ++floor)
    top = physics.add({.position = {floor % 2, -8 - 16 * floor}}, square(16));
  run_for(physics, 1200);
  EXPECT_LT(distance(physics[top].position, {0, -232}), 2);
  EXPECT_EQ(awake_in(physics), 0);
}

TEST(Stacks, AHeapOfEveryShapeComesToRestInsideItsBin) {
  Physics physics;
  physics.add({.kind = RigidKind::fixed}, Contour{{{-80, -900}, {-80, 0}, {80, 0}, {80, -900}}, false});
  const std::array<RigidShape, 5> shapes{square(14), disc_of(7), Capsule{{-6, 0}, {6, 0}, 4},
                                         Polygon{{{-8, 6}, {0, -8}, {8, 6}}},
                                         Contour{{{-8, -8}, {0, -8}, {0, 0}, {8, 0}, {8, 8}, {-8, 8}}}};
  for (int index = 0; index < 100; ++index) {
    const Vec2 place{index % 6 * 24 - 60, -20 - index / 6 * 24};
    physics.add({.position = place, .angle = static_cast<float>(index), .spin_damping = 0.5f},
                shapes[index % 5]);
  }
  run_for(physics, 900);
  for (const auto [id, body] : physics.bodies())
    EXPECT_TRUE(Box(-80, -250, 160, 251).contains(body.position));
  EXPECT_EQ(awake_in(physics), 0);
}

TEST(Chains, FiftyLinksHoldAsTheyFallAndSwingWithAWeight) {
  Physics physics;
  std::vector<JointId> joints;
  RigidId last;
  for (int link = 0; link < 50; ++link) {
    const RigidId next = physics.add({.position = {link * 12 + 6, 0}, .damping = 0.3f},
                                     Capsule{{-5, 0}, {5, 0}, 2}, {.density = link == 49 ? 10.0f : 1.0f});
    joints.push_back(physics.add_joint({.a = last, .b = next, .at = {link * 12, 0}}));
    last = next;
  }
  float worst = 0;
  float lowest = 0;
  for (int tick = 0; tick < 2400; ++tick) {
    physics.step();
    for (const JointId joint : joints) worst = std::max(worst, gap_in(physics, joint));
    lowest = std::max(lowest, physics[last].position.y);
  }
  EXPECT_LT(noted("gap", worst), 1);
  EXPECT_LT(noted("lowest", lowest), 594 * 1.02f);
  EXPECT_NEAR(noted("rest", physics[last].position.y), 594, 6);
}

enum class Wall { fixed, kinematic, contour, solid };

TEST(Shots, NoneAtTenThousandPixelsASecondPassesAOnePixelWall) {
  const std::array<RigidShape, 4> shapes{disc_of(1), square(2), Capsule{{-6, 0}, {6, 0}, 1}, square(16)};
  const Box wall{0, -50000, 1, 100000};
  Rng rng(7);
  for (int shot = 0; shot < 1600; ++shot) {
    Physics physics;
    Solids solids;
    switch (static_cast<Wall>(shot / 4 % 4)) {
      case Wall::fixed: physics.add({.kind = RigidKind::fixed}, wall); break;
      case Wall::kinematic: physics.add({.velocity = {0, 50}, .kind = RigidKind::kinematic}, wall); break;
      case Wall::contour:
        physics.add({.kind = RigidKind::fixed}, Contour{{{0, -50000}, {0, 50000}}, false});
        break;
      case Wall::solid: solids.add(wall); break;
    }
    const RigidBody start{.position = {rng.real(-400, -15), 0},
                          .angle = rng.real(-pi, pi),
                          .velocity = Vec2::from_angle(rng.real(-1.2f, 1.2f)) * 10000,
                          .spin = rng.real(-40, 40)};
    const RigidId bullet = physics.add(start, shapes[shot % 4], {.bounce = shot % 3 == 0 ? 0.8f : 0});
    float farthest = -1000;
    bool hit = false;
    for (int tick = 0; tick < 15; ++tick) {
      physics.step(solids);
      farthest = std::max(farthest, physics[bullet].position.x);
      hit |= !physics.began().empty();
    }
    ASSERT_LT(farthest, 0) << "shot " << shot;
    ASSERT_TRUE(hit) << "shot " << shot;
  }
}

TEST(Shots, OneThatRicochetsStaysInARoomOfThinWalls) {
  Rng rng(3);
  for (int shot = 0; shot < 40; ++shot) {
    Physics physics = weightless();
    for (const Box wall :
         {Box{-1, -1, 102, 1}, Box{-1, 100, 102, 1}, Box{-1, -1, 1, 102}, Box{100, -1, 1, 102}}) {
      physics.add({.kind = RigidKind::fixed}, wall);
    }
    const RigidId bullet =
        physics.add({.position = {50, 50}, .velocity = Vec2::from_angle(rng.real(0, 7)) * 10000},
                    shot % 2 == 0 ? RigidShape(disc_of(1)) : square(3), {.friction = 0, .bounce = 1});
    for (int tick = 0; tick < 120; ++tick) {
      physics.step();
      ASSERT_TRUE(Box(0, 0, 100, 100).contains(physics[bullet].position)) << shot << " on tick " << tick;
    }
  }
}

TEST(Shots, OneHitsAThinBodyThatIsFreeAndWhatItStrikesStopsAtAWall) {
  Physics physics = weightless();
  physics.add({.kind = RigidKind::fixed}, Box{20, -500, 1, 1000});
  const RigidId card = physics.add({}, Box::around({}, {1, 20}));
  const RigidId bullet =
      physics.add({.position = {-250, 0}, .velocity = {10000, 0}}, disc_of(2), {.density = 5});
  run_for(physics, 30);
  EXPECT_LT(physics[card].position.x, 20);
  EXPECT_LT(physics[bullet].position.x, physics[card].position.x);
}

TEST(Shots, ANearMissIsNotSlowed) {
  Physics physics = weightless();
  physics.add({.kind = RigidKind::fixed}, square(20));
  const RigidId bullet = physics.add({.position = {-100, -77}, .velocity = {7000, 7000}}, disc_of(1));
  run_for(physics, 3);
  EXPECT_EQ(physics[bullet].velocity, (Vec2{7000, 7000}));
}

class Sleep : public testing::Test {
 protected:
  Sleep() { run_for(physics, 60); }

  Physics physics;
  RigidId floor = add_floor(physics);
  RigidId lower = physics.add({.position = {0, -8}}, square(16));
  RigidId upper = physics.add({.position = {0, -24}}, square(16));
  RigidId apart = physics.add({.position = {200, -8}}, square(16));
};

TEST_F(Sleep, AnyChangeToABodyWakesItsIslandAndNoOther) {
  ASSERT_EQ(awake_in(physics), 0);
  using Change = void (*)(RigidBody&);
  for (const Change change : std::initializer_list<Change>{[](RigidBody& body) { body.velocity.x = 20; },
                                                           [](RigidBody& body) { body.position.x += 1; },
                                                           [](RigidBody& body) { body.angle += 0.01f; },
                                                           [](RigidBody& body) {
                                                             body.apply_force({10, 0});
                                                           },
                                                           [](RigidBody& body) { body.gravity_scale = 2; },
                                                           [](RigidBody& body) { body.may_sleep = false; }}) {
    Physics changed = physics;
    change(changed[lower]);
    changed.step();
    EXPECT_FALSE(changed[upper].asleep());
    EXPECT_TRUE(changed[apart].asleep());
  }
}

TEST_F(Sleep, WhatLosesItsSupportFalls) {
  physics.remove(lower);
  run_for(physics, 60);
  EXPECT_NEAR(physics[upper].position.y, -8, 0.1f);
  physics[floor].position.y += 50;
  run_for(physics, 90);
  EXPECT_NEAR(physics[apart].position.y, 42, 0.1f);
}

TEST_F(Sleep, ABlowOrANewGravityWakesIt) {
  physics.add({.position = {150, -8}, .velocity = {600, 0}}, disc_of(8));
  run_for(physics, 20);
  EXPECT_GT(physics[apart].position.x, 210);
  physics.gravity.y = -600;
  run_for(physics, 20);
  EXPECT_LT(physics[lower].position.y, -30);
}

}  // namespace
}  // namespace reel::test
