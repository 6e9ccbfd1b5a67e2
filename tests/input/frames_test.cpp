// Sticks, triggers and fingers in scripts, simulations, replays and packets.
#include "input/frames.hpp"
#include "../net/fake_host.hpp"
#include "core/log.hpp"
#include "input/script.hpp"
#include "net/input_backlog.hpp"
#include "witness.hpp"

namespace reel::test {
namespace {

using namespace detail;

// As unlike the frame before as it can be.
InputFrame wild_frame(Rng& rng) {
  const auto anywhere = [&](float reach) { return Vec2{rng.real(-reach, reach), rng.real(-reach, reach)}; };
  InputFrame frame{.held = static_cast<std::uint32_t>(rng.bits()),
                   .typed = static_cast<char32_t>(rng.integer(0, 0x10ffff))};
  put_stick(frame, anywhere(1));
  put_aim(frame, anywhere(1));
  put_pointer(frame, anywhere(30000));
  for (Pull& pull : frame.pulls)
    pull = {static_cast<std::uint8_t>(rng.integer(0, 31)), static_cast<std::uint8_t>(rng.integer(1, 199))};
  for (int finger = 0; finger < max_fingers; ++finger) {
    if (rng.integer(0, 7) > 0) put_finger(frame, finger, anywhere(9000));
  }
  frame.status = {static_cast<InputDevice>(rng.integer(0, 2)),
                  rng.integer(0, 1) == 1,
                  rng.integer(0, 1) == 1,
                  static_cast<std::uint8_t>(rng.integer(0, 255)),
                  static_cast<std::uint8_t>(rng.integer(0, 4)),
                  rng.integer(0, 1) == 1};
  return frame;
}

TEST(Frames, AnyRunComesBackFromAPacketThatTheHostWillTake) {
  Rng rng(5);
  for (int round = 0; round < 20; ++round) {
    Progress progress;
    std::vector<InputFrame>& run = progress.inputs[1].items;
    while (run.size() < detail::TickRun<InputFrame>::longest) run.push_back(wild_frame(rng));
    cut_to_fit(run);
    const std::string bytes = write_packet(progress);
    ASSERT_GE(run.size(), 8U);
    progress.inputs.fill({0, run});
    progress.hashes.items.resize(48);
    ASSERT_LE(write_packet(progress).size(), largest_packet);
    const std::optional<Packet> read = read_packet(bytes);
    ASSERT_TRUE(read && std::get<Progress>(*read).inputs[1].items == run);
  }
}

TEST(Frames, AStalledMatchKeepsEachClickInItsPlaceAndThenCatchesUp) {
  InputBacklog backlog;
  for (int tick = 0; tick < 100; ++tick) {
    backlog.add({.held = tick == 20 || tick == 40 ? 1U << action_click : 0U,
                 .pointer_x = static_cast<std::int16_t>(tick)});
  }
  std::string taken;
  for (int tick = 0; tick < 6; ++tick) {
    const InputFrame frame = backlog.take();
    taken += concat(frame.pointer_x, frame.held != 0 ? "* " : " ");
  }
  EXPECT_EQ(taken, "20* 21 40* 41 99 99 ");
}

TEST(Frames, AReplayKeepsAPullOnItsActionWhenTheActionsAreReordered) {
  Seated<Witness> player;
  player.devices.set_pad_connected(0, true);
  player.devices.set_pad_trigger(0, Key::pad_right_trigger, 0.25f);
  player.run(8);
  Config changed = puppet_config();
  std::swap(changed.actions.front(), changed.actions.back());
  Simulation<Witness> again(changed);
  again.replay(player.match.replay());
  EXPECT_EQ(again.game().pulled, 2);
}

TEST(Scripts, AimPointTouchAndPressPartWayAsASimulationsCallsDo) {
  Simulation<Witness> scripted(puppet_config());
  scripted.script(
      "0-3 stick=0,-1 FIRE = 0.25  2:aim = 1 , 0\n4 point=3,4\n2 fire\n6 3:finger1=10,10 3:finger2=20,10\n7 "
      "3:finger1=0,12 3:finger2=30,12");
  scripted.step(8);
  const Witness& seen = scripted.game();
  EXPECT_EQ(seen.walked, Vec2(0, -4));
  EXPECT_EQ(seen.pulled, 1.75f);
  EXPECT_NEAR(seen.aimed.x, 4 + 4 * 0.6, 1e-4);
  EXPECT_EQ(seen.zoom, 3);
  EXPECT_EQ(seen.dragged, Vec2(0, 2));

  Simulation<Witness> called(puppet_config());
  called.lean({0, -1});
  called.set_amount("fire", 0.25f);
  called.aim({1, 0}, 1);
  called.step(2);
  called.hold({"fire"});
  called.step();
  called.lean({});
  called.set_amount("fire", 0);
  called.aim({}, 1);
  called.point_at({3, 4});
  called.step(2);
  for (const Vec2 spread : {Vec2{5, 10}, Vec2{15, 12}}) {
    called.touch(0, {15 - spread.x, spread.y}, 2);
    called.touch(1, {15 + spread.x, spread.y}, 2);
    called.step();
  }
  EXPECT_EQ(called.hash(), scripted.hash());
}

TEST(Scripts, AWrongValueIsNamedByLineAndWord) {
  const std::vector<Action> actions = complete_actions(puppet_config().actions);
  const auto error = [&](std::string_view text) {
    return error_of([&] { read_script(text, "s.txt", actions); });
  };
  EXPECT_TRUE(mentions(error("\n3 fire=1.5"), {"s.txt:2:", "0 to 1", "'1.5'"}));
  EXPECT_TRUE(mentions(error("3 fire=0,5"), {"two numbers", "'fire'"}));
  EXPECT_TRUE(mentions(error("3 aim=1"), {"'aim'", "aim=1,0"}));
  EXPECT_TRUE(mentions(error("3 aim=nan,0"), {"'nan'"}));
  EXPECT_TRUE(mentions(error("3 point=4,"), {"expected a number"}));
  EXPECT_TRUE(mentions(error("3 finger6=4,4"), {"'finger6'"}));
  EXPECT_TRUE(mentions(error("3 left=.1 right=.1 up=.1 down=.1 fire=.1"), {"s.txt:1:", "at most 4"}));
}

TEST(Scripts, PlayTheExamples) {
  const TempFolder folder;
  const auto play = [&](std::string_view name, std::string_view text) {
    return run_program(name,
                       {"--headless", "--ticks", "40", "--sync-test", "--script", folder.write("s", text)})
        .last_line();
  };
  EXPECT_TRUE(mentions(play("twin_stick", "0-9 stick=-1,0\n0-39 aim=0,1 fire=0.5"), {"x=140 y=90 fired=5"}));
  EXPECT_TRUE(mentions(play("fingers", "0 finger1=150,90 finger2=170,90\n1 finger1=145,90 finger2=185,90"),
                       {"x=165 y=90 zoom=2"}));
  EXPECT_TRUE(mentions(play("join", "0 join 2:join 4:join\n5 2:leave"), {"players=2"}));
}

struct Duel {
  Witness seen;

  void draw(Canvas&) const {}
  void update(Tick& tick) {
    seen.update(tick);
    if (tick.player(1).pressed("pause")) tick.open_options(1);
  }
};

TEST(Online, SticksTriggersAndFingersAgreeOverABadNetworkAndOptionsHoldNobodyUp) {
  const LogCapture log;
  const Program program(game_table<Duel>(), puppet_config());
  FakeNetwork network(bad_weather);
  struct Machine {
    Machine(const Program& game, FakeNetwork& shared, Outbox::Online::Step step)
        : host(game, shared),
          app(platform, saves, game),
          request{step, "", 2},
          loop(host, saves, &app, &request) {
      host.online.ticks = 200;
      app.devices.set_pad_connected(0, true);
    }
    FakePlatform platform;
    SaveStore saves{nullptr};
    FakeHost host;
    App app;
    Outbox::Online request;
    Loop loop;
  };
  Machine host(program, network, Outbox::Online::Step::host);
  Machine guest(program, network, Outbox::Online::Step::join);
  Rng rng(2);
  bool opened = false;
  for (int frame = 0;
       frame < 2000 && (host.loop.stage() != Loop::Stage::over || guest.loop.stage() != Loop::Stage::over);
       ++frame) {
    for (Machine* machine : {&host, &guest}) {
      Devices& devices = machine->app.devices;
      devices.set_pad_aim(0, {rng.real(-1, 1), rng.real(-1, 1)});
      devices.set_pad_trigger(0, Key::pad_right_trigger, rng.real(0, 0.3f));
      for (int id = 0; id < max_fingers; ++id) {
        devices.touch(id, frame == 60 ? Devices::Touch::down : Devices::Touch::move,
                      {rng.real(0, 64), rng.real(0, 32)});
      }
      if (frame == 90) machine->app.interrupt();
      machine->loop.frame(1.0001 / 60);
    }
    guest.app.devices.set_pad_button(0, Key::pad_start, frame == 120);
    opened = opened || (frame > 120 && guest.app.has_overlay());
    ASSERT_TRUE(frame < 60 || !host.app.has_overlay());
    network.pass(1.0 / 60);
  }
  const World& world = host.loop.driver().world();
  EXPECT_EQ(world.tick(), 200);
  EXPECT_EQ(world.summary(), guest.loop.driver().world().summary());
  EXPECT_TRUE(opened);
  EXPECT_GT(host.loop.driver().rollbacks(), 0);
  EXPECT_EQ(as<Duel>(world.state().at).seen.touches, 10);
  EXPECT_EQ(as<Duel>(world.state().at).seen.seated, 2 * 200);
}

}  // namespace
}  // namespace reel::test
