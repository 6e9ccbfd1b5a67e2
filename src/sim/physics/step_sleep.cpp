// Bodies that touch or are joined make an island, which sleeps and wakes as one.
#include <numeric>
#include <reel/core/compiler.hpp>

#include "core/bytes.hpp"
#include "sim/physics/step.hpp"

namespace reel::detail::rigid {
namespace {

struct Fingerprint {
  std::uint64_t hash = 0;

  template <class... Numbers>
  void add(Numbers... numbers) {
    ((hash = mix_hash(hash, REEL_BIT_CAST(std::uint32_t, static_cast<float>(numbers)))), ...);
  }
  std::uint32_t result() const { return static_cast<std::uint32_t>(hash >> 32); }
};

std::uint32_t settings_of(const Joint& joint) {
  const JointLimits limits = joint.limits.value_or(JointLimits{1, -1});
  Fingerprint print;
  print.add(joint.to.x, joint.to.y, joint.spring.hertz, joint.spring.damping_ratio,
            joint.spring.rest.value_or(0), limits.low, limits.high, joint.motor.speed, joint.motor.force,
            joint.collide);
  return print.result();
}

}  // namespace

void Step::rouse(const Actor& actor) {
  if (actor.body == nullptr || !actor.body->asleep()) return;
  roused_[actor.body->memory.island % roused_.size()] = 1;
  any_roused_ = true;
}

// The solids are not ours to watch, so a sleeper looks at those around it on every tick.
std::uint32_t Step::surroundings(const RigidBody& body) {
  Fingerprint print;
  print.add(physics_->gravity.x, physics_->gravity.y, body.gravity_scale, body.upright,
            physics_->ground.friction);
  print.hash = mix_hash(mix_hash(print.hash, physics_->ground.layers), physics_->ground.mask);
  if (solids_ == nullptr) return print.result();
  const Edges area = around(body.center_of_mass(), body.memory.extent + 1);
  for (const Slab& slab : ground_.look(*solids_, area, physics_)) {
    print.add(slab.left, slab.right, slab.top_left, slab.top_right, slab.bottom_left, slab.bottom_right,
              slab.one_way);
  }
  for (const Walker& walker : walkers_) {
    const Box box = walker.body.box();
    if (meet(edges_of(box), area)) print.add(box.x, box.y, box.width, box.height);
  }
  return print.result();
}

void Step::rouse_changed() {
  if (!any_asleep_) return;
  for (const Actor& actor : actors_) {
    if (actor.body == nullptr || !actor.body->asleep()) continue;
    const RigidBody& body = *actor.body;
    const bool pushed = body.memory.force != Vec2{} || body.memory.torque != 0;
    if (actor.active || !actor.dynamic || pushed || !body.may_sleep || !physics_->may_sleep ||
        surroundings(body) != body.memory.rest) {
      rouse(actor);
    }
  }
  for (const LiveJoint& live : joints_) {
    const Joint& joint = *live.joint;
    const Actor& a = actors_[live.a];
    const Actor& b = actors_[live.b];
    if (!b.body->asleep() && (a.body == nullptr || !a.body->asleep())) continue;
    if (!a.active && !b.active && settings_of(joint) == joint.memory.rest) continue;
    rouse(a);
    rouse(b);
  }
}

void Step::wake_roused() {
  if (!std::exchange(any_roused_, false)) return;
  for (Actor& actor : actors_) {
    if (actor.body == nullptr || !actor.body->asleep()) continue;
    RigidMemory& memory = actor.body->memory;
    if (roused_[memory.island % roused_.size()] == 0) continue;
    memory.island = memory.rest = 0;
    actor.active = true;
  }
}

void Step::fall_asleep() {
  if (!any_drowsy_) return;
  islands_.resize(actors_.size());
  std::iota(islands_.begin(), islands_.end(), 0);
  const auto island_of = [&](std::uint32_t actor) {
    while (islands_[actor] != actor) actor = islands_[actor] = islands_[islands_[actor]];
    return actor;
  };
  // Whatever must stay awake joins island 0.
  const auto unite = [&](std::uint32_t a, std::uint32_t b) {
    a = island_of(a);
    b = island_of(b);
    islands_[std::max(a, b)] = std::min(a, b);
  };
  const auto tie = [&](std::uint32_t a, std::uint32_t b) {
    if (actors_[a].slot != 0 && actors_[b].slot != 0) unite(a, b);
  };
  for (std::uint32_t index = 1; index < actors_.size(); ++index) {
    const Actor& actor = actors_[index];
    if (actor.slot != 0 && (!actor.dynamic || actor.body->memory.rest < ticks_before_sleep)) unite(0, index);
  }
  for (const Live& live : live_) tie(live.a, live.b);
  for (const auto& [joint, a, b, ordinary, collide] : joints_) {
    if (!can_move(actors_[a]) && !can_move(actors_[b])) continue;
    tie(a, b);
    if (joint->motor.speed != 0 && joint->motor.force > 0) unite(0, actors_[b].dynamic ? b : a);
  }
  bool any = false;
  for (std::uint32_t index = 1; index < actors_.size(); ++index) {
    if (actors_[index].slot == 0 || island_of(index) == 0) continue;
    RigidBody& body = *actors_[index].body;
    body.velocity = {};
    body.spin = 0;
    body.memory.island = island_of(index);
    body.memory.rest = surroundings(body);
    any = true;
  }
  if (!any) return;
  for (const LiveJoint& live : joints_) {
    if (can_move(actors_[live.a]) || can_move(actors_[live.b]))
      live.joint->memory.rest = settings_of(*live.joint);
  }
}

}  // namespace reel::detail::rigid
