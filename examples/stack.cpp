// Rigid bodies: a stack to knock down.
//   Click          Throw a ball at the pointer
//   Enter, Space   Build again
#include <reel/physics.hpp>
#include <reel/reel.hpp>
using namespace reel;

// A body's tag is its place in this list.
enum Thing { crate, stone, beam, ball };
constexpr Image pictures[] = {"physics/crate.png", "physics/stone.png", "physics/beam.png",
                              "physics/ball.png"};
constexpr Box lawn{-200, 240, 880, 30};
constexpr Vec2 sling{50, 190};

Physics castle() {
  Physics physics;
  const auto put = [&](Thing thing, Vec2 place, Vec2 size, float density) {
    physics.add({.position = place, .tag = thing}, Box::around({}, size), {.density = density});
  };
  for (int storey = 0; storey < 3; ++storey) {
    for (int room = 0; room < 3 - storey; ++room) {
      const Vec2 floor{290 + storey * 31 + room * 62, 240 - storey * 50};
      for (const int side : {-20, 20}) {
        put(storey == 0 ? stone : crate, floor + Vec2{side, -10}, {20, 20}, storey == 0 ? 3 : 1);
        put(crate, floor + Vec2{side, -30}, {20, 20}, 1);
      }
      put(beam, floor + Vec2{0, -45}, {60, 10}, 1);
    }
  }
  return physics;
}

struct Stack {
  Physics physics = castle();
  Particles dust;
  Vec2 aim{300, 110};

  void update(Tick& tick) {
    if (tick.input.pressed("accept")) physics = castle();
    if (tick.input.pointer_moved()) aim = tick.input.pointer();
    if (tick.input.pressed("click") || tick.number == 60) {
      const Vec2 velocity = (aim - sling).normalized() * 620;
      physics.add({.position = sling, .velocity = velocity, .spin_damping = 1, .tag = ball}, Circle{{}, 8},
                  {.density = 12, .bounce = 0.2f});
    }
    physics.step(Solids().add(lawn));

    float hardest = 0;
    for (const RigidContact& contact : physics.began()) {
      if (contact.speed > 100) dust.emit({.count = 5, .color = colors::white}, contact.point);
      hardest = std::max(hardest, contact.speed);
    }
    if (hardest > 100) tick.play("sounds/push.wav", {.volume = std::min(hardest / 600, 1.0f)});
    dust.step();
    for (const auto [id, body] : physics.bodies()) {
      if (body.position.y > 400) physics.remove(id);
    }
  }

  void draw(Canvas& canvas) const {
    canvas.rectangle(lawn, rgb(0x4f9d4a));
    canvas.line(sling, {sling.x, lawn.y}, rgb(0x6b4226), {.width = 3});
    for (int dot = 0; dot < 6; ++dot)
      canvas.circle(sling + (aim - sling).normalized() * (dot * 9.0f), 2, colors::white);
    for (const auto [id, body] : physics.bodies()) draw_body(canvas, body, pictures[body.tag]);
    canvas.draw(dust);
    canvas.text("Click to throw.  Enter builds it again.", {6, 6}, {.outline = colors::black});
  }

  std::string status() const {
    int high = 0;
    for (const auto [id, body] : physics.bodies()) high += body.position.y < 140 ? 1 : 0;
    return concat("high=", high);
  }
};

int main(int argc, char** argv) {
  return run<Stack>(argc, argv, {.title = "Stack", .size = {480, 270}, .background = rgb(0x8fd3ff)});
}
