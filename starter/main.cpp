// A fox, some ledges and coins to gather. The level is assets/level.txt: save it while the game runs.
#include <reel/reel.hpp>
using namespace reel;

constexpr Clip standing{.sheet = "hero.png", .frame = {24, 24}, .count = 4, .time = 160ms};
constexpr Clip running{.sheet = "hero.png", .frame = {24, 24}, .first = 6, .count = 6, .time = 70ms};
constexpr Clip jumping{.sheet = "hero.png", .frame = {24, 24}, .first = 12, .count = 1};
constexpr Clip spinning{.sheet = "coin.png", .frame = {16, 16}, .count = 6};
constexpr Point tile{16, 16};

// All that changes is in here, which is why replays and rewind (F1) need no code of ours.
struct Game {
  Grid<bool> ground;
  Pool<Box> coins;
  Body hero{.size = {10, 18}};
  PlatformerMover mover;
  Animator look{standing};
  Camera camera;

  void start(Tick& tick) {
    const Grid<char> marks = text_grid(File("level.txt").contents(), "level.txt");
    ground = Grid<bool>(marks.size());
    for (const Point cell : ground.cells()) {
      const char mark = marks[cell];
      ground[cell] = mark == '#';
      if (mark == 'o' || mark == 'O') coins.add({cell * tile.x, tile});
      if (mark == '@') hero.position = cell * tile.x - Point{0, 2};
    }
    camera = {.size = tick.screen, .bounds = {{}, marks.size() * tile.x}, .smoothing = 150ms};
    camera.cut_to(hero.center());
  }

  void update(Tick& tick) {
    Solids solids;
    solids.add(ground, {.size = tile, .walled = true});
    const float steer = tick.input.direction().x;
    if (mover.step(hero, {.run = steer, .jump = tick.input.held("jump")}, solids).jumped)
      tick.play("jump.wav");
    look.play(!hero.touching.bottom ? jumping : steer != 0 ? running : standing);
    look.step();
    camera.follow(hero);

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
    canvas.draw(Backdrop{.image = "meadow_sky.png", .parallax = {0.05, 0}});
    canvas.draw(Backdrop{.image = "meadow_far.png", .parallax = {0.2, 0}});
    for (const Point cell : ground.cells()) {
      if (ground[cell])
        canvas.draw("meadow_tiles.png", cell * tile.x, {.frame = edges(cell), .frame_size = tile});
    }
    for (const Box& coin : coins) canvas.draw(frame_at(spinning, ticks(canvas.tick())), coin.position());
    canvas.draw(look, hero.position - Vec2{7, 6}, {.flip_x = mover.facing < 0});

    canvas.reset_view();
    const std::string news = coins.empty()
                                 ? "You win! " + key_label("accept") + " plays again"
                                 : concat(coins.size(), " coins to go. ", key_label("jump"), " jumps");
    canvas.text(news, {6, 4}, {.outline = colors::black});
  }

  // The sheet's first 16 tiles are ground, numbered by which sides are open.
  int edges(Point cell) const {
    const auto open = [&](Point side) { return ground.get(cell + side, true) ? 0 : 1; };
    return open({0, -1}) + 2 * open({1, 0}) + 4 * open({0, 1}) + 8 * open({-1, 0});
  }

  std::string status() const { return coins.empty() ? "won" : concat("playing coins=", coins.size()); }
};

int main(int argc, char** argv) {
  return run<Game>(argc, argv,
                   {.title = "Starter",
                    .size = {320, 180},
                    .actions = {{"jump", {Key::space, Key::z}}},
                    .id = "starter",
                    .icon = "icon.png"});
}
