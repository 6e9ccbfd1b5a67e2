// A bag and a shop for mouse, touch, keys and pad, in any window.
//   Drag           Sort, buy and sell
//   Arrows, WASD   Choose
//   Enter, Space   Pick up or put down
#include <reel/reel.hpp>
#include <reel/ui/widgets.hpp>
using namespace reel;

struct Ware {
  std::string_view name, about;
  int price;
};
constexpr Ware wares[] = {{"Sword", "Only slightly cursed.", 30}, {"Shield", "Stops most things.", 24},
                          {"Bow", "Arrows not included.", 20},    {"Axe", "For trees, mainly.", 16},
                          {"Tonic", "Mends five hearts.", 8},     {"Ether", "Tastes of rain.", 9},
                          {"Apple", "Mends one heart.", 1},       {"Bread", "Baked this week.", 2},
                          {"Key", "It must fit something.", 12},  {"Ring", "Hums near water.", 45},
                          {"Emerald", "As green as envy.", 60},   {"Scroll", "Read it aloud.", 14}};
constexpr WidgetTheme oak{.panel = {"oak_panel.png"},
                          .button = {"oak_button.png"},
                          .pressed = {"oak_pressed.png"},
                          .well = {"oak_well.png"},
                          .text = rgb(0xfff0b4),
                          .disabled = rgb(0xc88452)};
constexpr int none = -1;

WidgetIcon icon_of(int ware) { return ware == none ? WidgetIcon{} : WidgetIcon{"items.png", ware, {16, 16}}; }
std::string tip_of(int ware) { return ware == none ? "" : concat(wares[ware].name, "\n", wares[ware].about); }

struct Market {
  std::vector<int> bag{0, 4, 4, 6, 8, 1, 10};
  int gold = 50;
  Widgets widgets;

  void start(Tick&) { bag.resize(20, none); }

  void layout(WidgetLayout& ui) const {
    ui.set_theme(oak);
    ui.panel([&] {
      ui.row([&] {
        ui.heading("Market", {.grow = 1, .text_scale = 2});
        ui.image({"coin.png", 0, {16, 16}});
        ui.heading(concat(gold));
      });
      ui.flow([&] {
        ui.grid(5, [&] {
          for (int at = 0; at < std::ssize(bag); ++at)
            ui.slot({"bag", at}, icon_of(bag[at]), {.tooltip = tip_of(bag[at])});
        });
        ui.list("shop", {.takes_drops = true, .width = 140, .rows = 4}, [&] {
          for (int ware = 0; ware < std::ssize(wares); ++ware)
            ui.button({"ware", ware}, wares[ware].name,
                      {.icon = icon_of(ware),
                       .remark = concat(wares[ware].price),
                       .tooltip = tip_of(ware),
                       .enabled = wares[ware].price <= gold,
                       .draggable = true});
        });
      });
    });
  }

  void update(Tick& tick) {
    widgets.step(tick, *this);
    if (const auto move = widgets.dropped("bag", "bag")) std::swap(bag[move->from], bag[move->to]);
    if (const auto sale = widgets.dropped("bag", "shop"))
      gold += wares[std::exchange(bag[sale->from], none)].price;
    if (const auto deal = widgets.dropped("ware", "bag"); deal && bag[deal->to] == none) {
      bag[deal->to] = deal->from;
      gold -= wares[deal->from].price;
    }
  }

  void draw(Canvas& canvas) const {
    canvas.draw(Backdrop{.image = "oak_cloth.png", .repeat_y = true});
    canvas.draw(widgets, *this);
  }
};

int main(int argc, char** argv) {
  return run<Market>(argc, argv, {.title = "Inventory", .size = {320, 180}, .scaling = Scaling::expand});
}
