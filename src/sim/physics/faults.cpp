#include "sim/physics/faults.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "core/numbers.hpp"
#include "sim/physics/pieces.hpp"

namespace reel {
namespace detail::rigid {
namespace {

constexpr float any_size = std::numeric_limits<float>::max();

bool within(float value, float limit = any_size) { return std::fabs(value) <= limit; }
bool within(Vec2 value, float limit = any_size) { return within(value.x, limit) && within(value.y, limit); }
bool up_to(float value, float limit = any_size) { return value >= 0 && value <= limit; }

bool is_sound(const RigidMemory& memory) {
  return within(memory.turn, 2) && within(memory.center, farthest_place) && up_to(memory.mass) &&
         within(memory.inertia) && up_to(memory.reach, farthest_place) &&
         up_to(memory.extent, farthest_place);
}

}  // namespace

const char* fault_in(const Physics& physics) {
  if (!within(physics.gravity, 1e6f)) return "gravity must be a number, up to a million px/s²";
  if (physics.sub_steps < 1 || physics.sub_steps > 64) return "sub_steps must be from 1 to 64";
  return fault_in(physics.ground);
}

const char* fault_in(const RigidBody& body) {
  if (!within(body.position, farthest_place)) return "position must be a number, within ten million pixels";
  if (!within(body.angle, 1e9f)) return "angle must be a number, up to a billion";
  if (!within(body.velocity)) return "velocity must be a number";
  if (!within(body.spin)) return "spin must be a number";
  if (!within(body.gravity_scale)) return "gravity_scale must be a number";
  if (!up_to(body.damping) || !up_to(body.spin_damping)) return "damping must be a number, 0 or more";
  if (!within(body.memory.force) || !within(body.memory.torque)) return "force must be a number";
  return body.kind > RigidKind::fixed ? "kind must be one of RigidKind's" : nullptr;
}

const char* fault_in(const PhysicsMaterial& material) {
  if (!up_to(material.density, 1e6f)) return "density must be from 0 to a million";
  if (!up_to(material.friction, 1e6f)) return "friction must be from 0 to a million";
  return up_to(material.bounce, 10) ? nullptr : "bounce must be from 0 to 10";
}

const char* fault_in(const Joint& joint) {
  if (joint.kind > JointKind::drag) return "kind must be one of JointKind's";
  if (joint.a == joint.b) return "a and b must be two bodies; leave a out to join b to the world";
  if (!within(joint.at, farthest_place) || !within(joint.to, farthest_place)) {
    return "at and to must be numbers, within ten million pixels";
  }
  if (!up_to(joint.spring.hertz, 1e6f) || !up_to(joint.spring.damping_ratio, 1e6f) ||
      !within(joint.spring.rest.value_or(0))) {
    return "spring must have numbers, with hertz and damping from 0 to a million";
  }
  if (!within(joint.motor.speed) || !up_to(joint.motor.force)) {
    return "motor must have numbers, with a force of 0 or more; the speed gives the direction";
  }
  if (!joint.limits) return nullptr;
  const auto [low, high] = *joint.limits;
  if (!(low <= high) || !within(low) || !within(high)) return "limits must be numbers, the low one first";
  const bool turns = joint.kind == JointKind::hinge || joint.kind == JointKind::weld;
  return turns && high - low > 2 * pi ? "limits are in radians, and at most 2 pi apart" : nullptr;
}

void check_body(const RigidBody& body) {
  if (const char* fault = fault_in(body)) {
    check(false, "a RigidBody's ", fault, ": look for a division by zero. It is at (", body.position.x, ", ",
          body.position.y, "), with the tag ", body.tag);
  }
}

void check_joint(const Joint& joint) {
  if (const char* fault = fault_in(joint)) check(false, "a Joint's ", fault);
}

void check_material(const PhysicsMaterial& material) {
  if (const char* fault = fault_in(material)) check(false, "a PhysicsMaterial's ", fault);
}

}  // namespace detail::rigid

// Numbers that only the solver reads may be anything: a step that they spoil is undone.
bool Physics::valid() const {
  using namespace detail::rigid;
  const auto all = [](const auto& list, const auto& test) {
    return std::all_of(list.begin(), list.end(), test);
  };
  // A loop skips what claims to be newer than its pool.
  const auto is_whole = [](const auto& pool) {
    return pool.valid() && std::distance(pool.begin(), pool.end()) == pool.size();
  };
  const auto in_range = [&](const auto& pair) { return std::max(pair.a, pair.b) < world_.pieces.size(); };
  const auto is_piece = [&](const detail::StoredPiece& piece) {
    return piece.corners >= 1 && piece.corners <= most_corners && (!piece.edge || piece.corners == 4) &&
           std::uint64_t{piece.first_corner} + piece.corners <= world_.corners.size() &&
           up_to(piece.radius, largest_shape) && !fault_in(piece.material);
  };
  const auto is_body = [](const RigidBody& body) {
    return !fault_in(body) && !is_weightless(body) && is_sound(body.memory);
  };
  const auto is_joint = [&](const Joint& joint) {
    return !fault_in(joint) && contains(joint.b) && (!joint.a || contains(joint.a)) &&
           within(joint.memory.on_a, 4 * farthest_place) && within(joint.memory.on_b, 4 * farthest_place);
  };
  return !fault_in(*this) && is_whole(world_.bodies) && is_whole(world_.joints) &&
         all(world_.bodies, is_body) && all(world_.joints, is_joint) && all(world_.pieces, is_piece) &&
         all(world_.corners, [](Vec2 corner) { return within(corner, largest_shape); }) &&
         all(world_.touches, in_range) && all(world_.ground_touches, in_range) &&
         all(world_.sensed, in_range);
}

}  // namespace reel
