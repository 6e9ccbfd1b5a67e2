#include <reel/sim/crowd.hpp>

#include "dev/inspect/outlines.hpp"
#include "worlds.hpp"

namespace reel::test {
namespace {

struct Inspected {
  Physics physics;
  std::vector<Disc> discs{{.position = {300, 0}}};
};

TEST(PhysicsOutlines, TheInspectorShowsShapesJointsAndContactsWhereTheyAre) {
  using Of = detail::Outline::Of;
  Inspected state;
  state.physics.add({.kind = RigidKind::fixed}, Box{-50, 0, 100, 10});
  state.physics.add({.position = {0, -50}, .kind = RigidKind::fixed}, Capsule{{0, 0}, {20, 0}, 5},
                    {.sensor = true});
  const RigidId box = state.physics.add({.position = {20, -8}}, square(16));
  state.physics.add_joint({.kind = JointKind::distance, .b = box, .at = {-40, -8}, .to = {20, -8}});
  run_for(state.physics, 60);
  const auto expect_around = [&](Of kind, Vec2 low, Vec2 high) {
    Vec2 least{1e9, 1e9};
    Vec2 most = -least;
    for (const detail::Outline& outline : detail::find_outlines(detail::value_of(state))) {
      if (outline.kind != kind) continue;
      for (const Vec2 corner : outline.corners) {
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
      }
    }
    EXPECT_LT(distance(least, low) + distance(most, high), 0.5f) << static_cast<int>(kind);
  };
  expect_around(Of::still_shape, {-50, -16}, {50, 10});
  expect_around(Of::sensor, {-5, -55}, {25, -45});
  expect_around(Of::joint, {-40, -9.5}, {21.5, -6.5});
  expect_around(Of::contact, {18.5, -5}, {21.5, 1.5});
  expect_around(Of::shape, {294, -6}, {306, 6});
}

}  // namespace
}  // namespace reel::test
