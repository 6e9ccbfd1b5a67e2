// Where widgets lie. The default theme has a gap and a margin of 3 and a padding of 7.
#include "random_layout.hpp"

namespace reel::test {
namespace {

TEST(WidgetLayouts, APanelFitsItsContentAndLiesInTheMiddle) {
  auto form = show([](WidgetLayout& ui) {
    ui.panel([&] {
      ui.add("a", Block{{40, 10}});
      ui.add("b", Block{{20, 21}}, {.anchor = WidgetAnchor::right});
    });
  });
  EXPECT_EQ(form.box("a"), Box(140, 73, 40, 10));
  EXPECT_EQ(form.box("b"), Box(160, 86, 20, 21));
  EXPECT_EQ(form.pixels_of(colors::purple), 40 * 10 + 20 * 21);
}

TEST(WidgetLayouts, AnchorsKeepToTheSafeArea) {
  auto form = show([](WidgetLayout& ui) {
    for (int anchor = 0; anchor < 9; ++anchor)
      ui.add({"a", anchor}, Block{{10, 10}}, {.anchor = static_cast<WidgetAnchor>(anchor)});
  });
  form.resize({400, 180}, {20, 0, 360, 170});
  form.step();
  constexpr std::array xs{23, 195, 367};
  constexpr std::array ys{3, 80, 157};
  for (int anchor = 0; anchor < 9; ++anchor)
    EXPECT_EQ(form.box({"a", anchor}), Box(xs[anchor % 3], ys[anchor / 3], 10, 10));
}

TEST(WidgetLayouts, AnAreaTakesThePlaceOfTheScreen) {
  auto form = show([](WidgetLayout& ui) {
    ui.set_area({160, 0, 160, 180});
    ui.add("a", Block{{10, 10}});
  });
  EXPECT_EQ(form.box("a"), Box(235, 85, 10, 10));
}

TEST(WidgetLayouts, WhatIsLeftOverIsSharedByGrowthWithNoPixelLost) {
  auto form = show([](WidgetLayout& ui) {
    ui.row({.anchor = WidgetAnchor::fill, .gap = 0}, [&] {
      ui.add({"a", 0}, Block{{10, 10}}, {.grow = 1});
      ui.add({"a", 1}, Block{{4, 10}});
      ui.add({"a", 2}, Block{{0, 10}}, {.grow = 2});
    });
  });
  EXPECT_EQ(form.box({"a", 0}), Box(3, 85, 110, 10));
  EXPECT_EQ(form.box({"a", 2}), Box(117, 85, 200, 10));
}

TEST(WidgetLayouts, AFlowTurnsAndAGridLosesColumnsWhereTheyDoNotFit) {
  const auto flow = [](WidgetLayout& ui) {
    ui.flow([&] {
      for (int index = 0; index < 2; ++index) ui.add({"a", index}, Block{{200, 10}});
    });
  };
  auto wide = show(flow, InputDevice::keyboard, {420, 180});
  EXPECT_EQ(wide.box({"a", 1}), wide.box({"a", 0}).moved({203, 0}));
  auto narrow = show(flow);
  EXPECT_EQ(narrow.box({"a", 1}), narrow.box({"a", 0}).moved({0, 13}));

  const auto grid = [](WidgetLayout& ui) {
    ui.grid(4, [&] {
      for (int index = 0; index < 8; ++index) ui.add({"a", index}, Block{{100, 10}});
    });
  };
  wide = show(grid, InputDevice::keyboard, {420, 180});
  EXPECT_EQ(wide.box({"a", 4}), wide.box({"a", 0}).moved({0, 13}));
  narrow = show(grid);
  EXPECT_EQ(narrow.box({"a", 3}), narrow.box({"a", 0}).moved({0, 13}));
}

TEST(WidgetLayouts, ALongLabelWrapsAndItsButtonGrowsToHoldIt) {
  constexpr std::string_view words = "Alle Einstellungen auf die Werte der ersten Stunde zurücksetzen";
  auto form = show([&](WidgetLayout& ui) {
    ui.row([&] {
      ui.add("b", Block{{211, 10}});
      ui.button("a", words);
    });
  });
  EXPECT_EQ(form.box("b").width, 211);
  EXPECT_EQ(form.box("a").width, 100);
  EXPECT_EQ(form.box("a").height, text_size(words, {.wrap = 100 - 14}).y + 6);
}

TEST(WidgetLayouts, AllLengthsFollowTheScreensScale) {
  Form::describe = [](WidgetLayout& ui, const Form&) {
    ui.panel([&] { ui.button("a", "Play", {.width = 50}); });
  };
  const Box small = Player<Form>().box("a");
  const Box large = Player<Form>({640, 360}, InputDevice::keyboard, 0, {}).box("a");
  EXPECT_EQ(small.size(), Vec2(50, 17));
  EXPECT_EQ(large.size(), small.size() * 2);
}

TEST(WidgetLayouts, RightToLeftIsTheMirrorImage) {
  const auto place = [](bool mirrored) {
    return show([=](WidgetLayout& ui) {
             ui.set_theme({.right_to_left = mirrored});
             ui.row({.anchor = WidgetAnchor::top_left}, [&] {
               ui.add("a", Block{{30, 10}});
               ui.add("b", Block{{20, 10}});
             });
           })
        .box("b");
  };
  EXPECT_EQ(place(false), Box(36, 3, 20, 10));
  EXPECT_EQ(place(true), Box(320 - 36 - 20, 3, 20, 10));
}

TEST(WidgetLayouts, AListGivesWayBeforeItsPanelScrolls) {
  auto form = show([](WidgetLayout& ui) {
    ui.panel([&] {
      ui.list("list", [&] {
        for (int row = 0; row < 50; ++row) ui.button({"row", row}, "Row");
      });
      ui.button("a", "Back");
    });
  });
  EXPECT_EQ(form.box("list").y, 10);
  EXPECT_EQ(form.box("a").bottom(), 170);
  EXPECT_EQ(form.box("a").height, 17);
}

TEST(WidgetLayouts, UnderAFingerEveryControlIsAFingertipLargeAndCanBeScrolledTo) {
  Form::describe = [](WidgetLayout& ui, const Form&) {
    ui.panel([&] {
      ui.button({"a", 0}, "I", {.anchor = WidgetAnchor::left});
      ui.toggle({"a", 1}, "", false);
      ui.slider({"a", 2}, "", 0, 0, 1);
      ui.choice({"a", 3}, "", 0, {"I"});
      ui.field({"a", 4}, "", "");
      ui.slot({"a", 5}, {});
    });
  };
  Player<Form> form({320, 180}, InputDevice::touch, 40);
  EXPECT_TRUE(form.box({"a", 5}).empty());
  for (int index = 0; index < 6; ++index) {
    form.widgets().set_focus({"a", index});
    form.step();
    EXPECT_GE(std::min(form.box({"a", index}).width, form.box({"a", index}).height), 40) << index;
  }
}

TEST(WidgetLayouts, RandomOnesStayOnTheScreenAndNeverOverlap) {
  for (int seed = 0; seed < 30; ++seed) {
    int count = 0;
    auto form = show([&](WidgetLayout& ui) { count = RandomLayout(ui, seed).count; },
                     seed % 2 == 0 ? InputDevice::keyboard : InputDevice::touch,
                     seed % 3 == 0 ? Point{320, 600} : Point{400, 180});
    const Box screen{{}, form.widgets().activity.screen.size};
    std::vector<Box> boxes;
    for (int index = 0; index < count; ++index) {
      const Box box = form.box({"w", index});
      if (box.empty()) continue;
      EXPECT_TRUE(box.x >= 3 && box.y >= 3 && box.right() <= screen.width - 3 &&
                  box.bottom() <= screen.height - 3);
      for (const Box& other : boxes)
        EXPECT_FALSE(box.overlaps(other)) << "seed " << seed << ", widget " << index;
      boxes.push_back(box);
    }
    EXPECT_FALSE(boxes.empty());
  }
}

TEST(WidgetLooks, ABarIsFilledByItsShareAndTakesAnyNumber) {
  const auto filled = [](float share) {
    // The filling lies inside a frame of 1, and its top and bottom rows are of other shades.
    return show([=](WidgetLayout& ui) { ui.bar(share, {.width = 102, .height = 5, .color = colors::red}); })
        .pixels_of(colors::red);
  };
  EXPECT_EQ(filled(0.25f), 25);
  EXPECT_EQ(filled(0.0001f), 1);
  EXPECT_EQ(filled(7), 100);
  EXPECT_EQ(filled(-1), 0);
  EXPECT_EQ(filled(std::numeric_limits<float>::quiet_NaN()), 0);
}

TEST(WidgetLooks, AThemesNinePatchIsDrawnAsAPanelIs) {
  constexpr PanelStyle oak{.image = "oak_panel.png"};
  const Grid<Color> themed = show([&](WidgetLayout& ui) {
                               ui.set_theme({.panel = oak});
                               ui.panel({.width = 100, .height = 60}, [] {});
                             }).screenshot();
  struct Plain {
    Point size() const { return {}; }
    void draw(Canvas& canvas, const WidgetView&) const {
      canvas.panel({110, 60, 100, 60}, {.image = "oak_panel.png"});
    }
  };
  const Grid<Color> plain =
      show([](WidgetLayout& ui) { ui.add({}, Plain{}, {.anchor = WidgetAnchor::fill}); }).screenshot();
  EXPECT_TRUE(std::equal(themed.begin(), themed.end(), plain.begin()));
  EXPECT_NE((themed[{160, 90}]), colors::black);
}

TEST(WidgetMistakes, EachSaysHowToMendIt) {
  EXPECT_DEATH(show([](WidgetLayout& ui) {
                 for (int twice = 0; twice < 2; ++twice) ui.button("a", "A");
               }),
               "two widgets have the id 'a'");
  EXPECT_DEATH(show([](WidgetLayout& ui) { ui.tab("a", "A", [] {}); }), "directly inside `tabs`");
  EXPECT_DEATH(show([](WidgetLayout& ui) { ui.tabs("a", [&] { ui.label("A"); }); }), "holds only `tab`s");
  EXPECT_DEATH(show([](WidgetLayout& ui) { ui.slider("a", "A", 0, 1, 1); }), "needs low < high");
  EXPECT_DEATH(show([](WidgetLayout& ui) { ui.label("A", {.draggable = true}); }), "put it on a card");
}

}  // namespace
}  // namespace reel::test
