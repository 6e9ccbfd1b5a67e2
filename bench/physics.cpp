// The cases `pyramid`, `drum`, `joints`, `copy` and `crowd`, against Box2D, and the report `physics-errors`.
#ifndef NDEBUG
#define NDEBUG
#endif

#include <box2d/box2d.h>

#include <algorithm>
#include <cstdio>
#include <reel/core/rng.hpp>
#include <reel/sim/crowd.hpp>
#include <reel/sim/overlaps.hpp>
#include <reel/sim/physics.hpp>

#include "harness.hpp"

namespace reel::bench {
namespace {

constexpr float metre = 32;
constexpr int steps_in_round = 5;

b2Vec2 to_metres(Vec2 pixels) { return {pixels.x / metre, pixels.y / metre}; }
Vec2 to_pixels(b2Vec2 metres) { return {metres.x * metre, metres.y * metre}; }

/// In pixels: the worst, and the mean of those that are above zero.
struct Errors {
  float worst = 0;
  float sum = 0;
  int count = 0;

  void add(float error) {
    worst = std::max(worst, error);
    sum += error;
    ++count;
  }
  float mean() const { return count > 0 ? sum / static_cast<float>(count) : 0; }
};

struct BothErrors {
  Errors ours, theirs;
};

/// The same bodies and hinges in both engines, with sleep off and all else at its default.
class Twins {
 public:
  Twins() {
    ours.gravity = {0, 10 * metre};
    ours.may_sleep = false;
    theirs.SetAllowSleeping(false);
  }

  /// Of boxes, or of one circle if there are none.
  int add(const RigidBody& body, const std::vector<Box>& boxes, float radius = 0) {
    b2BodyDef definition;
    definition.type = body.kind == RigidKind::dynamic ? b2_dynamicBody : b2_staticBody;
    definition.position = to_metres(body.position);
    Twin twin{{}, theirs.CreateBody(&definition), boxes};
    const auto fix = [&](const b2Shape& shape) {
      twin.theirs->CreateFixture(&shape, 1)->SetFriction(PhysicsMaterial{}.friction);
    };
    for (const Box& box : boxes) {
      if (twin.ours) ours.add_shape(twin.ours, box);
      if (!twin.ours) twin.ours = ours.add(body, box);
      // Box2D puts a skin round a polygon, so its core is smaller, to be of the same size in all.
      const b2Vec2 half = to_metres(box.size() / 2);
      b2PolygonShape shape;
      shape.SetAsBox(half.x - b2_polygonRadius, half.y - b2_polygonRadius, to_metres(box.center()), 0);
      fix(shape);
    }
    if (!twin.ours) {
      twin.ours = ours.add(body, Circle{.radius = radius});
      b2CircleShape shape;
      shape.m_radius = radius / metre;
      fix(shape);
    }
    twins_.push_back(twin);
    return static_cast<int>(twins_.size()) - 1;
  }

  /// With a speed, it has a motor that nothing can stop.
  void hinge(int a, int b, Vec2 at, float speed = 0) {
    ours.add_joint(
        {.a = twins_[a].ours, .b = twins_[b].ours, .at = at, .motor = {speed, speed != 0 ? 1e14f : 0}});
    b2RevoluteJointDef definition;
    definition.enableMotor = speed != 0;
    definition.motorSpeed = speed;
    definition.maxMotorTorque = 1e8f;
    definition.Initialize(twins_[a].theirs, twins_[b].theirs, to_metres(at));
    theirs.CreateJoint(&definition);
  }

  void step_ours(int steps) {
    for (; steps > 0; --steps) ours.step();
  }
  void step_theirs(int steps) {
    for (; steps > 0; --steps) theirs.Step(tick_seconds, 8, 3);
  }

  /// Runs four seconds, and measures the last two: the overlaps of boxes, or else the joints' errors.
  BothErrors settle() {
    BothErrors errors;
    for (int stretch = 0; stretch < 16; ++stretch) {
      step_ours(15);
      step_theirs(15);
      if (stretch < 8) continue;
      if (twins_.back().boxes.empty()) add_gaps(errors);
      add_overlaps(errors.ours,
                   [&](const Twin& twin, Vec2 at) { return Vec2(ours[twin.ours].to_world(at)); });
      add_overlaps(errors.theirs, [](const Twin& twin, Vec2 at) {
        return to_pixels(twin.theirs->GetWorldPoint(to_metres(at)));
      });
    }
    return errors;
  }

  Physics ours;
  b2World theirs{{0, 10}};

 private:
  struct Twin {
    RigidId ours;
    b2Body* theirs = nullptr;
    std::vector<Box> boxes;
  };

  void add_gaps(BothErrors& errors) const {
    for (const auto [id, joint] : ours.joints())
      errors.ours.add(distance(ours.anchors(id)[0], ours.anchors(id)[1]));
    for (const b2Joint* joint = theirs.GetJointList(); joint != nullptr; joint = joint->GetNext()) {
      errors.theirs.add(distance(to_pixels(joint->GetAnchorA()), to_pixels(joint->GetAnchorB())));
    }
  }

  // By `separation`, which is no part of either engine.
  template <class Place>
  void add_overlaps(Errors& errors, Place place) const {
    std::vector<Polygon> outlines;
    std::vector<const Twin*> owners;
    Overlaps overlaps;
    for (const Twin& twin : twins_) {
      for (const Box& box : twin.boxes) {
        Polygon& outline = outlines.emplace_back(Polygon::from_box(box));
        for (Vec2& point : outline.points) point = place(twin, point);
        owners.push_back(&twin);
        overlaps.add(Box::around(place(twin, box.center()), Vec2{1, 1} * box.size().length()));
      }
    }
    for (const auto [a, b] : overlaps.pairs()) {
      const std::optional<Vec2> push = separation(outlines[a], outlines[b]);
      if (push && owners[a] != owners[b]) errors.add(push->length());
    }
  }

  std::vector<Twin> twins_;
};

void build_pyramid(Twins& twins, int scale) {
  for (int pyramid = 0; pyramid < scale; ++pyramid) {
    const Vec2 corner{pyramid * 50 * metre, 0};
    twins.add({.position = corner, .kind = RigidKind::fixed}, {{-4 * metre, 0, 48 * metre, metre}});
    for (int row = 0; row < 40; ++row) {
      for (int column = 0; column < 40 - row; ++column) {
        const Vec2 place = corner + Vec2{column + row / 2.0, -0.5 - row} * metre;
        twins.add({.position = place}, {Box::around({}, {metre, metre})});
      }
    }
  }
}

void build_drum(Twins& twins, int scale) {
  constexpr float half = 10 * metre;
  Rng rng(1);
  for (int drum = 0; drum < scale; ++drum) {
    const Vec2 middle{drum * 4 * half, 0};
    // Box2D would take many times as long with a kinematic drum, or with long walls whose boxes hold
    // everything.
    std::vector<Box> staves;
    for (int stave = 0; stave < 10; ++stave) {
      const float along = static_cast<float>(stave) * half / 5 - half;
      for (const float side : {-half - metre, half}) {
        staves.insert(staves.end(), {{along, side, half / 5, metre}, {side, along, metre, half / 5}});
      }
    }
    const int axle = twins.add({.position = middle + Vec2{0, 2 * half}, .kind = RigidKind::fixed}, {}, 1);
    const int walls = twins.add({.position = middle}, staves);
    twins.hinge(axle, walls, middle, 0.4f);
    for (int box = 0; box < 2000; ++box) {
      const Vec2 place = middle + Vec2{box % 50 * 12 - 294 + rng.real(-1, 1), 294 - box / 50 * 12};
      twins.add({.position = place}, {Box::around({}, {metre / 4, metre / 4})});
    }
  }
}

void build_joints(Twins& twins, int scale) {
  constexpr int side = 40;
  for (int grid = 0; grid < scale; ++grid) {
    for (int cell = 0; cell < side * side; ++cell) {
      const int column = cell % side;
      const bool held = cell < side && column >= side / 2 - 4 && column < side / 2 + 4;
      const Vec2 place = Vec2{grid * 3 * side + column, cell / side} * metre;
      const int own =
          twins.add({.position = place, .kind = held ? RigidKind::fixed : RigidKind::dynamic}, {}, metre / 4);
      if (column > 0) twins.hinge(own - 1, own, place - Vec2{metre / 2, 0});
      if (cell >= side) twins.hinge(own - side, own, place - Vec2{0, metre / 2});
    }
  }
}

std::string worse_errors(const BothErrors& errors) {
  const auto& [ours, theirs] = errors;
  if (ours.worst <= theirs.worst && ours.mean() <= theirs.mean()) return "";
  return concat("our errors are up to ", ours.worst, " px with a mean of ", ours.mean(), ", and Box2D's ",
                theirs.worst, " and ", theirs.mean());
}

Timing for_one_step(Timing timing, std::size_t bytes) {
  return {timing.ours / steps_in_round, timing.theirs / steps_in_round, bytes};
}

std::size_t bytes_of(const Physics& physics) {
  const std::size_t before = heap_bytes();
  const std::optional<Physics> copy = physics;
  return heap_bytes() - before;
}

template <void (*build)(Twins&, int)>
Timing race_bodies(const Setup& setup) {
  Twins twins;
  build(twins, setup.scale);
  const BothErrors errors = twins.settle();
  const Timing timing = race({.ours = [&] { twins.step_ours(steps_in_round); },
                              .theirs = [&] { twins.step_theirs(steps_in_round); },
                              .difference = [&] { return worse_errors(errors); }},
                             setup.seconds);
  return for_one_step(timing, bytes_of(twins.ours));
}

// Into a world that has its memory already, as a rollback's snapshots do.
Timing race_copy(const Setup& setup) {
  Twins twins;
  build_pyramid(twins, setup.scale);
  twins.step_ours(240);
  std::array<Physics, steps_in_round> snapshots;
  const auto same = [&] {
    return snapshots[0].body_count() == twins.ours.body_count() ? "" : "bodies were lost";
  };
  const Timing timing = race({.ours = [&] { snapshots.fill(twins.ours); },
                              .theirs = [&] { twins.step_ours(steps_in_round); },
                              .difference = same},
                             setup.seconds);
  return for_one_step(timing, bytes_of(twins.ours));
}

/// Discs that all press toward the middle of a walled room with pillars.
class Throngs {
 public:
  explicit Throngs(int count)
      : columns_(ceil_int(square_root(static_cast<float>(count)))), cells_({columns_ + 2, columns_ + 2}) {
    b2BodyDef definition;
    b2Body* room = theirs_.CreateBody(&definition);
    theirs_.SetAllowSleeping(false);
    theirs_.SetContinuousPhysics(false);
    Rng rng(1);
    for (const Point cell : cells_.cells()) {
      const Vec2 middle = Vec2(cell * 16) + Vec2{8, 8};
      cells_[cell] = cell.x % 12 == 0 && cell.y % 12 == 0;
      if (cells_[cell]) {
        b2PolygonShape pillar;
        pillar.SetAsBox(0.25f, 0.25f, to_metres(middle), 0);
        room->CreateFixture(&pillar, 0);
      } else if (static_cast<int>(discs_.size()) < count) {
        add_disc(middle + Vec2{rng.real(-1, 1), rng.real(-1, 1)});
      }
    }
  }

  void step_ours(int steps) {
    for (; steps > 0; --steps) {
      for (Disc& disc : discs_) disc.wanted_velocity = heading_from(disc.position);
      step_crowd(discs_, Solids().add(cells_));
    }
  }

  void step_theirs(int steps) {
    for (; steps > 0; --steps) {
      for (b2Body* body : circles_) {
        const Vec2 wanted = heading_from(to_pixels(body->GetPosition()));
        const Vec2 velocity =
            approach(to_pixels(body->GetLinearVelocity()), wanted, Disc{}.acceleration * tick_seconds);
        body->SetLinearVelocity(to_metres(velocity));
      }
      theirs_.Step(tick_seconds, 8, 3);
    }
  }

  BothErrors settle() {
    step_ours(300);
    step_theirs(300);
    return {overlaps_of([&](std::size_t index) { return Vec2(discs_[index].position); }),
            overlaps_of([&](std::size_t index) { return to_pixels(circles_[index]->GetPosition()); })};
  }

  std::size_t bytes() const { return discs_.size() * sizeof(Disc); }

 private:
  void add_disc(Vec2 place) {
    discs_.push_back({place});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = to_metres(place);
    definition.fixedRotation = true;
    b2CircleShape shape;
    shape.m_radius = Disc{}.radius / metre;
    circles_.emplace_back(theirs_.CreateBody(&definition))->CreateFixture(&shape, 1)->SetFriction(0);
  }

  Vec2 heading_from(Vec2 place) const { return (Vec2{columns_ * 8, columns_ * 8} - place).normalized() * 60; }

  template <class Place>
  Errors overlaps_of(Place place) const {
    const float width = 2 * Disc{}.radius;
    Overlaps overlaps;
    for (std::size_t index = 0; index < discs_.size(); ++index)
      overlaps.add(Box::around(place(index), {width, width}));
    Errors errors;
    for (const auto [a, b] : overlaps.pairs()) {
      if (const float depth = width - distance(place(a), place(b)); depth > 0) errors.add(depth);
    }
    return errors;
  }

  int columns_;
  Grid<bool> cells_;
  std::vector<Disc> discs_;
  b2World theirs_{{0, 0}};
  std::vector<b2Body*> circles_;
};

Timing race_crowd(const Setup& setup) {
  Throngs throngs(5000 * setup.scale);
  const Errors errors = throngs.settle().ours;
  const auto squeezed = [&] {
    return errors.mean() < Disc{}.radius / 2
               ? ""
               : concat("our discs overlap by ", errors.mean(), " px on average");
  };
  const Timing timing = race({.ours = [&] { throngs.step_ours(steps_in_round); },
                              .theirs = [&] { throngs.step_theirs(steps_in_round); },
                              .difference = squeezed},
                             setup.seconds);
  return for_one_step(timing, throngs.bytes());
}

void print_errors() {
  std::printf(
      "| Case | Error | Reel's worst, px | Box2D's | Reel's mean, px | Box2D's "
      "|\n|---|---|---:|---:|---:|---:|\n");
  const auto row = [](const char* name, const char* error, const BothErrors& errors) {
    std::printf("| `%s` | %s | %.2f | %.2f | %.3f | %.3f |\n", name, error, errors.ours.worst,
                errors.theirs.worst, errors.ours.mean(), errors.theirs.mean());
  };
  const auto settled = [](void (*build)(Twins&, int)) {
    Twins twins;
    build(twins, 1);
    return twins.settle();
  };
  row("pyramid", "Overlap", settled(build_pyramid));
  row("drum", "Overlap", settled(build_drum));
  row("joints", "Gap at a hinge", settled(build_joints));
  row("crowd", "Overlap", Throngs(5000).settle());
}

const bool physics_added =
    add_case({"pyramid", "A step of a pyramid 40 boxes wide", "Box2D", 6, 110, race_bodies<build_pyramid>}) &&
    add_case({"drum", "A step of 2,000 boxes in a turning drum", "Box2D", 3, 111, race_bodies<build_drum>}) &&
    add_case(
        {"joints", "A step of a hanging grid of 3,120 hinges", "Box2D", 3, 112, race_bodies<build_joints>}) &&
    add_case({"copy", "Copy the pyramid's world", "Reel's own step", 10, 113, race_copy}) &&
    add_case({"crowd", "A step of 5,000 discs that press together", "Box2D", 4, 114, race_crowd}) &&
    add_report({"physics-errors", print_errors});

}  // namespace
}  // namespace reel::bench
