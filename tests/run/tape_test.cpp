#include <reel/reel.hpp>
#include <reel/run/tape.hpp>

#include "session/load/load_save.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

struct Deck {
  Tape tape;
  bool plays = false;
  std::vector<std::string> seen;

  void update(Tick& tick) {
    if (!plays) tape.record(tick.input);
    const Input input = plays ? tape.play(tick) : tick.input;
    seen.push_back(concat(input.pressed("jump"), input.released("jump"), input.amount("jump"), " ",
                          input.direction().x, " ", input.aim().y, " ", input.pointer().x));
  }
  void draw(Canvas&) const {}
};

TEST(Tapes, GiveBackEveryTickThroughASaveAndAChangeOfActions) {
  Simulation<Deck> live({.actions = {{"dash", {Key::x}}, {"jump", {Key::z}}}});
  Rng rng(1);
  for (int change = 0; change < 100; ++change) {
    if (rng.chance(0.3f)) live.set_amount("jump", static_cast<float>(rng.integer(0, 4)) / 4);
    if (rng.chance(0.3f)) live.aim({0, rng.real(-1, 1)});
    if (rng.chance(0.3f)) live.point_at({rng.real(0, 99), 5});
    live.hold({change % 3 == 0 ? Name("right") : Name("dash")}, rng.integer(1, 9));
  }
  Simulation<Deck> later({.actions = {{"jump", {Key::z}}, {"duck", {Key::c}}}});
  Tape& tape = later.game().tape;
  ASSERT_TRUE(
      detail::load_save(detail::encode_save(detail::value_of(live.game().tape)), detail::value_of(tape)).ok);
  later.game().plays = true;
  for (int round = 0; round < 2; ++round, tape.rewind()) {
    later.game().seen.clear();
    later.step(live.tick());
    EXPECT_EQ(later.game().seen, live.game().seen);
    EXPECT_TRUE(tape.finished());
    later.step(2);
    EXPECT_EQ(later.game().seen.back(), "falsefalse0 0 0 0");
  }
}

TEST(Tapes, AMinuteOfOneKeyTakesNoMoreRoomThanASecond) {
  struct Recorder {
    Tape tape;
    void update(Tick& tick) { tape.record(tick.input); }
    void draw(Canvas&) const {}
  };
  Simulation<Recorder> game;
  game.hold({"left"}, 60);
  const std::size_t second = state_json(game.game()).size();
  game.hold({"left"}, 3600);
  EXPECT_LE(state_json(game.game()).size(), second + 2);
}

}  // namespace
}  // namespace reel::test
