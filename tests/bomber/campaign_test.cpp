#include <fstream>

#include "playing.hpp"

namespace bomber {
namespace {

std::string script_path(const std::string& name) {
  return test::source_path("tests/bomber/scripts/" + name + ".txt");
}

std::string script_text(const std::string& name) {
  std::string text;
  std::getline(std::ifstream(script_path(name)), text, '\0');
  return text;
}

void play_out(Game& game) {
  while (game.play().match.outcome == Outcome::playing && game.tick() < 10000) game.step();
}

/// Plays a level in the campaign's letters.
Game with_level(const std::string& text, std::string_view input, std::uint64_t seed = 0) {
  Game game(Bomber::Options{}, input, seed);
  game.game().scenes.cut_to(play_level(read_level(text, "level.txt", Letters::campaign)));
  return game;
}

TEST(Campaign, AScriptWinsEveryLevelAndItsTimeIsKept) {
  for (int number = 1; number <= std::ssize(campaign); ++number) {
    Game game({.campaign = number}, script_text(concat("campaign", number)));
    play_out(game);
    EXPECT_TRUE(game.status().starts_with("won") && game.status().ends_with(concat("level=", number)))
        << game.status();
    EXPECT_EQ(game.game().progress.chapters[number - 1], game.tick());

    game.hold({"restart"});
    game.step(30);
    EXPECT_TRUE(game.status().ends_with(number < std::ssize(campaign) ? concat("level=", number + 1)
                                                                      : "ending cleared=1"))
        << game.status();
  }
}

TEST(Campaign, ASlowerWinLeavesTheBestTime) {
  Game game({.campaign = 1}, script_text("campaign1"));
  game.game().progress.chapters[0] = 100;
  play_out(game);
  EXPECT_TRUE(game.status().starts_with("won"));
  EXPECT_EQ(game.game().progress.chapters[0], 100);
}

TEST(Campaign, ProgressIsThereOnTheNextStart) {
  const test::TempFolder saves;
  const auto run = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--headless", "--saves", saves.path()});
    return test::run_program("bomber", arguments).last_line();
  };
  EXPECT_TRUE(run({"--ticks", "1"}).ends_with("title cleared=0"));
  EXPECT_TRUE(
      test::mentions(run({"--script", script_path("tour"), "--ticks", "1300"}), {" won ", "level=1"}));
  EXPECT_TRUE(run({"--ticks", "1"}).ends_with("title cleared=1"));
}

TEST(Campaign, ALockedLevelCannotBeChosen) {
  // Down from level 1 skips the locked ones and lands on Back.
  Game game(Bomber::Options{}, "0 down\n2 accept\n4 down\n6 accept");
  EXPECT_EQ(game.after(60), "title cleared=0");
  EXPECT_EQ(game.game().scenes.find<Title>()->page, Page::main);
}

TEST(PowerUps, LieUnderWallsAndAreTakenOnArrival) {
  Game game = with_level("#B##\nRPF#\n#.##\n#..#",
                         "0 bomb down\n10 down\n20 right\n200 left\n210-239 up\n"
                         "240 down\n250 left\n260-279 right\n280 left");
  game.after(238);
  EXPECT_EQ(game.arena().players[0].kit.bombs, 3);
  game.after(239);
  EXPECT_EQ(game.arena().players[0].kit.bombs, 4);
  game.after(259);
  EXPECT_EQ(game.arena().players[0].kit.range, 3);
  EXPECT_TRUE(game.after(288).starts_with("playing player=30,30"));  // Nine ticks for the last step.
  EXPECT_TRUE(game.arena().power_ups.empty());
}

TEST(Wanderers, RoamAllTheirGroundAndNoOther) {
  Game game = with_level("P#...\n##.#.\n#W..S", "");
  Grid<int> visits({5, 3});
  for (int step = 0; step < 100; ++step) {
    game.step(24);
    ++visits[game.arena().enemies[0].mover.cell()];
  }
  for (const Point cell : visits.cells()) {
    EXPECT_EQ(visits[cell] > 0, cell.x >= 2 && game.arena().tile(cell) == Tile::ground);
  }
}

TEST(Dodgers, EscapeABombThatKillsAWanderer) {
  // The bomb shuts the enemy in with two deadly cells and one safe one.
  int wanderers_killed = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const std::string input = "0 bomb\n0-29 left";
    EXPECT_TRUE(with_level("...P.G\n#####.", input, seed).after(200).starts_with("playing"));
    wanderers_killed += with_level("...P.S\n#####.", input, seed).after(200).starts_with("won") ? 1 : 0;
  }
  EXPECT_GT(wanderers_killed, 0);
}

TEST(Menus, StartClassicAndVersusAndLeadBack) {
  Game game(
      Bomber::Options{},
      "0 accept\n60 pause\n62 up\n64 accept\n66 down\n68 accept\n120 down\n122 down\n124 accept\n126 accept");
  EXPECT_TRUE(game.after(59).starts_with("playing player=90,570"));
  EXPECT_EQ(game.after(119), "title cleared=0");
  EXPECT_EQ(game.after(200), "playing alive=4");
  EXPECT_EQ(game.play().match.humans(), 1);
}

TEST(Menus, StartingAgainAsksFirst) {
  Game game("P.", "0 right\n20 pause\n22 down\n24 accept\n26 accept\n30 accept\n32 down\n34 accept");
  EXPECT_TRUE(game.after(33).starts_with("playing player=30,0"));
  EXPECT_TRUE(game.after(34).starts_with("playing player=0,0"));
}

TEST(Menus, VersusOffersOnlyThePlacesThatHaveADevice) {
  Game game(Bomber::Options{}, "0 down\n2 down\n4 accept");
  const auto most_people = [&](int seats) {
    game.set_seats(seats);
    game.step(6);
    const MenuItem& people = game.game().scenes.find<Title>()->submenu["People"];
    return people.choices.back();
  };
  EXPECT_EQ(most_people(1), "1");
  EXPECT_EQ(most_people(3), "3");
  EXPECT_EQ(most_people(2), "2");
}

TEST(Menus, TheSecondPlayerWorksAMenuThatTheFirstOpenedAndLeavesByIt) {
  Game game({.versus = 2}, "0 pause\n2 2:down\n4 2:down\n6 2:accept\n8 2:down\n10 2:accept");
  const Point corner = game.arena().players[1].mover.cell();
  game.after(10);
  EXPECT_EQ(game.game().players(), 1);
  for (int tick = 0; tick < 300 && game.arena().players[1].mover.cell() == corner; ++tick) game.step();
  EXPECT_NE(game.arena().players[1].mover.cell(), corner) << "a bot plays on";
}

TEST(Menus, TheResultTakesATapOnItsButtonsAndNowhereElse) {
  Game game("P", "0 bomb");
  const auto tap = [&](Vec2 place) {
    game.point_at(place);
    game.hold({"click"});
    game.step();
  };
  game.set_device(InputDevice::touch, 0, 64);
  game.after(260);
  tap({middle, 100});
  EXPECT_TRUE(game.status().starts_with("lost") && !game.play().pause.menu);
  tap(menu_button.center());
  EXPECT_TRUE(game.play().pause.menu);
  game.hold({"back"});
  tap(play_on_button.center());
  EXPECT_TRUE(game.status().starts_with("playing"));
}

TEST(Menus, TheButtonThatResumesDropsNoBomb) {
  EXPECT_EQ(Game("P.", "0 pause back\n10-15 accept bomb\n20 right").after(20),
            "playing player=3,0 enemies=0 bombs=0 flames=0 walls=0");
}

TEST(Classic, TheLongMatchPassesTheSyncTest) {
  const test::Outcome outcome =
      test::run_program("bomber", {"--headless", "--level", "classic", "--script", script_path("classic"),
                                   "--ticks", "3600", "--sync-test"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_TRUE(test::mentions(outcome.last_line(), {" playing "}));
}

}  // namespace
}  // namespace bomber
