#include "playing.hpp"

namespace bomber {
namespace {

using test::mentions;

std::string complaint_about(const std::string& level) {
  return test::error_of([&] { read_level(level, "level.txt"); });
}

std::string rows(int count, const std::string& row) {
  std::string text;
  for (int index = 0; index < count; ++index) text += row + "\n";
  return text;
}

TEST(LevelFile, PlaysTheSameHoweverItWasSaved) {
  const auto hash_of = [](const std::string& name, const std::string& text) {
    Game game({.level = {name, text}}, "0 bomb\n0-29 right");
    game.step(200);
    return game.hash();
  };
  const std::uint64_t clean = hash_of("clean.txt", "P...#\nW#W#E\n");
  for (const char* text :
       {"P...#\r\nW#W#E\r\n", "\xEF\xBB\xBFP...#\nW#W#E", "\n\nP...#\n \nW#W#E\n\n", "P...#  \nW#W#E\t\n",
        "\tP...#\n  W#W#E\n", "P\t.\t.\t.\t#\nW\t#\tW\t#\tE", "p...#\rw#w#e\r"}) {
    EXPECT_EQ(hash_of("other.txt", text), clean) << text;
  }
}

TEST(LevelFile, ABadOneIsRefusedByFileLineAndCause) {
  EXPECT_TRUE(mentions(complaint_about(""), {"level.txt", "empty"}));
  EXPECT_TRUE(mentions(complaint_about("\r\n \n"), {"level.txt", "empty"}));
  EXPECT_TRUE(mentions(complaint_about("P..\n\n..\n"), {"level.txt", "line 3", "2 cells", "3"}));
  EXPECT_TRUE(mentions(complaint_about("..\n.E"), {"level.txt", "no player"}));
  EXPECT_TRUE(mentions(complaint_about("P.\n.p"), {"level.txt", "line 2", "second player", "line 1"}));
  EXPECT_TRUE(mentions(complaint_about("P.\n.X"), {"level.txt", "line 2", "'X'", "column 2"}));
  EXPECT_TRUE(mentions(complaint_about("PS"), {"'S'"}));
  EXPECT_TRUE(mentions(complaint_about("P E"), {"a space"}));
  EXPECT_TRUE(mentions(complaint_about("P\xE2\x96\x88."), {"'\xE2\x96\x88'"}));
  EXPECT_TRUE(mentions(complaint_about("P" + std::string(256, '.')), {"line 1", "257", "256"}));
  EXPECT_TRUE(mentions(complaint_about("P\n" + rows(256, ".")), {"line 257", "256"}));
}

TEST(LevelFile, TheLargestPlaysWithACrowdOfEnemiesWalledIn) {
  Game game("P#" + std::string(254, '.') + "\n#" + std::string(255, '.') + "\n" +
            rows(254, std::string(248, '.') + "EEEEEEEE"));
  EXPECT_EQ(game.after(60), "playing player=0,0 enemies=2032 bombs=0 flames=0 walls=0");
}

TEST(Flags, ABadLevelOrNumberGivesOneMessageAndStatusTwo) {
  const test::TempFolder folder;
  const std::string ragged = folder.write("ragged.txt", "P..\n.\n");
  const auto refusal = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--headless", "--ticks", "1"});
    const test::Outcome outcome = test::run_program("bomber", arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(std::count(outcome.err.begin(), outcome.err.end(), '\n'), 1) << outcome.err;
    return outcome.err;
  };
  EXPECT_TRUE(mentions(refusal({"--level", ragged}), {ragged, "line 2"}));
  EXPECT_TRUE(mentions(refusal({"--level", folder.path("absent.txt")}), {"absent.txt"}));
  EXPECT_TRUE(mentions(refusal({"--versus", "5"}), {"--versus", "5", "4"}));
  EXPECT_TRUE(mentions(refusal({"--campaign", "0"}), {"--campaign", "0", "9"}));
  EXPECT_TRUE(mentions(refusal({"--campaign", "1", "--level", "classic"}), {"only one"}));
}

}  // namespace
}  // namespace bomber
