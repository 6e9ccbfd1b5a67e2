// Impossible input says what to do, and extreme input stays finite.
#include <reel/core/rng.hpp>
#include <reel/sim/crowd.hpp>

#include "worlds.hpp"

namespace reel::test {
namespace {

TEST(PhysicsMistakes, AnImpossibleShapeSaysWhatToDo) {
  Physics physics;
  EXPECT_DEATH(physics.add({}, Polygon{{{0, 0}, {10, 0}, {3, 3}, {0, 10}}}), "concave.*as a Contour");
  EXPECT_DEATH(physics.add({}, Polygon{{{0, 0}, {5, 5}, {10, 10}}}), "flat: give it a width");
  EXPECT_DEATH(physics.add({}, Polygon{}), "flat");
  EXPECT_DEATH(physics.add({}, Box{0, 0, 10, 0}), "flat");
  EXPECT_DEATH(physics.add({}, disc_of(0)), "radius of 0: give it");
  EXPECT_DEATH(physics.add({}, Box{0, 0, NAN, 4}), "division by zero");
  EXPECT_DEATH(physics.add({}, Contour{{{0, 0}, {9, 0}}, false}), "close it");
}

TEST(PhysicsMistakes, AnImpossibleNumberNamesItsField) {
  Physics physics;
  const RigidId box = physics.add({.tag = 7}, square(8));
  EXPECT_DEATH(physics.add({.position = {NAN, 0}}, square(8)), "position must be a number");
  EXPECT_DEATH(physics.add({}, square(8), {.friction = -1}), "friction must be from 0");
  EXPECT_DEATH(physics[box].apply_impulse({INFINITY, 0}), "an impulse");
  EXPECT_DEATH((physics[box].velocity.x = NAN, physics.step()), "velocity must be a number.*tag 7");
  EXPECT_DEATH((physics.set_material(box, {.density = 0}), physics.step()), "no mass: give it");
  EXPECT_DEATH((physics.sub_steps = 0, physics.step()), "sub_steps must be from 1");
  EXPECT_DEATH(physics.add_joint({.a = box, .b = box}), "two bodies");
  EXPECT_DEATH(physics.add_joint({.a = box}), "must be bodies of this Physics");
  EXPECT_DEATH(physics.add_joint({.b = box, .limits = JointLimits{-45, 45}}), "radians");
  EXPECT_DEATH(physics.ray({NAN, 0}, {}), "a cast must go");
  std::vector<Disc> discs{{.radius = 0}};
  EXPECT_DEATH(step_crowd(discs), "radius and a mass above 0");
}

TEST(PhysicsMistakes, WildButLawfulWorldsStayValid) {
  const Grid<bool> cells({20, 2}, true);
  for (int seed = 0; seed < 40; ++seed) {
    Rng rng(seed);
    const auto wild = [&](float low, float high) { return power(10, rng.real(low, high)); };
    Physics physics;
    physics.sub_steps = rng.integer(1, 16);
    RigidId last;
    for (int index = 0; index < 12; ++index) {
      const RigidBody body{.position = {rng.real(0, 60), rng.real(-40, 20)},
                           .velocity = Vec2{rng.real(-1, 1), 1} * 100,
                           .spin = wild(-2, 6),
                           .kind = static_cast<RigidKind>(index % 6 < 4 ? 0 : index % 3)};
      const float size = wild(-0.5f, 2.5f);
      const RigidId next =
          physics.add(body, index % 2 == 0 ? RigidShape(square(size)) : disc_of(size),
                      {.density = wild(-4, 6), .friction = wild(-2, 4), .bounce = rng.real(0, 3)});
      physics.add_joint({.kind = static_cast<JointKind>(rng.integer(0, 5)),
                         .a = last,
                         .b = next,
                         .at = {wild(-1, 4), 0},
                         .spring = {.hertz = index % 2 == 0 ? 0 : wild(-2, 5)},
                         .motor = {wild(-1, 8), index % 3 == 0 ? wild(0, 30) : 0}});
      last = next;
    }
    run_for(physics, 60, Solids().add(cells));
    EXPECT_TRUE(physics.valid()) << seed;
  }
}

}  // namespace
}  // namespace reel::test
