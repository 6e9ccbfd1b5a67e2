// Crates, barrels and bombs, which are rigid bodies, and how they and the crowd move each other.
#include <algorithm>

#include "rules/parts.hpp"

namespace horde {

namespace {

constexpr float prop_mass = 80;
/// The share of a shove from the crowd that a prop keeps as speed.
constexpr float shove = 0.8f;
constexpr float fastest_prop = 320;
constexpr float heart_chance = 0.3f;
constexpr int gnawing_period = 10;

/// `step_crowd` takes one list, and this one has heroes, enemies and props.
struct Jostler {
  Disc& disc;
};

void shove_prop(Run& run, Prop& prop, Vec2 moved) {
  RigidBody& body = run.physics[prop.body];
  // Props that merely touch each other are left to sleep.
  if (dot(moved, moved) < 0.0004f) return;
  body.velocity += moved * (shove * ticks_per_second);
  body.spin += cross(moved, Vec2::from_angle(4 * body.angle + 1));
  // A crowd gets through a barricade in the end.
  if (prop.kind == PropKind::crate && run.floor_age % gnawing_period == 0) --prop.health;
}

}  // namespace

void add_prop(Run& run, PropKind kind, Vec2 at, Vec2 velocity) {
  const RigidBody body{
      .position = at, .velocity = velocity, .spin = velocity.x / 20, .damping = 3.5f, .spin_damping = 3};
  const RigidShape shape = kind == PropKind::crate
                               ? RigidShape(Box{-7, -7, 14, 14})
                               : RigidShape(Circle{{}, kind == PropKind::bomb ? 4.0f : 7.0f});
  run.props.push_back({.body = run.physics.add(body, shape, {.bounce = 0.4f}),
                       .kind = kind,
                       .health = kind == PropKind::crate ? 50 : 15,
                       .fuse = kind == PropKind::bomb ? Countdown(700ms) : Countdown()});
}

void hurt_prop(Run& run, Prop& prop, int damage, Vec2 push, Vec2 at) {
  if (prop.kind == PropKind::bomb) return;
  RigidBody& body = run.physics[prop.body];
  if (body.velocity.length() < fastest_prop) body.apply_impulse(push * body.mass(), at);
  prop.health -= damage;
  // The wait lets a barrel fly before it goes off, and a chain be seen link by link.
  if (prop.kind == PropKind::barrel && prop.health <= 0 && !prop.fuse.running()) prop.fuse.start(250ms);
}

void move_bodies(Run& run) {
  // A disc stands in for each prop. How far the crowd moves it tells how hard the body is pushed.
  std::vector<Disc> stand_ins;
  stand_ins.reserve(run.props.size());
  std::vector<Jostler> all;
  all.reserve(run.enemies.size() + run.props.size() + max_players);
  for (Enemy& enemy : run.enemies) all.push_back({enemy.disc});
  for (Hero& hero : run.heroes) {
    if (hero.present) all.push_back({hero.disc});
  }
  for (const Prop& prop : run.props) {
    stand_ins.push_back({.position = run.physics[prop.body].position, .radius = 6.9f, .mass = prop_mass});
    if (prop.kind != PropKind::bomb) all.push_back({stand_ins.back()});
  }

  const Solids walls = walls_of(run.dungeon);
  step_crowd(all, walls);
  for (std::size_t index = 0; index < run.props.size(); ++index) {
    Prop& prop = run.props[index];
    shove_prop(run, prop, Vec2(stand_ins[index].position) - run.physics[prop.body].position);
  }
  run.physics.step(walls);
  for (const RigidContact& contact : run.physics.began()) {
    if (contact.speed > 60) tell(run, Happening::Kind::thud, contact.point);
  }
}

void break_props(Run& run) {
  for (Prop& prop : run.props) {
    const Vec2 at = run.physics[prop.body].position;
    if (prop.fuse.step()) {
      // A bomb keeps its strength where others keep their health.
      const bool bomb = prop.kind == PropKind::bomb;
      run.blasts.push_back({at, bomb ? 72.0f : 48.0f, (bomb ? prop.health : 60) * run.level});
    } else if (prop.kind == PropKind::crate && prop.health <= 0) {
      tell(run, Happening::Kind::smash, at);
      if (run.rng.chance(heart_chance)) drop_pickup(run, at, 0);
    } else {
      continue;
    }
    run.physics.remove(prop.body);
  }
  std::erase_if(run.props, [&](const Prop& prop) { return !run.physics.contains(prop.body); });
}

}  // namespace horde
