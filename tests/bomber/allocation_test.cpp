#include "counting/allocations.hpp"
#include "playing.hpp"
#include "render/renderer.hpp"
#include "rules/versus.hpp"

namespace bomber {
namespace {

/// Plays and draws `count` ticks twice, since the draw list and the outbox grow to fit their busiest frame,
/// and counts what the second game allocates.
int allocations_in_play(Game& game, Play (*begin)(Rng&), const std::string& input, int count) {
  reel::detail::DrawList list;
  int before = 0;
  for (int pass = 0; pass < 2; ++pass) {
    Rng rng(1);
    game.game().scenes.cut_to(begin(rng));
    game.script(input);
    before = reel::test::allocations();
    for (int tick = 0; tick < count; ++tick) {
      game.step();
      if (tick % 8 != 0 || game.play().match.outcome != Outcome::playing) continue;
      Canvas canvas = list.begin({.size = screen_size, .tick = game.tick()});
      game.game().draw(canvas);
      list.finish();
    }
  }
  return reel::test::allocations() - before;
}

TEST(SteadyPlay, OfAHuntABlastAFallingWallAndALossAllocatesNothing) {
  Game game;
  const auto classic = [](Rng&) { return play_classic(); };
  EXPECT_EQ(allocations_in_play(game, classic, "0 bomb\n0-29 left\n800 bomb\n800-829 left", 800), 0);
  EXPECT_EQ(game.status(), "lost player=0,570 enemies=2 bombs=0 flames=0 walls=81");
}

TEST(SteadyPlay, OfFourBotsAllocatesNothingInItsRules) {
  Rng rng(1);
  Match match = start_match(versus_level(rng), 0);
  const int before = reel::test::allocations();
  for (int tick = 0; tick < 2000; ++tick) {
    match.step({}, rng);
    match.arena.events.handle([](WallFell) {});
  }
  EXPECT_EQ(reel::test::allocations() - before, 0);
}

}  // namespace
}  // namespace bomber
