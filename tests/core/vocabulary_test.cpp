#include <algorithm>
#include <cmath>
#include <reel/core/enum_name.hpp>
#include <reel/core/events.hpp>
#include <reel/core/grid.hpp>
#include <reel/core/machine.hpp>
#include <reel/core/name.hpp>
#include <reel/core/pool.hpp>
#include <reel/core/rng.hpp>
#include <reel/core/text_lines.hpp>
#include <reel/core/time.hpp>

#include "support.hpp"

namespace reel {
namespace {

TEST(Math, AgreesWithTheStandardLibraryToAFloatsPrecision) {
  Rng rng(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const float x = rng.real(-1000, 1000);
    const float y = rng.real(-20, 20);
    const double wide_x = x;
    const double wide_y = y;
    ASSERT_NEAR(sine(x), std::sin(wide_x), 1e-7);
    ASSERT_NEAR(cosine(x), std::cos(wide_x), 1e-7);
    ASSERT_NEAR(arc_tangent(y * 64, x), std::atan2(wide_y * 64, wide_x), 3e-7);
    ASSERT_NEAR(exponential(y) / std::exp(wide_y), 1, 2e-7);
    ASSERT_NEAR(logarithm(absolute(x)), std::log(std::abs(wide_x)), 5e-7);
    ASSERT_NEAR(power(absolute(x), y / 8) / std::pow(std::abs(wide_x), wide_y / 8), 1, 2e-7);
  }
  EXPECT_EQ(power(0, 2), 0);
  EXPECT_EQ(arc_tangent(0, -1), pi);
}

TEST(Math, RoundsAndWrapsAlikeOnBothSidesOfZero) {
  EXPECT_EQ(round_int(-0.5f), 0);
  EXPECT_EQ(round_int(0.5f), 1);
  EXPECT_EQ(floor_divide(-1, 16), -1);
  EXPECT_EQ(wrap(-1, 16), 15);
  EXPECT_EQ(wrap(-0.5f, 2.0f), 1.5f);
}

TEST(Math, WhatNoIntCanHoldRoundsAlikeOnEveryProcessor) {
  for (const volatile float odd : {NAN, INFINITY, 3e9f}) EXPECT_EQ(floor_int(odd), INT32_MIN);
  for (const volatile float odd : {-INFINITY, -3e9f}) EXPECT_EQ(floor_int(odd), INT32_MAX);
  EXPECT_EQ(ceil_int(NAN), INT32_MIN);
  EXPECT_GT(Duration(1000h).ticks(), Duration(8 * 24h).ticks());
  EXPECT_DEATH(Duration(1s) * NAN, "a Duration is nan");
}

TEST(Geometry, BoxesThatShareAnEdgeDoNotOverlap) {
  EXPECT_FALSE(Box(0, 0, 30, 30).overlaps({30, 0, 30, 30}));
  EXPECT_TRUE(Box(0, 0, 30, 30).overlaps({29, 29, 30, 30}));
  EXPECT_EQ(Point(Point{3, 4} * 2).x, 6);
  EXPECT_EQ((Point{3, 4} * 0.5f), Vec2(1.5, 2));
}

TEST(Position, MovesInterpolateAndTeleportsDoNot) {
  Position at{10, 0};
  const int column = 20;
  at = {column, 0.0f};
  EXPECT_EQ(at.at(0.5f), Vec2(15, 0));
  EXPECT_EQ((at + Vec2{1, 1}).at(0.5f), Vec2(16, 1));
  at = Vec2{30, 0};
  EXPECT_EQ(at.at(0.5f), Vec2(20, 0));
  at.teleport({100, 0});
  EXPECT_EQ(at.at(0.5f), Vec2(100, 0));
}

TEST(Rng, GivesSplitMixsPublishedNumbersAndCoversItsRange) {
  EXPECT_EQ(Rng(0).bits(), 0xe220a8397b1dcdaf);
  Rng rng(7);
  std::array<int, 3> counts{};
  for (int roll = 0; roll < 3000; ++roll) ++counts.at(rng.integer(-1, 1) + 1);
  for (const int count : counts) EXPECT_NEAR(count, 1000, 100);
  std::vector<int> deck{1, 2, 3, 4, 5, 6, 7, 8};
  rng.shuffle(deck);
  EXPECT_FALSE(std::is_sorted(deck.begin(), deck.end()));
  std::sort(deck.begin(), deck.end());
  EXPECT_EQ(deck, (std::vector<int>{1, 2, 3, 4, 5, 6, 7, 8}));
}

TEST(Rng, TreatsAPlainArrayAsItDoesAVector) {
  int plain[] = {1, 2, 3, 4, 5};
  std::vector<int> vector{1, 2, 3, 4, 5};
  Rng first(7);
  Rng second(7);
  first.shuffle(plain);
  second.shuffle(vector);
  EXPECT_TRUE(std::equal(vector.begin(), vector.end(), plain));
  EXPECT_EQ(first.pick(plain), second.pick(vector));
}

TEST(Countdown, FiresOnceAfterItsTicks) {
  Countdown fuse(100ms);
  std::vector<int> fired;
  for (int step = 1; step <= 10; ++step) {
    if (fuse.step()) fired.push_back(step);
  }
  EXPECT_EQ(fired, std::vector<int>{6});
  EXPECT_EQ(Duration(1.5s), ticks(90));
}

TEST(Countdown, StartedAgainAtOnceItDoesNotDriftButAfterARestItBeginsAfresh) {
  for (const bool rests : {false, true}) {
    Countdown timer;
    int steps = 0;
    for (int round = 0; round < 10; ++round) {
      timer.start(40ms);
      EXPECT_EQ(timer.progress(), 0);
      for (; timer.running(); ++steps) timer.step();
      EXPECT_EQ(timer.progress(), 1);
      if (rests) timer.step();
    }
    EXPECT_EQ(steps, rests ? 30 : 24);
  }
}

TEST(Pool, MayBeAddedToAndRemovedFromInsideALoop) {
  Pool<int> pool;
  const auto first = pool.add(1);
  const auto second = pool.add(2);
  pool.add(3);
  std::vector<int> visited;
  for (const int& number : pool) {
    pool.remove(second);
    for (int more = 0; more < 100; ++more) pool.add(9);
    visited.push_back(number);
  }
  EXPECT_EQ(visited, (std::vector<int>{1, 3}));
  EXPECT_EQ(pool.size(), 202);
  EXPECT_EQ(pool[first], 1);
  EXPECT_EQ(pool.find(second), nullptr);
  pool.remove_if([](int number) { return number == 9; });
  EXPECT_EQ(pool.size(), 2);
  EXPECT_TRUE(pool.valid());
}

TEST(Pool, AStaleIdSaysHowToFixIt) {
  Pool<int> pool;
  const auto id = pool.add(1);
  pool.remove(id);
  pool.add(2);
  EXPECT_DEATH(pool[id] = 3, "^error: stale Id.*use pool.find");
}

TEST(Grid, VisitsCellsRowByRowAndGuardsItsEdge) {
  Grid<int> grid({2, 2});
  int next = 0;
  for (const Point cell : grid.cells()) grid[cell] = next++;
  EXPECT_EQ((grid[{0, 1}]), 2);
  EXPECT_EQ(grid.get({2, 0}, -1), -1);
  EXPECT_DEATH((grid[{2, 0}] = 1), "outside the 2x2 Grid");
}

struct Awake {
  void enter(std::string& log) const { log += "enter "; }
  void update(std::string& log) const { log += "update "; }
};
struct Asleep {
  void exit(std::string& log) const { log += "exit "; }
};

TEST(Machine, ExitsThenEntersAndCountsItsAge) {
  Machine<Asleep, Awake> machine;
  std::string log;
  machine.step(log);
  machine.go(Awake{}, log);
  machine.step(log);
  EXPECT_EQ(log, "exit enter update ");
  EXPECT_TRUE(machine.is<Awake>());
  EXPECT_EQ(machine.age(), 1);
}

struct Generic {
  template <class Log>
  void update(Log& log) {
    log += "generic ";
  }
  Point exit;
};
struct Overloaded {
  std::string* notes = nullptr;
  void enter() const { *notes += "in "; }
  void enter(int /*other*/) const {}
  void update(std::string& log) const { log += "overloaded "; }
  void update() const { *notes += "bare "; }
  void exit() const { *notes += "out "; }
  void exit(int /*other*/) const {}
};

TEST(Machine, CallsHooksThatAreOverloadedOrTemplatesAndPassesOverAFieldOfTheirName) {
  std::string log;
  Machine<Generic, Overloaded, int> machine;
  machine.step(log);
  machine.go(Overloaded{&log}, log);
  machine.step(log);
  machine.go(7, log);
  machine.step(log);
  Machine<Overloaded> alone;
  alone.find<Overloaded>()->notes = &log;
  alone.step(machine);
  EXPECT_EQ(log, "generic in overloaded out bare ");
}

TEST(Events, AreHandledInOrderWithThoseSentMeanwhile) {
  Events<Point, std::string, Awake> events;
  events.send(Point{1, 2});
  events.send(Awake{});
  events.send(std::string("a"));
  std::string log;
  events.handle([&](Point cell) { events.send(concat(cell.y)); },
                [&](const std::string& text) { log += text; });
  EXPECT_EQ(log, "a2");
  EXPECT_TRUE(events.empty());
}

TEST(Text, NamesAreEqualByTextAndNumbersPrintShort) {
  EXPECT_EQ(Name("walk"), Name(concat("wa", "lk")));
  EXPECT_EQ(concat(-3, " ", 0.5f, " ", 1.0 / 3, " ", 2.0f, " ", 0.05, " ", Name("n")),
            "-3 0.5 0.333 2 0.05 n");
}

TEST(Text, LinesAreTheSameHoweverTheyWereSaved) {
  const auto lines = text_lines(
      "\xEF\xBB\xBF"
      "a \r\n\rb\t\nc",
      "f");
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_EQ(concat(lines[0].text, "|", lines[1].text, "|", lines[2].text, "|", lines[3].number), "a||b|4");
  EXPECT_TRUE(test::mentions(test::error_of([] {
                               text_lines({"a\0b\0", 4}, "f.txt");
                             }),
                             {"f.txt", "UTF-16"}));
}

TEST(TextGrid, IsAsWideAsItsLongestRowHoweverItWasSaved) {
  for (const char* text : {"#\n.@o\n #", "\xEF\xBB\xBF\r\n#  \r\n\r\n.@o\r\n #\r\n\r\n"}) {
    const Grid<char> grid = text_grid(text, "f");
    EXPECT_EQ(grid.size(), (Point{3, 3}));
    EXPECT_EQ(std::string(grid.begin(), grid.end()), "#  .@o # ");
  }
  EXPECT_EQ(text_grid("\n", "f").size(), Point{});
}

TEST(TextGrid, NamesTheLineThatCannotBeOne) {
  const auto refusal = [](const std::string& text) {
    return test::error_of([&] { text_grid(text, "f.txt"); });
  };
  EXPECT_TRUE(test::mentions(refusal("#\n\n\t#"), {"f.txt:3", "tab"}));
  EXPECT_TRUE(test::mentions(refusal("#é"), {"f.txt:1", "ASCII"}));
  EXPECT_TRUE(test::mentions(refusal(std::string(4097, '#')), {"f.txt:1", "4096 columns"}));
  std::string tall;
  for (int row = 0; row < 4097; ++row) tall += "#\n";
  EXPECT_TRUE(test::mentions(refusal(tall), {"f.txt:4097", "4096 rows"}));
}

TEST(EnumName, IsTheSourcesSpellingOrNothing) {
  enum class Suit : std::int8_t { none = -1, clubs, hearts, spades = 3 };
  static_assert(enum_name(Suit::clubs) == "clubs");
  EXPECT_EQ(enum_name(Suit::spades), "spades");
  for (const int number : {-1, 2, 4, 100}) EXPECT_EQ(enum_name(static_cast<Suit>(number)), "") << number;
}

}  // namespace
}  // namespace reel
