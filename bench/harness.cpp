#include "harness.hpp"

#include <malloc.h>

#include <algorithm>
#include <ctime>
#include <reel/core/error.hpp>

namespace reel::bench {
namespace {

double seconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

}  // namespace

double cpu_seconds() { return seconds_on(CLOCK_THREAD_CPUTIME_ID); }
double wall_seconds() { return seconds_on(CLOCK_MONOTONIC); }

std::size_t heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

Timing race(const Race& sides, double seconds) {
  const double deadline = wall_seconds() + seconds;
  sides.next();
  const std::size_t before = heap_bytes();
  sides.ours();
  Timing best{1e9, 1e9, std::max(heap_bytes(), before) - before};
  sides.theirs();
  if (const std::string difference = sides.difference(); !difference.empty()) {
    fail("the two sides disagree: ", difference);
  }

  const auto time = [clock = sides.wall_clock ? wall_seconds : cpu_seconds](const auto& side) {
    const double start = clock();
    side();
    return clock() - start;
  };
  for (int round = 0; round < 3 || wall_seconds() < deadline; ++round) {
    sides.next();
    // The sides take turns to go first, so that each also gets rounds with its own data in the cache.
    if (round % 2 == 0) best.ours = std::min(best.ours, time(sides.ours));
    best.theirs = std::min(best.theirs, time(sides.theirs));
    if (round % 2 == 1) best.ours = std::min(best.ours, time(sides.ours));
  }
  return best;
}

Catalog& catalog() {
  static Catalog all;
  return all;
}

bool add_case(Case added) {
  std::vector<Case>& cases = catalog().cases;
  const auto later = [&](const Case& other) { return other.order > added.order; };
  const auto place = std::find_if(cases.begin(), cases.end(), later);
  cases.insert(place, std::move(added));
  return true;
}

bool add_report(Report added) {
  catalog().reports.push_back(std::move(added));
  return true;
}

bool add_command(Command added) {
  catalog().commands.push_back(std::move(added));
  return true;
}

}  // namespace reel::bench
