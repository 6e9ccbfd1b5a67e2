// Materials on a sprite: an outline, a palette swap, a dissolve and a mask. They work on both renderers.
//   Left, Right   Change the outfit
#include <reel/reel.hpp>
using namespace reel;

constexpr Image hero = "hero.png";

struct Materials {
  int outfit = 1;

  void update(Tick& tick) {
    outfit = wrap(outfit + tick.input.pressed("right") - tick.input.pressed("left"), 4);
  }

  void draw(Canvas& canvas) const {
    const float seconds = (static_cast<float>(canvas.tick()) + canvas.fraction()) * tick_seconds;
    const DrawOptions walk{.frame = 1 + canvas.tick() / 8 % 3, .frame_size = {50, 60}};
    canvas.draw("background.png", {0, -230});

    canvas.draw(hero, {15, 70}, walk, {.outline = colors::white, .outline_width = 2});
    canvas.draw(hero, {95, 70}, walk, {.palette = "coats.png", .palette_row = outfit});
    canvas.draw(hero, {175, 70}, walk,
                {.dissolve = 0.5f - 0.6f * cosine(seconds * 1.5f), .dissolve_edge = colors::orange});

    // A material also takes a Picture, so it can work on several things as one.
    const Picture cave = canvas.render({64, 64}, [&](Canvas& inside) {
      inside.fill(rgb(0x2c2a4e));
      inside.draw(hero, {7 + 20 * sine(seconds), 6}, walk);
    });
    canvas.draw(cave, {248, 66}, {}, {.mask = "keyhole.png"});

    int x = 40;
    for (const char* name : {"outline", "← palette →", "dissolve", "mask"}) {
      canvas.text(name, {x, 146}, {.align = Align::center, .outline = colors::black});
      x += 80;
    }
  }
};

int main(int argc, char** argv) {
  return run<Materials>(argc, argv, {.title = "Materials", .size = {320, 170}});
}
