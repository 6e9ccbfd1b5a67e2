// The order of a step, and the bodies' way into the solver and out of it.
#include "sim/physics/step.hpp"

#include <algorithm>
#include <reel/core/per_thread.hpp>

#include "core/inline.hpp"
#include "sim/physics/faults.hpp"

namespace reel {
namespace detail::rigid {
namespace {

constexpr float fastest = 30000;
// The solver's series for a tick's turn hold this far.
constexpr float fastest_spin = 90;
// In px/s: what is slower than this is still.
constexpr float creep = 2;

// NaN becomes 0, and so does what has all but died away, which processors are slow to work with.
REEL_ALWAYS_INLINE inline float limited(float value, float limit) {
  const float size = std::fabs(value);
  if (size > limit) [[unlikely]]
    return value < 0 ? -limit : limit;
  return size > 1e-9f ? value : 0;
}
REEL_ALWAYS_INLINE inline Vec2 limited(Vec2 value, float limit) {
  return {limited(value.x, limit), limited(value.y, limit)};
}

// An impulse leaks away at `leak` a second. That must be faster than errors are mended, or stacks would sway
// ever more; the closer the two, the stiffer they are.
Softness firm(float rate, float leak, float sub_step) { return {rate, 1 / (1 + leak * sub_step)}; }

}  // namespace

Step& Step::of_thread() {
  auto& step = detail::per_thread<Step>();
  return step;
}

void Step::run(const Physics& physics, RigidWorld& world, const Solids* solids,
               std::span<const Walker> walkers) {
  if (const char* fault = fault_in(physics)) check(false, "a Physics's ", fault);
  physics_ = &physics;
  world_ = &world;
  solids_ = solids;
  walkers_ = walkers;
  world.began.clear();
  world.ended.clear();

  lean_walkers();
  load_bodies();
  drop_dead_pieces();
  load_joints();
  rouse_changed();
  wake_roused();

  bound_pieces();
  find_touches();
  wake_roused();
  seat_bodies();
  find_ground_touches();

  solve_all();
  bounce();
  stop_at_walls();
  turn_bodies();
  move_bodies();

  report_touches();
  sense();
  carry_walkers();
  fall_asleep();
}

void Step::load_bodies() {
  // Copying a blank one is quicker than making each anew.
  const Actor blank;
  actors_.assign(1, blank);
  any_asleep_ = any_roused_ = any_drowsy_ = false;
  for (const auto [id, body] : world_->bodies.entries()) {
    if (actors_.size() <= id.index) actors_.resize(id.index + 1);
    Actor& actor = actors_.emplace_back(blank);
    actor.generation = id.generation;
    load_body(actor, body);
  }
  roused_.assign(actors_.size(), 0);
}

void Step::load_body(Actor& actor, RigidBody& body) {
  if (!is_ordinary(body)) check_body(body);
  check(!is_weightless(body),
        "a dynamic RigidBody has no mass: give it a shape with a density above 0 that is not a "
        "sensor, or make it fixed or kinematic. Its tag is ",
        body.tag);
  RigidMemory& memory = body.memory;
  actor.body = &body;
  actor.placed = memory.reshaped || Vec2(body.position) != memory.position || body.angle != memory.angle;
  if (actor.placed) {
    body.angle = memory.angle = wrapped_angle(body.angle);
    memory.turn = turn_for(body.angle);
    memory.position = body.position;
    memory.reshaped = false;
  }
  actor.dynamic = body.kind == RigidKind::dynamic;
  actor.origin = body.position;
  actor.turn = memory.turn;
  actor.arm = turned(memory.center, actor.turn);
  actor.center = actor.origin + actor.arm;
  actor.moved = std::exchange(memory.moved, 0);
  actor.thickness = memory.thickness;
  if (body.kind != RigidKind::fixed) {
    actor.velocity = limited(body.velocity, fastest);
    actor.spin = body.upright ? 0 : limited(body.spin, fastest_spin);
  }
  if (actor.dynamic) {
    actor.acceleration = physics_->gravity * body.gravity_scale;
    if (memory.force != Vec2{}) actor.acceleration += memory.force / memory.mass;
    actor.acceleration = limited(actor.acceleration, fastest * ticks_per_second);
  } else {
    memory.force = {};
    memory.torque = 0;
  }
  const bool moving = actor.velocity != Vec2{} || actor.spin != 0;
  actor.active = actor.placed || moving || (actor.dynamic && !body.asleep());
  any_asleep_ |= body.asleep();
  actor.travel = (actor.velocity + actor.acceleration * tick_seconds) * tick_seconds;
  actor.sweep = std::min(std::fabs(actor.spin) * tick_seconds * memory.reach, 16.0f);
}

void Step::drop_dead_pieces() {
  std::vector<StoredPiece>& pieces = world_->pieces;
  const auto is_alive = [&](const StoredPiece& piece) { return has_actor(piece.body); };
  if (std::all_of(pieces.begin(), pieces.end(), is_alive)) return;

  constexpr std::uint32_t dead = 0xffffffff;
  std::uint32_t count = 0;
  renumbered_.clear();
  for (const StoredPiece& piece : pieces) renumbered_.push_back(is_alive(piece) ? count++ : dead);
  const auto keep_live = [&](auto& list, bool ground, const auto& end) {
    std::size_t kept = 0;
    for (auto pair : list) {
      const std::uint32_t a = ground ? 0 : renumbered_[pair.a];
      const std::uint32_t b = renumbered_[pair.b];
      if (a == dead || b == dead) {
        end(pair);
        continue;
      }
      pair.a = a;
      pair.b = b;
      list[kept++] = pair;
    }
    list.resize(kept);
  };
  keep_live(world_->touches, false, [&](const StoredTouch& touch) {
    if (touch.touching) world_->ended.push_back(contact_of(*world_, touch, false));
    for (const std::uint32_t piece : {touch.a, touch.b}) {
      if (renumbered_[piece] != dead) rouse(actors_[actor_of(piece)]);
    }
  });
  keep_live(world_->ground_touches, true, [&](const StoredTouch& touch) { end_touch(touch, true); });
  keep_live(world_->sensed, false,
            [&](StoredOverlap pair) { world_->ended.push_back(contact_of(*world_, pair)); });

  std::erase_if(pieces, [&](const StoredPiece& piece) { return !is_alive(piece); });
  Borrowed<std::vector<Vec2>> corners;
  for (StoredPiece& piece : pieces) {
    const Vec2* first = world_->corners.data() + piece.first_corner;
    piece.first_corner = static_cast<std::uint32_t>(corners->size());
    corners->insert(corners->end(), first, first + piece.corners);
  }
  world_->corners = *corners;
}

void Step::bound_pieces() {
  const std::size_t count = world_->pieces.size();
  boxes_.resize(count);
  if (hulls_.size() < count) hulls_.resize(count);
  hull_known_.assign(count, 0);
  any_bouncy_ = physics_->ground.bounce > 0;
  for (std::uint32_t index = 0; index < count; ++index) {
    const StoredPiece& piece = world_->pieces[index];
    const Actor& actor = actors_[actor_of(index)];
    any_bouncy_ |= piece.material.bounce > 0;
    Vec2 low{1e30f, 1e30f};
    Vec2 high = -low;
    for (const Vec2 corner : corners_of(*world_, piece)) {
      const Vec2 point = turned(corner, actor.turn);
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    low += actor.origin;
    high += actor.origin;
    boxes_[index] = swept({low.x, low.y, high.x, high.y}, actor.travel)
                        .shrunk(-(piece.radius + actor.sweep + touch_margin / 2));
  }
}

// Where it lay as the step began.
const Hull& Step::hull(std::uint32_t piece) {
  if (hull_known_[piece] == 0) {
    const StoredPiece& stored = world_->pieces[piece];
    const Actor& actor = actors_[actor_of(piece)];
    hulls_[piece].place(corners_of(*world_, stored), stored.radius, actor.origin, actor.turn);
    hull_known_[piece] = 1;
  }
  return hulls_[piece];
}

void Step::seat_bodies() {
  const auto steps = static_cast<float>(physics_->sub_steps);
  solver_.sub_steps = physics_->sub_steps;
  solver_.sub_step = tick_seconds / steps;
  solver_.touch_softness = firm(90, 105, solver_.sub_step);
  solver_.joint_softness = firm(60, 80, solver_.sub_step);
  solver_.push_out = 120;
  slots_ = 0;
  Actor world;
  seat(world);
  for (Actor& actor : actors_) {
    if (actor.dynamic && actor.active) seat(actor);
  }
  dynamic_slots_ = slots_ - 1;
  for (Actor& actor : actors_) {
    if (!actor.dynamic && (actor.velocity != Vec2{} || actor.spin != 0)) seat(actor);
  }
}

void Step::seat(Actor& actor) {
  if (slots_ == solver_.velocity.size()) [[unlikely]] {
    for (auto* list :
         {&solver_.velocity, &solver_.gain, &solver_.drag, &solver_.lightness, &solver_.unconstrained}) {
      list->resize(2 * slots_ + 64);
    }
  }
  actor.slot = slots_++;
  solver_.velocity[actor.slot] = {actor.velocity.x, actor.velocity.y, actor.spin};
  Motion& gain = solver_.gain[actor.slot] = {};
  Motion& drag = solver_.drag[actor.slot] = {1, 1, 1};
  Motion& lightness = solver_.lightness[actor.slot] = {};
  if (!actor.dynamic) return;
  const RigidBody& body = *actor.body;
  const float time = solver_.sub_step;
  lightness.x = 1 / body.memory.mass;
  lightness.y = body.upright || !(body.memory.inertia > 0) ? 0 : 1 / body.memory.inertia;
  gain = {actor.acceleration.x * time, actor.acceleration.y * time, body.memory.torque * lightness.y * time};
  if (body.damping > 0) drag.x = drag.y = 1 / (1 + body.damping * time);
  if (body.spin_damping > 0) drag.turn = 1 / (1 + body.spin_damping * time);
}

void Step::solve_all() {
  if (Actor nobody; slots_ % 2 != 0) seat(nobody);
  solver_.moved.assign(slots_, {});
  bundle_touches();
  bundle_joints();
  solve(solver_);
  store_joints();
}

// A loop of its own lets the processor work on several sines at once.
void Step::turn_bodies() {
  bool spoiled = false;
  for (Actor& actor : actors_) {
    if (actor.slot == 0 || actor.body == nullptr) continue;
    Motion& moved = solver_.moved[actor.slot];
    Motion& velocity = solver_.velocity[actor.slot];
    // Masses and forces that are too far apart for a float stop what they touch, rather than the game.
    if (!(size_of(moved, 1) + size_of(velocity, 1) < 1e9f)) {
      moved = velocity = {};
      spoiled = true;
    }
    RigidBody& body = *actor.body;
    body.angle = body.memory.angle = wrapped_angle(body.angle + moved.turn);
    body.memory.turn = turn_for(body.angle);
  }
  if (spoiled) forget_impulses();
}

void Step::move_bodies() {
  for (Actor& actor : actors_) {
    if (actor.slot == 0 || actor.body == nullptr) continue;
    RigidBody& body = *actor.body;
    RigidMemory& memory = body.memory;
    const Motion moved = solver_.moved[actor.slot];
    const Motion velocity = solver_.velocity[actor.slot];
    memory.moved = size_of(moved, memory.extent);
    const Vec2 shift = moved.linear() + (actor.arm - turned(memory.center, memory.turn));
    body.position = memory.position = limited(actor.origin + shift, farthest_place);
    if (!actor.dynamic) continue;

    body.velocity = limited(velocity.linear(), fastest);
    body.spin = limited(velocity.turn, fastest_spin);
    const bool still = size_of(velocity, memory.extent) < creep && memory.moved < creep * tick_seconds &&
                       memory.force == Vec2{} && memory.torque == 0 && body.may_sleep && physics_->may_sleep;
    memory.rest = still ? std::min(memory.rest, ticks_before_sleep - 1) + 1 : 0;
    any_drowsy_ |= memory.rest == ticks_before_sleep;
    memory.force = {};
    memory.torque = 0;
  }
}

void Step::forget_impulses() {
  for (const Live& live : live_) {
    *live.touch = {.first_gap = no_point,
                   .second_gap = no_point,
                   .stale = no_point,
                   .a = live.touch->a,
                   .b = live.touch->b,
                   .touching = live.touch->touching};
  }
  for (const LiveJoint& live : joints_) {
    JointMemory& memory = live.joint->memory;
    memory = {memory.on_a, memory.on_b, memory.axis, memory.angle};
  }
}

}  // namespace detail::rigid

void Physics::step() { detail::rigid::Step::of_thread().run(*this, world_, nullptr, {}); }

void Physics::step(const Solids& solids, std::span<const Walker> walkers) {
  detail::rigid::Step::of_thread().run(*this, world_, &solids, walkers);
}

}  // namespace reel
