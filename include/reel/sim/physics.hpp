// A world of rigid bodies that is plain state: it copies, rewinds and saves with the game, and steps to the
// same bits on every platform.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <reel/sim/joint.hpp>
#include <reel/sim/rigid_body.hpp>
#include <reel/sim/rigid_shape.hpp>
#include <reel/sim/solids.hpp>
#include <span>
#include <vector>

namespace reel {

struct MapObject;

/// Two shapes that touch, or a shape that overlaps a sensor.
struct RigidContact {
  /// `a` is the sensor if there is one, and names nothing if it is the ground of `Solids` or a walker.
  RigidId a;
  RigidId b;
  /// Which of each body's shapes, from 0 in the order that they were added.
  int shape_a = 0;
  int shape_b = 0;
  Vec2 point;
  /// From a to b, 1 long.
  Vec2 normal;
  /// How hard they pushed each other apart on this tick: a mass times px/s.
  float impulse = 0;
  /// In `Physics::began`, how fast they were closing, in px/s.
  float speed = 0;
  bool sensor = false;

  bool has(RigidId body) const { return a == body || b == body; }
  RigidId other(RigidId body) const { return a == body ? b : a; }
};

struct RigidHit {
  RigidId body;
  int shape = 0;
  Vec2 point;
  /// Out of the surface, 1 long; zero if the cast starts inside the shape.
  Vec2 normal;
  float distance = 0;
};

struct CastOptions {
  /// The layers to look at.
  std::uint32_t mask = 0xffffffff;
  /// Such as the body that the cast starts in.
  RigidId ignore;
  bool sensors = false;
};

/// A mover's Body among the rigid ones: it blocks them, weighs on them, rides them and pushes them.
struct Walker {
  Body& body;
  /// The velocity that it is trying to have, in px/s. It pushes what is in the way up to that speed.
  Vec2 wanted_velocity;
  float mass = 200;
  /// The most force that it pushes with. By default it can slide three 16 px crates.
  float strength = 330000;
};

/// One convex piece of a body's shape, for drawing. It lasts until the Physics changes.
struct RigidPiece {
  RigidId body;
  int shape = 0;
  /// From the body's position, before it is turned. A circle has one point, and a capsule or an edge two.
  std::span<const Vec2> points;
  float radius = 0;
  PhysicsMaterial material;
};

namespace detail {
struct StoredPiece {
  RigidId body;
  std::uint32_t first_corner = 0;
  std::uint16_t shape = 0;
  std::uint8_t corners = 0;
  /// One side of a contour. Its corners are its ends, then the points before and after.
  bool edge = false;
  float radius = 0;
  PhysicsMaterial material;
};

/// Two pieces that touch or soon may, at up to two points. The solver reads its floats as four rows of four.
struct StoredTouch {
  float normal_x = 0, normal_y = 0;
  /// Levers: of friction, then of each point's push, about each body's centre of mass.
  float grip_a = 0, grip_b = 0;
  float first_a = 0, first_b = 0, second_a = 0, second_b = 0;
  float first_gap = 0, second_gap = 0;
  float friction = 0;
  /// How far the two have moved since it was measured.
  float stale = 0;
  /// The impulses of the last sub-step, which the next begins from; then the whole tick's push.
  float first_push = 0, second_push = 0, grip = 0, impulse = 0;
  std::uint32_t a = 0, b = 0;
  bool touching = false;
};

struct StoredOverlap {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
};

/// The lists of touches and overlaps are in the rising order of their pieces.
struct RigidWorld {
  Pool<RigidBody> bodies;
  Pool<Joint> joints;
  std::vector<StoredPiece> pieces;
  std::vector<Vec2> corners;
  std::vector<StoredTouch> touches;
  /// With the ground and with walkers. Only `b` is a piece.
  std::vector<StoredTouch> ground_touches;
  std::vector<StoredOverlap> sensed;
  std::vector<RigidContact> began;
  std::vector<RigidContact> ended;
};
}  // namespace detail

class Physics {
 public:
  /// In px/s². Zero for a world seen from above.
  Vec2 gravity = {0, 600};
  /// The friction, bounce, layers and mask of the `Solids` given to `step`.
  PhysicsMaterial ground;
  /// The layers that walkers meet, and that `Solids::add` makes solid.
  std::uint32_t solid_layers = 0xffffffff;
  /// From 1 to 64. Stacks and chains stiffen with its square, and solving takes longer in step with it.
  int sub_steps = 12;
  /// Bodies that have been still for half a second stop being simulated until something disturbs them.
  bool may_sleep = true;

  RigidId add(const RigidBody& body, const RigidShape& shape, const PhysicsMaterial& material = {});
  /// A body where a Tiled object or an LDtk entity lies, with its outline and its middle as the position. The
  /// object's properties `density`, `friction`, `bounce` and `sensor` come before the material's.
  RigidId add(const MapObject& object, const RigidBody& body = {}, const PhysicsMaterial& material = {});
  /// Returns the shape's number on that body.
  int add_shape(RigidId body, const RigidShape& shape, const PhysicsMaterial& material = {});
  void set_material(RigidId body, const PhysicsMaterial& material, int shape = 0);
  JointId add_joint(const Joint& joint);
  /// A body takes its joints with it. These do nothing if it is gone already, and are safe inside any loop.
  void remove(RigidId body);
  void remove(JointId joint);
  /// Removes every body and joint, and keeps the settings. Their ids never name another.
  void clear();

  /// One tick. The solids are its ground. Step lifts and movers first.
  void step();
  void step(const Solids& solids, std::span<const Walker> walkers = {});
  void step(const Solids& solids, std::initializer_list<Walker> walkers) {
    step(solids, std::span(walkers.begin(), walkers.size()));
  }

  /// The contacts that began and that ended on the last step. A body in them may have been removed since.
  std::span<const RigidContact> began() const { return world_.began; }
  std::span<const RigidContact> ended() const { return world_.ended; }
  /// All that touch now, or those of one body.
  std::vector<RigidContact> contacts(RigidId body = {}) const;

  /// The first body on the way. `Solids::ray` finds the ground.
  std::optional<RigidHit> ray(Vec2 from, Vec2 to, const CastOptions& options = {}) const;
  /// The first body that a shape, given in the world's pixels, would meet if it moved by `offset`.
  std::optional<RigidHit> cast(const RigidShape& shape, Vec2 offset, const CastOptions& options = {}) const;
  /// The bodies that overlap a shape or hold a point, each once, in rising order.
  std::vector<RigidId> overlapping(const RigidShape& shape, const CastOptions& options = {}) const;
  std::vector<RigidId> overlapping(Vec2 point, const CastOptions& options = {}) const;

  RigidBody& operator[](RigidId body) { return world_.bodies[body]; }
  const RigidBody& operator[](RigidId body) const { return world_.bodies[body]; }
  Joint& operator[](JointId joint) { return world_.joints[joint]; }
  const Joint& operator[](JointId joint) const { return world_.joints[joint]; }
  bool contains(RigidId body) const { return world_.bodies.contains(body); }
  bool contains(JointId joint) const { return world_.joints.contains(joint); }
  int body_count() const { return world_.bodies.size(); }
  /// With their ids: `for (auto [id, body] : physics.bodies())`.
  auto bodies() { return world_.bodies.entries(); }
  auto bodies() const { return world_.bodies.entries(); }
  auto joints() { return world_.joints.entries(); }
  auto joints() const { return world_.joints.entries(); }
  std::vector<RigidPiece> pieces() const;

  /// See JointKind.
  float travel(JointId joint) const;
  /// The force that it held them together with, as the last step ended. Remove it to have it break.
  float joint_force(JointId joint) const;
  /// Where it holds a and where it holds b.
  std::array<Position, 2> anchors(JointId joint) const;

  template <class F>
  void fields(F&& field) {
    field("gravity", gravity);
    field("ground", ground);
    field("solid_layers", solid_layers);
    field("sub_steps", sub_steps);
    field("may_sleep", may_sleep);
    field("world", world_);
  }
  bool valid() const;
  /// For `Solids::add`.
  detail::SlabSource slab_source() const;

 private:
  detail::RigidWorld world_;
};

}  // namespace reel
