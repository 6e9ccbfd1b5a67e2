// Hinges and a mover together: a rope bridge that sags under a hero and his crates.
//   Left, Right    Run
//   Up             Jump
//   Drag           Pull things about
//   Enter, Space   Cut the bridge, or mend it
#include <reel/physics.hpp>
#include <reel/reel.hpp>
using namespace reel;

enum Thing { plank, crate };
constexpr Image pictures[] = {"physics/plank.png", "physics/crate.png"};
constexpr std::array<Box, 2> cliffs{{{0, 150, 112, 120}, {368, 150, 112, 120}}};
constexpr int planks = 16;

struct Gorge {
  Physics physics;
  std::vector<JointId> knots;
  JointId hand;
  Body hero{.position = {20, 114}, .size = {18, 36}, .bounds = {0, 0, 480, 0}};
  PlatformerMover legs;

  void build() {
    *this = {};
    const auto knot = [](int index) { return Vec2{112 + 16 * index, 153 + index * (planks - index) / 4.0}; };
    RigidId last;
    for (int index = 0; index < planks; ++index) {
      const Vec2 from = knot(index);
      const Vec2 to = knot(index + 1);
      const RigidId next =
          physics.add({.position = mix(from, to, 0.5f), .angle = (to - from).angle(), .damping = 1},
                      Capsule{{-6, 0}, {6, 0}, 3}, {.density = 2});
      knots.push_back(physics.add_joint({.a = last, .b = next, .at = from}));
      last = next;
    }
    physics.add_joint({.b = last, .at = knot(planks)});
    for (const Vec2 place : {Vec2{80, 140}, Vec2{280, 60}, Vec2{284, 20}}) {
      physics.add({.position = place, .tag = crate}, Box{-10, -10, 20, 20}, {.density = 0.25f});
    }
  }

  void update(Tick& tick) {
    const Input& input = tick.input;
    if (knots.empty() || hero.position.y > 400) build();
    if (input.pressed("accept"))
      physics.contains(knots[planks / 2]) ? physics.remove(knots[planks / 2]) : build();

    if (!input.held("click")) physics.remove(hand);
    if (input.pressed("click")) {
      const std::vector<RigidId> under = physics.overlapping(Circle{input.pointer(), 4});
      if (!under.empty())
        hand = physics.add_joint(
            {.kind = JointKind::drag, .b = under[0], .at = input.pointer(), .motor = {.force = 2e6f}});
    }
    if (physics.contains(hand)) physics[hand].to = input.pointer();

    Solids solids;
    solids.add(cliffs).add(physics);
    const float run = input.direction().x;
    legs.step(hero, {.run = run, .jump = input.held("up")}, solids);
    physics.step(solids, {{.body = hero, .wanted_velocity = {run * legs.speed, 0}}});
  }

  void draw(Canvas& canvas) const {
    for (const Box& cliff : cliffs) {
      canvas.rectangle(cliff, rgb(0x7a5230));
      canvas.rectangle({cliff.x, cliff.y, cliff.width, 6}, rgb(0x4f9d4a));
    }
    for (const auto [id, body] : physics.bodies()) draw_body(canvas, body, pictures[body.tag]);
    for (const auto [id, joint] : physics.joints()) canvas.circle(physics.anchors(id)[1], 2, rgb(0xf4e3b2));
    canvas.draw("bunny.png", legs.feet(hero) - Vec2{13, 37});
    canvas.text("Arrows run and jump.  Drag things.  Enter cuts the rope.", {6, 6},
                {.outline = colors::black});
  }

  std::string status() const {
    return concat("x=", round_int(hero.feet().x), " y=", round_int(hero.feet().y));
  }
};

int main(int argc, char** argv) {
  return run<Gorge>(argc, argv, {.title = "Bridge", .size = {480, 270}, .background = rgb(0x8fd3ff)});
}
