#include <reel/explore.hpp>

#include "dev/explore/improviser.hpp"
#include "dev/explore/pilot.hpp"
#include "planted.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

using detail::FaultKind;

#ifdef SEARCHES_ARE_QUICK
#define SKIP_IF_SLOW()
#else
#define SKIP_IF_SLOW() GTEST_SKIP() << "only an optimised build searches quickly enough"
#endif

const Config small{.size = {320, 180}};

// The same input that the search makes up, but never from a snapshot: one game after another, a minute each.
template <class Game>
bool random_play_finds_a_fault(std::int64_t ticks) {
  const detail::Program program(detail::game_table<Game>(), small);
  detail::Subject subject{program};
  detail::Pilot pilot(subject);
  detail::Improviser improviser(program, 0);
  detail::Pilot::Stop stop = detail::Pilot::Stop::none;
  const bool survived = pilot.guarded([&] {
    for (int moves = 0; pilot.ticks_run < ticks && stop == detail::Pilot::Stop::none; ++moves) {
      if (moves == 0 || pilot.world().tick() > 3600) pilot.restart();
      if (moves % 20 == 0) improviser.begin_run({}, pilot.world().players(), false);
      pilot.input_read = 0;
      stop = pilot.run(improviser.next(small.size));
      if (stop == detail::Pilot::Stop::none && moves % 4 == 0) stop = pilot.inspect();
      improviser.hear(pilot.input_read, false);
    }
  });
  return !survived || stop != detail::Pilot::Stop::none;
}

template <class Game>
void expect_to_beat_chance(FaultKind kind, std::string_view words, int most_seconds) {
  const Exploration found = explore<Game>(small, {}, {.ticks = 6'000'000});
  ASSERT_EQ(found.faults.size(), 1U);
  const Exploration::Fault& fault = found.faults[0];
  print("found after ", found.ticks, " ticks, with a replay of ", fault.ticks);
  EXPECT_EQ(fault.kind, kind);
  EXPECT_TRUE(mentions(fault.message, {words}));
  EXPECT_LT(fault.ticks, most_seconds * ticks_per_second);
  EXPECT_FALSE(random_play_finds_a_fault<Game>(10 * found.ticks));
  if (kind > FaultKind::hang) Simulation<Game>(small).replay(fault.replay, {.strict = true});
}

TEST(Planted, BehindFourKeysAndDoorsAndWanderingGuards) {
  SKIP_IF_SLOW();
  expect_to_beat_chance<Dungeon>(FaultKind::failed_check, "the treasure has no name", 60);
}

TEST(Planted, InASafeThatOnlyAMouseWorks) {
  SKIP_IF_SLOW();
  expect_to_beat_chance<Safe>(FaultKind::crash, "an exception", 3);
}

TEST(Planted, AtTheTopOfATower) {
  SKIP_IF_SLOW();
  expect_to_beat_chance<Tower>(FaultKind::outside_world, "hero is far outside", 90);
}

TEST(Planted, AtTheEndOfAChainOfMenuChoices) {
  SKIP_IF_SLOW();
  expect_to_beat_chance<Forge>(FaultKind::not_a_number, "price is NaN", 60);
}

TEST(Planted, WhereTwoPlayersMustWorkTogether) {
  SKIP_IF_SLOW();
  expect_to_beat_chance<Plates>(FaultKind::broken_rule, "only five gates", 30);
}

struct Corridor {
  struct Options {
    bool leaks = false;
    bool hides_state = false;
  };

  Options options;
  Vec2 at;
  std::vector<int> sparks;
  float meant = std::numeric_limits<float>::quiet_NaN();

  void start(Tick&, const Options& given) { options = given; }
  void update(Tick& tick) {
    static int calls = 0;
    at.x = std::clamp(at.x + tick.input.direction().x, 0.0f, 400.0f);
    if (tick.number % 100 == 0) sparks.push_back(0);
    if (!options.leaks && sparks.size() > 50) sparks.clear();
    if (options.hides_state && at.x > 100) at.y = static_cast<float>(++calls % 1000);
  }
  void draw(Canvas&) const {}
  std::string status() const { return at.x == 400 ? "won" : "playing"; }
};

TEST(Exploring, GivesTheSameShortWayEveryTimeWithOneWorker) {
  const ExploreOptions options{.until = "won", .ticks = 100'000, .seed = 3};
  const Exploration found = explore<Corridor>(small, {}, options);
  ASSERT_TRUE(found.reached);
  EXPECT_EQ(explore<Corridor>(small, {}, options).replay, found.replay);
  Simulation<Corridor> game(small);
  game.replay(found.replay, {.strict = true});
  EXPECT_EQ(game.status(), "won");
  EXPECT_LT(game.tick(), 600);
}

TEST(Exploring, OnManyThreadsAndWithNoRoomForSnapshotsStillFindsTheWay) {
  EXPECT_TRUE(explore<Corridor>(small, {}, {.until = "won", .workers = 4, .megabytes = 0}).reached);
}

TEST(Exploring, FindsNoFaultWhereThereIsNone) {
  const Exploration found = explore<Corridor>(small, {}, {.ticks = 100'000});
  EXPECT_TRUE(found.faults.empty());
  EXPECT_GE(found.ticks, 100'000);
}

TEST(Exploring, NamesAListThatGrowsAndAFieldThatDiffersWhenRunAgain) {
  const Exploration leak = explore<Corridor>(small, {.leaks = true});
  ASSERT_EQ(leak.faults.size(), 1U);
  EXPECT_TRUE(mentions(leak.faults[0].message, {"sparks grows without bound"}));
  const Exploration hidden = explore<Corridor>(small, {.hides_state = true});
  ASSERT_EQ(hidden.faults.size(), 1U);
  EXPECT_TRUE(mentions(hidden.faults[0].message, {"run again", "at.y"}));
}

// Its only field changes on every tick, so nothing but the hint tells how far it has come.
struct Cipher {
  std::uint32_t packed = 0;

  int explored_situation() const { return static_cast<int>(packed % 64); }
  void update(Tick& tick) {
    const bool right = tick.input.pressed(packed % 3 == 0 ? Name("left") : Name("up"));
    const std::uint32_t level = right                                                       ? packed % 64 + 1
                                : tick.input.pressed("right") || tick.input.pressed("down") ? 0
                                                                                            : packed % 64;
    packed = level + 192 * static_cast<std::uint32_t>(tick.rng.integer(0, 9999));
  }
  void draw(Canvas&) const {}
  std::string status() const { return packed % 64 == 60 ? "won" : ""; }
};

TEST(Exploring, FollowsAGamesHint) {
  EXPECT_TRUE(explore<Cipher>(small, {}, {.until = "won", .ticks = 300'000}).reached);
}

class OurGames : public testing::TestWithParam<std::vector<std::string>> {};
INSTANTIATE_TEST_SUITE_P(Levels, OurGames,
                         testing::ValuesIn(std::vector<std::vector<std::string>>{{"platformer", "--level=1"},
                                                                                 {"platformer", "--level=2"},
                                                                                 {"platformer", "--level=3"},
                                                                                 {"platformer", "--level=4"},
                                                                                 {"bomber", "--campaign=1"},
                                                                                 {"brawler", "--level=1"}}));

TEST_P(OurGames, AreWonWithNoHints) {
  SKIP_IF_SLOW();
  const TempFolder folder;
  const std::string& level = GetParam()[1];
  const Outcome search =
      run_program(GetParam()[0], {level, "--explore", "800", "--until", "won", "--workers", "1", "--ticks",
                                  "8000000", "--record", folder.path("won.replay")});
  ASSERT_EQ(search.status, 0) << search.err;
  EXPECT_TRUE(mentions(search.last_line(), {" won ", concat("level=", level.back())}));
  const Outcome again =
      run_program(GetParam()[0], {"--headless", "--strict", "--replay", folder.path("won.replay")});
  EXPECT_EQ(again.status, 0);
  EXPECT_EQ(again.last_line(), search.last_line());
}

}  // namespace
}  // namespace reel::test
