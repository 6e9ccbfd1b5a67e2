#include <csignal>

#include "bad_line.hpp"
#include "random_script.hpp"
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

#ifndef _WIN32  // The bad line's sockets are POSIX's.
TEST(Online, TwoProcessesOverABadNetworkOfRealSocketsEndOnTheOfflineHash) {
  const TempFolder folder;
  const auto script_of = [](int player, int seat) {
    return random_script(player, {"left", "right", "up", "down", "bomb"}, 420, seat);
  };
  const Words common{"--headless", "--ticks", "420"};
  BadLine line(1);
  // Before the host, and with none of its options.
  Process guest(
      command("bomber", common,
              {"--join", loopback(line.port()), "--script", folder.write("guest", script_of(1, 0))}));
  Process host(command("bomber", common,
                       {"--versus", "2", "--seed", "7", "--record", folder.path("run"), "--script",
                        folder.write("host", script_of(0, 0)), "--host", loopback(0)}));
  line.pass_to(number_after(host, "port "));

  const std::string both = folder.write("both", script_of(0, 0) + script_of(1, 1));
  const std::string expected =
      Process(command("bomber", common, {"--versus", "2", "--seed", "7", "--script", both}))
          .wait()
          .last_line();
  EXPECT_TRUE(expected.starts_with("tick=420"));
  for (Process* player : {&host, &guest}) {
    ASSERT_EQ(player->wait().status, 0) << player->output().err;
    EXPECT_EQ(player->output().last_line(), expected);
    EXPECT_GT(number_after(*player, "Rolled back "), 0);
  }
  EXPECT_EQ(run_program("bomber", {"--headless", "--replay", folder.path("run")}).last_line(), expected);
}
#endif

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

TEST(Online, TheHostPlaysOnWithoutAKilledGuest) {
  Pair pair({"--headless", "--ticks", "100000"}, "hello", {});
  ASSERT_EQ(number_after(*pair.guest, "as player "), 2);
  pause_milliseconds(500);
  pair.guest->signal(SIGKILL);
  const Outcome host = pair.host.wait();
  EXPECT_EQ(host.status, 0);
  EXPECT_TRUE(mentions(host.out + host.err, {"tick=100000", "Player 2 is away"}));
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
