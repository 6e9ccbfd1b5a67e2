// Coins that go there, wait and come back, each with another easing.
#include <reel/reel.hpp>
using namespace reel;

struct Lane {
  Name name;
  Ease curve = Ease::linear;
  Tween<Vec2> coin;
};

struct Race {
  std::vector<Lane> lanes{{"linear", Ease::linear},        {"in_quad", Ease::in_quad},
                          {"out_cubic", Ease::out_cubic},  {"in_out_sine", Ease::in_out_sine},
                          {"out_back", Ease::out_back},    {"out_elastic", Ease::out_elastic},
                          {"out_bounce", Ease::out_bounce}};

  void start(Tick&) {
    int y = 10;
    for (Lane& lane : lanes) {
      lane.coin.set({110, y})
          .to({250, y}, 1s, lane.curve)
          .wait(500ms)
          .then({110, y}, 1s, lane.curve)
          .wait(500ms)
          .loop();
      y += 24;
    }
  }

  void update(Tick&) {
    for (Lane& lane : lanes) lane.coin.step();
  }

  void draw(Canvas& canvas) const {
    for (const Lane& lane : lanes) {
      const float middle = lane.coin.value().y + 8;
      canvas.text(lane.name.text(), {8, middle}, {.vertical = VerticalAlign::middle});
      canvas.line({118, middle}, {258, middle}, rgb(0x5a6988));
      canvas.draw(Image("coin.png"), lane.coin.value(), {.frame_size = {16, 16}});
    }
  }
};

int main(int argc, char** argv) {
  return run<Race>(argc, argv, {.title = "Tweens", .size = {320, 180}, .background = rgb(0x262b44)});
}
