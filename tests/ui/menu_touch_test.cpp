// Menus under a finger, shared between players, and asking before they act.
#include "input/fingertip.hpp"
#include "support.hpp"
#include "ui/menu/layout.hpp"
#include "ui/menu/question.hpp"

namespace reel::test {
namespace {

struct Kiosk {
  Menu menu{.title = "Kiosk",
            .items = {"Play", MenuItem::confirm("Erase", "All will be lost."), "Help", "Quit"}};
  std::string events;

  void update(Tick& tick) {
    menu.step(tick, tick.any_player());
    if (menu.chosen()) events += menu.items[menu.selected].label + ";";
    if (menu.cancelled()) events += "back;";
  }
  void draw(Canvas& canvas) const { canvas.draw(menu); }
  std::string status() const { return events; }
};

constexpr Point kiosk_size{320, 180};

struct AtKiosk : Simulation<Kiosk> {
  AtKiosk() : Simulation({.size = kiosk_size}) {}

  void press(std::initializer_list<Name> actions, int player = 0) {
    for (const Name action : actions) {
      hold({action}, 1, player);
      step();
    }
  }
  void tap(Vec2 place) {
    point_at(place);
    press({"click"});
  }
};

Rect row_under_finger(const Menu& menu, int index) {
  const detail::Fingertip finger{40};
  const detail::Current<detail::Fingertip> current(finger);
  return detail::MenuLayout(menu, kiosk_size).row(index);
}

TEST(Questions, AButtonThatAsksFirstIsChosenOnlyOnAYes) {
  AtKiosk kiosk;
  kiosk.press({"down", "accept"});
  EXPECT_TRUE(kiosk.game().menu.editing());
  kiosk.press({"accept", "accept", "down", "back"});
  EXPECT_EQ(kiosk.status(), "") << "neither No nor going back does anything";
  EXPECT_FALSE(kiosk.game().menu.editing());
  kiosk.press({"accept", "down", "accept", "back"}, 1);
  EXPECT_EQ(kiosk.status(), "Erase;back;");
}

TEST(Questions, OneClosesIfItsButtonIsDisabled) {
  AtKiosk kiosk;
  kiosk.press({"down", "accept", "down"});
  kiosk.game().menu["Erase"].enabled = false;
  kiosk.press({"accept"});
  EXPECT_EQ(kiosk.status(), "Help;");
}

TEST(Fingers, WhatIsDrawnLargeTakesATapAnywhereOnIt) {
  AtKiosk kiosk;
  kiosk.step();
  const Rect last = row_under_finger(kiosk.game().menu, 3);
  const Point corner{last.right() - 4, last.bottom() - 4};
  const Color background = kiosk.screenshot()[corner];
  kiosk.tap(corner);
  EXPECT_EQ(kiosk.status(), "") << "a mouse has the small menu";

  kiosk.set_device(InputDevice::touch, 0, 40);
  kiosk.step();
  EXPECT_NE(kiosk.screenshot()[corner], background);
  kiosk.tap(corner);
  kiosk.tap(row_under_finger(kiosk.game().menu, 1).position());
  kiosk.tap(row_under_finger(detail::question_of(kiosk.game().menu), 2).position());
  EXPECT_EQ(kiosk.status(), "Quit;Erase;");
}

TEST(Fingers, LettersGrowOnAnUprightPhoneWhileTheyFit) {
  AtKiosk kiosk;
  const auto letters = [&](Point size, int fingertip) {
    const detail::Fingertip finger{fingertip};
    const detail::Current<detail::Fingertip> current(finger);
    return detail::MenuLayout(kiosk.game().menu, size).text.size;
  };
  // A game of 480x270 on a phone of 390x844, where 40 CSS pixels are 50 of the game's.
  EXPECT_EQ(letters({480, 1039}, 50), 16);
  EXPECT_EQ(letters({480, 1039}, 0), 8);
  EXPECT_EQ(letters({480, 270}, 50), 8);
  EXPECT_EQ(letters({320, 693}, 50), 8) << "twice as large would be too wide";
  kiosk.game().menu.items.push_back(
      MenuItem::note("This note is much too long to be shown at twice the size."));
  EXPECT_EQ(letters({480, 1039}, 50), 8);
}

TEST(Fingers, EveryChoiceOfAnyMenuIsAFingertipLargeAndOnTheScreen) {
  const std::array<MenuItem, 6> kinds{"Go",
                                      MenuItem::button("A long name", "1:00"),
                                      MenuItem::note("A note"),
                                      MenuItem::toggle("Hints"),
                                      MenuItem::slider("Music", 0, 0, 100),
                                      MenuItem::choice("Mode", {"A", "B"})};
  const std::array<Point, 3> sizes{{{320, 180}, {384, 216}, {600, 640}}};
  const AtKiosk with_assets;
  Rng rng(5);
  for (int round = 0; round < 200; ++round) {
    const Point size = rng.pick(sizes);
    const detail::Fingertip finger{rng.integer(14, size.y / 4)};
    const detail::Current<detail::Fingertip> current(finger);
    Menu menu{.title = rng.chance(0.5f) ? "Title" : "", .style = {.size = 8}};
    for (int count = rng.integer(1, 12); count > 0; --count) menu.items.push_back(rng.pick(kinds));
    menu.selected = rng.integer(0, 11);

    const detail::MenuLayout layout(menu, size);
    std::vector<Rect> targets;
    if (layout.rows < std::ssize(menu.items)) targets = {layout.above(), layout.below()};
    for (int index = layout.first_row; index < layout.first_row + layout.rows; ++index) {
      EXPECT_EQ(layout.row_at(layout.row(index).position()), index) << round;
      if (detail::is_selectable(menu.items[index])) targets.push_back(layout.row(index));
    }
    for (const Rect target : targets) {
      EXPECT_GE(std::min(target.width, target.height), finger.size) << round;
      EXPECT_TRUE(target.x >= 0 && target.y >= 0 && target.right() <= size.x && target.bottom() <= size.y)
          << round;
    }
  }
}

}  // namespace
}  // namespace reel::test
