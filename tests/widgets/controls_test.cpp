// Each widget under the mouse, a finger and the keys.
#include <reel/core/state.hpp>

#include "player.hpp"

namespace reel::test {
namespace {

void all_controls(WidgetLayout& ui, const Form& form) {
  ui.panel([&] {
    ui.button("a", "Play", {.tooltip = "Starts the game."});
    ui.button("b", "Continue", {.enabled = false});
    ui.toggle("on", "Hints", form.on);
    ui.slider("number", "Speed", form.number, 0, 10, 3);
    ui.choice("index", "Mode", form.index, {"Easy", "Fair", "Hard"});
    ui.field("text", "Name", form.text, 3);
  });
  ui.question("sure", "Really?");
}

void long_list(WidgetLayout& ui) {
  ui.list("list", {.width = 100, .height = 100}, [&] {
    for (int row = 0; row < 40; ++row) ui.button({"row", row}, concat("Row ", row), {.height = 24});
  });
}

void two_slots(WidgetLayout& ui, const Form& form) {
  ui.panel([&] {
    ui.row([&] {
      if (form.number > 0) ui.slot({"a", 1}, {"items.png", 0, {16, 16}});
      ui.slot({"b", 2}, {}, {.enabled = !form.on});
      ui.button("row", "Sort");
    });
  });
}

const Color tooltip_rim = WidgetTheme{}.tooltip.rim;

struct ByPointer : testing::TestWithParam<InputDevice> {};
INSTANTIATE_TEST_SUITE_P(Widgets, ByPointer, testing::Values(InputDevice::keyboard, InputDevice::touch),
                         [](const auto& run) { return run.index == 0 ? "Mouse" : "Finger"; });

TEST_P(ByPointer, AButtonActsOnReleaseUnlessThePointerHasLeftItOrItIsDisabled) {
  auto form = show(all_controls, GetParam());
  form.down(form.middle("a"), 3);
  EXPECT_EQ(form.status(), "");
  form.up();
  form.tap("b");
  form.drag(form.middle("a"), {5, 5}, 1);
  form.drag({5, 5}, form.middle("a"), 1);
  EXPECT_EQ(form.status(), "a0;");
}

TEST_P(ByPointer, TogglesChoicesAndSlidersChangeTheGamesValues) {
  auto form = show(all_controls, GetParam());
  form.tap("on");
  EXPECT_TRUE(form.game().on);
  const Vec2 arrow{form.box("index").right() - 6, form.middle("index").y};
  form.tap_at(arrow - Vec2{30, 0});
  EXPECT_EQ(form.game().index, 2) << "the left half goes back, and round";
  form.tap_at(arrow);
  EXPECT_EQ(form.game().index, 0);

  const Vec2 track{form.box("number").right() - 50, form.middle("number").y};
  form.drag(track, {319, 0});
  EXPECT_EQ(form.game().number, 10) << "the end is not on a step";
  form.drag(track, {0, 0});
  EXPECT_EQ(form.game().number, 0);
  form.tap_at(track);
  EXPECT_EQ(form.game().number, 6) << "the middle, to the nearest step";
  form.tap_at({form.box("number").x + 6, track.y});
  EXPECT_EQ(form.game().number, 6) << "the label is not the track";
}

TEST_P(ByPointer, ADragScrollsAListAndChoosesNothing) {
  auto form = show(long_list, GetParam());
  const Box before = form.box({"row", 3});
  form.drag(form.middle({"row", 2}), form.middle({"row", 2}) - Vec2{0, 40}, 1);
  form.step(20);
  EXPECT_EQ(form.box({"row", 3}).y, before.y - 40);
  form.tap({"row", 4});
  EXPECT_EQ(form.status(), "row4;");
}

TEST_P(ByPointer, WhatAListHidesTakesNoClick) {
  auto form = show(long_list, GetParam());
  form.tap_at({160, form.box("list").bottom() + 8});
  EXPECT_EQ(form.status(), "");
  EXPECT_FALSE(form.widgets().has_pointer());
}

TEST_P(ByPointer, AQuestionBlocksWhatIsBehindItAndGivesItsIndexBack) {
  auto form = show(all_controls, GetParam());
  const Vec2 play = form.middle("a");
  form.widgets().open({"sure", 7});
  form.tap_at(play);
  EXPECT_EQ(form.status(), "declined7;");
  form.widgets().open({"sure", 8});
  form.tap_at(form.middle("no") - Vec2{0, 22});
  EXPECT_EQ(form.widgets().opened("sure"), 8) << "a click on its text does nothing";
  form.tap("yes");
  form.widgets().open("sure");
  form.tap("no");
  EXPECT_EQ(form.status(), "declined7;sure8;declined0;");
  EXPECT_FALSE(form.widgets().opened("sure"));
}

TEST_P(ByPointer, ADropLandsOnlyOnWhatTakesItOrOutsideEverything) {
  auto form = show(two_slots, GetParam());
  const Vec2 from = form.middle({"a", 1});
  form.drag(from, form.middle({"b", 2}));
  form.drag(from, form.middle("row"));
  form.drag(form.middle({"b", 2}), from);
  form.drag(from, {5, 5});
  form.tap_at(from);
  form.game().on = true;
  form.drag(from, form.middle({"b", 2}));
  EXPECT_EQ(form.status(), "a1>b2;a1>out;a1;");
}

TEST_P(ByPointer, AThingThatDisappearsWhileItIsCarriedIsNotDropped) {
  auto form = show(two_slots, GetParam());
  form.down(form.middle({"a", 1}));
  form.down(form.middle({"b", 2}));
  EXPECT_EQ(form.widgets().carried(), WidgetId("a", 1));
  form.game().number = 0;
  form.down(form.middle({"b", 2}));
  form.up();
  EXPECT_EQ(form.status(), "");
}

TEST_P(ByPointer, CarryingOpensTabsAndScrollsLists) {
  auto form = show(
      [](WidgetLayout& ui) {
        ui.tabs("pages", [&] {
          ui.tab("bag", "Bag", [&] { ui.slot({"a", 1}, {"coin.png", 0, {16, 16}}); });
          ui.tab("chest", "Chest", [&] {
            ui.list("list", {.rows = 3}, [&] {
              for (int row = 0; row < 8; ++row) ui.slot({"b", row}, {});
            });
          });
        });
      },
      GetParam());
  form.down(form.middle({"a", 1}));
  form.down(form.middle("chest"), 2);
  EXPECT_EQ(form.widgets().tab("pages"), Name("chest"));
  form.down({160, form.box("list").bottom() - 5}, 80);
  form.down(form.middle({"b", 7}));
  form.up();
  EXPECT_EQ(form.status(), "a1>b7;");
}

TEST(WidgetsByMouse, TheWheelAndTheScrollBarScroll) {
  auto form = show(long_list);
  const Box list = form.box("list");
  form.turn_wheel(-3);
  EXPECT_FALSE(form.box({"row", 0}).empty()) << "the pointer is elsewhere";
  form.point_at(list.center());
  form.turn_wheel(-3);
  EXPECT_TRUE(form.box({"row", 0}).empty());
  form.turn_wheel(100);
  form.drag({list.right() - 5, list.y + 5}, {0, 179}, 1);
  EXPECT_EQ(form.box({"row", 39}).bottom(), list.bottom() - 3);
  EXPECT_EQ(form.status(), "");
}

TEST(WidgetsByMouse, ATooltipComesAfterHalfASecondAndGoesWithThePointer) {
  auto form = show([](WidgetLayout& ui) { ui.image({"bunny.png"}, {.tooltip = "Clover"}); });
  form.step(40);
  EXPECT_EQ(form.pixels_of(tooltip_rim), 0);
  form.point_at({160, 90});
  form.step(25);
  EXPECT_EQ(form.pixels_of(tooltip_rim), 0);
  form.step(6);
  EXPECT_GT(form.pixels_of(tooltip_rim), 0);
  form.point_at({5, 5});
  form.step();
  EXPECT_EQ(form.pixels_of(tooltip_rim), 0);
}

TEST(WidgetsByFinger, ALongPressShowsTheTooltipInsteadOfChoosing) {
  auto form = show(
      [](WidgetLayout& ui) {
        ui.set_theme({.tooltip = {.fill = colors::purple}});
        ui.button("a", "Play", {.tooltip = "Starts the game."});
      },
      InputDevice::touch);
  form.down(form.middle("a"), 35);
  form.up();
  EXPECT_GT(form.pixels_of(colors::purple), 0);
  EXPECT_EQ(form.status(), "");
  form.tap("a");
  form.step(40);
  EXPECT_EQ(form.pixels_of(colors::purple), 0);
  EXPECT_EQ(form.status(), "a0;");
}

TEST(WidgetsByFinger, AFlickGlidesOnAndATouchStopsItWithoutChoosing) {
  auto form = show(long_list, InputDevice::touch);
  for (int y = 130; y >= 70; y -= 15) form.down({150, y});
  form.up();
  EXPECT_FALSE(form.box({"row", 3}).empty());
  form.step(10);
  EXPECT_TRUE(form.box({"row", 3}).empty());
  form.tap_at({150, 90});
  const std::string stopped = state_json(form.widgets().activity.scrolls);
  form.step(10);
  EXPECT_EQ(state_json(form.widgets().activity.scrolls), stopped);
  EXPECT_EQ(form.status(), "");
}

TEST(WidgetsByFinger, ScrollingFromASliderLeavesItsValue) {
  auto form = show(
      [](WidgetLayout& ui, const Form& state) {
        ui.list("list", {.height = 80}, [&] {
          ui.slider("number", "", state.number, 0, 100);
          ui.space({.height = 200});
        });
      },
      InputDevice::touch);
  const Vec2 track = form.middle("number");
  form.drag(track, track - Vec2{2, 40}, 1);
  EXPECT_TRUE(form.box("number").empty());
  EXPECT_EQ(form.game().number, 5);
}

TEST(WidgetsByFinger, TheFirstTouchIsJudgedByThePictureThatItWasAimedAt) {
  auto form = show(all_controls);
  const Vec2 play = form.middle("a");
  form.set_device(InputDevice::touch, 0, 40);
  form.touches = true;
  form.tap_at(play);
  EXPECT_EQ(form.status(), "a0;");
}

TEST(WidgetsByKeys, EveryControlIsWorkedAndTheDisabledOneSkipped) {
  auto form = show(all_controls, InputDevice::pad);
  form.keys({"accept", "down", "accept", "down", "right", "right", "down", "left", "back"});
  EXPECT_EQ(form.status(), "a0;back;");
  EXPECT_TRUE(form.game().on);
  EXPECT_EQ(form.game().number, 9) << "from 5 by way of 6";
  EXPECT_EQ(form.game().index, 2);
  form.keys({"up", "right"});
  EXPECT_EQ(form.game().number, 10);
  form.hold({"left"}, 40);
  EXPECT_EQ(form.game().number, 0) << "a held key repeats";
}

TEST(WidgetsByKeys, AFloatSliderTakesEachStepOnce) {
  auto form =
      show([](WidgetLayout& ui, const Form& state) { ui.slider("share", "", state.share, 0, 1, 0.1); });
  for (int tenths = 6; tenths <= 10; ++tenths) {
    form.keys({"right"});
    EXPECT_FLOAT_EQ(form.game().share, static_cast<float>(tenths) / 10);
  }
  form.hold({"right"});
  EXPECT_FALSE(form.widgets().changed("share"));
}

TEST(WidgetsByKeys, AQuestionStartsAtNoAndReturnsTheFocus) {
  auto form = show(all_controls);
  form.keys({"down"});
  for (const std::initializer_list<Name>& answer :
       {std::initializer_list<Name>{"accept"}, {"back"}, {"right", "accept"}}) {
    form.widgets().open("sure");
    form.keys(answer);
    EXPECT_EQ(form.widgets().focused(), WidgetId("on"));
  }
  EXPECT_EQ(form.status(), "declined0;declined0;sure0;");
}

TEST(WidgetsByKeys, AcceptPicksUpAndPutsDownAndBackPutsBack) {
  auto form = show(two_slots, InputDevice::pad);
  form.keys({"accept", "right", "right", "back"});
  EXPECT_EQ(form.widgets().focused(), WidgetId("a", 1));
  form.keys({"accept", "accept", "accept", "right", "right", "accept"});
  EXPECT_EQ(form.status(), "a1;a1>b2;") << "the button is passed over while carrying";
}

TEST(WidgetFields, AKeyboardTypesInPlaceAndItsSpaceIsNotAccept) {
  auto form = show(all_controls);
  form.tap("text");
  EXPECT_TRUE(form.widgets().editing());
  form.type("éx\b ");
  form.keys({"accept", "up"});
  form.type("日本");
  EXPECT_EQ(form.game().text, "é 日");
  form.step(10);
  form.keys({"accept"});
  EXPECT_FALSE(form.widgets().editing());
  form.keys({"accept"});
  form.tap("a");
  EXPECT_EQ(form.status(), "text0;text0;a0;");
}

TEST(WidgetFields, APadGetsTheBoardOfLetters) {
  auto form = show(all_controls, InputDevice::pad);
  form.widgets().set_focus("text");
  // From Done, which starts under the eighth column, round to the digits and down to the letters.
  form.keys({"accept", "down", "accept", "down", "accept", "up", "up", "accept"});
  EXPECT_EQ(form.game().text, "8h");
  EXPECT_EQ(form.status(), "text0;");
}

TEST(WidgetFields, AFingerGetsItToo) {
  auto form = show(all_controls, InputDevice::touch);
  form.tap("text");
  form.tap_at({150, 100});
  EXPECT_EQ(form.game().text.size(), 1U);
  EXPECT_TRUE(form.widgets().editing());
}

TEST(WidgetHuds, LeaveTheKeysToTheGameUntilADialogOpens) {
  auto form = show(all_controls);
  form.widgets().pointer_only = true;
  form.keys({"accept", "down", "back"});
  form.tap("a");
  EXPECT_TRUE(form.widgets().has_pointer());
  form.widgets().open("sure");
  form.keys({"right", "accept", "accept"});
  EXPECT_EQ(form.status(), "a0;sure0;");
}

TEST(WidgetSounds, AreTheThemes) {
  constexpr Sound move = "sounds/menu_move.wav";
  constexpr Sound accept = "sounds/menu_select.wav";
  auto form = show([&](WidgetLayout& ui, const Form& state) {
    ui.set_theme({.move_sound = move, .accept_sound = accept});
    all_controls(ui, state);
  });
  EXPECT_TRUE(form.sounds().empty());
  form.hold({"accept"});
  EXPECT_TRUE(form.sounds() == std::vector{accept});
  form.hold({"down"});
  EXPECT_TRUE(form.sounds() == std::vector{move});
}

struct Spot {
  static constexpr WidgetSteering steering = WidgetSteering::all;
  Point at;

  Point size() const { return {40, 40}; }
  void update(const WidgetUse& use) { at = use.pointer ? (*use.pointer * 4).floor() : at + use.steer; }
  void draw(Canvas& canvas, const WidgetView& view) const {
    canvas.rectangle(view.box, view.held ? colors::red : colors::blue);
  }
};

struct SpotGame {
  Widgets widgets;
  Spot spot;

  void layout(WidgetLayout& ui) const {
    ui.column([&] {
      ui.add("spot", spot);
      ui.button("a", "Done");
    });
  }
  void update(Tick& tick) {
    widgets.step(tick, *this);
    widgets.read("spot", spot);
  }
  void draw(Canvas& canvas) const { canvas.draw(widgets, *this); }
};

TEST(OwnWidgets, GetThePointerAndAfterAcceptTheDirections) {
  Player<SpotGame> player;
  const Vec2 corner = player.box("spot").position();
  player.drag(corner + Vec2{1, 1}, corner + Vec2{35, 15});
  EXPECT_EQ(player.game().spot.at, (Point{3, 1}));
  player.keys({"accept", "down", "left"});
  EXPECT_EQ(player.pixels_of(colors::red), 40 * 40);
  player.keys({"back", "down"});
  EXPECT_EQ(player.game().spot.at, (Point{2, 2}));
  EXPECT_EQ(player.widgets().focused(), WidgetId("a"));
}

TEST(OwnWidgets, ThatTakeNoDirectionsAreChosenByAClickOrAccept) {
  struct Bell : Block {
    void update(const WidgetUse&) {}
  };
  auto form = show([](WidgetLayout& ui) { ui.add("a", Bell{{{20, 20}}}); });
  form.tap("a");
  form.drag(form.middle("a"), {5, 5});
  form.keys({"accept"});
  EXPECT_EQ(form.status(), "a0;a0;");
}

}  // namespace
}  // namespace reel::test
