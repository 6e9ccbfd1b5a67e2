#include <csignal>
#include <deque>

#include "net/link.hpp"
#include "relay.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

using Words = std::vector<std::string>;

Words command(std::string_view game, const Words& common, const Words& more) {
  Words all{program_path(game)};
  all.insert(all.end(), common.begin(), common.end());
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

// The number that follows `words` on stderr, once the process has written it.
int number_after(const Process& process, const std::string& words) {
  std::size_t at = 0;
  if (!eventually([&] { return (at = process.output().err.find(words)) != std::string::npos; })) return -1;
  return std::stoi(process.output().err.substr(at + words.size()));
}

std::string loopback(int port) { return concat("127.0.0.1:", port); }

// Every seat plays a script of its own, so which guest gets which seat matters; it is read from their logs.
void expect_the_offline_ending(std::string_view game, const Words& options, const Words& actions, int seats,
                               int delay) {
  const TempFolder folder;
  constexpr int length = 420;
  Rng rng(seats + delay);
  std::vector<Words> lines(seats);
  for (Words& script : lines) {
    for (int tick = 0; tick < length; tick += rng.integer(8, 25)) {
      const int until = tick + rng.integer(1, 30);
      script.push_back(concat(tick, "-", until, " 1:", rng.pick(actions), "\n"));
    }
  }
  const auto script_for = [&](int player, int seat) {
    std::string text;
    for (std::string line : lines[player]) text += line.replace(line.find(':') - 1, 1, concat(seat));
    return text;
  };
  const Words common{"--headless", "--ticks", concat(length), "--input-delay", concat(delay)};
  const auto own_script = [&](int player) {
    return folder.write(concat("script", player), script_for(player, 1));
  };

  std::deque<Relay> relays;
  std::deque<Process> players;
  for (int guest = 1; guest < seats; ++guest) {  // Before the host, and with none of its options.
    const int port = relays.emplace_back(guest).port();
    players.emplace_back(command(game, common, {"--join", loopback(port), "--script", own_script(guest)}));
  }
  Words hosting = options;
  hosting.insert(hosting.end(), {"--seed", "7", "--record", folder.path("run"), "--script", own_script(0),
                                 "--host", loopback(0)});
  const int port = number_after(players.emplace_front(command(game, common, hosting)), "port ");
  for (Relay& relay : relays) relay.pass_to(port);

  std::string all_scripts;
  for (int player = 0; player < seats; ++player) {
    ASSERT_EQ(players[player].wait().status, 0) << players[player].output().err;
    all_scripts += script_for(player, number_after(players[player], "as player "));
  }
  Words offline = options;
  offline.insert(offline.end(), {"--seed", "7", "--script", folder.write("all", all_scripts)});
  const std::string expected = Process(command(game, common, offline)).wait().last_line();
  EXPECT_TRUE(expected.starts_with(concat("tick=", length)));
  for (const Process& player : players) {
    EXPECT_EQ(player.output().last_line(), expected);
    EXPECT_GT(number_after(player, "Rolled back "), 0);
  }
  EXPECT_EQ(run_program(game, {"--headless", "--replay", folder.path("run")}).last_line(), expected);
}

class OverABadNetwork : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(InputDelay, OverABadNetwork, testing::Values(0, 2));

TEST_P(OverABadNetwork, TwoBombersEndOnTheOfflineHash) {
  expect_the_offline_ending("bomber", {"--versus", "2"}, {"left", "right", "up", "down", "bomb"}, 2,
                            GetParam());
}

TEST_P(OverABadNetwork, FourBombersEndOnTheOfflineHash) {
  expect_the_offline_ending("bomber", {"--versus", "4"}, {"left", "right", "up", "down", "bomb"}, 4,
                            GetParam());
}

TEST_P(OverABadNetwork, TwoBrawlersEndOnTheOfflineHash) {
  expect_the_offline_ending("brawler", {"--level", "1"}, {"right", "right", "up", "down", "attack", "jump"},
                            2, GetParam());
}

struct Pair {
  Pair(const Words& common, std::string_view guest_game, const Words& guest_flags)
      : host(command("hello", common, {"--host", loopback(0)})) {
    Words flags = guest_flags;
    flags.insert(flags.end(), {"--join", loopback(number_after(host, "port "))});
    guest.emplace(command(guest_game, common, flags));
  }

  Process host;
  std::optional<Process> guest;
};

TEST(Online, APlantedDesyncIsReportedToAllWithItsTickAndField) {
  Process host(command("walker", {"--headless", "--ticks", "300"}, {"--host", loopback(0)}),
               {"WALKER_CHEATS=1"});
  const Outcome guest = run_program(
      "walker", {"--headless", "--ticks", "300", "--join", loopback(number_after(host, "port "))});
  for (const Outcome& player : {host.wait(), guest}) {
    EXPECT_EQ(player.status, 1);
    EXPECT_TRUE(mentions(player.err, {"desync on tick 50", "player 2", "borrowed: 1 != 0"}));
  }
}

TEST(Online, AKilledPeerIsReported) {
  Pair pair({"--headless", "--ticks", "1000000000"}, "hello", {});
  ASSERT_EQ(number_after(*pair.guest, "as player "), 2);
  pause_milliseconds(500);
  pair.guest->signal(SIGKILL);
  const Outcome host = pair.host.wait();
  EXPECT_EQ(host.status, 1);
  EXPECT_TRUE(mentions(host.err, {"player 2 was lost", "4 seconds"}));
}

TEST(Online, AnotherGameOrOtherAssetsAreRefusedByNameAndTheHostWaitsOn) {
  const TempFolder assets;
  assets.write("extra.txt", "more");
  for (const bool same_game : {true, false}) {
    Pair pair({"--headless", "--ticks", "10"}, same_game ? "hello" : "walker",
              same_game ? Words{"--assets", assets.path()} : Words{});
    const Outcome guest = pair.guest->wait();
    EXPECT_EQ(guest.status, 2);
    EXPECT_TRUE(
        mentions(guest.err, {"refused", same_game ? "different assets" : "different game, 'Walker'"}));
    EXPECT_TRUE(pair.host.running());
  }
}

TEST(Online, TheHostsSaveGoesToAllAndOnlyTheHostStoresIt) {
  const TempFolder folder;
  const Words common{"--headless", "--ticks", "30", "--script", folder.write("script", "3 jump")};
  Process(command("walker", common, {"--saves", folder.path("host")})).wait();
  Process host(command("walker", common, {"--saves", folder.path("host"), "--host", loopback(0)}));
  Process guest(command("walker", common,
                        {"--saves", folder.path("guest"), "--join", loopback(number_after(host, "port "))}));
  EXPECT_TRUE(mentions(guest.wait().out, {"jumps=2"}));
  EXPECT_EQ(host.wait().status, 0);
  EXPECT_TRUE(
      mentions(run_program("walker", {"--headless", "--ticks", "0", "--saves", folder.path("host")}).out,
               {"jumps=2"}));
  EXPECT_TRUE(
      mentions(run_program("walker", {"--headless", "--ticks", "0", "--saves", folder.path("guest")}).out,
               {"jumps=0"}));
}

TEST(Online, WindowedPlayersKeepTimeAndAgree) {
  const Words quiet{"SDL_VIDEODRIVER=dummy"};
  const TempFolder folder;
  const Words common{
      "--ticks", "90", "--saves", folder.path("saves"), "--script", folder.write("script", "10-39 right")};
  Process host(command("walker", common, {"--host", loopback(0)}), quiet);
  Process guest(command("walker", common, {"--join", loopback(number_after(host, "port "))}), quiet);
  EXPECT_TRUE(mentions(guest.wait().out, {"tick=90", "x=120"}));
  EXPECT_EQ(host.wait().out, guest.output().out);
}

TEST(Online, AWrongAddressIsRefused) {
  for (const char* address : {"7777", "127.0.0.1:99999", "127.0.0.1:"}) {
    const Outcome run = run_program("walker", {"--headless", "--ticks", "1", "--join", address});
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, {address, "ADDRESS:PORT"}));
  }
}

}  // namespace
}  // namespace reel::test
