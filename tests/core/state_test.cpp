#include <cmath>
#include <deque>
#include <map>
#include <reel/assets/handles.hpp>
#include <reel/core/grid.hpp>
#include <reel/core/machine.hpp>
#include <reel/core/pool.hpp>
#include <reel/core/rng.hpp>
#include <reel/core/state.hpp>
#include <reel/core/time.hpp>
#include <set>

#include "core/bytes.hpp"
#include "core/encode.hpp"
#include "core/layout.hpp"
#include "support.hpp"

namespace reel::detail {
namespace {

enum class Mood : std::uint8_t { calm, angry };
struct Idle {};
struct Chasing {
  Position goal;
};
struct Enemy {
  int health = 3;
  Position at;
  std::variant<Idle, Chasing, int> plan;
};
struct Everything {
  bool on = true;
  std::int8_t small = -2;
  std::uint64_t big = 1ULL << 63;
  float part = 0.1f;
  double fine = 0.25;
  Mood mood = Mood::angry;
  std::string text = "a\"b\n\xff é";
  Image image = "coin.png";
  std::optional<int> maybe;
  std::array<int, 2> pair{4, 5};
  std::vector<bool> flags{true, false};
  std::map<std::string, int> scores{{"x", 1}};
  std::set<int> seen{2, 1};
  std::deque<Enemy> enemies{Enemy{}};
};

template <class To, class From>
To converted(const From& from) {
  To to{};
  EXPECT_TRUE(decode(encode(value_of(from)), value_of(to)));
  return to;
}

TEST(State, DumpsAsJsonWithFieldNames) {
  EXPECT_EQ(
      state_json(Everything{}),
      R"({"on":true,"small":-2,"big":9223372036854775808,"part":0.1,"fine":0.25,"mood":1,)"
      R"("text":"a\"b\u000a\u00ff é","image":"coin.png","maybe":null,"pair":[4,5],"flags":[true,false],)"
      R"("scores":[{"0":"x","1":1}],"seen":[1,2],)"
      R"("enemies":[{"health":3,"at":{"x":0,"y":0},"plan":{"Idle":{}}}]})");
}

TEST(State, EveryChangeAltersTheHashAndIsNamed) {
  const auto changed = [](void (*change)(Everything&)) {
    Everything other;
    change(other);
    EXPECT_NE(state_hash(other), state_hash(Everything{}));
    EXPECT_EQ(state_json(converted<Everything>(other)), state_json(other));
    return state_difference(Everything{}, other).value_or("none");
  };
  EXPECT_EQ(changed([](Everything& e) { e.small = 7; }), "small: -2 != 7");
  EXPECT_EQ(changed([](Everything& e) { e.image = "b.png"; }), R"(image: "coin.png" != "b.png")");
  EXPECT_EQ(changed([](Everything& e) { e.maybe = 0; }), "maybe: null != 0");
  EXPECT_EQ(changed([](Everything& e) { e.flags[1] = true; }), "flags[1]: false != true");
  EXPECT_EQ(changed([](Everything& e) { e.seen.clear(); }), "seen: 2 items != 0 items");
  EXPECT_EQ(changed([](Everything& e) { e.enemies[0].at.y = 1.5f; }), "enemies[0].at.y: 0 != 1.5");
  EXPECT_EQ(changed([](Everything& e) { e.enemies[0].plan = Chasing{}; }),
            "enemies[0].plan: Idle != Chasing");
  EXPECT_EQ(state_difference(Everything{}, Everything{}), std::nullopt);
}

TEST(State, HashAndShapeIgnoreWhatDiffersBetweenPlatforms) {
  struct Narrow {
    std::int32_t count = -5;
    float odd = std::nanf("1");
  };
  struct Wide {
    std::int64_t total = -5;
    float odd = -std::nanf("2");
  };
  struct Swapped {
    float odd;
    std::int32_t count;
  };
  EXPECT_EQ(state_hash(Narrow{}), state_hash(Wide{}));
  EXPECT_EQ(shape_of(type_of<Narrow>()), shape_of(type_of<Wide>()));
  EXPECT_NE(shape_of(type_of<Narrow>()), shape_of(type_of<Swapped>()));
}

TEST(State, SettlingReachesPositionsInsideEveryContainer) {
  struct Deep {
    Pool<Enemy> pool;
    std::map<int, std::optional<Position>> marks;
  } deep;
  const auto id = deep.pool.add({.plan = Chasing{}});
  std::get<Chasing>(deep.pool[id].plan).goal = {3, 4};
  deep.marks[1].emplace() = Vec2{5, 6};
  const std::uint64_t before = state_hash(deep);
  settle_positions(value_of(deep));
  EXPECT_EQ(std::get<Chasing>(deep.pool[id].plan).goal.previous, Vec2(3, 4));
  EXPECT_EQ(deep.marks[1]->previous, Vec2(5, 6));
  EXPECT_EQ(state_hash(deep), before);
}

struct Tree {
  int value = 0;
  std::vector<Tree> branches;
};

TEST(State, TypesMayHoldThemselvesOrBeLarge) {
  const Tree tree{1, {{2, {{3, {}}}}}};
  EXPECT_EQ(converted<Tree>(tree).branches[0].branches[0].value, 3);
  struct Large {
    std::array<std::array<int, 256>, 256> cells{};
  };
  EXPECT_NE(shape_of(type_of<Large>()), shape_of(type_of<Tree>()));
}

TEST(Encoding, SurvivesFieldsThatAreAddedRemovedReorderedOrWidened) {
  struct Old {
    int coins = 12;
    std::vector<std::string> gone{"x", "y"};
    std::variant<Idle, Chasing> plan = Chasing{{8, 9}};
    std::array<int, 3> best{1, 2, 3};
    int lives = 2;
    std::string retyped = "text";
  };
  struct New {
    std::optional<int> lives;
    std::array<int, 2> best{};
    std::variant<Chasing, int, Idle> plan = Idle{};
    int added = 7;
    double coins = 0;
    int retyped = 4;
  };
  EXPECT_EQ(
      state_json(converted<New>(Old{})),
      R"({"lives":2,"best":[1,2],"plan":{"Chasing":{"goal":{"x":8,"y":9}}},"added":7,"coins":12,"retyped":4})");
}

TEST(Encoding, RefusesEveryCutAndAnyNestingPastTheLimit) {
  const std::string bytes = encode(value_of(Everything{}));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    Everything read;
    EXPECT_FALSE(decode(bytes.substr(0, size), value_of(read))) << size;
  }
  Tree deep;
  for (int level = 0; level < 60; ++level) deep = Tree{level, {deep}};
  Tree read;
  EXPECT_FALSE(decode(encode(value_of(deep)), value_of(read)));
}

TEST(Encoding, RefusesAGridWhoseSizeAndCellsDisagree) {
  struct Forged {
    Point size{3, 3};
    std::vector<int> cells{1};
  };
  Grid<int> grid;
  EXPECT_FALSE(decode(encode(value_of(Forged{})), value_of(grid)));
}

TEST(SealedFiles, TellCutDamagedForeignAndNewerApart) {
  constexpr Format first{"TESTFILE", "thing", 1};
  std::string file = seal(first, "body");
  EXPECT_EQ(unseal(first, file).body, "body");
  EXPECT_TRUE(test::mentions(unseal(first, file.substr(0, 22)).problem, {"cut short"}));
  EXPECT_TRUE(test::mentions(unseal(first, "something else").problem, {"not a Reel thing"}));
  EXPECT_TRUE(unseal(first, seal({"TESTFILE", "thing", 2}, "body")).newer);
  file[21] ^= 1;
  EXPECT_TRUE(test::mentions(unseal(first, file).problem, {"damaged"}));
}

}  // namespace
}  // namespace reel::detail
