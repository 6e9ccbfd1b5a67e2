// Scratch memory that belongs to a thread. Not for games to use.
#pragma once

namespace reel::detail {

#ifdef __MINGW32__
void at_thread_exit(void (*destroy)(void*), void* value);
#endif

/// This thread's own T. Use it in place of a `thread_local` that has a destructor, as MinGW frees the memory
/// of those before it destroys them. Each `User` has another.
template <class T, class User = T>
T& per_thread() {
#ifdef __MINGW32__
  thread_local T* value = nullptr;
  if (!value) at_thread_exit([](void* done) { delete static_cast<T*>(done); }, value = new T());
  return *value;
#else
  thread_local T value;
  return value;
#endif
}

}  // namespace reel::detail
