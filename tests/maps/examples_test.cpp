// The map examples, played by script.
#include "support.hpp"

namespace reel::test {
namespace {

std::string played(std::string_view program, std::string_view script, int ticks) {
  const TempFolder folder;
  const Outcome outcome = run_program(program, {"--headless", "--sync-test", "--ticks", concat(ticks),
                                                "--script", folder.write("script.txt", script)});
  return outcome.last_line() + outcome.err;
}

TEST(MapExamples, TheBunnyTakesTheTwoCoinsBeforeTheFirstStep) {
  EXPECT_TRUE(mentions(played("tiled", "0-119 right\n", 120), {"score=20"}));
}

TEST(MapExamples, TheDoorInTheHallLeadsToTheStore) {
  EXPECT_TRUE(mentions(played("ldtk", "0-22 down\n35-185 right\n195-215 down\n", 220), {"level=Store"}));
}

}  // namespace
}  // namespace reel::test
