#include "worlds.hpp"

namespace reel::test {
namespace {

// Its mass is 400.
RigidId add_beam(Physics& physics, Vec2 middle = {20, 0}) {
  return physics.add({.position = middle}, Box::around({}, {40, 10}));
}

TEST(Hinge, StopsAtEitherLimitAndBearsTheWeight) {
  for (const float side : {-1.0f, 1.0f}) {
    Physics physics;
    const JointId hinge =
        physics.add_joint({.b = add_beam(physics, {20 * side, 0}), .limits = JointLimits{-0.3f, 0.5f}});
    run_for(physics, 120);
    EXPECT_NEAR(physics.travel(hinge), side > 0 ? 0.5f : -0.3f, 0.005f);
    EXPECT_NEAR(physics.joint_force(hinge) / (400 * fall), 1, 0.01);
    EXPECT_LT(gap_in(physics, hinge), 0.05f);
  }
}

TEST(Physics, ClearingKeepsItsSettingsAndNoOldIdNamesANewThing) {
  Physics physics;
  physics.gravity = {60, 0};
  const RigidId old = add_beam(physics);
  const JointId hinge = physics.add_joint({.b = old});
  run_for(physics, 10);
  physics.clear();
  EXPECT_TRUE(physics.overlapping(Vec2{20, 0}).empty());
  const RigidId next = add_beam(physics);
  run_for(physics, 60);
  EXPECT_FALSE(physics.contains(old) || physics.contains(hinge));
  EXPECT_EQ(physics.pieces().size(), 1U);
  EXPECT_NEAR(distance(physics[next].velocity, {60, 0}), 0, 0.01f);
}

TEST(Hinge, ItsMotorKeepsItsSpeedOnlyIfItIsStrongEnough) {
  for (const float share : {0.9f, 1.1f}) {
    Physics physics;
    const RigidId beam = add_beam(physics);
    const JointId hinge =
        physics.add_joint({.b = beam, .motor = {.speed = -1, .force = share * 400 * fall * 20}});
    run_for(physics, 60);
    if (share < 1) {
      EXPECT_GT(physics.travel(hinge), 0);
    }
    if (share > 1) {
      EXPECT_NEAR(physics[beam].spin, -1, 0.01f);
    }
  }
}

TEST(Hinge, ChangingItsMotorWakesItsBodies) {
  Physics physics;
  const RigidId beam = add_beam(physics, {});
  const JointId hinge = physics.add_joint({.b = beam});
  run_for(physics, 60);
  ASSERT_TRUE(physics[beam].asleep());
  physics[hinge].motor = {2, 1e9f};
  run_for(physics, 30);
  EXPECT_NEAR(physics.travel(hinge), 1, 0.02f);
}

TEST(Springs, SwingAtTheirHertz) {
  for (const JointKind kind :
       {JointKind::distance, JointKind::slider, JointKind::wheel, JointKind::hinge, JointKind::weld}) {
    Physics physics = weightless();
    const bool turns = kind == JointKind::hinge || kind == JointKind::weld;
    const RigidId body =
        physics.add({.velocity = {0, turns ? 0 : 100}, .spin = turns ? 5.0f : 0.0f}, square(10));
    const Vec2 at{0, kind == JointKind::distance ? -50 : 0};
    const JointId joint =
        physics.add_joint({.kind = kind, .b = body, .at = at, .spring = {.hertz = 2, .damping_ratio = 0}});
    int swings = 0;
    for (int tick = 0; tick < 310; ++tick) {
      const float before = physics.travel(joint) + at.y;
      physics.step();
      swings += before < 0 && physics.travel(joint) + at.y >= 0 ? 1 : 0;
    }
    EXPECT_EQ(swings, 10) << static_cast<int>(kind);
  }
}

TEST(Springs, SagByGravityOverTheSquareOfTheirRate) {
  Physics physics;
  const JointId joint = physics.add_joint(
      {.kind = JointKind::wheel, .b = add_beam(physics, {}), .spring = {.hertz = 1, .damping_ratio = 1}});
  run_for(physics, 300);
  EXPECT_NEAR(physics.travel(joint), fall / (4 * pi * pi), 0.2f);
}

TEST(Distance, WithLimitsItIsARopeThatGoesSlack) {
  Physics physics;
  const RigidId bob = physics.add({.position = {0, 20}}, disc_of(4));
  const JointId rope = physics.add_joint(
      {.kind = JointKind::distance, .b = bob, .to = {0, 20}, .limits = JointLimits{0, 100}});
  run_for(physics, 15);
  EXPECT_NEAR(physics[bob].velocity.y, fall / 4, 0.1f);
  run_for(physics, 120);
  EXPECT_NEAR(physics.travel(rope), 100, 0.1f);
  physics[rope].motor = {.speed = -30, .force = 1e6f};
  run_for(physics, 60);
  EXPECT_NEAR(physics.travel(rope), 70, 0.5f);
}

TEST(Slider, KeepsToItsAxisWithoutTurningBetweenItsLimits) {
  Physics physics;
  const RigidId beam = add_beam(physics);
  const JointId slider = physics.add_joint(
      {.kind = JointKind::slider, .b = beam, .axis = {3, 4}, .limits = JointLimits{-20, 50}});
  run_for(physics, 120);
  EXPECT_LT(distance(physics[beam].position, {50, 40}), 0.2f);
  EXPECT_NEAR(physics[beam].angle, 0, 0.005f);
  physics[slider].motor = {.speed = -100, .force = 1e6f};
  run_for(physics, 120);
  EXPECT_NEAR(physics.travel(slider), -20, 0.2f);
}

TEST(Weld, HoldsABeamOutUntilItIsRemoved) {
  Physics physics;
  const RigidId first = add_beam(physics);
  const RigidId second = add_beam(physics, {60, 0});
  physics.add_joint({.kind = JointKind::weld, .b = first});
  const JointId weld = physics.add_joint({.kind = JointKind::weld, .a = first, .b = second, .at = {40, 0}});
  run_for(physics, 120);
  EXPECT_LT(distance(physics[second].position, {60, 0}), 0.5f);
  physics[second].position.x += 1;
  physics.remove(weld);
  run_for(physics, 60);
  EXPECT_GT(physics[second].position.y, 200);
}

TEST(Wheel, ACarGoesAtItsWheelsSpeedTimesTheirRadius) {
  Physics physics;
  add_floor(physics);
  const RigidId car = add_beam(physics, {0, -20});
  for (const float x : {-18.0f, 18.0f}) {
    const RigidId wheel = physics.add({.position = {x, -10}}, disc_of(10));
    physics.add_joint({.kind = JointKind::wheel,
                       .a = car,
                       .b = wheel,
                       .at = {x, -10},
                       .spring = {.hertz = 6},
                       .motor = {12, 5e5f}});
  }
  run_for(physics, 240);
  EXPECT_NEAR(physics[car].velocity.x, 120, 1);
  EXPECT_NEAR(physics[car].angle, 0, 0.01f);
}

TEST(Drag, BringsItsPointToTheTargetWithNoMoreThanItsForce) {
  Physics physics = weightless();
  const RigidId beam = add_beam(physics, {});
  const JointId drag = physics.add_joint({.kind = JointKind::drag, .b = beam});
  Physics weak = physics;
  physics[drag].to = {200, -50};
  run_for(physics, 60);
  EXPECT_LT(distance(physics[beam].position, {200, -50}), 0.1f);
  weak[drag].to = {2000, 0};
  weak[drag].motor.force = 4000;
  run_for(weak, 60);
  EXPECT_NEAR(weak[beam].velocity.x, 10, 0.05f);
}

TEST(Joints, TheirBodiesPassThroughEachOtherUnlessAskedAndTakeThemAlongWhenRemoved) {
  for (const bool collide : {false, true}) {
    Physics physics;
    const RigidId floor = add_floor(physics);
    const RigidId beam = add_beam(physics, {0, -20});
    const JointId joint =
        physics.add_joint({.kind = JointKind::slider, .a = floor, .b = beam, .collide = collide});
    run_for(physics, 60);
    EXPECT_EQ(physics[beam].position.y < 0, collide);
    physics.remove(floor);
    EXPECT_FALSE(physics.contains(joint));
    physics.step();
    EXPECT_TRUE(physics.valid());
  }
}

}  // namespace
}  // namespace reel::test
