// Stands between a game in development and the calls that `update` must not make. cmake/watched_calls.cmake
// has the linker send them here, and reads their names from this file.
#include <cstdint>
#include <ctime>

#include "core/watchers.hpp"

#ifdef __ELF__

namespace {
void note_call(const char* name) {
  const auto* watch = reel::detail::Current<reel::detail::CallWatch>::get();
  if (watch && !watch->first) watch->first = name;
}
}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-reserved-identifier): the linker chooses these names.
#define REEL_WATCH(symbol, words, Result, parameters, arguments) \
  extern "C" Result __real_##symbol parameters;                  \
  extern "C" Result __wrap_##symbol parameters {                 \
    note_call(words);                                            \
    return __real_##symbol arguments;                            \
  }
#define REEL_WATCH_REAL(name)                              \
  REEL_WATCH(name, "std::" #name, double, (double x), (x)) \
  REEL_WATCH(name##f, "std::" #name, float, (float x), (x))
#define REEL_WATCH_REALS(name)                                          \
  REEL_WATCH(name, "std::" #name, double, (double x, double y), (x, y)) \
  REEL_WATCH(name##f, "std::" #name, float, (float x, float y), (x, y))

REEL_WATCH_REAL(sin)
REEL_WATCH_REAL(cos)
REEL_WATCH_REAL(tan)
REEL_WATCH_REAL(asin)
REEL_WATCH_REAL(acos)
REEL_WATCH_REAL(atan)
REEL_WATCH_REAL(sinh)
REEL_WATCH_REAL(cosh)
REEL_WATCH_REAL(tanh)
REEL_WATCH_REAL(exp)
REEL_WATCH_REAL(exp2)
REEL_WATCH_REAL(expm1)
REEL_WATCH_REAL(log)
REEL_WATCH_REAL(log2)
REEL_WATCH_REAL(log10)
REEL_WATCH_REAL(log1p)
REEL_WATCH_REAL(cbrt)
REEL_WATCH_REAL(erf)
REEL_WATCH_REALS(atan2)
REEL_WATCH_REALS(pow)
REEL_WATCH_REALS(hypot)
// A compiler makes one call of two.
REEL_WATCH(sincos, "std::sin and std::cos", void, (double x, double* s, double* c), (x, s, c))
REEL_WATCH(sincosf, "std::sin and std::cos", void, (float x, float* s, float* c), (x, s, c))
REEL_WATCH(rand, "rand", int, (), ())
REEL_WATCH(random, "random", long, (), ())
REEL_WATCH(drand48, "drand48", double, (), ())
REEL_WATCH(time, "time", std::time_t, (std::time_t * to), (to))
REEL_WATCH(clock, "clock", std::clock_t, (), ())
REEL_WATCH(gettimeofday, "gettimeofday", int, (void* to, void* zone), (to, zone))
REEL_WATCH(clock_gettime, "clock_gettime", int, (int which, void* to), (which, to))
#ifdef __GLIBCXX__
REEL_WATCH(_ZNSt6chrono3_V212steady_clock3nowEv, "std::chrono::steady_clock::now", std::int64_t, (), ())
REEL_WATCH(_ZNSt6chrono3_V212system_clock3nowEv, "std::chrono::system_clock::now", std::int64_t, (), ())
REEL_WATCH(_ZNSt13random_device9_M_getvalEv, "std::random_device", unsigned, (void* device), (device))
#endif
// NOLINTEND(bugprone-macro-parentheses,bugprone-reserved-identifier)

#endif
