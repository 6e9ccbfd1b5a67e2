// A mover's body among the rigid ones. It sees them as Solids; they feel it as forces, and as a wall.
#include "core/numbers.hpp"
#include "sim/motion/body_check.hpp"
#include "sim/physics/step.hpp"

namespace reel::detail::rigid {
namespace {

// A walker meets a round shape's many-sided stand-in, and may stop this far from the shape itself.
constexpr float walker_reach = 0.75f;

Vec2 nearest_place(const Manifold& manifold) {
  if (manifold.count == 1 || manifold.gaps[1] > manifold.gaps[0] + walker_reach) return manifold.points[0];
  return manifold.gaps[0] > manifold.gaps[1] + walker_reach
             ? manifold.points[1]
             : mix(manifold.points[0], manifold.points[1], 0.5f);
}

}  // namespace

void Step::lean_walkers() {
  struct Leaning {
    RigidBody* body;
    Vec2 point;
  };
  footings_.assign(walkers_.size(), {});
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    const Walker& walker = walkers_[index];
    detail::check_body(walker.body);
    check_finite("a Walker's wanted_velocity", walker.wanted_velocity);
    check(walker.mass >= 0 && walker.strength >= 0 && is_finite_number(walker.mass + walker.strength),
          "a Walker's mass and strength must be numbers, 0 or more");
    const Box box = walker.body.box();
    if (box.empty()) continue;
    const Hull outline(box);
    const Vec2 way = unit(walker.wanted_velocity);
    const bool stands = walker.body.touching.bottom && physics_->gravity.y > 0;
    Footing& footing = footings_[index];
    float closest = walker_reach;
    Borrowed<std::vector<Leaning>> stood_on;
    const auto meet_piece = [&](const StoredPiece& piece, const RigidBody& seen, const Hull& shape) {
      if (piece.material.sensor || (piece.material.layers & physics_->solid_layers) == 0) return;
      const Manifold manifold = collide(outline, shape, walker_reach);
      if (manifold.count == 0) return;
      RigidBody& body = world_->bodies[piece.body];
      const Vec2 point = nearest_place(manifold);
      if (stands && manifold.normal.y > 0.5f) {
        stood_on->push_back({&body, point});
        if (manifold.gap >= closest) return;
        closest = manifold.gap;
        footing.support = piece.body;
        footing.on_support = seen.to_local(point);
        footing.stood = point;
      } else if (body.kind == RigidKind::dynamic && dot(manifold.normal, way) > 0.5f &&
                 footing.pushed != piece.body) {
        // Along the surface's normal, as a push with no friction goes.
        const Vec2 inward = stands ? way : manifold.normal;
        const float lacking = dot(walker.wanted_velocity - body.velocity_at(point), inward);
        body.apply_force(inward * std::clamp(lacking * body.mass() * ticks_per_second, 0.0f, walker.strength),
                         point);
        footing.pushed = piece.body;
        footing.pushed_way = inward;
      }
    };
    each_piece_in(*world_, edges_of(box).shrunk(-walker_reach), meet_piece);
    for (const auto& [body, point] : *stood_on) {
      body->apply_force(physics_->gravity * (walker.mass / static_cast<float>(stood_on->size())), point);
    }
  }
}

void Step::carry_walkers() {
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    Body& body = walkers_[index].body;
    const Footing& footing = footings_[index];
    if (const RigidBody* pushed = world_->bodies.find(footing.pushed)) {
      // Being blocked took its speed away, and without this it would fall behind and bump again.
      const Vec2 way = footing.pushed_way;
      const float speed = std::min(dot(pushed->velocity, way), dot(walkers_[index].wanted_velocity, way));
      body.velocity += way * std::max(speed - dot(body.velocity, way), 0.0f);
    }
    const RigidBody* support = world_->bodies.find(footing.support);
    if (support == nullptr || support->memory.moved == 0) continue;
    const Vec2 shift = Vec2(support->to_world(footing.on_support)) - footing.stood;
    if (!(absolute(shift.x) + absolute(shift.y) < 1000)) continue;
    Body rider = body;
    rider.touching = {};
    solids_->move(rider, {shift.x, 0}, {.corner = 2});
    Body settled = rider;
    solids_->move(settled, {0, std::max(shift.y, 0.0f) + absolute(shift.x) + 1});
    body.position = Vec2(settled.touching.bottom ? settled.position : rider.position);
  }
}

}  // namespace reel::detail::rigid
