#include <algorithm>

#include "bout.hpp"

namespace brawler {
namespace {

using test::error_of;
using test::mentions;

int lost_by(const Fighter& fighter) { return role_of(fighter.kind).health - fighter.health; }

TEST(Attack, TurnsToTheNearestEnemyInReach) {
  Bout bout;
  const Fighter& ahead = bout.add_enemy(Kind::punk, {30, 0});
  const Fighter& behind = bout.add_enemy(Kind::punk, {-22, 0});
  bout.tap({"attack", "right"}, 6);
  EXPECT_EQ(bout.hero().mover.facing, -1);
  EXPECT_EQ(lost_by(behind), blow_of(Move::jab).damage);
  EXPECT_EQ(lost_by(ahead), 0);
}

TEST(Attack, NeitherTurnsToNorHitsAnEnemyOutOfReachOrOutOfLine) {
  Bout bout;
  const Fighter& far = bout.add_enemy(Kind::punk, {-45, 0});
  const Fighter& deep = bout.add_enemy(Kind::punk, {15, -14});
  bout.tap({"attack"}, 20);
  EXPECT_EQ(bout.hero().mover.facing, 1);
  EXPECT_EQ(lost_by(far) + lost_by(deep), 0);
}

TEST(Attack, BothSidesOfABlowHoldStillForAMoment) {
  Bout bout;
  const Fighter& punk = bout.add_enemy(Kind::punk, {24, 0});
  bout.tap({"attack"});
  ASSERT_TRUE(bout.until([&] { return lost_by(punk) > 0; }));
  const Box before = punk.body.box();
  const int age = bout.hero().age;
  bout.step(4);
  EXPECT_EQ(punk.body.box(), before);
  EXPECT_EQ(bout.hero().age, age);
  bout.step();
  EXPECT_GT(punk.body.box().x, before.x);
}

TEST(Combo, FourBlowsEndInAKnockDownAtAnyPaceOfPressing) {
  for (int pace = 4; pace <= 20; pace += 4) {
    Bout bout;
    const Fighter& punk = bout.add_enemy(Kind::punk, {28, 0});
    const float x = punk.body.position.x;
    while (punk.stance != Stance::flying && punk.stance != Stance::down && bout.tick() < 200)
      bout.tap({"attack"}, pace - 1);
    EXPECT_EQ(lost_by(punk), 4 + 4 + 6 + 10) << "every " << pace << " ticks";
    EXPECT_EQ(bout.street().heroes[0].hits, 4);
    ASSERT_TRUE(bout.until([&] { return punk.stance == Stance::rising; }));
    EXPECT_GT(punk.body.position.x, x + 50);
  }
}

TEST(Combo, BlowsThatMissOrComeLateStartItAnew) {
  Bout bout;
  for (int swing = 0; swing < 4; ++swing) bout.tap({"attack"}, 15);
  EXPECT_EQ(bout.hero().move, Move::jab);
  const Fighter& heavy = bout.add_enemy(Kind::heavy, {20, 0});
  for (int swing = 0; swing < 3; ++swing) bout.tap({"attack"}, 60);
  EXPECT_EQ(lost_by(heavy), 3 * blow_of(Move::jab).damage);
}

TEST(Attack, AJumpKickKnocksDown) {
  Bout bout;
  const Fighter& punk = bout.add_enemy(Kind::punk, {90, 0});
  bout.hold({"right"}, 10);
  bout.tap({"jump", "right"}, 16);
  bout.tap({"attack"}, 25);
  EXPECT_EQ(punk.stance, Stance::flying);
  EXPECT_EQ(lost_by(punk), blow_of(Move::jump_kick).damage);
}

TEST(Attack, ASpinThrowsEnemiesBothWaysAndCostsHealthOnlyIfItHits) {
  Bout bout;
  bout.tap({"attack", "jump"}, 40);
  EXPECT_EQ(lost_by(bout.hero()), 0);
  const Fighter& left = bout.add_enemy(Kind::punk, {-25, 0});
  const Fighter& right = bout.add_enemy(Kind::punk, {25, 0});
  bout.tap({"attack", "jump"}, 14);
  EXPECT_LT(left.body.velocity.x, 0);
  EXPECT_GT(right.body.velocity.x, 0);
  EXPECT_GT(lost_by(bout.hero()), 0);
}

TEST(Crates, BlockTheWayUntilHitAndDropFoodThatHeals) {
  Bout bout;
  bout.hero().health = 10;
  const Box footprint = Box::around(bout.hero().body.center() + Vec2{50, 0}, {22, 8});
  bout.street().crates.add({footprint, false, Food::burger});
  bout.hold({"right"}, 40);
  EXPECT_EQ(bout.hero().body.box().right(), footprint.x);
  bout.tap({"attack"}, 30);
  bout.hold({"right"}, 20);
  EXPECT_EQ(bout.hero().health, 50);
}

TEST(Enemies, OfEveryKindSeekTheHeroLineUpAndAttack) {
  for (const Kind kind : {Kind::punk, Kind::hood, Kind::heavy, Kind::boss}) {
    // The last is out of view, behind a hero who stands near the side of it.
    for (const Vec2 offset : {Vec2{200, -30}, Vec2{60, 28}, Vec2{-150, 10}}) {
      Bout bout;
      bout.hold({"left"}, 30);
      const Fighter& enemy = bout.add_enemy(kind, offset, true);
      ASSERT_TRUE(bout.until([&] { return enemy.stance == Stance::attack; })) << role_of(kind).name.text();
      EXPECT_LE(absolute(enemy.body.center().y - bout.hero().body.center().y), 5);
      EXPECT_TRUE(bout.until([&] { return lost_by(bout.hero()) > 0; })) << role_of(kind).name.text();
    }
  }
}

TEST(Enemies, FindTheirWayRoundACrate) {
  for (const float depth : {-30.0f, 0.0f, 28.0f}) {
    Bout bout;
    bout.hero().body.move_by({0, depth});
    bout.street().crates.add({Box::around(bout.hero().body.center() + Vec2{60, 0}, {22, 8})});
    bout.add_enemy(Kind::punk, {110, 0}, true);
    EXPECT_TRUE(bout.until([&] { return lost_by(bout.hero()) > 0; })) << depth;
  }
}

TEST(Enemies, AttackALoneHeroAtMostTwoAtATime) {
  Bout bout;
  for (int count = 0; count < 6; ++count) bout.add_enemy(Kind::punk, {60 + 20 * count, 0}, true);
  int most = 0;
  for (int tick = 0; tick < 600; ++tick) {
    bout.step();
    int attacking = 0;
    for (const Enemy& enemy : bout.street().enemies) attacking += enemy.attacking() ? 1 : 0;
    most = std::max(most, attacking);
  }
  EXPECT_EQ(most, 2);
}

TEST(Boss, CannotBeInterruptedAndIsEnragedAtHalfHealth) {
  Bout bout;
  Fighter& boss = bout.add_enemy(Kind::boss, {30, 0});
  EXPECT_EQ(bout.game().music(), Music("music/boss.ogg"));
  boss.attack(Move::quake);
  bout.tap({"attack", "jump"}, 12);
  EXPECT_GT(lost_by(boss), 0);
  EXPECT_EQ(boss.stance, Stance::attack);
  boss.health = role_of(Kind::boss).health / 2;
  EXPECT_TRUE(bout.until([&] { return bout.street().boss()->enraged; }));
}

TEST(Boss, HisQuakeMissesAHeroWhoJumps) {
  for (const bool jumps : {false, true}) {
    Bout bout;
    bout.add_enemy(Kind::boss, {45, 12}).attack(Move::quake);
    bout.step(20);
    if (jumps) bout.tap({"jump"});
    bout.step(30);
    EXPECT_EQ(lost_by(bout.hero()), jumps ? 0 : blow_of(Move::quake).damage);
  }
}

void knock_out(Bout& bout, int index) {
  const int lives = bout.street().heroes[index].purse.lives;
  bout.hero(index).take({.damage = 999}, 1);
  ASSERT_TRUE(bout.until([&] { return bout.street().heroes[index].purse.lives < lives; }));
}

TEST(Lives, TheGameIsLostWithTheLastLifeOfTheLastHeroAndCanBeTriedAgain) {
  Bout bout({.level = 2, .players = 2});
  for (const int index : {0, 0, 0, 1, 1}) knock_out(bout, index);
  EXPECT_EQ(bout.hero(1).health, 100);
  EXPECT_TRUE(bout.status().starts_with("playing "));
  knock_out(bout, 1);
  EXPECT_TRUE(bout.status().starts_with("lost "));
  bout.step(70);
  bout.tap({"accept"}, 40);
  EXPECT_TRUE(mentions(bout.status(), {"playing ", "health=100", "level=2", "heroes=2"}));
}

TEST(Screens, PauseStopsTheStreetAndCanAddAPlayer) {
  Bout bout;
  bout.hold({"right"}, 10);
  bout.tap({"pause"});
  const float x = bout.x();
  bout.hold({"right"}, 10);
  EXPECT_EQ(bout.x(), x);
  bout.tap({"down"});
  bout.tap({"accept"}, 5);
  EXPECT_GT(bout.x(), x);
  EXPECT_EQ(bout.game().players(), 2);
}

TEST(Screens, EitherPlayerWorksThePauseMenu) {
  Bout bout({.players = 2});
  bout.tap({"pause"});
  bout.tap({"up"}, 1, 1);
  bout.tap({"accept"}, 60);
  EXPECT_TRUE(bout.status().starts_with("playing ")) << "it asks first";
  bout.tap({"down"});
  bout.tap({"accept"}, 60, 1);
  EXPECT_TRUE(bout.status().starts_with("title "));
}

TEST(Screens, GivingUpKeepsARecord) {
  Bout bout;
  bout.street().heroes[0].purse.score = 700;
  for (const char* action : {"pause", "up", "accept", "down", "accept"}) bout.tap({Name(action)});
  bout.step(60);
  EXPECT_EQ(bout.status(), "title cleared=0 best=700");
}

TEST(Screens, ASecondPlayerIsOfferedOnlyWithADeviceAndCanLeave) {
  Bout alone(Brawler::Options{});
  alone.set_seats(1);
  alone.step();
  EXPECT_FALSE(alone.game().scenes.find<Title>()->menu["Two players"].enabled);
  alone.tap({"accept"}, 60);
  alone.tap({"pause"});
  EXPECT_EQ(alone.play().pause.menu.value_or(Menu{}).items.size(), 3) << "Resume, Options and Give up";

  Bout bout({.players = 2});
  for (const char* action : {"pause", "down", "accept", "down", "accept"}) bout.tap({Name(action)}, 1, 1);
  bout.step(60);
  EXPECT_TRUE(mentions(bout.status(), {"playing ", "heroes=1"}));
}

TEST(Screens, AClearedStreetIsSavedAndTheTitleOffersTheNext) {
  Bout bout;
  bout.street().beaten = static_cast<int>(bout.street().waves.size());
  bout.street().exit = bout.hero().body.box();
  bout.step();
  EXPECT_TRUE(bout.status().starts_with("won "));
  bout.step(300);
  EXPECT_TRUE(mentions(bout.status(), {"playing ", "level=2"}));
  for (const char* action : {"pause", "up", "accept", "down", "accept"}) bout.tap({Name(action)});
  bout.step(60);
  EXPECT_TRUE(bout.status().starts_with("title cleared=1"));
  bout.tap({"accept"}, 60);
  EXPECT_TRUE(mentions(bout.status(), {"playing ", "level=2"}));
}

TEST(Screens, ProgressOutlastsTheProgram) {
  const test::TempFolder saves;
  const auto run = [&](std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--headless", "--saves", saves.path()});
    return test::run_program("brawler", flags).last_line();
  };
  const std::string script = test::source_path("tests/brawler/drop_in.txt");
  ASSERT_TRUE(mentions(run({"--level", "1", "--script", script, "--ticks", "3600"}), {"level=2"}));
  EXPECT_TRUE(mentions(run({"--ticks", "1"}), {"title cleared=1"}));
}

TEST(Flags, ALevelOrANumberOfPlayersThatDoesNotExistIsRefused) {
  EXPECT_TRUE(mentions(error_of([] { Bout({.level = 0}); }), {"--level", "'0'"}));
  EXPECT_TRUE(mentions(error_of([] { Bout({.level = 99}); }), {"--level", "'99'"}));
  EXPECT_TRUE(mentions(error_of([] { Bout({.players = 3}); }), {"--players", "'3'"}));
}

}  // namespace
}  // namespace brawler
