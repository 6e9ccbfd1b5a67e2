#include <algorithm>

#include "descent.hpp"

namespace horde {
namespace {

TEST(HordeCards, ALevelStopsTheWorldUntilOneOfThreeCardsIsTaken) {
  Descent game;
  game.gain_level();
  ASSERT_EQ(game.hero().offer.size(), 3U);
  const int second = game.hero().offer[1];
  const int rank = game.hero().kit.rank_of(second);
  const int age = game.run().age;
  game.tap("right");
  EXPECT_EQ(game.run().age, age);
  game.tap("accept");
  EXPECT_EQ(game.hero().kit.rank_of(second), rank + 1);
  EXPECT_GT(game.run().age, age);
}

TEST(HordeCards, APressThatWasMeantForTheFightTakesNoCard) {
  Descent game;
  drop_pickup(game.run(), game.place(), game.run().experience_needed());
  game.step(3);
  game.tap("accept");
  EXPECT_TRUE(game.run().choosing());
}

TEST(HordeCards, TheyWaitUntilTheFlareHasBeenSeen) {
  Descent game;
  game.run().floor_age = floor_at(1).charge.ticks();
  game.gain_level();
  EXPECT_FALSE(game.run().choosing());
  game.run().floor_age += 3 * ticks_per_second;
  game.step();
  EXPECT_TRUE(game.run().choosing());
}

TEST(HordeCards, AFingerTakesACard) {
  Descent game;
  game.resize({390, 844});
  game.set_device(InputDevice::touch, 0, 50);
  game.gain_level();
  const int last = game.hero().offer.at(2);
  const int rank = game.hero().kit.rank_of(last);
  game.touch(0, game.card_box(2).center());
  game.step(2);
  game.lift(0);
  game.step(2);
  EXPECT_EQ(game.hero().kit.rank_of(last), rank + 1);
}

TEST(HordeSeats, AnIdleSeatBlocksNoChoiceAndItsHeroComesBackBesideAFriend) {
  Descent game({.level = 1, .players = 2, .apart = true});
  game.gain_level();
  game.tap("accept");
  EXPECT_TRUE(game.run().choosing());
  game.set_seats(1);
  game.hold({"left"}, 40);
  EXPECT_FALSE(game.run().choosing());
  EXPECT_FALSE(game.hero(1).present);
  EXPECT_EQ(game.hero(1).cards_owed, 0);
  game.set_seats(2);
  game.step();
  EXPECT_TRUE(game.hero(1).standing());
  EXPECT_LT(distance(game.place(0), game.place(1)), 12);
}

TEST(HordeSeats, APlayerWhoNeverChoosesGetsTheFirstCardAfterAWhile) {
  Descent game({.level = 1, .players = 2});
  game.gain_level();
  game.tap("accept");
  game.run().choosing_age += game.run().patience_left() - 5;
  game.step(4);
  EXPECT_TRUE(game.run().choosing());
  game.step(4);
  EXPECT_FALSE(game.run().choosing());
}

TEST(HordeSeats, AMenuStopsASharedScreenUntilItsSeatGoesIdle) {
  Descent game({.level = 1, .players = 2});
  game.tap("bag", 1);
  game.step(5);
  EXPECT_EQ(game.run().age, 0);
  game.set_seats(1);
  game.step(5);
  EXPECT_GT(game.run().age, 0);
}

TEST(HordeSeats, ApartAMenuStopsNobody) {
  Descent game({.level = 1, .players = 2, .apart = true});
  game.tap("pause", 1);
  game.tap("bag", 0);
  EXPECT_EQ(game.seat(0).page, Page::bag);
  EXPECT_EQ(game.seat(1).page, Page::pause);
  EXPECT_EQ(game.run().age, 4);
}

TEST(HordeSeats, ANewcomerJoinsByFiring) {
  Descent game;
  game.tap("fire", 2);
  EXPECT_TRUE(game.hero(2).standing());
  EXPECT_FALSE(game.hero(1).joined);
}

TEST(HordeBag, TheMouseDragsAnItemOnlyToASlotThatTakesIt) {
  Descent game;
  game.tap("bag");
  const auto drag = [&](int from, int to) {
    game.point_at(game.slot_box(from).center());
    game.hold({"click"}, 2);
    game.point_at(game.slot_box(to).center());
    game.hold({"click"}, 2);
    game.step(2);
  };
  const Kit& kit = game.hero().kit;
  drag(first_bag_slot, 1);
  EXPECT_TRUE(kit.slots[1].empty());
  drag(first_bag_slot, belt_slot);
  EXPECT_EQ(kit.slots[belt_slot].gear, gear_named("Potion"));
  EXPECT_EQ(kit.slots[first_bag_slot].gear, gear_named("Bomb"));
}

TEST(HordeBag, APadCarriesAnItemToo) {
  Descent game;
  game.set_device(InputDevice::pad);
  for (const Name action : {Name("bag"), Name("accept"), Name("right"), Name("accept"), Name("back")})
    game.tap(action);
  EXPECT_TRUE(game.hero().kit.slots[0].empty());
  EXPECT_EQ(game.hero().kit.slots[1].rank, 1);
  EXPECT_EQ(game.seat().page, Page::none);
}

TEST(HordeBag, RestingOnAnItemShowsItsTooltip) {
  Descent game;
  game.tap("bag");
  game.point_at(game.slot_box(0).center());
  const auto gold_pixels = [&] {
    const Grid<Color> picture = game.screenshot();
    return std::count(picture.begin(), picture.end(), gold);
  };
  game.step(5);
  const auto before = gold_pixels();
  game.step(40);
  EXPECT_GT(gold_pixels(), before + 100);
}

TEST(HordeSaves, ARunThatIsSavedAndResumedGoesOnAsIfItHadNotStopped) {
  Descent game({.level = 2});
  game.hold({"fire", "right"}, 100);
  game.tap("use");
  game.tap("pause");
  Descent unbroken = game;
  game.click_pause("save");
  game.step(curtain_ticks);
  EXPECT_EQ(game.status(), "title saved=2 wins=0");
  game.click_title("continue");
  game.step(curtain_ticks);
  for (Descent* each : {&game, &unbroken}) {
    each->set_device(InputDevice::pad);
    each->aim({1, 0});
    each->tap("pause");
    each->hold({"up"}, 60);
  }
  EXPECT_GT(game.run().age, 160);
  EXPECT_EQ(state_difference(game.run(), unbroken.run()), std::nullopt);
}

TEST(HordeSaves, ALostRunCannotBeContinued) {
  Descent game(Horde::Options{});
  game.step();
  game.click_title("new");
  game.step(curtain_ticks);
  EXPECT_EQ(game.status(), "opening");
  game.tap("pause");
  game.step(curtain_ticks);
  game.hero().health = 0;
  game.step(200);
  game.tap("down");
  game.tap("accept");
  game.step(curtain_ticks);
  EXPECT_EQ(game.status(), "title saved=0 wins=0");
}

TEST(HordeSaves, ASaveThatNamesAMissingRowIsNotOffered) {
  Descent game;
  EXPECT_TRUE(game.run().fits_tables());
  game.add("rat", {40, 0}).breed = 99;
  EXPECT_FALSE(game.run().fits_tables());
}

TEST(HordeStory, TheOpeningPutsOutTheTorchesAndLeadsToTheFirstFloor) {
  Descent game({.players = 1});
  EXPECT_GT(game.scene<Story>().torches, 0);
  for (int press = 0; press < 200 && !game.scene<Story>().lamp_given; ++press) game.tap("accept");
  EXPECT_EQ(game.scene<Story>().torches, 0);
  for (int press = 0; press < 200 && game.status() == "opening"; ++press) game.tap("accept");
  EXPECT_TRUE(game.status().starts_with("playing level=1 ")) << game.status();
}

TEST(HordeSound, TheCrowdIsALoopThatStopsWithThePause) {
  Descent game({.crowd = 20});
  const auto heard = [&] {
    const Soundscape sounds = game.soundscape();
    return std::any_of(sounds.loops.begin(), sounds.loops.end(),
                       [](const Soundscape::Loop& loop) { return loop.sound == Sound("sounds/swarm.wav"); });
  };
  game.step();
  EXPECT_TRUE(heard());
  game.tap("pause");
  EXPECT_FALSE(heard());
}

TEST(HordeLanguages, TheTitleGoesRoundAllThree) {
  Descent game(Horde::Options{});
  game.step();
  for (const Name tag : {Name("de"), Name("ru"), Name("en")}) {
    game.click_title("language");
    game.step();
    EXPECT_EQ(game.scene<Title>().language.text(), tag.text());
  }
}

TEST(HordeLanguages, EveryNameAndTextOfTheTablesIsTranslated) {
  const Descent assets;
  std::vector<Name> texts;
  for (const Gear& gear : *gear_table) texts.insert(texts.end(), {gear.name, gear.text});
  for (const Floor& floor : *floor_table) texts.push_back(floor.name);
  for (const File file : {File("languages/de.po"), File("languages/ru.po")}) {
    for (const Name text : texts)
      EXPECT_NE(file.contents().find(concat("msgid \"", text, "\"")), std::string_view::npos) << text.text();
  }
}

struct Window {
  Point size;
  Rect safe;
  Name language;
};

TEST(HordeScreens, CardsAndSlotsLieInTheSafeAreaOfAnyWindow) {
  for (const Window& window :
       {Window{{1280, 720}, {}, "en"}, Window{{2520, 1080}, {120, 0, 2280, 1040}, "ru"},
        Window{{390, 844}, {0, 47, 390, 650}, "de"}}) {
    SCOPED_TRACE(window.size.x);
    Descent game;
    game.resize(window.size, window.safe);
    game.set_language(window.language);
    game.gain_level();
    const Point screen = game.screenshot().size();
    const float scale = static_cast<float>(screen.x) / static_cast<float>(window.size.x);
    EXPECT_NEAR(screen.y, static_cast<float>(window.size.y) * scale, 1);
    const Box real = window.safe.empty() ? Box({}, window.size) : Box(window.safe);
    const Box safe = Box(real.position() * scale, real.size() * scale).grown(1);
    const auto shows = [&](Box box) {
      return box.width >= 20 && box.height >= 20 && safe.contains(box.position()) &&
             safe.contains(box.position() + box.size());
    };
    for (int card = 0; card < 3; ++card) EXPECT_TRUE(shows(game.card_box(card))) << "card " << card;
    game.tap("accept");
    game.tap("bag");
    for (int slot = 0; slot < slot_count; ++slot) EXPECT_TRUE(shows(game.slot_box(slot))) << "slot " << slot;
  }
}

TEST(HordeScreens, FourPlayersCardsShareOneScreenWithoutOverlapping) {
  Descent game({.level = 1, .players = 4});
  game.gain_level();
  std::vector<Box> boxes;
  for (int card = 0; card < 12; ++card) {
    const Box box = game.card_box(card % 3, card / 3);
    EXPECT_GE(box.height, 24);
    for (const Box& other : boxes) EXPECT_FALSE(box.overlaps(other));
    boxes.push_back(box);
  }
}

TEST(HordeScreens, EveryFloorDrawsWithALitMiddle) {
  for (int level = 1; level <= 4; ++level) {
    Descent game({.level = level});
    game.step(30);
    const Grid<Color> picture = game.screenshot();
    const auto brightness = [&](Point corner) {
      int sum = 0;
      for (const Point at : cells({corner.x, corner.y, 30, 30}))
        sum += picture[at].r + picture[at].g + picture[at].b;
      return sum;
    };
    EXPECT_GT(brightness({225, 150}), brightness({0, 200})) << "floor " << level;
  }
}

}  // namespace
}  // namespace horde
