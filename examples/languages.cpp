// A game in five languages, from .po files and a table. It starts in the system's, and changes as it runs.
//   Up, Down       Choose
//   Enter, Click   Accept
#include <reel/reel.hpp>
#include <reel/run/languages.hpp>
using namespace reel;

struct Collector {
  // A menu translates its labels as it shows them, so the state is the same in every language.
  Menu menu{.items = {"Take a coin", "Next language", "Options"}, .center = Vec2{160, 128}};
  std::string name = "Pip";
  int coins = 1;

  void update(Tick& tick) {
    menu.step(tick);
    if (menu.chosen("Take a coin")) ++coins;
    if (menu.chosen("Options")) tick.open_options();
    if (!menu.chosen("Next language")) return;
    const std::vector<GameLanguage> all = game_languages();
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (all[index].tag == tick.input.language()) tick.set_language(all[(index + 1) % all.size()].tag);
    }
  }

  void draw(Canvas& canvas) const {
    canvas.text(tr("Hello, {name}!", {{"name", name}}), {160, 12}, {.size = 16, .align = Align::center});
    for (int coin = 0; coin < std::min(coins, 16); ++coin)
      canvas.draw(Image("coin.png"), {160 + 18 * coin - 9 * std::min(coins, 16), 42},
                  {.frame_size = {16, 16}});
    canvas.text(tr("You have {count} coin.", "You have {count} coins.", coins), {160, 68},
                {.color = colors::yellow, .align = Align::center});
    canvas.draw(menu);
  }

  std::string status() const { return concat(current_language(), " coins=", coins); }
};

int main(int argc, char** argv) {
  return run<Collector>(argc, argv,
                        {.title = "Languages",
                         .size = {320, 180},
                         .background = rgb(0x262b44),
                         .resolution = Resolution::window,
                         .translations = "languages",
                         .fallback_fonts = Font("scripts.ttf")});
}
