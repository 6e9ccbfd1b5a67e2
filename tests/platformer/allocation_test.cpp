#include <cstdlib>
#include <new>

#include "rules/level.hpp"
#include "support.hpp"

namespace {
thread_local int allocations = 0;
}

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size > 0 ? size : 1);
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace foxtrot {
namespace {

TEST(Rules, ATickOfMoversLiftsSlopesAndTheCameraAllocatesNothing) {
  ASSERT_FALSE(level_files().empty());
  for (const Name file : level_files()) {
    Level level = load_level(Map{file});
    const int before = allocations;
    for (int tick = 0; tick < 600; ++tick) level.step({.run = 1, .jump = tick % 45 < 25});
    EXPECT_EQ(allocations, before) << file.text();
    EXPECT_GT(level.coins_taken, 0);
  }
}

}  // namespace
}  // namespace foxtrot
