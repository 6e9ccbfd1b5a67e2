// The frame loop's stages, as a player meets them from a game's menu.
#include "../run/walker.hpp"
#include "core/encode.hpp"
#include "core/log.hpp"
#include "fake_host.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

using namespace detail;
using LoopStage = Loop::Stage;

struct Caller {
  struct Options {
    bool online = false;
    bool hosts_at_once = false;
  };

  bool online = false;
  int wheel = 0;
  std::array<Point, 2> screens;
  std::array<bool, 3> connected{};

  void start(Tick& tick, const Options& options) {
    online = options.online;
    if (options.hosts_at_once) tick.host({}, Options{.online = true});
  }
  void update(Tick& tick) {
    wheel += tick.input.wheel();
    screens = {tick.screen, tick.player(1).screen()};
    if (tick.input.pressed("left")) tick.host({}, Options{.online = true});
    if (tick.input.pressed("right")) tick.join("the host");
    if (tick.input.pressed("down")) tick.leave();
    if (tick.player(1).pressed("up")) tick.drop_player(1);
    for (int player = 0; player < 3; ++player) connected[player] = tick.player(player).connected();
  }
  void draw(Canvas&) const {}
};

struct FromAMenu : testing::Test {
  struct Machine {
    Machine(const Program& program, FakeNetwork& network)
        : host(program, network), app(platform, saves, program) {}

    const Caller& game() const { return as<Caller>(loop.driver().world().state().at); }
    void tap(Key key) {
      app.devices.set_key(key, true);
      app.devices.set_key(key, false);
    }

    FakePlatform platform;
    SaveStore saves{nullptr};
    FakeHost host;
    App app;
    Loop loop{host, saves, &app};
  };

  void run(int frames, std::initializer_list<Machine*> machines) {
    for (; frames > 0; --frames, network.pass(1.0 / 60)) {
      for (Machine* machine : machines) EXPECT_TRUE(machine->loop.frame(1.0001 / 60));
    }
  }

  void meet() {
    first.tap(Key::a);
    second.tap(Key::d);
    run(90, {&first, &second});
    ASSERT_EQ(first.loop.stage(), LoopStage::online);
    ASSERT_EQ(second.loop.stage(), LoopStage::online);
  }

  const LogCapture log;
  const Program program{game_table<Caller>(), {.size = {64, 32}, .scaling = Scaling::expand}};
  FakeNetwork network{bad_weather};
  Machine first{program, network};
  Machine second{program, network};
};

TEST_F(FromAMenu, CancellingTheLobbyGoesOnFromTheSameTick) {
  run(10, {&first});
  first.tap(Key::a);
  run(30, {&first});
  EXPECT_EQ(first.loop.stage(), LoopStage::lobby);
  EXPECT_TRUE(mentions(log.lines.back(), {"1 more player"}));
  first.tap(Key::escape);
  run(1, {&first});
  EXPECT_EQ(first.loop.stage(), LoopStage::local);
  EXPECT_EQ(first.loop.driver().world().tick(), 11);
}

TEST_F(FromAMenu, LeavingAMatchBringsEverybodyBackToLocalPlay) {
  meet();
  EXPECT_TRUE(first.game().online && second.game().online);
  first.tap(Key::s);
  run(200, {&first, &second});
  for (const Machine* machine : {&first, &second}) {
    EXPECT_EQ(machine->loop.stage(), LoopStage::local);
    EXPECT_FALSE(machine->game().online);
  }
}

TEST_F(FromAMenu, ASilentPeerHoldsTheMatchUpForASecondAtMost) {
  meet();
  const int before = first.loop.driver().world().tick();
  run(180, {&first});
  EXPECT_GT(first.loop.driver().world().tick(), before + 120);
  EXPECT_TRUE(mentions(log.lines.back(), {"Player 2 is away"}));
}

TEST_F(FromAMenu, TheHostOfARoomStartsItAndAHiddenTabKeepsUp) {
  first.app.online_request = {Step::host_room, {}, 3, encode(value_of(Caller::Options{.online = true}))};
  run(60, {&first});
  second.app.online_request = {Step::join_room, first.host.code};
  run(120, {&first, &second});
  ASSERT_EQ(second.loop.stage(), LoopStage::lobby);
  for (const Key key : {Key::down, Key::enter}) {
    first.tap(key);
    run(4, {&first, &second});
  }
  for (int frame = 0; frame < 300; ++frame) {
    second.loop.trip()->keep_up(1.0001 / 60);
    run(1, {&first});
  }
  EXPECT_TRUE(first.game().online && second.game().online);
  EXPECT_GT(second.loop.driver().world().tick(), 150);
  EXPECT_EQ(first.game().connected, (std::array{true, true, false}));
}

TEST_F(FromAMenu, OnePlayerCanLeaveAlone) {
  meet();
  second.tap(Key::w);
  run(90, {&first, &second});
  EXPECT_EQ(second.loop.stage(), LoopStage::local);
  EXPECT_EQ(first.loop.stage(), LoopStage::online);
  EXPECT_FALSE(first.game().connected[1]);
}

TEST_F(FromAMenu, TurnsOfTheWheelWhileAMatchStallsAreKept) {
  first.host.online.ticks = 1000;  // Which makes it patient.
  meet();
  run(60, {&first});
  const int stalled_at = first.loop.driver().world().tick();
  for (const int notches : {2, 1, 4}) {
    first.app.devices.turn_wheel(notches);
    run(2, {&first});
  }
  ASSERT_EQ(first.loop.driver().world().tick(), stalled_at);
  run(120, {&first, &second});
  EXPECT_EQ(first.game().wheel, 7);
  EXPECT_EQ(second.game().wheel, 7);
}

TEST_F(FromAMenu, PeersWithWindowsOfDifferentShapesAgreeAndEachDrawsItsOwn) {
  first.platform.window = Room{{256, 64}};
  second.platform.window = Room{{64, 128}};
  meet();
  second.platform.window = Room{{128, 128}};
  run(120, {&first, &second});
  for (Machine* machine : {&first, &second}) {
    EXPECT_EQ(machine->loop.stage(), LoopStage::online);  // A desync would have ended it.
    EXPECT_EQ(machine->game().screens, (std::array<Point, 2>{{{128, 32}, {64, 64}}}));
    EXPECT_EQ(machine->platform.renderer->pixels().height, machine == &first ? 32 : 64);
  }
}

TEST_F(FromAMenu, AReplayOfAGameThatHostsAtItsStartStaysOffline) {
  Recording recording{.setup = {.options = encode(value_of(Caller::Options{.hosts_at_once = true}))}};
  for (int tick = 0; tick < 20; ++tick) recording.add_input(tick, {});
  for (const bool replaying : {true, false}) {
    first.host.local = replaying ? MatchPlan{.replay = recording} : MatchPlan{.setup = recording.setup};
    Loop loop(first.host, first.saves, &first.app);
    loop.frame(1.0001 / 60);
    EXPECT_EQ(loop.stage(), replaying ? LoopStage::local : LoopStage::lobby);
  }
}

TEST_F(FromAMenu, ClosingTheWindowInAMatchEndsTheLoopAndTellsTheOthersAtOnce) {
  meet();
  first.app.quit();
  EXPECT_FALSE(first.loop.frame(1.0 / 60));
  run(30, {&second});
  EXPECT_EQ(second.loop.stage(), LoopStage::local);
  EXPECT_TRUE(mentions(log.lines.back(), {"the host left the match"}));
}

}  // namespace
}  // namespace reel::test
