// Two scenes, and each kind of transition between them.
//   Arrows, WASD   Choose, and move
//   Enter, Click   Accept
//   Esc            Go back to the title
#include <reel/reel.hpp>
using namespace reel;

struct Game;

struct Title {
  Menu menu{.title = "Go by", .items = {"Fade", "Wipe", "Iris", "Diamonds"}};

  void update(Tick& tick, Game& game);
  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x124e89));
    canvas.draw(menu);
  }
};

struct Meadow {
  Transition way_back;
  Position bunny{147, 72};

  void update(Tick& tick, Game& game);
  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x3e8948));
    canvas.draw(Image("bunny.png"), bunny);
    canvas.text("Esc goes back", {160, 160}, {.align = Align::center});
  }
};

struct Game {
  Scenes<Title, Meadow> scenes;

  void update(Tick& tick) { scenes.step(tick, *this); }
  void draw(Canvas& canvas) const { canvas.draw(scenes); }
  std::string status() const { return scenes.is<Title>() ? "title" : "meadow"; }
};

void Title::update(Tick& tick, Game& game) {
  menu.step(tick);
  if (!menu.chosen()) return;
  const Transition way{.curtain = static_cast<Curtain>(menu.selected), .time = 800ms};
  game.scenes.go(Meadow{way}, way);
}

void Meadow::update(Tick& tick, Game& game) {
  bunny += tick.input.direction() * 2;
  if (tick.input.pressed("back")) game.scenes.go(Title{}, way_back);
}

int main(int argc, char** argv) { return run<Game>(argc, argv, {.title = "Scenes", .size = {320, 180}}); }
