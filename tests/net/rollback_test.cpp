#include "../run/walker.hpp"
#include "assets/registry.hpp"
#include "core/log.hpp"
#include "fake_network.hpp"
#include "net/online_match.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

using namespace detail;

constexpr InputFrame accepting{.held = 1 << action_accept};

struct Drummer {
  int beats = 0;

  void update(Tick& tick) {
    tick.play("tick.wav");
    if (tick.player(1).held("accept")) {
      tick.play("drum.wav");
      tick.save("beats", ++beats);
    }
    if (tick.player(1).released("accept")) tick.quit();
  }
  void draw(Canvas&) const {}
};

TEST(Rollback, ATickThatRunsAgainPlaysOnlyNewSoundsAndSavesWaitUntilItIsCertain) {
  install_assets({.files = {{"tick.wav", ""}, {"drum.wav", ""}}});
  const Program program(game_table<Drummer>(), {});
  Outbox effects;
  Rollback game({}, World(program, {}, effects), 2);
  game.owns_saves = true;
  for (int tick = 0; tick < 5; ++tick) {
    game.add_input(0, {});
    game.step(effects);
  }
  EXPECT_EQ(effects.sounds.size(), 5U);

  effects.clear();
  game.add_input(1, accepting);  // So ticks 1 to 4 are now guessed to be held too.
  game.reconcile(effects);
  EXPECT_EQ(effects.sounds.size(), 5U);
  for (const Outbox::Play& play : effects.sounds) EXPECT_EQ(play.sound.text(), "drum.wav");
  EXPECT_EQ(effects.saves.size(), 1U);
  EXPECT_EQ(game.end(), std::nullopt);

  effects.clear();
  game.add_input(1, {});
  game.reconcile(effects);
  EXPECT_TRUE(effects.sounds.empty() && effects.saves.empty());
  EXPECT_EQ(as<Drummer>(game.world(5).state().at).beats, 1);
  EXPECT_EQ(game.end(), 2);
  install_assets({});
}

TEST(Rollback, InputThatComesLateAtRandomGivesEveryTickItsOfflineHash) {
  Rng rng(3);
  std::vector<Frames> inputs(2000);
  for (std::size_t tick = 1; tick < inputs.size(); ++tick) {
    inputs[tick] = inputs[tick - 1];
    if (rng.chance(0.2f)) inputs[tick][tick % 2].held = rng.integer(0, 15);
  }
  Outbox effects;
  World offline(walker_program(), {}, effects);
  Rollback game({}, offline, 2);
  while (offline.tick() < 1800) {
    if (game.can_step()) {
      game.add_input(0, inputs[game.tick()][0]);
      game.step(effects);
    }
    for (int burst = rng.chance(0.1f) ? 6 : 0; burst > 0; --burst)
      game.add_input(1, inputs[game.known(1)][1]);
    game.reconcile(effects);
    ASSERT_LE(game.tick() - game.confirmed(), Rollback::window);
    while (offline.tick() < game.confirmed()) {
      offline.step(inputs[offline.tick()], effects);
      ASSERT_EQ(game.world(offline.tick()).hash(), offline.hash());
    }
  }
  EXPECT_GT(game.rollbacks(), 50);
}

TEST(Lobby, ADifferentBuildIsRefusedByName) {
  const LogCapture log;
  Program changed = walker_program();
  changed.shape ^= 1;
  FakeNetwork network;
  const auto listening = network.listen();
  const auto dialling = network.dial();
  const auto here = own_port(*listening, network);
  const auto there = hosts_port(*dialling, network);
  Lobby host(walker_program(), *here, {});
  Lobby guest(changed, *there, {});
  for (int turn = 0; turn < 10; ++turn) ASSERT_FALSE(host.poll() || guest.poll());
  EXPECT_TRUE(mentions(guest.trouble, {"different build"}));
}

}  // namespace
}  // namespace reel::test
