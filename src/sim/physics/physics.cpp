// Adding, changing and removing what a Physics holds.
#include <reel/sim/physics.hpp>

#include "core/numbers.hpp"
#include "sim/physics/faults.hpp"
#include "sim/physics/joints.hpp"
#include "sim/physics/pieces.hpp"

namespace reel {
namespace {

// Its island wakes on the next step.
void disturb(detail::RigidWorld& world, RigidId id) {
  if (RigidBody* body = world.bodies.find(id)) body->memory.reshaped = true;
}

}  // namespace

RigidId Physics::add(const RigidBody& body, const RigidShape& shape, const PhysicsMaterial& material) {
  RigidBody added = body;
  added.memory = {};
  detail::rigid::check_body(added);
  added.position.teleport(body.position);
  added.angle = added.memory.angle = detail::rigid::wrapped_angle(body.angle);
  added.memory.position = body.position;
  added.memory.turn.teleport(detail::rigid::turn_for(added.angle));
  const RigidId id = world_.bodies.add(added);
  add_shape(id, shape, material);
  return id;
}

int Physics::add_shape(RigidId body, const RigidShape& shape, const PhysicsMaterial& material) {
  RigidBody& owner = world_.bodies[body];
  detail::rigid::check_material(material);
  const auto cut = detail::rigid::cut_shape(shape, owner.kind != RigidKind::dynamic && !material.sensor);
  check(cut.fault.empty(), "a rigid body's shape ", cut.fault);
  check(owner.memory.shapes < 65535, "a rigid body has at most 65,535 shapes: share them among several");
  for (const detail::rigid::Piece& piece : cut.pieces) {
    world_.pieces.push_back({body, static_cast<std::uint32_t>(world_.corners.size()), owner.memory.shapes,
                             static_cast<std::uint8_t>(piece.corners.size()), piece.edge, piece.radius,
                             material});
    world_.corners.insert(world_.corners.end(), piece.corners.begin(), piece.corners.end());
    ++owner.memory.pieces;
  }
  detail::rigid::weigh(world_, body);
  return owner.memory.shapes++;
}

void Physics::set_material(RigidId body, const PhysicsMaterial& material, int shape) {
  const int shapes = world_.bodies[body].memory.shapes;
  check(shape >= 0 && shape < shapes, "this body's shapes are numbered from 0 to ", shapes - 1, ", not ",
        shape);
  detail::rigid::check_material(material);
  for (detail::StoredPiece& piece : world_.pieces) {
    if (piece.body == body && piece.shape == shape) piece.material = material;
  }
  detail::rigid::weigh(world_, body);
}

JointId Physics::add_joint(const Joint& joint) {
  check(contains(joint.b) && (!joint.a || contains(joint.a)),
        "a Joint's b, and its a if it has one, must be bodies of this Physics that have not been removed");
  detail::rigid::check_joint(joint);
  detail::check_finite("a Joint's axis", joint.axis);
  check(joint.axis.normalized() != Vec2{}, "a Joint's axis must point somewhere, as {0, 1} does");
  const RigidBody& a = detail::rigid::first_body(world_, joint);
  const RigidBody& b = world_.bodies[joint.b];
  Joint added = joint;
  // Any point would do for a slider, but a distant one would give its spring a lever.
  if (joint.kind == JointKind::slider) added.at = (b.kind == RigidKind::dynamic ? b : a).center_of_mass();
  if (joint.kind != JointKind::distance) added.to = added.at;
  added.memory = {.on_a = a.to_local(added.at),
                  .on_b = b.to_local(added.to),
                  .axis = detail::rigid::unturned(joint.axis.normalized(), detail::rigid::turn_of(a)),
                  .angle = b.angle - a.angle};
  if (!added.spring.rest) added.spring.rest = distance(added.at, added.to);
  disturb(world_, joint.a);
  disturb(world_, joint.b);
  return world_.joints.add(added);
}

void Physics::remove(RigidId body) {
  if (!contains(body)) return;
  for (const auto [id, joint] : world_.joints.entries()) {
    if (joint.a == body || joint.b == body) remove(id);
  }
  // The next step takes its pieces away, and wakes what they touched.
  world_.bodies.remove(body);
}

void Physics::remove(JointId joint) {
  if (!contains(joint)) return;
  disturb(world_, world_.joints[joint].a);
  disturb(world_, world_.joints[joint].b);
  world_.joints.remove(joint);
}

void Physics::clear() {
  world_.joints.clear();
  world_.bodies.clear();
}

std::vector<RigidPiece> Physics::pieces() const {
  std::vector<RigidPiece> list;
  list.reserve(world_.pieces.size());
  for (const detail::StoredPiece& piece : world_.pieces) {
    if (!contains(piece.body)) continue;
    list.push_back(
        {piece.body, piece.shape, detail::rigid::corners_of(world_, piece), piece.radius, piece.material});
  }
  return list;
}

std::array<Position, 2> Physics::anchors(JointId joint) const {
  const Joint& own = world_.joints[joint];
  const Position on_a = detail::rigid::first_body(world_, own).to_world(own.memory.on_a);
  return {own.kind == JointKind::drag ? Position(own.to) : on_a,
          world_.bodies[own.b].to_world(own.memory.on_b)};
}

float Physics::joint_force(JointId joint) const {
  const JointKind kind = world_.joints[joint].kind;
  const detail::JointMemory& memory = world_.joints[joint].memory;
  const float along = memory.spring + memory.limit + (kind == JointKind::wheel ? 0 : memory.motor);
  const bool pinned = kind == JointKind::hinge || kind == JointKind::weld || kind == JointKind::drag;
  return (pinned ? memory.hold : Vec2{memory.hold.x, along}).length() *
         static_cast<float>(sub_steps * ticks_per_second);
}

float Physics::travel(JointId joint) const {
  const Joint& own = world_.joints[joint];
  const RigidBody& a = detail::rigid::first_body(world_, own);
  const auto [from, to] = anchors(joint);
  switch (own.kind) {
    case JointKind::hinge:
    case JointKind::weld: return detail::rigid::angle_of(own, a, world_.bodies[own.b]);
    case JointKind::slider:
    case JointKind::wheel:
      return dot(Vec2(to) - from, detail::rigid::turned(own.memory.axis, detail::rigid::turn_of(a)));
    default: return distance(from, to);
  }
}

}  // namespace reel
