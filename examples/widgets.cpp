// Tabs, a field, sliders, bars, cards, a question and a widget of its own, which lay themselves out.
//   Arrows, WASD   Choose, and change a value
//   Enter, Click   Accept
#include <reel/reel.hpp>
#include <reel/ui/widgets.hpp>
using namespace reel;

// A widget of our own: one to five hearts, set by a click, a drag, or left and right.
struct Hearts {
  static constexpr WidgetSteering steering = WidgetSteering::across;
  int count = 3;

  Point size() const { return {50, 11}; }

  void update(const WidgetUse& use) {
    count = std::clamp(use.pointer ? ceil_int(use.pointer->x * 5) : count + use.steer.x, 1, 5);
  }

  void draw(Canvas& canvas, const WidgetView& view) const {
    TextStyle style = view.text;
    style.align = Align::center;
    style.vertical = VerticalAlign::middle;
    for (int heart = 0; heart < 5; ++heart) {
      style.color = heart < count ? colors::red : view.theme.disabled;
      canvas.text("♥", {view.box.x + view.box.width * (2 * heart + 1) / 10, Box(view.box).center().y}, style);
    }
  }
};

enum class Ground { meadow, dunes, moor };

struct Rabbit {
  std::string name = "Clover";
  Ground home = Ground::meadow;
  int speed = 6;
  bool brave = true;
  Hearts hearts;
  int gift = 0;
};

struct Burrow {
  Rabbit rabbit;
  Widgets widgets;

  void lay_out_rabbit(WidgetLayout& ui) const {
    ui.flow({.gap = 8}, [&] {
      ui.column({.anchor = WidgetAnchor::center}, [&] {
        ui.image({"bunny.png"});
        ui.label(rabbit.name, {.width = 64, .align = Align::center, .verbatim = true});
        ui.bar(static_cast<float>(rabbit.speed) / 10, {.color = colors::green});
        ui.bar(static_cast<float>(rabbit.hearts.count) / 5, {.color = colors::red});
      });
      ui.column({.grow = 1, .gap = 1}, [&] {
        ui.field("name", "Name", rabbit.name, 10);
        ui.choice("home", "Home", static_cast<int>(rabbit.home), {"Meadow", "Dunes", "Moor"});
        ui.slider("speed", "Speed", rabbit.speed, 0, 10);
        ui.toggle("brave", "Brave", rabbit.brave, {.tooltip = "A brave rabbit goes out at night."});
        ui.row({.padding = 4}, [&] {
          ui.label("Hearts", {.grow = 1});
          ui.add("hearts", rabbit.hearts);
        });
      });
    });
  }

  void lay_out_gifts(WidgetLayout& ui) const {
    constexpr std::array names{"Apple", "Bread", "Key"};
    constexpr std::array notes{"Starts the day well.", "Lasts a whole week.", "Opens the garden gate."};
    ui.grid(3, [&] {
      for (int gift = 0; gift < 3; ++gift) {
        ui.card({"gift", gift}, {.selected = gift == rabbit.gift}, [&] {
          ui.image({"items.png", 6 + gift, {16, 16}}, {.width = 32});
          ui.heading(names[gift], {.align = Align::center});
          ui.label(notes[gift], {.width = 70, .align = Align::center});
        });
      }
    });
  }

  void layout(WidgetLayout& ui) const {
    ui.set_theme({.move_sound = "sounds/menu_move.wav", .accept_sound = "sounds/menu_select.wav"});
    ui.panel([&] {
      ui.tabs("page", [&] {
        ui.tab("rabbit", "Rabbit", [&] { lay_out_rabbit(ui); });
        ui.tab("gifts", "Gifts", [&] { lay_out_gifts(ui); });
        ui.tab("diary", "Diary", [&] {
          ui.list("days", {.rows = 3, .padding = 5}, [&] {
            for (int day = 1; day <= 30; ++day)
              ui.label(concat("Day ", day, ". Dug ", day * 7 % 11, " paces."));
          });
        });
      });
      ui.row({.align = Align::right}, [&] {
        ui.button("reset", "Start again", {.tooltip = "Forgets this rabbit."});
        ui.button("options", "Options");
      });
    });
    ui.question("really", "Forget this rabbit?");
  }

  void update(Tick& tick) {
    widgets.step(tick, *this);
    widgets.read("name", rabbit.name);
    widgets.read("home", rabbit.home);
    widgets.read("speed", rabbit.speed);
    widgets.read("brave", rabbit.brave);
    widgets.read("hearts", rabbit.hearts);
    if (const auto gift = widgets.chosen("gift")) rabbit.gift = *gift;
    if (widgets.chosen("options")) tick.open_options();
    if (widgets.chosen("reset")) widgets.open("really");
    if (widgets.chosen("really")) rabbit = {};
  }

  void draw(Canvas& canvas) const {
    constexpr std::array grounds{rgb(0x3e8948), rgb(0xc28569), rgb(0x68386c)};
    canvas.fill(grounds[static_cast<int>(rabbit.home)]);
    canvas.draw(widgets, *this);
  }

  std::string status() const {
    return concat("name=", rabbit.name, " speed=", rabbit.speed, " hearts=", rabbit.hearts.count,
                  " gift=", rabbit.gift);
  }
};

int main(int argc, char** argv) {
  return run<Burrow>(argc, argv, {.title = "Widgets", .size = {320, 180}, .scaling = Scaling::expand});
}
