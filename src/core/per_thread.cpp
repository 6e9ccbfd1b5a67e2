#include <reel/core/per_thread.hpp>

#ifdef __MINGW32__
#include <cxxabi.h>

extern "C" void* __dso_handle;  // NOLINT(bugprone-reserved-identifier): the compiler's own.

void reel::detail::at_thread_exit(void (*destroy)(void*), void* value) {
  abi::__cxa_thread_atexit(destroy, value, &__dso_handle);
}
#endif
