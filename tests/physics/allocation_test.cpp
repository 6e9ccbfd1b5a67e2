#include <reel/sim/crowd.hpp>

#include "counting/allocations.hpp"
#include "worlds.hpp"

namespace reel::test {
namespace {

TEST(SteadyTicks, OfRigidBodiesCrowdsAndTheirSnapshotsAllocateNothing) {
  const Grid<bool> cells({30, 1}, true);
  Physics physics;
  physics.may_sleep = false;
  add_pyramid(physics, 8, 16);
  physics.add_joint({.b = physics.add({.position = {340, -200}}, square(8)), .at = {300, -200}});
  std::vector<Disc> discs(20, {.position = {200, -30}, .wanted_velocity = {0, 30}});
  Physics snapshot;
  const auto allocations_of_a_lap = [&] {
    const int before = allocations();
    for (int tick = 0; tick < 100; ++tick) {
      physics.step(Solids().add(cells));
      step_crowd(discs, Solids().add(cells));
      snapshot = physics;
    }
    return allocations() - before;
  };
  for (int lap = 0; lap < 4; ++lap) allocations_of_a_lap();
  EXPECT_EQ(allocations_of_a_lap(), 0);
}

}  // namespace
}  // namespace reel::test
