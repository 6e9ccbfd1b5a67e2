// A shader over the whole screen: the picture's lower part becomes a lake that mirrors the rest. It needs the
// GL renderer.
//   Up, Down   Move the water line
#include <algorithm>
#include <reel/reel.hpp>
using namespace reel;

constexpr std::string_view lake = R"(
vec4 shade(vec2 pixel) {
  float depth = pixel.y - values.x;
  if (depth < 0.0) return screen(pixel);
  float ripple = sin(depth * 0.6 - time * 4.0) * (0.5 + depth * 0.04);
  return screen(vec2(pixel.x + ripple, values.x - depth)) * vec4(0.55, 0.7, 0.9, 1.0);
})";

struct Lake {
  float water_line = 180;

  void update(Tick& tick) { water_line = std::clamp(water_line + tick.input.direction().y, 135.0f, 220.0f); }

  void draw(Canvas& canvas) const {
    canvas.draw("background.png", {0, -180});
    canvas.draw("props.png", {100, 80}, {.frame_size = {80, 100}});
    canvas.draw("hero.png", {240, 120}, {.frame_size = {50, 60}});
    canvas.set_shader(lake, {water_line});
  }
};

int main(int argc, char** argv) { return run<Lake>(argc, argv, {.title = "Shader", .size = {480, 270}}); }
