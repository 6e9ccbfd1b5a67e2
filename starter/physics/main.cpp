// Throw balls until every crate has fallen. The level is assets/level.txt: save it while the game runs.
#include <reel/physics.hpp>
#include <reel/reel.hpp>
using namespace reel;

constexpr Point tile{16, 16};
enum Tag { ball, crate };

// All that changes is in here, which is why replays and rewind (F1) need no code of ours.
struct Game {
  Grid<bool> ground;
  Physics physics;
  Vec2 sling;
  float angle = -0.5f;
  Countdown reload;
  int crates = 0;
  int throws = 0;

  void start(Tick&) {
    const Grid<char> marks = text_grid(File("level.txt").contents(), "level.txt");
    ground = Grid<bool>(marks.size());
    for (const Point cell : ground.cells()) {
      const char mark = marks[cell];
      const Vec2 middle = Box(cell * tile.x, tile).center();
      ground[cell] = mark == '#';
      if (mark == 'x') physics.add({.position = middle, .tag = crate}, Box::around({}, tile));
      if (mark == '@') sling = middle - Vec2{0, 2};
    }
    crates = physics.body_count();
  }

  Vec2 throw_velocity() const { return Vec2::from_angle(angle) * 420; }

  void update(Tick& tick) {
    const Input& input = tick.input;
    angle += input.direction().y * tick_seconds;
    if (input.pointer_moved()) angle = (input.pointer() - sling).angle();
    reload.step();
    if (crates == 0 && (input.pressed("accept") || input.pressed("click"))) {
      *this = {};
      start(tick);
    } else if (!reload.running() && (input.pressed("throw") || input.pressed("click"))) {
      physics.add({.position = sling, .velocity = throw_velocity(), .tag = ball}, Circle{{}, 9},
                  {.density = 2, .bounce = 0.3f});
      reload.start(500ms);
      ++throws;
      tick.play("jump.wav");
    }

    physics.step(Solids().add(ground, {.size = tile}));
    for (const RigidContact& contact : physics.began()) {
      if (contact.speed > 100) tick.play("land.wav");
    }
    for (auto [id, body] : physics.bodies()) {
      if (body.position.y < static_cast<float>((ground.height() + 1) * tile.y)) continue;
      if (body.tag == crate) tick.play(--crates == 0 ? Sound("win.wav") : Sound("coin.wav"));
      physics.remove(id);
    }
  }

  void draw(Canvas& canvas) const {
    canvas.draw("meadow_sky.png");
    for (const Point cell : ground.cells()) {
      if (ground[cell]) canvas.draw("meadow_tiles.png", cell * tile.x, {.frame = 31, .frame_size = tile});
    }
    for (auto [id, body] : physics.bodies()) {
      if (body.tag == ball) draw_body(canvas, body, "ball.png");
      if (body.tag == crate) draw_body(canvas, body, "meadow_tiles.png", {.frame = 30, .frame_size = tile});
    }
    for (const float time : {0.05f, 0.1f, 0.15f, 0.2f})  // Where a ball would be after so many seconds.
      canvas.circle(sling + throw_velocity() * time + physics.gravity * (time * time / 2), 2, colors::red);
    if (!reload.running()) canvas.draw("ball.png", sling - Vec2{9, 9});

    const std::string news =
        crates == 0 ? concat("You win in ", throws, "! ", key_label("accept"), " plays again")
                    : concat(crates, " crates to go. Aim, then click or press ", key_label("throw"));
    canvas.text(news, {6, 4}, {.outline = colors::black});
  }

  std::string status() const { return crates == 0 ? "won" : concat("playing crates=", crates); }
};

int main(int argc, char** argv) {
  return run<Game>(argc, argv,
                   {.title = "Starter",
                    .size = {320, 180},
                    .actions = {{"throw", {Key::space, Key::z}}},
                    .id = "starter",
                    .icon = "icon.png"});
}
