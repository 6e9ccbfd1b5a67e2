// Reel's side of the browser benchmark: ordinary sprites that bounce, written as a game would write them.
#include <reel/reel.hpp>
using namespace reel;

constexpr Image picture = "dot.png";
constexpr int count = 100000;
constexpr Vec2 room{636, 356};

struct Dot {
  Position position;
  Vec2 speed;
};

struct Sprites {
  std::vector<Dot> dots;

  void start(Tick&) {
    for (int i = 0; i < count; ++i) {
      dots.push_back({Vec2{i * 7 % 631, i * 13 % 353}, {i % 5 - 2.5f, i % 7 - 3.5f}});
    }
  }
  void update(Tick&) {
    for (Dot& each : dots) {
      each.position += each.speed;
      if (each.position.x < 0 || each.position.x > room.x) each.speed.x = -each.speed.x;
      if (each.position.y < 0 || each.position.y > room.y) each.speed.y = -each.speed.y;
    }
  }
  void draw(Canvas& canvas) const {
    for (const Dot& each : dots) canvas.draw(picture, each.position);
  }
};

int main(int argc, char** argv) { return run<Sprites>(argc, argv, {.title = "Sprites", .size = {640, 360}}); }
