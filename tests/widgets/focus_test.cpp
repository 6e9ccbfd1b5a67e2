// Where the directions lead.
#include <set>

#include "random_layout.hpp"

namespace reel::test {
namespace {

TEST(WidgetFocus, GoesThroughAGridByRowsAndColumnsAndStopsAtItsEdge) {
  auto form = show([](WidgetLayout& ui) {
    ui.grid(3, [&] {
      for (int cell = 0; cell < 8; ++cell) ui.slot({"a", cell}, {});
    });
  });
  const std::vector<std::pair<Name, int>> walk{{"left", 0}, {"up", 0},    {"right", 1},
                                               {"down", 4}, {"right", 5}, {"right", 5},
                                               {"down", 7}, {"left", 6},  {"down", 6}};
  for (const auto& [way, cell] : walk) {
    form.keys({way});
    EXPECT_EQ(form.widgets().focused(), WidgetId("a", cell)) << way.text();
  }
}

TEST(WidgetFocus, ComesBackTheWayThatItWent) {
  auto form = show([](WidgetLayout& ui) {
    ui.column([&] {
      ui.grid(5, [&] {
        for (int cell = 0; cell < 5; ++cell) ui.slot({"a", cell}, {});
      });
      ui.button("b", "Sort");
    });
  });
  form.keys({"down", "up"});
  EXPECT_EQ(form.widgets().focused(), WidgetId("a", 0));
}

TEST(WidgetFocus, ScrollsAListAndLeavesItOnlyAtItsEnd) {
  auto form = show([](WidgetLayout& ui) {
    ui.panel([&] {
      ui.list("list", {.rows = 3}, [&] {
        for (int row = 0; row < 10; ++row) ui.button({"row", row}, "Row");
      });
      ui.button("a", "Back");
    });
  });
  for (int row = 0; row < 10; ++row) {
    EXPECT_EQ(form.widgets().focused(), WidgetId("row", row));
    EXPECT_EQ(form.box({"row", row}).height, 17);
    form.keys({"down"});
  }
  EXPECT_EQ(form.widgets().focused(), WidgetId("a"));
  form.widgets().scroll_to("list", 2);
  form.keys({"up"});
  EXPECT_EQ(form.widgets().focused(), WidgetId("row", 5)) << "the last row that showed";
}

TEST(WidgetFocus, ReadsLongTextBeforeItJumpsToAButtonBeyond) {
  auto form = show([](WidgetLayout& ui) {
    ui.list("list", {.height = 60}, [&] {
      ui.button("a", "Top");
      for (int line = 0; line < 20; ++line) ui.add({"line", line}, Block{{40, 10}});
      ui.button("b", "Agree");
    });
  });
  std::set<int> seen;
  for (int press = 0; press < 20 && form.widgets().focused() != WidgetId("b"); ++press) {
    form.keys({"down"});
    for (int line = 0; line < 20; ++line) {
      if (!form.box({"line", line}).empty()) seen.insert(line);
    }
  }
  EXPECT_EQ(form.widgets().focused(), WidgetId("b"));
  EXPECT_EQ(seen.size(), 20U);
}

TEST(WidgetFocus, ASliderWithANeighbourTakesTheDirectionsOnlyAfterAccept) {
  auto form = show([](WidgetLayout& ui, const Form& state) {
    ui.row([&] {
      ui.slider("number", "", state.number, 0, 10);
      ui.button("a", "Test");
    });
  });
  form.keys({"right", "left", "accept", "right", "right", "back", "right"});
  EXPECT_EQ(form.game().number, 7);
  EXPECT_EQ(form.widgets().focused(), WidgetId("a"));
  EXPECT_EQ(form.status(), "");
}

TEST(WidgetFocus, OpensTabsAsItPassesAndReturnsToTheOpenOne) {
  auto form = show([](WidgetLayout& ui) {
    ui.tabs("pages", [&] {
      ui.tab("one", "One", [&] { ui.button("a", "A"); });
      ui.tab("locked", "Locked", {.enabled = false}, [&] { ui.button("a", "A"); });
      ui.tab("two", "Two", [&] { ui.button("b", "B", {.anchor = WidgetAnchor::left}); });
    });
  });
  EXPECT_EQ(form.widgets().tab("pages"), Name("one"));
  form.keys({"right", "down", "accept", "up"});
  EXPECT_EQ(form.status(), "b0;");
  EXPECT_EQ(form.widgets().focused(), WidgetId("two"));
  EXPECT_TRUE(form.box("a").empty());
}

TEST(WidgetFocus, KeepsToItsIdAsRowsComeAndGoAndFallsToANeighbourWhenItGoes) {
  auto form = show([](WidgetLayout& ui, const Form& state) {
    ui.column([&] {
      if (state.on) ui.button("a", "New");
      for (int row = 0; row < state.number; ++row) ui.button({"row", row}, concat(state.number, " rows"));
      ui.button("b", "Back");
    });
  });
  form.keys({"down", "down", "down", "down"});
  form.game().on = true;
  form.keys({"accept"});
  form.game().number = 2;
  form.keys({"accept"});
  form.game().number = 0;
  form.keys({"accept"});
  EXPECT_EQ(form.status(), "row4;row1;b0;");
}

TEST(WidgetFocus, ReachesEveryControlOfARandomLayout) {
  for (int seed = 0; seed < 25; ++seed) {
    int count = 0;
    std::vector<Player<Form>> open{
        show([&](WidgetLayout& ui) { count = RandomLayout(ui, seed).count; }, InputDevice::pad, {420, 180})};
    std::set<int> reached{open[0].widgets().focused().index};
    while (!open.empty()) {
      const Player<Form> from = open.back();
      open.pop_back();
      for (const Name way : {Name("left"), Name("right"), Name("up"), Name("down")}) {
        Player<Form> next = from;
        const WidgetId before = next.widgets().focused();
        // A press may only scroll.
        for (int press = 0; press < 10 && next.widgets().focused() == before; ++press) next.keys({way});
        if (reached.insert(next.widgets().focused().index).second) open.push_back(next);
      }
    }
    EXPECT_EQ(std::ssize(reached), count) << "seed " << seed;
  }
}

}  // namespace
}  // namespace reel::test
