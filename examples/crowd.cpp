// Overlaps among thousands of bodies: dots light up where they touch, and a sensor counts those that enter
// it.
//   Arrows, WASD   Move the sensor
#include <reel/reel.hpp>
using namespace reel;

struct Dot {
  Body body;
  bool touched = false;
};

struct Crowd {
  Pool<Dot> dots;
  Body net{.position = {280, 140}, .size = {80, 80}};
  Sensor<Id<Dot>> in_net;
  int entries = 0;

  void update(Tick& tick) {
    const Box world{{0, 0}, tick.screen};
    while (dots.size() < 3000) {
      const Vec2 place{tick.rng.real(0, world.width), tick.rng.real(0, world.height)};
      const Vec2 velocity = Vec2::from_angle(tick.rng.real(0, 2 * pi)) * 20;
      dots.add({{.position = place, .size = {3, 3}, .velocity = velocity}});
    }
    for (Dot& dot : dots) {
      dot.body.step();
      if (!world.contains(dot.body.center())) dot.body.velocity *= -1;
      dot.touched = false;
    }
    for (auto [a, b] : overlapping(dots)) dots[a].touched = dots[b].touched = true;

    net.velocity = tick.input.direction() * 150;
    net.step();
    in_net.sense(net.box(), dots);
    entries += static_cast<int>(in_net.entered().size());
  }

  void draw(Canvas& canvas) const {
    for (auto [id, dot] : dots.entries()) {
      const Color calm = in_net.contains(id) ? colors::green : colors::blue;
      canvas.rectangle(dot.body.position, dot.body.size, dot.touched ? colors::yellow : calm);
    }
    canvas.rectangle(net.position, net.size, colors::white, {.outline = 1});
    canvas.rectangle({0, 0, canvas.size().x, 16}, colors::black);
    canvas.text(concat("Move the net.  Inside: ", in_net.inside().size(), "  Entered: ", entries), {4, 3});
  }
};

int main(int argc, char** argv) { return run<Crowd>(argc, argv, {.title = "Crowd", .size = {640, 360}}); }
