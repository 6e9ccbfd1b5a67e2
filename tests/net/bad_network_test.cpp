// Whole matches of our games under loss, delay and reordering, in one process and on a fake clock.
#include <deque>

#include "bomber.hpp"
#include "brawler.hpp"
#include "core/encode.hpp"
#include "core/log.hpp"
#include "dev/import/importer.hpp"
#include "fake_host.hpp"
#include "input/script.hpp"
#include "random_script.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

using namespace detail;

template <class Game>
Program with_its_assets(const Config& config, std::string_view folder) {
  return {game_table<Game>(), config,
          std::make_shared<Assets>(import_folder(source_path(concat("games/", folder, "/assets"))))};
}

std::string ending_of_match(const Program& program, MatchPlan plan) {
  Outbox effects;
  Match match(program, std::move(plan), effects);
  for (; !match.finished(); effects.clear()) match.advance({}, effects);
  EXPECT_FALSE(match.trouble());
  return match.world().summary();
}

// Every seat plays a script of its own, so which guest gets which seat matters.
void expect_the_offline_ending(const Program& program, Value options, const std::vector<std::string>& actions,
                               int seats, int delay) {
  constexpr int length = 420;
  const LogCapture quiet;
  FakeNetwork network(bad_weather, seats + delay);
  SaveStore no_saves(nullptr);
  std::deque<FakeHost> hosts;
  std::deque<Loop> players;
  const auto script_of = [&](int player, int seat) {
    return random_script(10 * delay + player, actions, length, seat);
  };
  for (int player = 0; player < seats;
       ++player) {  // The guests come before the host, with none of its options.
    FakeHost& host = hosts.emplace_back(program, network);
    host.online = {read_script(script_of(player, 0), "script", program.actions), length, delay, false};
    const Outbox::Online request{player + 1 < seats ? Step::join : Step::host, {}, seats, encode(options)};
    players.emplace_back(host, no_saves, nullptr, &request);
  }
  for (bool playing = true; playing; network.pass(1.0 / 60)) {
    ASSERT_LT(network.seconds(), 60);
    playing = false;
    for (Loop& player : players) playing = player.frame(0) || playing;
  }

  std::string all_scripts;
  for (int player = 0; player < seats; ++player)
    all_scripts += script_of(player, players[player].driver().own_seat());
  const std::string expected =
      ending_of_match(program, {.setup = {7, encode(options)},
                                .script = read_script(all_scripts, "all", program.actions),
                                .ticks = length});
  EXPECT_TRUE(expected.starts_with(concat("tick=", length)));
  for (const Loop& player : players) {
    EXPECT_EQ(player.driver().trouble().value_or(Trouble{}).message, "");
    EXPECT_EQ(player.driver().world().summary(), expected);
    EXPECT_GT(player.driver().rollbacks(), 0);
  }
  EXPECT_EQ(
      ending_of_match(program, {.replay = read_replay(players.back().driver().replay(), "run", program)}),
      expected);
  EXPECT_GT(network.lost, 0);
  EXPECT_GT(network.overtaken, 0);
}

void expect_bombers_to_agree(int seats, int delay) {
  expect_the_offline_ending(with_its_assets<bomber::Bomber>(bomber::config(), "bomber"),
                            value_of(bomber::Bomber::Options{.versus = seats}),
                            {"left", "right", "up", "down", "bomb"}, seats, delay);
}

class OverABadNetwork : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(InputDelay, OverABadNetwork, testing::Values(0, 2));

TEST_P(OverABadNetwork, TwoBombersEndOnTheOfflineHash) { expect_bombers_to_agree(2, GetParam()); }

TEST_P(OverABadNetwork, FourBombersEndOnTheOfflineHash) { expect_bombers_to_agree(4, GetParam()); }

TEST_P(OverABadNetwork, TwoBrawlersEndOnTheOfflineHash) {
  expect_the_offline_ending(with_its_assets<brawler::Brawler>(brawler::config(), "brawler"),
                            value_of(brawler::Brawler::Options{.level = 1}),
                            {"right", "right", "up", "down", "attack", "jump"}, 2, GetParam());
}

}  // namespace
}  // namespace reel::test
