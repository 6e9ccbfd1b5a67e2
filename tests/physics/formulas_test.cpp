// Against school mechanics.
#include "worlds.hpp"

namespace reel::test {
namespace {

TEST(Formulas, AThrowsRangeIsRightToAQuarterOfAPercent) {
  for (const float degrees : {20.0f, 45.0f, 70.0f}) {
    Physics physics;
    const float angle = degrees * pi / 180;
    const RigidId ball = physics.add({.velocity = Vec2::from_angle(-angle) * 600}, disc_of(4));
    Vec2 before;
    while (physics[ball].position.y <= 0) {
      before = physics[ball].position;
      physics.step();
    }
    const Vec2 after = physics[ball].position;
    const float range = mix(before.x, after.x, before.y / (before.y - after.y));
    EXPECT_NEAR(range / (600 * 600 * std::sin(2 * angle) / fall), 1, 0.0025) << degrees;
  }
}

TEST(Formulas, APendulumsPeriodIsRightToAFifthOfAPercent) {
  constexpr float length = 150, swing = 0.2f, radius = 5;
  for (const JointKind kind : {JointKind::hinge, JointKind::distance}) {
    Physics physics;
    const Vec2 start = Vec2{0, length}.rotated(swing);
    const RigidId bob = physics.add({.position = start, .may_sleep = false}, disc_of(radius));
    physics.add_joint({.kind = kind, .b = bob, .to = start});
    std::vector<float> crossings;
    for (int tick = 0; tick < 2000; ++tick) {
      const float before = physics[bob].position.x;
      physics.step();
      const float after = physics[bob].position.x;
      if (before < 0 && after >= 0) crossings.push_back(static_cast<float>(tick) + before / (before - after));
    }
    ASSERT_GE(crossings.size(), 10U);
    const float arm = length + (kind == JointKind::hinge ? radius * radius / 2 / length : 0);
    const float period = 2 * pi * std::sqrt(arm / fall) * (1 + swing * swing / 16);
    EXPECT_NEAR((crossings[9] - crossings[0]) / 9 / 60 / period, 1, 0.002);
  }
}

// How far a thing goes down a slope in two seconds, from rest.
float slid(const RigidShape& shape, float slope, float friction) {
  Physics physics;
  physics.may_sleep = false;
  physics.add({.angle = slope, .kind = RigidKind::fixed}, Box{-100, 0, 2000, 40}, {.friction = friction});
  const Vec2 start = Vec2{0, -8}.rotated(slope);
  const RigidId thing = physics.add({.position = start, .angle = slope}, shape, {.friction = friction});
  run_for(physics, 120);
  return distance(start, physics[thing].position);
}

TEST(Formulas, ABoxStartsToSlideWithinAQuarterOfADegreeOfItsAngleOfFriction) {
  constexpr float margin = 0.25f * pi / 180;
  for (const float friction : {0.2f, 0.6f, 1.0f}) {
    const Box slab = Box::around({}, {40, 16});
    EXPECT_LT(slid(slab, std::atan(friction) - margin, friction), 0.5f) << friction;
    const float slope = std::atan(friction) + margin;
    const float expected = 2 * fall * (std::sin(slope) - friction * std::cos(slope));
    EXPECT_NEAR(slid(slab, slope, friction), expected, 0.5f) << friction;
  }
}

TEST(Formulas, ADiscRollsDownASlopeAtTwoThirdsOfASlidesAccelerationToHalfAPercent) {
  for (const float slope : {0.1f, 0.3f, 0.6f}) {
    EXPECT_NEAR(slid(disc_of(8), slope, 0.6f) / (2 * fall * std::sin(slope)), 2.0 / 3, 0.0033) << slope;
    EXPECT_NEAR(slid(disc_of(8), slope, 0) / (2 * fall * std::sin(slope)), 1, 0.005) << slope;
  }
}

TEST(Formulas, ABounceRisesToTheSquareOfItsShareToOnePercentOfTheDrop) {
  for (const float bounce : {0.3f, 0.7f, 1.0f}) {
    for (const float drop : {100.0f, 217.0f, 400.0f}) {
      for (const RigidShape& shape : {RigidShape(disc_of(8)), RigidShape(square(16))}) {
        Physics physics;
        add_floor(physics);
        const RigidId ball = physics.add({.position = {0, -8 - drop}}, shape, {.bounce = bounce});
        for (int tick = 0; tick < 200 && physics[ball].velocity.y >= 0; ++tick) physics.step();
        while (physics[ball].velocity.y < 0) physics.step();
        EXPECT_NEAR((-8 - physics[ball].position.y) / drop, bounce * bounce, 0.01) << bounce << " " << drop;
      }
    }
  }
}

TEST(Formulas, ACollisionKeepsMomentumToOnePartInTenThousand) {
  for (const float bounce : {0.0f, 0.5f, 1.0f}) {
    Physics physics = weightless();
    physics.add({.position = {-60, 5}, .angle = 0.3f, .velocity = {200, 0}}, square(20), {.bounce = bounce});
    const RigidId struck =
        physics.add({.velocity = {-30, 10}, .spin = 1}, Capsule{{0, -15}, {0, 15}, 6}, {.density = 3});
    const auto totals = [&] {
      std::pair<Vec2, float> sum;
      for (const auto [id, body] : physics.bodies()) {
        sum.first += body.velocity * body.mass();
        sum.second += cross(body.center_of_mass() - Vec2{0, 100}, body.velocity) * body.mass() +
                      body.spin * body.inertia();
      }
      return sum;
    };
    const auto [linear, angular] = totals();
    run_for(physics, 60);
    EXPECT_GT(physics[struck].velocity.x, 0);
    EXPECT_LT(distance(totals().first, linear) / linear.length(), 1e-4f) << bounce;
    EXPECT_NEAR(totals().second / angular, 1, 0.01) << bounce;
  }
}

TEST(Formulas, DiscsThatMeetHeadOnLeaveAsTheirBounceSays) {
  for (const float bounce : {0.0f, 0.5f, 1.0f}) {
    Physics physics = weightless();
    const RigidId light =
        physics.add({.position = {-50, 0}, .velocity = {200, 0}}, disc_of(8), {.bounce = bounce});
    const RigidId heavy = physics.add({}, disc_of(8), {.density = 3});
    run_for(physics, 30);
    EXPECT_NEAR(physics[light].velocity.x, 50 - 150 * bounce, 2);
    EXPECT_NEAR(physics[heavy].velocity.x, 50 + 50 * bounce, 2);
  }
}

TEST(Formulas, MassAndInertiaFollowFromShapesAndDensity) {
  Physics physics;
  const RigidBody& box = physics[physics.add({}, Box{0, 0, 30, 40}, {.density = 2})];
  EXPECT_FLOAT_EQ(box.mass(), 2400);
  EXPECT_NEAR(box.inertia(), 2400 * 2500 / 12.0, 1);
  EXPECT_LT(distance(box.center_of_mass(), {15, 20}), 1e-4f);
  EXPECT_FLOAT_EQ(physics[physics.add({}, Capsule{{0, 0}, {20, 0}, 5})].mass(), 200 + 25 * pi);

  const RigidId dumbbell = physics.add({}, Circle{{-20, 0}, 10});
  EXPECT_EQ(physics.add_shape(dumbbell, Circle{{20, 0}, 10}), 1);
  EXPECT_NEAR(physics[dumbbell].inertia(), 200 * pi * (50 + 400), 1);
  physics.set_material(dumbbell, {.density = 3}, 1);
  EXPECT_NEAR(physics[dumbbell].center_of_mass().x, 10, 1e-4f);

  const Contour ell{{{0, 0}, {10, 0}, {10, 20}, {30, 20}, {30, 30}, {0, 30}}};
  EXPECT_NEAR(physics[physics.add({}, ell)].mass(), 500, 0.01f);
}

TEST(Formulas, ForcesImpulsesAndDampingChangeSpeedAsDocumented) {
  Physics physics = weightless();
  RigidBody& body = physics[physics.add({}, square(10))];
  body.apply_impulse({0, 500}, {2, 0});
  EXPECT_EQ(body.velocity, (Vec2{0, 5}));
  EXPECT_FLOAT_EQ(body.spin, 1000 / body.inertia());
  body.spin = 0;
  for (int tick = 0; tick < 60; ++tick) {
    body.apply_force({3000, 0});
    body.apply_torque(2 * body.inertia());
    physics.step();
  }
  physics.step();
  EXPECT_NEAR(body.velocity.x, 30, 0.01f);
  EXPECT_NEAR(body.spin, 2, 0.001f);
  body.damping = 1;
  body.spin_damping = 2;
  run_for(physics, 60);
  EXPECT_NEAR(body.velocity.x, 30 * std::exp(-1), 0.05f);
  EXPECT_NEAR(body.spin, 2 * std::exp(-2), 0.005f);
}

}  // namespace
}  // namespace reel::test
