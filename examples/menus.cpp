// A menu with every kind of item, for keys, pad, mouse and touch, and the ready options screen.
//   Up, Down       Choose
//   Left, Right    Change a value
//   Enter, Click   Accept
#include <reel/reel.hpp>
using namespace reel;

struct Setup {
  Menu menu{
      .title = "New burrow",
      .items = {MenuItem::field("Name", "Clover", 12), MenuItem::slider("Rabbits", 3, 1, 8),
                MenuItem::choice("Ground", {"Meadow", "Dunes", "Moor"}), MenuItem::toggle("Foxes", true),
                MenuItem::button("Continue", "no save", false), "Options", "Quit"},
      .center = Vec2{160, 68},
      .style = {.move_sound = "sounds/menu_move.wav", .accept_sound = "sounds/menu_select.wav"}};

  void update(Tick& tick) {
    menu.step(tick);
    if (menu.chosen("Options")) tick.open_options();
    if (menu.chosen("Quit")) tick.quit();
  }

  void draw(Canvas& canvas) const {
    constexpr std::array grounds{rgb(0x3e8948), rgb(0xc28569), rgb(0x68386c)};
    canvas.fill(grounds[menu["Ground"].value]);
    const int rabbits = menu["Rabbits"].value;
    for (int index = 0; index < rabbits; ++index)
      canvas.draw(Image("bunny.png"), {162 + index * 30 - rabbits * 15, 138});
    canvas.draw(menu);
  }

  std::string status() const {
    return concat("name=", menu["Name"].text, " rabbits=", menu["Rabbits"].value,
                  " foxes=", menu["Foxes"].on());
  }
};

int main(int argc, char** argv) { return run<Setup>(argc, argv, {.title = "Menus", .size = {320, 180}}); }
