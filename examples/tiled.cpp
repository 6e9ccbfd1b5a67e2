// A level saved by Tiled: its tiles are the ground, its objects the coins, and its sky has parallax.
//   Left, Right   Run
//   Up            Jump
#include <reel/reel.hpp>
using namespace reel;

constexpr Image bunny_picture = "bunny.png";

struct Meadow {
  TileMap map{"meadow.tmx"};
  Body bunny{.position = map.object("start").position,
             .size = map.object("start").box.size(),
             .bounds = map.bounds()};
  PlatformerMover legs{.speed = 180, .jump_height = 100};
  Camera camera{.size = {500, 400}, .bounds = map.bounds()};
  int score = 0;

  void update(Tick& tick) {
    const Vec2 held = tick.input.direction();
    legs.step(bunny, {.run = static_cast<float>(sign(held.x)), .jump = held.y < 0}, Solids().add(map));
    for (const MapObject& coin : map.objects("coin")) {
      if (!coin.box.overlaps(bunny.box())) continue;
      score += coin.properties["worth"].as_int();
      map.remove(coin);
    }
    camera.follow(bunny);
  }

  void draw(Canvas& canvas) const {
    canvas.set_view(camera);
    canvas.draw(map);
    canvas.draw(bunny_picture, bunny.position);
    canvas.reset_view();
    canvas.text(concat(map.properties()["title"].as_text(), ": ", score), {8, 8},
                {.size = 16, .outline = colors::black});
  }

  std::string status() const { return concat("score=", score); }
};

int main(int argc, char** argv) { return run<Meadow>(argc, argv, {.title = "Tiled", .size = {500, 400}}); }
