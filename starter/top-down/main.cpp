// Rooms seen from above, coins to gather and slimes to avoid. The level is assets/level.txt: save it while
// the game runs.
#include <cmath>
#include <reel/reel.hpp>
using namespace reel;

constexpr Point tile{30, 30};
constexpr Clip spinning{.sheet = "coin.png", .frame = {16, 16}, .count = 6};

// These sheets have a row for each way: left, right, up and down. Its first frame stands, and four walk.
Clip figure(Image sheet, Vec2 way, bool walks) {
  const int row = std::abs(way.x) > std::abs(way.y) ? (way.x < 0 ? 0 : 1) : (way.y < 0 ? 2 : 3);
  return {.sheet = sheet, .frame = tile, .first = row * 6 + (walks ? 1 : 0), .count = walks ? 4 : 1};
}

// All that changes is in here, which is why replays and rewind (F1) need no code of ours.
struct Game {
  Grid<bool> walls;
  Pool<Box> coins;
  Pool<Body> slimes;
  Body hero{.size = {14, 12}};
  Vec2 home;
  TopDownMover mover{.speed = 110};
  Camera camera;

  void start(Tick& tick) {
    const Grid<char> marks = text_grid(File("level.txt").contents(), "level.txt");
    walls = Grid<bool>(marks.size());
    for (const Point cell : walls.cells()) {
      const char mark = marks[cell];
      const Vec2 place = cell * tile.x + Point{7, 7};
      walls[cell] = mark == '#';
      if (mark == 'o') coins.add({place, {16, 16}});
      if (mark == 's') slimes.add({.position = place, .size = hero.size, .velocity = {40, 30}});
      if (mark == '@') home = place;
    }
    hero.position.teleport(home);
    camera = {.size = tick.screen, .bounds = {{}, marks.size() * tile.x}, .smoothing = 150ms};
    camera.cut_to(hero.center());
  }

  void update(Tick& tick) {
    Solids solids;
    solids.add(walls, {.size = tile, .walled = true});
    mover.step(hero, tick.input.direction(), solids);
    camera.follow(hero);

    for (Body& slime : slimes) {
      const Vec2 lost = solids.step(slime, {.top_down = true}).lost;
      slime.velocity -= lost;  // It bounces off walls.
      if (coins.empty() || !hero.overlaps(slime)) continue;
      hero.position.teleport(home);
      tick.play("hurt.wav");
    }
    for (auto [id, coin] : coins.entries()) {
      if (!hero.box().overlaps(coin)) continue;
      coins.remove(id);
      tick.play(coins.empty() ? Sound("win.wav") : Sound("coin.wav"));
    }
    if (coins.empty() && tick.input.pressed("accept")) {
      *this = {};
      start(tick);
    }
  }

  void draw(Canvas& canvas) const {
    canvas.set_view(camera);
    for (const Point cell : walls.cells()) {
      const int frame = walls[cell] ? 4 : (cell.x + cell.y) % 2;
      canvas.draw("tiles.png", cell * tile.x, {.frame = frame, .frame_size = tile});
    }
    canvas.set_layer(1, Order::by_y);  // What stands lower on the screen is in front.
    const Duration time = ticks(canvas.tick());
    const Vec2 to_corner{-8, -17};
    for (const Box& coin : coins) canvas.draw(frame_at(spinning, time), coin.position());
    for (const Body& slime : slimes)
      canvas.draw(frame_at(figure("wanderer.png", slime.velocity, true), time), slime.position + to_corner);
    const Clip look = figure("player1.png", mover.facing, hero.velocity != Vec2{});
    canvas.draw(frame_at(look, time), hero.position + to_corner);

    canvas.reset_view();
    canvas.set_layer(2);
    const std::string news = coins.empty()
                                 ? "You win! " + key_label("accept") + " plays again"
                                 : concat(coins.size(), " coins to go. Walk with ", direction_label());
    canvas.text(news, {6, 4}, {.outline = colors::black});
  }

  std::string status() const { return coins.empty() ? "won" : concat("playing coins=", coins.size()); }
};

int main(int argc, char** argv) {
  return run<Game>(argc, argv, {.title = "Starter", .size = {480, 270}, .id = "starter", .icon = "icon.png"});
}
