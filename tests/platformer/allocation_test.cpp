#include "counting/allocations.hpp"
#include "rules/level.hpp"
#include "support.hpp"

namespace foxtrot {
namespace {

TEST(Rules, ATickOfMoversLiftsSlopesAndTheCameraAllocatesNothing) {
  ASSERT_FALSE(level_files().empty());
  for (const Name file : level_files()) {
    Level level = load_level(Map{file});
    const int before = reel::test::allocations();
    for (int tick = 0; tick < 600; ++tick) level.step({.run = 1, .jump = tick % 45 < 25});
    EXPECT_EQ(reel::test::allocations(), before) << file.text();
    EXPECT_GT(level.coins_taken, 0);
  }
}

}  // namespace
}  // namespace foxtrot
