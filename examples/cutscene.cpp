// A cutscene written from top to bottom, which saves itself at every line and goes on from there next time.
//   Enter, Space   Go on
//   Right          Pay the toll
#include <reel/reel.hpp>
#include <reel/sim/sequence.hpp>
using namespace reel;

constexpr Clip standing{.sheet = "hero.png", .frame = {50, 60}, .first = 0, .count = 1};
constexpr Clip walking{.sheet = "hero.png", .frame = {50, 60}, .first = 1, .count = 3, .time = 100ms};

struct Meeting {
  Sequence scene;
  Position hero{-50, 300};
  Animator look{standing};
  Position eye{250, 200};
  std::string line;
  int coins = 3;

  void start(Tick& tick) {
    if (tick.has_save("scene")) *this = tick.load<Meeting>("scene");
  }

  void walk_to(Sequence::Steps& steps, float x) {
    if (steps.once()) look.play(walking);
    if (steps.until(hero.x >= x)) hero.x += 3;
    if (steps.once()) look.play(standing);
  }

  void say(Sequence::Steps& steps, Tick& tick, std::string_view words) {
    if (steps.once()) {
      line = words;
      tick.save("scene", *this);
    }
    steps.until(tick.input.any_pressed());
    if (steps.once()) line.clear();
  }

  void update(Tick& tick) {
    look.step();
    scene.play([&](Sequence::Steps& steps) {
      walk_to(steps, 200);
      steps.wait(300ms);
      say(steps, tick, "Halt! This is a toll road. Two coins: right to pay, or any other key.");
      if (steps.remember(tick.input.held("right") && coins >= 2)) {
        if (steps.once()) coins -= 2;
        say(steps, tick, "Thank you. Your lamp is that way.");
        steps.glide(eye, {760, 200}, 1500ms);
        steps.wait(500ms);
        steps.glide(eye, {250, 200}, 1s);
      } else {
        say(steps, tick, coins >= 2 ? "Oh. Nobody ever pays." : "No money? Then take this, and come again.");
        if (steps.once() && coins < 2) ++coins;
      }
      walk_to(steps, 510);
      if (steps.once()) hero.teleport({-50, 300});
      steps.repeat();
    });
  }

  void draw(Canvas& canvas) const {
    canvas.set_view({.center = eye});
    canvas.draw(Backdrop{.image = "background.png"});
    canvas.draw(Image{"props.png"}, {330, 260}, {.frame = 1, .frame_size = {80, 100}});
    canvas.draw(Image{"props.png"}, {720, 260}, {.frame = 4, .frame_size = {80, 100}});
    canvas.draw(Image{"bunny.png"}, {300, 323});
    canvas.draw(look, hero);
    canvas.set_view({.center = {250, 200}});
    canvas.text(concat("Coins: ", coins), {12, 8}, {.size = 16, .outline = colors::black});
    if (line.empty()) return;
    canvas.panel({40, 130, 420, 90});
    const float shown = static_cast<float>(scene.age()) / static_cast<float>(line.size());
    canvas.text(line, {54, 142}, {.size = 16, .wrap = 392, .reveal = shown});
  }

  std::string status() const { return concat("coins=", coins, " x=", round_int(hero.x)); }
};

int main(int argc, char** argv) {
  return run<Meeting>(argc, argv, {.title = "Cutscene", .size = {500, 400}});
}
