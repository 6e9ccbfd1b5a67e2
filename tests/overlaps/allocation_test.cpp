#include <reel/sim/flow_field.hpp>
#include <reel/sim/sensor.hpp>

#include "counting/allocations.hpp"
#include "support.hpp"

namespace reel {
namespace {

TEST(SteadyTicks, OfOverlapsSensorsPathsAndFlowFieldsAllocateNothing) {
  Pool<Box> small;
  Pool<Box> large;
  for (int i = 0; i < 200; ++i) small.add({i * 7, i % 5, 10, i % 50 == 0 ? 500 : 10});
  for (int i = 0; i < 20; ++i) large.add({i * 70, 0, 60, 60});
  Sensor<Id<Box>> sensor;
  PathGrid grid({30, 30});
  FlowField field;
  Path path;
  int found = 0;
  const auto allocations_of_a_lap = [&] {
    const int before = test::allocations();
    for (int tick = 0; tick < 20; ++tick) {
      for (Box& box : small) box.x += tick < 10 ? 3 : -3;
      for ([[maybe_unused]] const auto pair : overlapping(small)) ++found;
      for ([[maybe_unused]] const auto pair : overlapping(large, small)) ++found;
      sensor.sense({100, 0, 50, 50}, small);
      grid.set_open({15, tick % 10}, tick >= 10);
      field.aim(grid, {29, 0});
      found += find_path(grid, {0, 0}, {29, 0}, path, {.diagonals = Diagonals::keep_off_corners}) ? 1 : 0;
    }
    return test::allocations() - before;
  };
  allocations_of_a_lap();
  allocations_of_a_lap();
  EXPECT_EQ(allocations_of_a_lap(), 0);
  EXPECT_GT(found, 1000);
}

}  // namespace
}  // namespace reel
