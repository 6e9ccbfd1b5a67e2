#include "os/guard.hpp"

#include <csignal>

#include "os/windows/win32.hpp"

namespace reel::detail {
namespace {

constexpr DWORD aborted = 3;
thread_local bool is_guarded = false;

LONG WINAPI end_guarded_thread(EXCEPTION_POINTERS* exception) {
  const DWORD code = exception->ExceptionRecord->ExceptionCode;
  if (code >> 28 == 0xC && is_guarded) TerminateThread(GetCurrentThread(), code);
  return EXCEPTION_CONTINUE_SEARCH;
}

void end_aborting_thread(int) {
  std::signal(SIGABRT, end_aborting_thread);
  if (is_guarded) TerminateThread(GetCurrentThread(), aborted);
}

DWORD WINAPI start_guarded(void* work) {
  ULONG spare_stack = 1 << 16;
  SetThreadStackGuarantee(&spare_stack);
  is_guarded = true;
  (*static_cast<const std::function<void()>*>(work))();
  return 0;
}

}  // namespace

Mishap run_guarded(const std::function<void()>& work, const Pulse& pulse, double patience) {
  [[maybe_unused]] static const void* const catching = AddVectoredExceptionHandler(1, end_guarded_thread);
  std::signal(SIGABRT, end_aborting_thread);
  const OwnedHandle thread(
      CreateThread(nullptr, 0, start_guarded, const_cast<std::function<void()>*>(&work), 0, nullptr));
  constexpr int looks_a_second = 20;
  std::uint32_t seen = pulse;
  for (int looks = 0; WaitForSingleObject(thread.get(), 1000 / looks_a_second) == WAIT_TIMEOUT;) {
    const std::uint32_t now = pulse;
    looks = now == seen && now % 2 == 1 ? looks + 1 : 0;
    seen = now;
    if (looks > patience * looks_a_second) TerminateThread(thread.get(), WAIT_TIMEOUT);
  }
  DWORD code = 0;
  GetExitCodeThread(thread.get(), &code);
  switch (code) {
    case 0: return {};
    case WAIT_TIMEOUT: return {Mishap::Kind::hang};
    case aborted: return {Mishap::Kind::crash, "it aborted"};
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return {Mishap::Kind::crash, "a division by zero"};
    case EXCEPTION_ILLEGAL_INSTRUCTION: return {Mishap::Kind::crash, "a trap"};
    default: return {Mishap::Kind::crash, "a bad address, or the stack ran out"};
  }
}

}  // namespace reel::detail
