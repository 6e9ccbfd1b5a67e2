#include <algorithm>

#include "descent.hpp"

namespace horde {
namespace {

TEST(HordeFloors, EveryOpenCellCanBeReachedAndNothingStandsInRock) {
  for (int seed = 0; seed < 12; ++seed) {
    Rng rng(seed);
    const Layout layout = seed == 0 ? dig_hall(rng) : dig_rooms(rng);
    const Dungeon& dungeon = layout.dungeon;
    Grid<bool> seen(dungeon.rock.size());
    for (std::vector<Point> open{dungeon.start}; !open.empty();) {
      const Point cell = open.back();
      open.pop_back();
      if (dungeon.solid(cell) || seen[cell]) continue;
      seen[cell] = true;
      for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
        open.push_back(cell + step);
    }
    for (const Point cell : seen.cells()) ASSERT_NE(bool(seen[cell]), dungeon.solid(cell)) << "seed " << seed;
    EXPECT_FALSE(dungeon.solid(dungeon.stairs));
    for (const auto* list : {&layout.crates, &layout.barrels, &layout.chests}) {
      for (const Point cell : *list) EXPECT_FALSE(dungeon.solid(cell)) << "seed " << seed;
    }
  }
}

TEST(HordeFloors, TheFlareOpensTheStairsWhichLeadToTheNextFloor) {
  Descent game;
  game.hero().disc.position.teleport(middle_of(game.run().dungeon.stairs));
  game.run().floor_age = floor_at(1).charge.ticks() - 3;
  game.step(2);
  EXPECT_FALSE(game.run().descending);
  game.step(curtain_ticks);
  EXPECT_TRUE(game.status().starts_with("playing level=2 ")) << game.status();
}

TEST(HordeFloors, AFlagOutOfRangeIsRefused) {
  EXPECT_THROW(Descent({.level = 5}), Error);
  EXPECT_THROW(Descent({.crowd = 0}), Error);
  EXPECT_THROW(Descent({.players = 5}), Error);
}

TEST(HordeHeroes, TheLeftStickRunsWhileTheRightAimsAndFires) {
  Descent game;
  const Vec2 start = game.place();
  game.lean({1, 0});
  game.aim({0, -1});
  game.step(10);
  EXPECT_GT(game.place().x, start.x + 8);
  ASSERT_EQ(game.run().shots.size(), 1U);
  EXPECT_LT(game.run().shots[0].stride.y, 0);
  EXPECT_NEAR(game.run().shots[0].stride.x, 0, 0.01f);
}

TEST(HordeHeroes, TheMouseAimsThroughTheCameraAndFiresOnlyWithItsButton) {
  Descent game;
  game.resize({390, 844});
  game.step(30);
  const Vec2 on_screen = game.play().effects.cameras[0].to_screen(game.hero().disc.position - shot_height);
  game.point_at(on_screen + Vec2{-80, 80});
  game.step();
  EXPECT_TRUE(game.run().shots.empty());
  game.hold({"fire"});
  ASSERT_EQ(game.run().shots.size(), 1U);
  EXPECT_NEAR(game.run().shots[0].stride.angle(), 3 * pi / 4, 0.03f);
}

TEST(HordeHeroes, OnATouchScreenTheHeroShootsTheNearestEnemyUnasked) {
  Descent game;
  game.set_device(InputDevice::touch);
  game.add("rat", {-50, 0});
  game.add("skeleton", {0, 64});
  game.step(14);
  EXPECT_EQ(game.run().kills, 1);
  EXPECT_EQ(game.run().enemies[0].breed, breed_named("skeleton"));
}

TEST(HordeHeroes, ABiteHurtsOnceAndThenTheHeroIsSafeForAMoment) {
  Descent game;
  game.add("rat", {9, 0});
  game.add("rat", {-9, 0});
  game.step(20);
  EXPECT_EQ(game.hero().health, base_health - (*breed_table)[breed_named("rat")].damage);
}

TEST(HordeHeroes, ADashPassesThroughShots) {
  Descent game;
  spit(game.run(), game.place() + Vec2{25, 0}, {-60, 0}, 10);
  game.hold({"right", "dash"}, 12);
  EXPECT_GT(game.place().x, game.run().shots.at(0).at.x);
  EXPECT_EQ(game.hero().health, base_health);
}

TEST(HordeHeroes, AFriendRevivesAFallenHeroAndTheRunIsLostOnlyWhenAllAreDown) {
  Descent game({.level = 1, .players = 2});
  game.hero(1).health = 0;
  game.step(revival_ticks);
  EXPECT_EQ(game.hero(1).health, base_health / 2);
  game.hero(0).health = game.hero(1).health = 0;
  game.step();
  EXPECT_TRUE(game.status().starts_with("lost level=1 ")) << game.status();
}

TEST(HordeCrowd, EnemiesOnOneSpotPushEachOtherApart) {
  Descent game;
  for (int rat = 0; rat < 6; ++rat) game.add("rat", {60, 0});
  game.step(20);
  const std::vector<Enemy>& rats = game.run().enemies;
  for (int first = 0; first < 6; ++first) {
    for (int second = 0; second < first; ++second)
      EXPECT_GT(distance(rats[first].disc.position, rats[second].disc.position), 7);
  }
}

TEST(HordeCrowd, TheCrowdFlagKeepsThatManyAliveRoundAHeroWhoTakesNoHarm) {
  Descent game({.crowd = 40});
  game.hold({"fire"}, 200);
  EXPECT_TRUE(game.status().starts_with("playing level=1 enemies=40 ")) << game.status();
  EXPECT_NEAR(static_cast<double>(game.run().shots.size()), 60, 3);
  EXPECT_EQ(game.hero().health, base_health);
  EXPECT_EQ(game.game().broken_rule(), "");
}

TEST(HordeProps, OneBarrelSetsOffTheNextAndThrowsACrate) {
  Descent game;
  game.clear_props();
  const Vec2 crate = game.place() + Vec2{30, -22};
  add_prop(game.run(), PropKind::crate, crate);
  add_prop(game.run(), PropKind::barrel, game.place() + Vec2{30, 0});
  add_prop(game.run(), PropKind::barrel, game.place() + Vec2{30, 30});
  hurt_prop(game.run(), game.run().props[1], 100, {}, game.place());
  game.step(25);
  ASSERT_EQ(game.run().props.size(), 2U);
  const RigidBody& thrown = game.run().physics[game.run().props[0].body];
  EXPECT_LT(thrown.position.y, crate.y - 10);
  EXPECT_NE(thrown.angle, 0);
  game.step(20);
  EXPECT_EQ(game.run().props.size(), 1U);
}

TEST(HordeProps, ARowOfCratesHoldsAnEnemyBack) {
  Descent game;
  game.clear_props();
  for (int crate = -2; crate <= 2; ++crate)
    add_prop(game.run(), PropKind::crate, game.place() + Vec2{30, 16 * crate});
  game.add("rat", {50, 0});
  game.step(80);
  EXPECT_GT(game.run().enemies[0].disc.position.x, game.place().x + 25);
}

TEST(HordeBoss, ItsDeathWinsTheRun) {
  Descent game({.level = 4});
  game.step(2);
  EXPECT_EQ(game.play().music(), Music("music/boss.ogg"));
  game.run().enemies[0].health = 0;
  game.step();
  EXPECT_TRUE(game.status().starts_with("won level=4 ")) << game.status();
}

TEST(HordeKit, GearThatIsOwnedRisesInRankUpToItsLimit) {
  const Descent assets;
  Kit kit;
  const int boots = gear_named("Boots");
  for (int card = 0; card < 20; ++card) kit.add(boots);
  EXPECT_EQ(kit.rank_of(boots), gear_at(boots).most);
  for (int seed = 0; seed < 20; ++seed) {
    Rng rng(seed);
    std::vector<int> cards = deal_cards(kit, rng);
    std::sort(cards.begin(), cards.end());
    EXPECT_EQ(std::unique(cards.begin(), cards.end()) - cards.begin(), 3);
    EXPECT_EQ(std::count(cards.begin(), cards.end(), boots), 0);
  }
}

TEST(HordeKit, ACharmWorksOnlyWhileItIsWorn) {
  const Descent assets;
  Kit kit;
  kit.add(gear_named("Needle ring"));
  EXPECT_EQ(kit.bonus(Effect::pierce), 1);
  kit.swap_slots(hand_slots, first_bag_slot);
  EXPECT_EQ(kit.bonus(Effect::pierce), 0);
}

TEST(HordeKit, ThePotionFollowsTheLastBombOntoTheBelt) {
  Descent game;
  game.clear_props();
  game.hero().health = 10;
  game.tap("use");
  EXPECT_EQ(game.run().props.at(0).kind, PropKind::bomb);
  game.tap("use");
  EXPECT_EQ(game.hero().health, 60);
  EXPECT_TRUE(game.hero().kit.slots[belt_slot].empty());
}

}  // namespace
}  // namespace horde
