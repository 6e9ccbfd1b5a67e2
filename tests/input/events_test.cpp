// What happens between two ticks reaches the game in its order, and in its place.
#include "input/touch_buttons.hpp"
#include "witness.hpp"

namespace reel::test {
namespace {

using namespace detail;
using Touch = Devices::Touch;

struct Events : testing::Test, Seated<Puppet> {
  std::string seen;
};

TEST_F(Events, ClicksWithinOneFrameLandWhereTheyWereMade) {
  Puppet::on_update = [&](Tick& tick) {
    if (tick.input.pressed("click")) seen += concat("down ", tick.input.pointer().x, ", ");
    if (tick.input.released("click")) seen += concat("up ", tick.input.pointer().x, ", ");
    if (tick.input.pressed("fire")) seen += concat("fire ", tick.input.pointer().x, ", ");
  };
  for (const int x : {10, 20}) {
    devices.move_pointer({x - 1, 0});
    devices.move_pointer({x, 0});
    set(Key::mouse_left, true);
    devices.move_pointer({x + 1, 0});
    set(Key::mouse_left, false);
  }
  devices.move_pointer({30, 0});
  set(Key::mouse_right, true);
  devices.move_pointer({40, 0});
  run(8);
  EXPECT_EQ(seen, "down 10, up 11, down 20, up 21, fire 30, ");
}

TEST_F(Events, AClickKeepsTheKeysThatWereDownAndTheWheelItsPlace) {
  Puppet::on_update = [&](Tick& tick) {
    if (tick.input.pressed("click")) seen += tick.input.held("drop_bomb") ? "with, " : "without, ";
    if (tick.input.wheel() != 0) seen += concat("wheel ", tick.input.pointer().x);
  };
  set(Key::space, true);
  run();
  for (const bool space_after : {false, true}) {
    set(Key::mouse_left, true);
    set(Key::space, space_after);
    set(Key::mouse_left, false);
  }
  devices.move_pointer({5, 0});
  devices.turn_wheel(1);
  devices.move_pointer({6, 0});
  run(8);
  EXPECT_EQ(seen, "with, without, wheel 5");
}

TEST_F(Events, EnterComesAfterTheLettersThatWereTypedBeforeIt) {
  Puppet::on_update = [&](Tick& tick) {
    const char32_t letter = tick.input.typed();
    seen += tick.input.pressed("accept") ? '!' : letter != 0 ? static_cast<char>(letter) : '-';
  };
  for (const char32_t letter : {U'f', U'o', U'x'}) devices.type(letter);
  set(Key::enter, true);
  run(6);
  EXPECT_EQ(seen, "fox!--");
}

TEST_F(Events, KeysPressedTogetherArriveTogetherAndAFloodLosesNoRelease) {
  Vec2 direction;
  Puppet::on_update = [&](Tick& tick) { direction = tick.input.direction(); };
  run();
  for (const Key key : {Key::w, Key::d}) {
    set(key, true);
    devices.type(U'w');
  }
  run();
  EXPECT_TRUE(direction.x > 0 && direction.y < 0);
  set(Key::w, false);
  for (int count = 0; count < 1000; ++count) set(Key::d, count % 2 == 0);
  run(260);
  EXPECT_EQ(direction, Vec2{});
}

TEST_F(Events, TwoFingersPinchAndDragAndTheFirstIsThePointer) {
  std::vector<Input> inputs;
  Puppet::on_update = [&](Tick& tick) { inputs.push_back(tick.input); };
  devices.touch(70, Touch::down, {10, 10});
  devices.touch(71, Touch::down, {20, 10});
  run();
  devices.touch(70, Touch::move, {7, 14});
  devices.touch(71, Touch::move, {27, 14});
  run();
  devices.touch(70, Touch::up, {7, 14});
  run();
  EXPECT_TRUE(inputs[0].pressed("click") && inputs[0].finger(1).pressed);
  EXPECT_EQ(inputs[0].pinch(), 1);
  EXPECT_EQ(inputs[0].drag(), Vec2{});
  EXPECT_EQ(inputs[0].device(), InputDevice::touch);
  EXPECT_EQ(inputs[1].pinch(), 2);
  EXPECT_EQ(inputs[1].drag(), Vec2(2, 4));
  EXPECT_EQ(inputs[1].pinch_center(), Vec2(17, 14));
  EXPECT_EQ(inputs[1].finger(1).moved, Vec2(7, 4));
  EXPECT_TRUE(inputs[2].released("click") && inputs[2].finger(0).released && inputs[2].finger(1).down);
  EXPECT_EQ(inputs[2].finger(0).position, Vec2(7, 14));
  EXPECT_EQ(inputs[2].drag(), Vec2{}) << "a finger that lifts does not move the middle";
}

TEST_F(Events, TapsWithinOneFrameKeepTheirPlacesAndASixthFingerIsIgnored) {
  int most = 0;
  Puppet::on_update = [&](Tick& tick) {
    if (const Input::Finger first = tick.input.finger(0); first.released)
      seen += concat(first.position.x, " ");
    most = std::max(most, tick.input.finger_count());
  };
  for (const int x : {3, 9}) {
    devices.touch(1, Touch::down, {x, 0});
    devices.touch(1, Touch::up, {x + 1, 0});
  }
  for (int id = 0; id < 7; ++id) devices.touch(id, Touch::down, {id, 0});
  run(10);
  EXPECT_EQ(seen, "4 10 ");
  EXPECT_EQ(most, 5);
}

TEST_F(Events, ATriggerGivesItsPullAndIsHeldFromHalfWay) {
  Puppet::on_update = [&](Tick& tick) {
    seen += concat(tick.input.amount("fire"), tick.input.held("fire") ? "* " : " ");
  };
  devices.set_pad_connected(0, true);
  for (const float pull : {0.02f, 0.25f, 0.5f, 0.45f, 0.99f, 0.3f}) {
    devices.set_pad_trigger(0, Key::pad_right_trigger, pull);
    run();
  }
  set(Key::mouse_right, true);
  run();
  EXPECT_EQ(seen, "0 0.25 0.5* 0.45* 1* 0.3 1* ");
}

TEST_F(Events, TheDeadZoneIsTheGamesUntilThePlayerSetsOne) {
  Config config = puppet_config();
  config.dead_zone = 0.5f;
  Seated<Puppet> own(config);
  Input input;
  Puppet::on_update = [&](Tick& tick) { input = tick.input; };
  own.devices.set_pad_connected(0, true);
  own.devices.set_pad_stick(0, {-0.75f, 0});
  own.devices.set_pad_aim(0, {0, 0.4f});
  own.run();
  EXPECT_NEAR(input.amount("left"), 0.5, 0.005);
  EXPECT_EQ(input.amount("right"), 0);
  EXPECT_EQ(input.aim(), Vec2{});
  own.app.settings.dead_zone = 0.2f;
  own.app.apply_settings();
  own.run();
  EXPECT_NEAR(input.aim().y, 0.25, 0.005);
}

TEST_F(Events, TheAimFollowsWhicheverOfMouseAndStickWasUsedLast) {
  Vec2 aim;
  Puppet::on_update = [&](Tick& tick) { aim = tick.input.aim({10, 10}); };
  devices.set_pad_connected(0, true);
  run();
  EXPECT_EQ(aim, Vec2{}) << "nothing has pointed yet";
  devices.move_pointer({13, 14});
  run(2);
  EXPECT_EQ(aim, Vec2(0.6f, 0.8f));
  devices.set_pad_aim(0, {-1, 0});
  run();
  EXPECT_EQ(aim, Vec2(-1, 0));
  devices.set_pad_aim(0, {});
  run();
  EXPECT_EQ(aim, Vec2{}) << "it does not spring back to a mouse at rest";
}

TEST_F(Events, LosingFocusHoldsAnyGameUntilAPressThatTheGameNeverSees) {
  Puppet::on_update = [&](Tick& tick) {
    seen += tick.input.held("right") ? "R" : tick.input.held("accept") ? "A" : "-";
  };
  devices.set_pad_connected(0, true);
  set(Key::d, true);
  run(2);
  app.interrupt();
  run(30);
  tap(Key::d);
  EXPECT_EQ(seen, "RR");
  for (int polled = 0; polled < 3; ++polled) {
    set(Key::pad_a, true);
    run();
  }
  EXPECT_EQ(seen, "RR--");
  Puppet::on_update = nullptr;
  Simulation<Puppet> again(puppet_config());
  again.replay(match.replay());
  EXPECT_EQ(again.hash(), match.world().hash());
}

TEST(Interruption, AGameThatAsksIsToldOnceAndKeepsItsTicksAndSoDoesItsReplay) {
  Seated<Witness> player;
  player.run(3);
  player.app.interrupt();
  player.run(3);
  EXPECT_EQ(player.match.world().tick(), 6);
  Simulation<Witness> again(puppet_config());
  again.replay(player.match.replay());
  EXPECT_EQ(again.game().interruptions, 1);
}

TEST_F(Events, TouchControlsShowForWhatTheGameHasReadLatelyAndNotForAMenu) {
  const auto shown = [&] {
    const std::uint64_t in_use = devices.use.lately();
    std::string labels = (in_use & use_directions) != 0 ? "stick " : "";
    for (int action = action_accept; action < std::ssize(program.actions); ++action) {
      const TouchButton button = touch_button(program.actions, action, in_use);
      if (button.shown && action != action_click) labels += concat(button.label, " ");
    }
    return labels;
  };
  Menu menu{.items = {"Resume"}};
  const auto play = [](Tick& tick) {
    if (tick.input.direction() == Vec2{} && tick.number == 0) tick.input.pressed("drop_bomb");
    tick.input.pressed("accept");
  };
  Puppet::on_update = play;
  run(100);
  EXPECT_EQ(shown(), "stick drop_bomb ") << "the button for Space accepts too";
  run(30);
  EXPECT_EQ(shown(), "stick OK ");
  Puppet::on_update = [&](Tick& tick) { menu.step(tick); };
  run();
  EXPECT_EQ(shown(), "");
  Puppet::on_update = [&](Tick& tick) {
    menu.step(tick);
    if (menu.cancelled()) tick.quit();
  };
  run();
  EXPECT_EQ(shown(), "back ");
}

}  // namespace
}  // namespace reel::test
