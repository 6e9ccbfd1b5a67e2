// A render target: lights are added up on a dark picture, which then multiplies the scene.
#include <reel/reel.hpp>
using namespace reel;

void draw_light(Canvas& canvas, Position center, float radius, Color color) {
  for (const float share : {1.0f, 0.85f, 0.7f, 0.5f}) {
    canvas.circle(center, radius * share, color.faded(0.22f), {.blend = Blend::add});
  }
}

struct Lights {
  Position torch{130, 190};

  void update(Tick& tick) {
    torch += tick.input.direction() * 3;
    if (tick.input.pointer_moved()) torch = tick.input.pointer();
  }

  void draw(Canvas& canvas) const {
    canvas.draw("background.png", {0, -130});
    canvas.draw("props.png", {310, 130}, {.frame = 4, .frame_size = {80, 100}});
    const Picture light = canvas.render(canvas.size(), [&](Canvas& night) {
      night.fill(rgb(0x20244a));
      draw_light(night, {350, 150}, 100, colors::yellow);
      draw_light(night, torch, 70, colors::white);
    });
    canvas.draw(light, {}, {.blend = Blend::multiply});
  }
};

int main(int argc, char** argv) { return run<Lights>(argc, argv, {.title = "Lights", .size = {480, 270}}); }
