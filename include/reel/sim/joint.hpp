// What ties two bodies of a `Physics` together.
#pragma once

#include <cstdint>
#include <optional>
#include <reel/sim/rigid_body.hpp>

namespace reel {

/// Each kind has one "travel", which its spring, limits and motor act on.
enum class JointKind : std::uint8_t {
  /// They turn about `at`. The travel is the angle turned since they were joined.
  hinge,
  /// From `at` on a to `to` on b. The travel is its length, fixed unless it has a spring, limits or a motor.
  distance,
  /// b slides along `axis` and cannot turn. The travel is how far it has slid.
  slider,
  /// They are one. With a spring they can bend, and the travel is that angle.
  weld,
  /// b turns about `at`, which slides along `axis`, the travel, as a suspension does. The motor turns b.
  wheel,
  /// A spring pulls the point `at` of b toward `to`, which the game moves, with at most `motor.force`.
  drag
};

struct JointSpring {
  /// Swings a second; 0 is no spring.
  float hertz = 0;
  /// 0 swings for ever, and 1 comes to rest with no swing.
  float damping_ratio = 0.7f;
  /// The travel that it pulls toward. Left empty, it becomes the travel at the start.
  std::optional<float> rest;
};

struct JointLimits {
  float low = 0;
  float high = 0;
};

struct JointMotor {
  /// In px/s or radians a second.
  float speed = 0;
  /// The most force or torque that it uses; 0 is no motor. With no speed, it is a brake.
  float force = 0;
};

namespace detail {
/// What a joint remembers between ticks.
struct JointMemory {
  /// In each body's own terms.
  Vec2 on_a;
  Vec2 on_b;
  Vec2 axis;
  float angle = 0;
  /// The impulses of the last sub-step, which the next begins from.
  Vec2 hold;
  float spring = 0;
  float motor = 0;
  float limit = 0;
  /// A hash of its settings while its bodies sleep.
  std::uint32_t rest = 0;
};
}  // namespace detail

/// `at`, `to` and `axis` are in the world as it is when the joint is made. After that the game may change
/// the spring, the limits, the motor and a drag's `to`.
struct Joint {
  JointKind kind = JointKind::hinge;
  /// Leave `a` out to join b to the world itself.
  RigidId a;
  RigidId b;
  Vec2 at;
  Vec2 to;
  Vec2 axis = {0, 1};
  JointSpring spring;
  std::optional<JointLimits> limits;
  JointMotor motor;
  /// Whether the two bodies still run into each other.
  bool collide = false;
  detail::JointMemory memory;
};

using JointId = Id<Joint>;

}  // namespace reel
