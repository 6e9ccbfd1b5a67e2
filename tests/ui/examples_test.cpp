#include "support.hpp"

namespace reel::test {
namespace {

// `presses` has a letter for each: l, r, u, d, and z to undo or x to restart.
Outcome play(std::vector<std::string> flags, std::string_view presses = "") {
  constexpr std::string_view letters = "lrudzx";
  const std::vector<std::string_view> actions{"left", "right", "up", "down", "undo", "restart"};
  std::string script;
  for (std::size_t at = 0; at < presses.size(); ++at)
    script += concat(2 * at, " ", actions[letters.find(presses[at])], "\n");
  const TempFolder folder;
  flags.insert(flags.end(), {"--headless", "--ticks", concat(2 * presses.size() + 1), "--script",
                             folder.write("moves.txt", script), "--screenshot", folder.path("last.png")});
  return run_program("sokoban", flags);
}

Outcome play_file(std::string_view levels, std::string_view presses = "") {
  const TempFolder folder;
  return play({"--levels", folder.write("mine.xsb", levels)}, presses);
}

TEST(Sokoban, EachOfItsLevelsCanBeSolved) {
  int level = 0;
  for (const std::string_view solution : {"rrrllldrrr", "udlluld", "uuururddulllulldrrlddrdrurddrruull",
                                          "uururdllddrrrrruuldrdluulllulddldrdrdru",
                                          "rruuulldrurruullldllddrddrrurudluddlluurrllluurrdullddrr"}) {
    ++level;
    EXPECT_TRUE(mentions(play({"--level", concat(level), "--sync-test"}, solution).last_line(),
                         {concat(" solved level=", level, " levels=5 moves=", solution.size())}));
  }
}

TEST(Sokoban, UndoTakesBackAPushAndABlockedMoveDoesNotCount) {
  constexpr std::string_view hall = "########\n#@$ .  #\n########\n";
  EXPECT_TRUE(mentions(play_file(hall, "lurzrr").last_line(), {"solved", "moves=2"}));
  EXPECT_TRUE(mentions(play_file(hall, "rrzzz").last_line(), {"playing", "moves=0"}));
  EXPECT_TRUE(mentions(play_file(hall, "rxr").last_line(), {"playing", "moves=1"}));
  EXPECT_TRUE(mentions(play_file("########\n#@$$ ..#\n########\n", "r").last_line(), {"moves=0"}));
}

TEST(Sokoban, LoadsAllOfMicroban) {
  SKIP_WITHOUT_CORPUS();
  const Outcome last = play({"--levels", corpus_path("sokoban/microban.xsb"), "--level", "155"});
  EXPECT_TRUE(mentions(last.last_line(), {"playing level=155 levels=155 moves=0"})) << last.err;
}

TEST(Sokoban, ReadsLevelsAsCollectionsSaveThem) {
  for (const std::string_view text :
       {"\xEF\xBB\xBF#####\r\n#@$.#  \r\n#####", "Title: #1\n\n-######\n-#@$._#\n-######\nAuthor: A",
        "# A comment\n#####\n#@$.#\n#####\n\n\n; 2\n#####\n#+$ #\n#####\n"}) {
    EXPECT_TRUE(mentions(play_file(text, "r").last_line(), {"solved level=1"})) << text;
  }
}

TEST(Sokoban, ABadLevelIsRefusedWithItsLine) {
  const std::string wide = concat(std::string(101, '#'), "\n#@$.#\n#####");
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"", "mine.xsb: there is no level"},
      {"\n#####\n# $.#\n#####", "mine.xsb:2: this level has 0 keepers"},
      {"#####\n#@$ #\n#####", "1 boxes and 0 goals"},
      {"## ##\n#@ $.#\n#####", "gap"},
      {"######\n#@$x.#\n######", "mine.xsb:2: 'x'"},
      {"#####\n#@$.\t#\n#####", "mine.xsb:2: a tab"},
      {wide, "100"}};
  for (const auto& [text, message] : cases) {
    const Outcome outcome = play_file(text);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(mentions(outcome.err, {message}));
  }
  EXPECT_TRUE(mentions(play({"--level", "6"}).err, {"--level 6", "1 to 5"}));
}

TEST(InterfaceExamples, RewindAndDrawUnderInput) {
  const TempFolder folder;
  const std::string script = folder.write("input.txt", "2 down\n4-30 right\n32 accept\n");
  const std::vector<std::pair<std::string_view, std::string_view>> endings{
      {"text", "tick=70"},   {"menus", "rabbits=6"},   {"scenes", "meadow"},
      {"tweens", "tick=70"}, {"particles", "tick=70"}, {"overlaps", "tick=70"}};
  for (const auto& [name, ending] : endings) {
    const Outcome outcome = run_program(name, {"--headless", "--ticks", "70", "--sync-test", "--script",
                                               script, "--screenshot", folder.path("last.png")});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(mentions(outcome.last_line(), {ending}));
  }
}

}  // namespace
}  // namespace reel::test
