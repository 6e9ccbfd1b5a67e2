// Counts allocations, in the test programs that have an allocation_test.cpp.
#pragma once

namespace reel::test {

/// How many there have been so far, on all threads.
int allocations();

}  // namespace reel::test
