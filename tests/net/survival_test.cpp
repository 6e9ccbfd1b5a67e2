// Matches that outlive their players' troubles.
#include "party.hpp"
#include "session/load/load_save.hpp"

namespace reel::test {
namespace {

using namespace detail;
using Rooms = AtAParty;

TEST_F(Rooms, FourPlayersEndOnTheOfflineHashAtFullSpeed) {
  length = 600;
  const auto seated = start_room(4);
  const int before = seated[3]->tick();
  run(4);
  EXPECT_GE(seated[3]->tick() - before, 230);
  EXPECT_EQ(seated[3]->match().roster().seats[1].name, "P1");
  EXPECT_NEAR(seated[3]->match().roster().seats[1].round_trip, 180, 50);
  expect_all_to_end_alike();

  std::string scripts;
  for (int seat = 0; seat < 4; ++seat) scripts += random_script(seat, {"left", "right"}, length, seat);
  Outbox effects;
  Match offline(program,
                {.setup = {7}, .script = read_script(scripts, "all", program.actions), .ticks = length},
                effects);
  while (!offline.finished()) offline.advance({}, effects);
  EXPECT_EQ(seated[0]->match().world().summary(), offline.world().summary());
}

TEST_F(Rooms, AKilledGuestLeavesAnIdleSeatAndTakesItAgainEvenAtOnce) {
  for (const double gone : {8.0, 0.0}) {
    machines.clear();
    const auto seated = start_room(4);
    kill(*seated[2]);
    run(gone);
    const Machine& again = join();
    run(14);
    EXPECT_EQ(again.match().seat(), 2);
    const int idle = seated[1]->game().idle_ticks[2];
    EXPECT_GT(idle, 0);
    run(1);
    EXPECT_EQ(seated[1]->game().idle_ticks[2], idle);
    expect_all_to_end_alike();
    EXPECT_EQ(seated[1]->game().idle_ticks[1], 0);
  }
}

TEST_F(Rooms, TheRestPlayOnWhileAnyOneIsFrozenAndItComesBack) {
  for (const int sleeper : {2, 0}) {
    machines.clear();
    const auto seated = start_room(4);
    const int before = seated[1]->tick();
    seated[sleeper]->frozen = true;
    run(10);
    EXPECT_GT(seated[1]->tick(), before + 4 * 60);
    seated[sleeper]->frozen = false;
    run(6);
    EXPECT_EQ(seated[sleeper]->match().seat(), sleeper);
    EXPECT_TRUE(seated[1]->match().roster().seats[sleeper].playing);
    expect_all_to_end_alike();
  }
  EXPECT_TRUE(mentions(logged(), {"Playing as player 4 of 4"}));
}

TEST_F(Rooms, HostAfterHostQuitsAndTheRestLoseNoInput) {
  const auto seated = start_room(4);
  for (const int quitter : {0, 1}) {
    seated[quitter]->loop->trip()->cancel();
    run(0.1);
    kill(*seated[quitter]);
    const int before = seated[3]->tick();
    run(3);
    EXPECT_GT(seated[3]->tick(), before + 120);
  }
  expect_all_to_end_alike();
  EXPECT_GT(seated[3]->game().idle_ticks[0], seated[3]->game().idle_ticks[1]);
  EXPECT_EQ(seated[3]->game().idle_ticks[2] + seated[3]->game().idle_ticks[3], 0);
}

TEST_F(Rooms, AWatcherComesAfterFiveMinutesAndTakesNobodysSeat) {
  length = 5 * 3600 + 1500;
  const auto seated = start_room(2);
  run(300);
  const Machine& watcher = join();
  run(3);
  seated[1]->frozen = true;
  run(10);
  EXPECT_EQ(watcher.match().seat(), nobody);
  EXPECT_NEAR(watcher.tick(), seated[0]->tick(), 30);
  seated[1]->frozen = false;
  expect_all_to_end_alike();
  EXPECT_EQ(seated[1]->match().seat(), 1);
}

TEST_F(Rooms, OneWhoAsksToWatchLeavesAFreeSeatFree) {
  length = 900;
  const auto seated = start_room(2);
  seated[1]->loop->trip()->cancel();
  run(1);
  kill(*seated[1]);
  const Machine& watcher = join(Step::watch_room);
  run(2);
  const Machine& player = join();
  expect_all_to_end_alike();
  EXPECT_EQ(watcher.match().seat(), nobody);
  EXPECT_EQ(player.match().seat(), 1);
}

TEST_F(Rooms, InputDelayFollowsTheConnection) {
  const auto seated = start_room(2);
  for (const auto& [delay, least, most] : {std::tuple{0.0f, 1, 2}, {0.075f, 5, 6}, {0.0f, 1, 2}}) {
    network.weather = {delay, delay};
    run(6);
    for (const Machine* machine : seated) {
      EXPECT_GE(machine->match().input_delay(), least);
      EXPECT_LE(machine->match().input_delay(), most);
    }
  }
}

TEST_F(Rooms, QuickMatchPairsOnlyThoseWhoAskForTheSameAndSharesNoSaves) {
  length = 300;
  const Saves saves{{"large", encode_save(value_of(std::string("secret")))}};
  const Machine& first = add({Step::quick_match, {}, 2}, saves);
  const Machine& other = add({Step::quick_match, {}, 3}, saves);
  run(1);
  const Machine& second = add({Step::quick_match, {}, 2}, saves);
  run(3);
  EXPECT_TRUE(first.is_online() && second.is_online());
  EXPECT_EQ(other.loop->stage(), Loop::Stage::lobby);
  EXPECT_EQ(second.game().saved, 0);
}

TEST_F(Rooms, AWrongCodeAndARelayThatIsDownAreNamed) {
  add({Step::join_room, "abcd efgh"});
  EXPECT_TRUE(mentions(error_of([&] { run(2); }), {"no room ABCDEFGH"}));
  machines.clear();
  EXPECT_TRUE(mentions(error_of([&] { add({Step::join_room, "O0"}); }), {"8 letters"}));
  network.weather = {1000, 1000};
  add({Step::host_room, {}, 2});
  EXPECT_TRUE(mentions(error_of([&] { run(16); }), {"cannot reach the relay"}));
}

using ByAddress = AtAParty;

TEST_F(ByAddress, HalfAMegabyteOfSavesGetsThroughAt300MillisecondsAndAFifthLost) {
  length = 300;
  network.weather = {0.13f, 0.17f, 0.2f};
  add({Step::host, {}, 2}, {{"large", encode_save(value_of(std::string(490'000, 'x')))}});
  const Machine& guest = add({Step::join});
  run(20);
  expect_all_to_end_alike();
  EXPECT_EQ(guest.game().saved, 490'000);
  EXPECT_EQ(guest.game().idle_ticks[1], 0);
}

TEST_F(ByAddress, AFrozenPeerComesBackAndOneThatSleptTooLongIsToldSo) {
  length = 3000;
  Machine& host = add({Step::host, {}, 2});
  Machine& guest = add({Step::join});
  run(3);
  for (Machine* sleeper : {&guest, &host}) {
    sleeper->frozen = true;
    run(10);
    sleeper->frozen = false;
    run(3);
    EXPECT_TRUE(host.match().roster().seats[1].playing);
    EXPECT_NEAR(guest.tick(), host.tick(), 30);
  }
  guest.frozen = true;
  run(3);
  host.loop->trip()->cancel();
  run(3);
  guest.frozen = false;
  run(1);
  EXPECT_TRUE(mentions(guest.match().trouble().value_or(Trouble{}).message,
                       {"this machine stood still", "the host left"}));
}

TEST_F(ByAddress, AHostThatIsKilledIsReportedAsLost) {
  const Machine& host = add({Step::host, {}, 2});
  const Machine& guest = add({Step::join});
  run(3);
  kill(host);
  run(silence_limit + 1);
  EXPECT_TRUE(mentions(guest.match().trouble().value_or(Trouble{}).message, {"the host was lost"}));
}

}  // namespace
}  // namespace reel::test
