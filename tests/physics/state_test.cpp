// A world is a value: it copies, saves, rewinds and draws between ticks as any state does.
#include <hwy/targets.h>

#include <reel/physics.hpp>
#include <reel/reel.hpp>
#include <reel/run/simulation.hpp>
#include <thread>

#include "core/encode.hpp"
#include "portable/busy_yard.hpp"
#include "worlds.hpp"

namespace reel::test {
namespace {

BusyYard yard_after(int steps) {
  BusyYard yard;
  for (; steps > 0; --steps) yard.step();
  return yard;
}

TEST(PhysicsState, TheBusyYardEndsOnItsPinnedHashWithEveryInstructionSet) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const BusyYard yard = yard_after(pinned_yard_ticks);
    EXPECT_EQ(state_hash(yard), pinned_yard_hash) << hwy::TargetName(target);
    EXPECT_GT(yard.contacts, 500);
    EXPECT_GT(yard.sensed, 10);
    EXPECT_GT(yard.wakings, 3);
  }
  hwy::SetSupportedTargetsForTest(0);
}

// Each tick's copy and save go on beside the original, in turns, so scratch memory is never their own.
TEST(PhysicsState, ACopyOrASaveOfAnyTickGoesOnAsTheOriginalDoes) {
  BusyYard original;
  BusyYard copied;
  BusyYard loaded;
  for (int tick = 0; tick < 300; ++tick) {
    BusyYard next;
    ASSERT_TRUE(detail::decode(detail::encode(detail::value_of(loaded)), detail::value_of(next))) << tick;
    loaded = std::move(next);
    copied = BusyYard(copied);
    for (BusyYard* yard : {&original, &copied, &loaded}) yard->step();
    const std::uint64_t hash = state_hash(original);
    ASSERT_EQ(state_hash(copied), hash) << tick << state_difference(copied, original).value_or("");
    ASSERT_EQ(state_hash(loaded), hash) << tick << state_difference(loaded, original).value_or("");
  }
  EXPECT_EQ(state_hash(original), state_hash(yard_after(300)));
  EXPECT_GT(original.wakings, 0);
}

TEST(PhysicsState, RollingBackOnEveryTickOrMovingToAnotherThreadChangesNothing) {
  BusyYard yard;
  for (int tick = 0; tick < pinned_yard_ticks; ++tick) {
    BusyYard guess = yard;
    if (!guess.litter.empty()) guess.physics[guess.litter.back()].velocity.x += 100;
    guess.step();
    if (tick % 50 == 0) {
      std::thread([&] { yard.step(); }).add_joint();
    } else {
      yard.step();
    }
  }
  EXPECT_EQ(state_hash(yard), pinned_yard_hash);
}

TEST(PhysicsState, ADamagedSaveIsRefusedOrStepsSafely) {
  const BusyYard yard = yard_after(80);
  const std::string bytes = detail::encode(detail::value_of(yard.physics));
  Rng rng(4);
  int refused = 0;
  int stepped = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::string damaged = bytes;
    for (int count = 0; count < 3; ++count) {
      char& byte = rng.pick(damaged);
      byte = static_cast<char>(rng.chance(0.5f) ? 0x7f : rng.integer(0, 255));
    }
    Physics physics;
    if (!detail::decode(damaged, detail::value_of(physics))) {
      ++refused;
      continue;
    }
    run_for(physics, 3, Solids().add(yard.cells));
    physics.ray({0, 0}, {700, 190});
    stepped += physics.contacts().empty() ? 0 : 1;
  }
  EXPECT_GT(refused, 20);
  EXPECT_GT(stepped, 20);
}

TEST(PhysicsState, ASaveWhoseJointsAreNewerThanTheirPoolIsRefused) {
  Physics physics = yard_after(1).physics;
  ASSERT_TRUE(physics.valid());
  physics.fields([]<class Field>(const char*, Field& world) {
    if constexpr (std::is_same_v<Field, detail::RigidWorld>) {
      world.joints.fields([]<class Part>(const char*, Part& added) {
        if constexpr (std::is_same_v<Part, std::uint32_t>) added = 1;
      });
    }
  });
  EXPECT_FALSE(physics.valid());
}

struct SavedYard {
  BusyYard yard;

  void update(Tick& tick) {
    if (tick.input.pressed("up")) tick.save("yard", yard);
    if (tick.input.pressed("down")) yard = tick.load<BusyYard>("yard");
    yard.step();
  }
  void draw(Canvas& canvas) const { canvas.draw(yard.physics); }
};

TEST(PhysicsState, AGameSavesItsWorldAndLoadsItLater) {
  Simulation<SavedYard> run;
  run.step(100);
  run.hold({"up"}, 30);
  run.hold({"down"}, 50);
  EXPECT_EQ(state_difference(run.game().yard, yard_after(150)), std::nullopt);
}

// In one tick it goes 20 px and turns a quarter, through the angle at which angles wrap.
template <bool sprite>
struct Baton {
  Physics physics = weightless();
  RigidId baton =
      physics.add({.position = {40, 50}, .angle = 0.75f * pi, .velocity = {1200, 0}, .spin = 15 * pi},
                  Box::around({}, {60, 10}));

  void update(Tick&) {
    physics[baton].spin = 0.5f * pi * 30;
    physics.step();
    physics[baton].velocity = {};
    physics.step();
  }
  void draw(Canvas& canvas) const {
    if (sprite) draw_body(canvas, physics[baton], "physics/beam.png");
    if (!sprite) canvas.draw(physics);
  }
};

template <bool sprite>
void expect_level_half_way() {
  Simulation<Baton<sprite>> run({.size = {100, 100}});
  run.step();
  const Grid<Color> picture = run.screenshot(0.5f);
  for (const Point at : picture.cells()) {
    const bool lit = picture[at] != colors::black;
    if (Box(21, 46, 58, 8).contains(at)) {
      ASSERT_TRUE(lit) << at.x << "," << at.y;
    }
    if (!Box(18, 43, 64, 14).contains(at)) {
      ASSERT_FALSE(lit) << at.x << "," << at.y;
    }
  }
}

TEST(PhysicsDrawing, SpritesAndShapesMoveAndTurnBetweenTicks) {
  expect_level_half_way<true>();
  expect_level_half_way<false>();
}

}  // namespace
}  // namespace reel::test
