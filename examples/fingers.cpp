// Dragging and zooming, by fingers or the mouse.
//   Drag           Move the picture
//   Pinch, Wheel   Zoom
#include <algorithm>
#include <reel/reel.hpp>
using namespace reel;

struct Fingers {
  Vec2 corner{160, 90};
  float zoom = 1;
  std::vector<Vec2> marks;

  void update(Tick& tick) {
    const Input& input = tick.input;
    const float wanted =
        std::clamp(zoom * input.pinch() * (1 + 0.1f * static_cast<float>(input.wheel())), 0.25f, 6.0f);
    // What lies between the fingers stays there.
    corner = input.pinch_center() + (corner + input.drag() - input.pinch_center()) * (wanted / zoom);
    zoom = wanted;
    marks.clear();
    for (int index = 0; index < max_fingers; ++index) {
      if (const Input::Finger finger = input.finger(index); finger.down) marks.push_back(finger.position);
    }
  }

  void draw(Canvas& canvas) const {
    for (const Point cell : cells({0, 0, 16, 9})) {
      const Color color = (cell.x + cell.y) % 2 == 0 ? rgb(0x3e8948) : rgb(0x63c74d);
      canvas.rectangle(corner + Vec2(cell) * 20 * zoom, Vec2{20, 20} * zoom, color);
    }
    for (const Vec2 mark : marks) canvas.circle(mark, 30, colors::white.faded(0.5f));
    canvas.text(input_device() == InputDevice::touch ? "Drag, and pinch" : "Drag, and turn the wheel", {4, 4},
                {.size = 16});
  }

  std::string status() const {
    return concat("x=", round_int(corner.x), " y=", round_int(corner.y), " zoom=", zoom);
  }
};

int main(int argc, char** argv) { return run<Fingers>(argc, argv, {.title = "Fingers"}); }
