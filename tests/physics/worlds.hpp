// What the physics tests build their worlds from.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <reel/sim/physics.hpp>
#include <vector>

namespace reel::test {

/// The default gravity.
inline constexpr float fall = 600;

inline Box square(float side) { return Box::around({}, {side, side}); }
inline Circle disc_of(float radius) { return {{}, radius}; }

/// Its top is at y = 0.
inline RigidId add_floor(Physics& physics, const PhysicsMaterial& material = {}) {
  return physics.add({.kind = RigidKind::fixed}, Box{-3000, 0, 6000, 40}, material);
}

inline Physics weightless() {
  Physics physics;
  physics.gravity = {};
  return physics;
}

inline void run_for(Physics& physics, int steps, const Solids& solids = {}) {
  for (; steps > 0; --steps) physics.step(solids);
}

/// It stands on y = 0.
inline std::vector<RigidId> add_pyramid(Physics& physics, int width, float side) {
  std::vector<RigidId> boxes;
  for (int row = 0; row < width; ++row) {
    for (int column = 0; column < width - row; ++column) {
      boxes.push_back(physics.add({.position = Vec2{column + row / 2.0, -0.5 - row} * side}, square(side)));
    }
  }
  return boxes;
}

inline float gap_in(const Physics& physics, JointId joint) {
  const auto [from, to] = physics.anchors(joint);
  return distance(from, to);
}

/// Keeps a figure in the report of `--gtest_output`.
inline double noted(const char* name, double figure) {
  testing::Test::RecordProperty(name, std::to_string(figure));
  return figure;
}

}  // namespace reel::test
