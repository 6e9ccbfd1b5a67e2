// A shop whose goods are the rows of a spreadsheet, and whose rules are JSON. Edit either while it runs.
//   Up, Down       Choose
//   Enter, Space   Buy
#include <reel/assets/data.hpp>
#include <reel/reel.hpp>
using namespace reel;

enum class Rarity { common, rare, legendary };

struct Ware {
  std::string name;
  Rarity rarity = Rarity::common;
  int price = 0;
  float weight = 0;
  Color color = colors::white;
};

struct ShopRules {
  std::string greeting;
  int purse = 0;
  float most_weight = 0;
  Image coin;
};

constexpr Data<std::vector<Ware>> wares = "shop/wares.csv";
constexpr Data<ShopRules> rules = "shop/rules.json";

struct Shop {
  int purse = rules->purse;
  float weight = 0;
  int row = 0;

  bool can_buy(const Ware& ware) const {
    return ware.price <= purse && weight + ware.weight <= rules->most_weight;
  }

  void update(Tick& tick) {
    const int count = static_cast<int>(wares->size());
    if (count == 0) return;
    row = (row + count + tick.input.pressed("down") - tick.input.pressed("up")) % count;
    const Ware& ware = (*wares)[row];
    if (!tick.input.pressed("accept") || !can_buy(ware)) return;
    purse -= ware.price;
    weight += ware.weight;
  }

  void draw(Canvas& canvas) const {
    canvas.text(rules->greeting, {160, 12}, {.align = Align::center});
    canvas.rectangle(Box{40, 33 + 16 * row, 240, 15}, rgb(0x3a4466));
    for (int y = 36; const Ware& ware : *wares) {
      const Color color = ware.color.faded(can_buy(ware) ? 1 : 0.4f);
      canvas.text(ware.name, {46, y}, {.color = color});
      for (int star = 0; star < static_cast<int>(ware.rarity); ++star)
        canvas.text("★", {150 + 9 * star, y}, {.color = color});
      canvas.text(concat(ware.weight, " kg"), {230, y}, {.color = color, .align = Align::right});
      canvas.text(concat(ware.price), {274, y}, {.color = color, .align = Align::right});
      y += 16;
    }
    canvas.draw(rules->coin, {40, 150}, {.frame_size = {16, 16}});
    canvas.text(concat(purse, "    ", weight, " of ", rules->most_weight, " kg"), {62, 154});
    canvas.text(concat(key_label("accept"), ": buy"), {280, 154}, {.align = Align::right});
  }

  std::string status() const { return concat("purse=", purse, " weight=", weight); }
};

int main(int argc, char** argv) {
  return run<Shop>(argc, argv, {.title = "Data", .size = {320, 180}, .background = rgb(0x262b44)});
}
