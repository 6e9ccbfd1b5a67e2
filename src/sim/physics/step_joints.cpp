// Every kind of joint, as a pin and up to three axes for the solver.
#include <limits>

#include "core/inline.hpp"
#include "sim/physics/faults.hpp"
#include "sim/physics/joints.hpp"
#include "sim/physics/step.hpp"

namespace reel::detail::rigid {
namespace {

// What an axis measures, and so which of the joint's settings and impulses it has.
enum class Measure : std::uint32_t { travel, across, angle, count };

constexpr float unlimited = 1e9f;
constexpr auto measures = static_cast<std::uint32_t>(Measure::count);

Softness spring_softness(const JointSpring& spring, float time) {
  if (spring.hertz == 0) return {};
  const float turning = 2 * pi * spring.hertz;
  const float resistance = 2 * spring.damping_ratio + time * turning;
  const float firmness = time * turning * resistance;
  return {turning / resistance, firmness / (1 + firmness)};
}

bool is_driven(const Joint& joint) { return joint.spring.hertz > 0 || joint.limits || joint.motor.force > 0; }

}  // namespace

void Step::load_joints() {
  joints_.resize(world_->joints.size());
  links_.clear();
  LiveJoint* live = joints_.data();
  for (Joint& joint : world_->joints) {
    const bool ordinary = is_ordinary(joint);
    if (!ordinary) check_joint(joint);
    check(has_actor(joint.b) && (!joint.a || has_actor(joint.a)),
          "a Joint's a and b cannot be changed: remove it and make another");
    const std::uint32_t a = actor_for(joint.a);
    const std::uint32_t b = actor_for(joint.b);
    *live++ = {&joint, joint.kind == JointKind::drag ? 0 : a, b, ordinary, joint.collide};
  }
  joints_.resize(live - joints_.data());
}

// The lists are made for the first pair that needs them.
bool Step::are_joined(std::uint32_t a, std::uint32_t b) {
  if (links_.empty()) {
    links_.resize(2 * joints_.size() + 1);
    std::uint32_t count = 0;
    for (const LiveJoint& live : joints_) {
      if (live.collide) continue;
      ++count;
      links_[count] = {live.b, std::exchange(actors_[live.a].link, count)};
      ++count;
      links_[count] = {live.a, std::exchange(actors_[live.b].link, count)};
    }
  }
  for (std::uint32_t link = actors_[a].link; link != 0; link = links_[link].next) {
    if (links_[link].other == b) return true;
  }
  return false;
}

REEL_ALWAYS_INLINE inline void Step::fill_joint(JointBundle& bundle, Tie tie, const LiveJoint& live) const {
  const Joint& joint = *live.joint;
  const Actor& a = actors_[live.a];
  const Actor& b = actors_[live.b];
  const Vec2 on_a = joint.kind == JointKind::drag ? joint.to : turned(joint.memory.on_a, a.turn);
  const Vec2 on_b = turned(joint.memory.on_b, b.turn);
  const Vec2 arm_a = on_a - a.arm;
  const Vec2 arm_b = on_b - b.arm;
  const Vec2 apart = (b.origin - a.origin) + (on_b - on_a);
  const std::size_t lane = tie.lane();
  bundle.set_slots(lane, tie.a, tie.b);
  bundle.arm_ax[lane] = arm_a.x;
  bundle.arm_ay[lane] = arm_a.y;
  bundle.arm_bx[lane] = arm_b.x;
  bundle.arm_by[lane] = arm_b.y;
  bundle.apart_x[lane] = apart.x;
  bundle.apart_y[lane] = apart.y;
}

REEL_ALWAYS_INLINE inline void Step::fill_pin(const Tie& tie) {
  const LiveJoint& live = joints_[tie.item];
  const Joint& joint = *live.joint;
  PinBundle& bundle = solver_.pins[tie.bundle()];
  const std::size_t lane = tie.lane();
  fill_joint(bundle, tie, live);
  Softness softness = solver_.joint_softness;
  float strongest = std::numeric_limits<float>::max();
  if (joint.kind == JointKind::drag) [[unlikely]] {
    const float mass = actors_[live.b].body->memory.mass;
    softness = spring_softness({joint.spring.hertz > 0 ? joint.spring.hertz : 5, joint.spring.damping_ratio},
                               solver_.sub_step);
    strongest = (joint.motor.force > 0 ? joint.motor.force : 30000 * mass) * solver_.sub_step;
    bundle.capped = true;
  }
  bundle.strongest[lane] = strongest;
  bundle.rate[lane] = softness.rate;
  bundle.keep[lane] = softness.keep;
  bundle.push_x[lane] = joint.memory.hold.x;
  bundle.push_y[lane] = joint.memory.hold.y;
}

void Step::fill_axis(const Tie& tie) {
  const LiveJoint& live = joints_[tie.item / measures];
  const Joint& joint = *live.joint;
  const auto measure = static_cast<Measure>(tie.item % measures);
  const JointKind kind = joint.kind;
  AxisBundle& bundle = solver_.axes[tie.bundle()];
  const std::size_t lane = tie.lane();
  fill_joint(bundle, tie, live);
  if (measure == Measure::angle || kind == JointKind::hinge || kind == JointKind::weld) {
    bundle.angular[lane] = 1;
    bundle.angle[lane] = angle_of(joint, first_body(*world_, joint), world_->bodies[joint.b]);
  } else if (kind == JointKind::distance) {
    bundle.radial[lane] = 1;
  } else {
    const Vec2 along = turned(joint.memory.axis, actors_[live.a].turn);
    const Vec2 axis = measure == Measure::across ? quarter(along) : along;
    bundle.axis_x[lane] = axis.x;
    bundle.axis_y[lane] = axis.y;
  }

  const auto drive = [&] {
    bundle.speed[lane] = joint.motor.speed;
    bundle.strongest[lane] = joint.motor.force * solver_.sub_step;
    bundle.motor[lane] = joint.memory.motor;
  };
  JointLimits limits;
  if (measure == Measure::travel) {
    const float rest = joint.spring.rest.value_or(0);
    const bool locked = (kind == JointKind::distance || kind == JointKind::weld) && !is_driven(joint);
    limits = locked ? JointLimits{rest, rest} : joint.limits.value_or(JointLimits{-unlimited, unlimited});
    const Softness softness = spring_softness(joint.spring, solver_.sub_step);
    bundle.rate[lane] = softness.rate;
    bundle.keep[lane] = softness.keep;
    bundle.rest[lane] = rest;
    bundle.spring[lane] = joint.memory.spring;
    bundle.limit[lane] = joint.memory.limit;
    if (kind != JointKind::wheel) drive();
  } else if (measure == Measure::angle && kind == JointKind::wheel) {
    limits = {-unlimited, unlimited};
    drive();
  } else {
    bundle.limit[lane] = measure == Measure::across ? joint.memory.hold.x : joint.memory.hold.y;
  }
  bundle.low[lane] = std::max(limits.low, -unlimited);
  bundle.high[lane] = std::min(limits.high, unlimited);
}

void Step::bundle_joints() {
  pin_ties_.resize(joints_.size());
  axis_ties_.clear();
  std::size_t pins = 0;
  for (std::uint32_t number = 0; number < joints_.size(); ++number) {
    const LiveJoint& live = joints_[number];
    if (!can_move(actors_[live.a]) && !can_move(actors_[live.b])) continue;
    const std::uint32_t a = actors_[live.a].slot;
    const std::uint32_t b = actors_[live.b].slot;
    pin_ties_[pins] = {a, b, number};
    if (live.ordinary) {
      ++pins;
      continue;
    }
    const auto add_axis = [&](Measure measure) {
      axis_ties_.push_back({a, b, number * measures + static_cast<std::uint32_t>(measure)});
    };
    const JointKind kind = live.joint->kind;
    const bool slides = kind == JointKind::slider || kind == JointKind::wheel;
    if (!slides && kind != JointKind::distance) ++pins;
    if (kind != JointKind::drag) add_axis(Measure::travel);
    if (slides) add_axis(Measure::across);
    if (slides) add_axis(Measure::angle);
  }
  pin_ties_.resize(pins);
  pin_bundler_.deal(pin_ties_, dynamic_slots_, solver_.pins);
  for (PinBundle& bundle : solver_.pins) bundle.capped = false;
  for (const Tie& tie : pin_ties_) fill_pin(tie);
  solver_.axes.clear();
  axis_bundler_.deal(axis_ties_, dynamic_slots_, solver_.axes);
  for (const Tie& tie : axis_ties_) fill_axis(tie);
}

void Step::store_joints() {
  for (const Tie& tie : pin_ties_) {
    const PinBundle& bundle = solver_.pins[tie.bundle()];
    JointMemory& memory = joints_[tie.item].joint->memory;
    memory.hold = {bundle.push_x[tie.lane()], bundle.push_y[tie.lane()]};
    memory.spring = memory.motor = memory.limit = 0;
  }
  for (const Tie& tie : axis_ties_) {
    const AxisBundle& bundle = solver_.axes[tie.bundle()];
    const std::size_t lane = tie.lane();
    Joint& joint = *joints_[tie.item / measures].joint;
    JointMemory& memory = joint.memory;
    const auto measure = static_cast<Measure>(tie.item % measures);
    if (measure == Measure::travel) {
      memory.spring = bundle.spring[lane];
      memory.limit = bundle.limit[lane];
      memory.motor = bundle.motor[lane];
    } else if (measure == Measure::across) {
      memory.hold.x = bundle.limit[lane];
    } else {
      memory.hold.y = bundle.limit[lane];
      if (joint.kind == JointKind::wheel) memory.motor = bundle.motor[lane];
    }
  }
}

}  // namespace reel::detail::rigid
