// Sound that lasts: an engine that follows the speed, a fountain with a place, and a tunnel that echoes.
//   Arrows, WASD   Drive
//   Enter, Space   Set off a blast in the quarry
#include <reel/reel.hpp>
using namespace reel;

constexpr Sound engine = "sounds/engine.wav";
constexpr Sound water = "sounds/water.wav";
constexpr Sound blast = "sounds/blast.wav";

constexpr Vec2 fountain{50, 60};
constexpr Vec2 quarry{160, 30};
constexpr Box tunnel{220, 40, 80, 90};
constexpr float top_speed = 120;

struct Drive {
  Body car{.position = {140, 100}, .size = {10, 10}, .bounds = Box{0, 0, 320, 180}};

  void update(Tick& tick) {
    car.velocity = approach(car.velocity, tick.input.direction() * top_speed, 2);
    car.step();
    if (tick.input.pressed("accept")) tick.play_at(blast, quarry);
  }

  // Says what sounds now. Reel starts, glides and stops whatever differs from the last frame.
  void sound(Speakers& speakers) const {
    speakers.listen(car.center(), {.range = 240});
    speakers.loop(engine, {.volume = 0.5f, .pitch = 1 + 1.5f * car.velocity.length() / top_speed});
    speakers.loop(water, {.place = fountain, .range = 140});
    speakers.effect(blast, {.copies = 2});
    if (tunnel.contains(car.center())) speakers.bus("effects", {.low_pass = 900, .reverb = 0.6f});
  }

  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x257179));
    canvas.circle(fountain, 12, rgb(0x73eff7));
    canvas.circle(quarry, 8, rgb(0x94b0c2));
    canvas.rectangle(tunnel, rgb(0x1a1c2c));
    canvas.circle(car.center(), 5, rgb(0xffcd75));
    canvas.text("Arrows: drive to the fountain or the tunnel\nSpace: blast in the quarry", {160, 148},
                {.align = Align::center});
  }
};

int main(int argc, char** argv) { return run<Drive>(argc, argv, {.title = "Engine", .size = {320, 180}}); }
