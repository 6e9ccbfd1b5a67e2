#include "rules/fighter.hpp"

#include <algorithm>

namespace brawler {

namespace {

constexpr float footprint_depth = 6;
/// Blows are generous in depth, which is hard to judge on a flat screen.
constexpr float blow_depth = 14;
constexpr float quake_depth = 40;

bool is_hero(Kind kind) { return kind == Kind::jack || kind == Kind::mika; }

void step_attack(Fighter& fighter, StreetEvents& events) {
  const Blow& blow = fighter.blow();
  const Vec2 lunge{fighter.mover.facing * blow.lunge, 0};
  if (fighter.age == blow.wind_up) {
    events.send(Swung{fighter.body.feet(), fighter.move});
    if (blow.leap > 0) fighter.mover.launch(fighter.body, lunge, blow.leap);
  }
  if (fighter.striking() && fighter.mover.grounded()) fighter.body.velocity = lunge;
  if (fighter.age >= blow.wind_up + blow.active + blow.recovery) fighter.become(Stance::free);
}

void step_stance(Fighter& fighter, StreetEvents& events) {
  const auto after = [&](int length, Stance next) {
    if (fighter.age >= length) fighter.become(next);
  };
  switch (fighter.stance) {
    case Stance::attack: return step_attack(fighter, events);
    case Stance::hurt: return after(Fighter::hurt_ticks, Stance::free);
    case Stance::down: return after(Fighter::down_ticks, fighter.alive() ? Stance::rising : Stance::gone);
    case Stance::roar: return after(Fighter::roar_ticks, Stance::free);
    case Stance::rising:
      fighter.shielded.start(ticks(is_hero(fighter.kind) ? 50 : 6));
      return after(Fighter::rising_ticks, Stance::free);
    default: return;
  }
}

}  // namespace

Fighter make_fighter(Kind kind, Vec2 feet, const Box& floor) {
  const Role& role = role_of(kind);
  return {.kind = kind,
          .body = {.position = feet - Vec2{role.width / 2, footprint_depth},
                   .size = {role.width, footprint_depth},
                   .bounds = {0, floor.y, 0, floor.height}},
          .mover = {.speed = role.speed, .acceleration = 1400, .friction = 800, .jump_height = 42},
          .health = role.health};
}

void Fighter::step(const BeltControls& controls, const Solids& solids, StreetEvents& events) {
  flashing.step();
  if (frozen.running()) {
    frozen.step();
    return;
  }
  ++age;
  shielded.step();
  just_landed.step();
  step_stance(*this, events);

  const MoveEvents moved = mover.step(body, stance == Stance::free ? controls : BeltControls{}, solids);
  if (moved.jumped) events.send(Jumped{body.feet()});
  if (moved.landed == 0) return;
  just_landed.start(ticks(5));
  events.send(Landed{body.feet(), stance == Stance::flying});
  if (stance == Stance::flying) become(Stance::down);
  if (stance == Stance::attack) become(Stance::free);
}

void Fighter::become(Stance next) {
  staggers = stance == Stance::hurt && next == Stance::hurt ? staggers + 1 : 0;
  stance = next;
  age = 0;
}

void Fighter::attack(Move next) {
  become(Stance::attack);
  move = next;
  connected = false;
  if (mover.grounded()) body.velocity *= 0.4f;
}

void Fighter::take(const Blow& blow, int direction) {
  health = std::max(0, health - blow.damage);
  flashing.start(ticks(6));
  // A hero who is mobbed falls down, out of harm's way, instead of being held until beaten.
  const bool mobbed = is_hero(kind) && stance == Stance::hurt && staggers > 0;
  const bool thrown = blow.toss > 0 || !alive() || !mover.grounded() || mobbed;
  const bool armoured = stance == Stance::attack && this->blow().armoured && !recovering();
  if (armoured && alive() && (!thrown || kind == Kind::boss)) return;

  mover.facing = -direction;
  if (thrown) {
    become(Stance::flying);
    mover.launch(body, {direction * std::max(blow.push, 120.0f), 0},
                 std::max(blow.toss, alive() ? 14.0f : 26.0f));
  } else {
    become(Stance::hurt);
    mover.launch(body, {direction * blow.push, 0});
  }
}

void Fighter::face(const Fighter& other) {
  if (const int side = sign(other.body.center().x - body.center().x)) mover.facing = side;
}

bool Fighter::striking() const { return stance == Stance::attack && age >= blow().wind_up && !recovering(); }

bool Fighter::vulnerable() const {
  if (shielded.running()) return false;
  return stance == Stance::free || stance == Stance::hurt || (stance == Stance::attack && move != Move::spin);
}

Box Fighter::reach(Move with, bool either_way) const {
  const Blow& struck = blow_of(with);
  const float depth = with == Move::quake ? quake_depth : blow_depth;
  if (either_way || struck.all_round) return Box::around(body.center(), {2 * struck.reach, depth});
  return Box::around(body.center() + Vec2{mover.facing * struck.reach / 2, 0}, {struck.reach, depth});
}

bool Fighter::reaches(const Fighter& other, Move with, bool either_way) const {
  // One can jump over a blow, but not kick from above somebody's head.
  const float above = other.mover.height() - mover.height();
  const bool level = above < (with == Move::quake ? 6 : 24) && above > -38;
  return level && other.vulnerable() && reach(with, either_way).overlaps(other.body.box());
}

}  // namespace brawler
