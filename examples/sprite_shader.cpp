// Your own shaders, on a sprite and on a layer. Save assets/shaders/*.glsl while it runs, and it changes. It
// needs the GL renderer.
//   Up, Down   Fade the hologram
#include <algorithm>
#include <reel/reel.hpp>
using namespace reel;

constexpr int plants = 1;

struct Shaders {
  float strength = 1;

  void update(Tick& tick) { strength = std::clamp(strength - tick.input.direction().y * 0.03f, 0.0f, 1.0f); }

  void draw(Canvas& canvas) const {
    canvas.draw("background.png", {0, -230});

    canvas.set_layer(plants);
    canvas.set_layer_shader(plants, "shaders/wind.glsl", {{"ground", 130}});
    for (const int x : {10, 80, 230})
      canvas.draw("props.png", {x, 30}, {.frame = x == 80 ? 2 : 0, .frame_size = {80, 100}});

    canvas.set_layer(plants + 1);
    canvas.set_sprite_shader("shaders/hologram.glsl", {{"glow", rgb(0x50a0ff)}, {"strength", strength}});
    canvas.draw("hero.png", {165, 70}, {.frame_size = {50, 60}});
  }
};

int main(int argc, char** argv) {
  return run<Shaders>(argc, argv, {.title = "Sprite shaders", .size = {320, 170}});
}
