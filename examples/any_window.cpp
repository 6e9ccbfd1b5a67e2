// A low-resolution world that fills any window and glides, under a crisp interface.
//   Arrows, WASD   Move
//   Click          Mark a place, or press the button
#include <reel/reel.hpp>
using namespace reel;

constexpr Font round_font = "round.ttf";
constexpr Color night = rgb(0x181425);

Box button_in(Rect safe) { return {safe.right() - 54, safe.bottom() - 18, 50, 14}; }

struct Cellar {
  Camera camera{.size = {320, 180}};
  Body bunny{.size = {26, 37}};
  Point marked{2, 1};
  bool drifting = true;

  void update(Tick& tick) {
    bunny.velocity = tick.input.direction() * 60 + Vec2{drifting ? 5 : 0, 0};
    bunny.step();
    camera.size = tick.screen;  // It follows the window's shape.
    camera.follow(bunny);
    if (!tick.input.pressed("click")) return;
    const Vec2 pointer = tick.input.exact_pointer();
    if (button_in(tick.input.safe_area()).contains(pointer)) {
      drifting = !drifting;
    } else {
      marked = (camera.to_world(pointer) / 16).floor();
    }
  }

  void draw(Canvas& canvas) const {
    canvas.pixel_layer(camera, [&](Canvas& world) {
      const Box seen = world.visible();
      const Point first = (seen.position() / 16).floor();
      for (const Point cell :
           cells({first.x, first.y, ceil_int(seen.width / 16) + 1, ceil_int(seen.height / 16) + 1})) {
        const int look = cell == marked                           ? 5
                         : (cell.x & 7) == 3 && (cell.y & 3) == 2 ? 2
                                                                  : (cell.x * 3 + cell.y) % 4 == 0;
        world.draw("sokoban.png", cell * 16, {.frame = look, .frame_size = {16, 16}});
      }
    });
    canvas.set_view(camera);
    canvas.draw("bunny.png", bunny.position);  // Out here it moves by real pixels, as the camera does.
    canvas.reset_view();

    const Rect safe = canvas.safe_area();
    const Box button = button_in(safe);
    canvas.text(concat("The game sees ", canvas.size().x, " by ", canvas.size().y, " pixels, each ",
                       canvas.pixel_ratio(), " of the window's.\nThis text is six of them high."),
                safe.position() + Point{4, 3}, {.font = round_font, .size = 6, .outline = night});
    canvas.rectangle(button, night.faded(0.8f));
    canvas.rectangle(button, colors::white, {.outline = 0.5f});
    canvas.text(drifting ? "Stand still" : "Drift", button.center(),
                {.font = round_font, .size = 8, .align = Align::center, .vertical = VerticalAlign::middle});
  }

  std::string status() const {
    return concat(drifting ? "drifting" : "still", " marked=", marked.x, ",", marked.y);
  }
};

int main(int argc, char** argv) {
  return run<Cellar>(argc, argv,
                     {.title = "Any window",
                      .size = {320, 180},
                      .scaling = Scaling::expand,
                      .resolution = Resolution::window});
}
