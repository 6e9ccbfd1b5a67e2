// A scene with some of everything, whose hash every platform must reach.
#pragma once

#include <cstdint>
#include <reel/core/rng.hpp>
#include <reel/sim/crowd.hpp>
#include <reel/sim/movers.hpp>
#include <reel/sim/physics.hpp>

namespace reel::test {

inline constexpr int pinned_yard_ticks = 900;
inline constexpr std::uint64_t pinned_yard_hash = 0x737a6fd3e2a033b2;

struct BusyYard {
  Grid<Terrain> cells;
  Lift lift{.position = {330, 170}, .size = {40, 6}, .route = {{330, 110}, {330, 170}}};
  Physics physics;
  Body hero{.position = {200, 150}, .size = {12, 20}};
  PlatformerMover legs;
  std::vector<Disc> discs;
  std::vector<RigidId> litter;
  JointId hand;
  Rng rng{18};
  int age = 0;
  int contacts = 0;
  int sensed = 0;
  int wakings = 0;
  float looked = 0;

  void step() {
    if (age++ == 0) build();
    if (age % 7 == 0) drop();
    if (litter.size() > 24) {
      const int index = rng.integer(0, 12);
      physics.remove(litter[index]);
      litter.erase(litter.begin() + index);
    }
    if (age % 200 == 0) physics.add({.position = {520, 168}, .velocity = {10000, 0}}, Circle{{}, 1.5f});
    physics[hand].to = Vec2{260, 60} + Vec2::from_angle(static_cast<float>(age) / 20) * 30;

    Solids ground;
    ground.add(cells, {.walled = true}).add(lift);
    for (Disc& disc : discs) disc.wanted_velocity = (Vec2{100, 190} - disc.position).normalized() * 50;
    step_crowd(discs, ground);
    ground.add(physics);
    lift.step();
    const float run = age / 100 % 2 == 0 ? 1 : -1;
    legs.step(hero, {.run = run, .jump = age % 90 > 70}, ground);
    const int before = sleepers();
    physics.step(ground, {{hero, {run * legs.speed, 0}}});

    wakings += sleepers() < before ? 1 : 0;
    for (const RigidContact& contact : physics.began()) ++(contact.sensor ? sensed : contacts);
    if (const auto hit = physics.cast(Circle{{250, 0}, 3}, {20, 200})) looked += hit->distance;
  }

  int sleepers() const {
    int count = 0;
    for (const auto [id, body] : physics.bodies()) count += body.asleep() ? 1 : 0;
    return count;
  }

  void build() {
    cells = Grid<Terrain>({44, 12});
    for (int x = 0; x < 44; ++x) cells[{x, 11}] = Terrain::solid;
    for (int y = 0; y < 12; ++y) cells[{30, y}] = Terrain::solid;
    cells[{4, 10}] = Terrain::ramp_down;
    cells[{3, 10}] = Terrain::solid;
    cells[{10, 7}] = cells[{11, 7}] = Terrain::ledge;
    for (const Point at : reel::cells({2, 2, 6, 5})) discs.push_back({.position = at * 9, .radius = 5});
    for (const Point at : reel::cells({0, 0, 3, 3})) {
      physics.add({.position = {600 + at.x * 20, 168 - at.y * 16}}, Box{-8, -8, 16, 16});
    }
    physics.add({.position = {250, 120}, .kind = RigidKind::fixed}, Circle{{}, 30}, {.sensor = true});
    physics.add({.position = {120, 90}, .spin = 1, .kind = RigidKind::kinematic}, Box{-25, -2, 50, 4});
    physics.add({.kind = RigidKind::fixed}, Contour{{{380, 120}, {410, 140}, {440, 135}, {470, 100}}, false});
    RigidId last;
    for (int link = 0; link < 10; ++link) {
      const Vec2 place{300 + link * 14, 20};
      const RigidId next = physics.add({.position = place, .damping = 0.1f}, Capsule{{-4, 0}, {4, 0}, 3});
      Joint joint{.kind = static_cast<JointKind>(link % 5),
                  .a = last,
                  .b = next,
                  .at = place - Vec2{7, 0},
                  .to = place};
      if (link >= 5) joint.spring.hertz = 4;
      if (link % 5 == 2 || link % 5 == 4) joint.limits = JointLimits{-3, 3};
      if (link == 4) joint.motor = {3, 1e5f};
      physics.add_joint(joint);
      last = next;
    }
    const RigidId held = physics.add({.position = {260, 60}}, Box{-6, -6, 12, 12});
    hand = physics.add_joint({.kind = JointKind::drag, .b = held, .at = {264, 56}});
  }

  void drop() {
    const std::array<RigidShape, 5> shapes{Box{-7, -5, 14, 10}, Circle{{}, 6}, Capsule{{-5, 0}, {5, 0}, 4},
                                           Polygon{{{-8, 6}, {0, -8}, {8, 6}}},
                                           Contour{{{-8, -8}, {0, -8}, {0, 0}, {8, 0}, {8, 8}, {-8, 8}}}};
    const RigidBody body{
        .position = {rng.real(40, 460), 20}, .angle = rng.real(-3, 3), .spin = rng.real(-9, 9)};
    const RigidShape& shape = rng.pick(shapes);
    litter.push_back(
        physics.add(body, shape, {.density = rng.real(0.5f, 4), .bounce = age % 3 == 0 ? 0.6f : 0}));
  }
};

}  // namespace reel::test
