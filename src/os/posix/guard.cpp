#include "os/guard.hpp"

#include <pthread.h>

#include <array>
#include <csetjmp>
#include <csignal>
#include <future>
#include <thread>
#include <vector>

namespace reel::detail {
namespace {

constexpr int interruption = SIGUSR2;
constexpr std::array guarded_signals{SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, interruption};
std::array<struct sigaction, guarded_signals.size()> handlers_before_guards;
thread_local sigjmp_buf* way_out = nullptr;

void leave_work(int number) {
  if (way_out) siglongjmp(*way_out, number);
  if (number == interruption) return;
  for (std::size_t index = 0; index < guarded_signals.size(); ++index)
    sigaction(guarded_signals[index], &handlers_before_guards[index], nullptr);
  std::raise(number);
}

bool catch_signals() {
  struct sigaction action {};
  action.sa_handler = leave_work;
  action.sa_flags = SA_ONSTACK;
  for (std::size_t index = 0; index < guarded_signals.size(); ++index)
    sigaction(guarded_signals[index], &action, &handlers_before_guards[index]);
  return true;
}

// The signal that ended it, or 0.
int run_with_way_out(const std::function<void()>& work) {
  sigjmp_buf here;
  const int number = sigsetjmp(here, 1);
  if (number == 0) {
    way_out = &here;
    work();
  }
  way_out = nullptr;
  return number;
}

}  // namespace

Mishap run_guarded(const std::function<void()>& work, const Pulse& pulse, double patience) {
  [[maybe_unused]] static const bool catching = catch_signals();
  std::packaged_task<int()> task([&] {
    std::vector<char> spare(1 << 16);  // For when the work has used up its stack.
    const stack_t stack{.ss_sp = spare.data(), .ss_size = spare.size()};
    stack_t earlier{};
    sigaltstack(&stack, &earlier);
    const int number = run_with_way_out(work);
    sigaltstack(&earlier, nullptr);
    return number;
  });
  std::future<int> ending = task.get_future();
  std::thread thread(std::move(task));
  // Looks are counted, not seconds, so that a process that was stopped for a while has not hung.
  constexpr int looks_a_second = 20;
  std::uint32_t seen = pulse;
  for (int looks = 0;
       ending.wait_for(std::chrono::milliseconds(1000 / looks_a_second)) != std::future_status::ready;) {
    const std::uint32_t now = pulse;
    looks = now == seen && now % 2 == 1 ? looks + 1 : 0;
    seen = now;
    if (looks > patience * looks_a_second) pthread_kill(thread.native_handle(), interruption);
  }
  thread.join();
  switch (ending.get()) {
    case 0: return {};
    case interruption: return {Mishap::Kind::hang};
    case SIGABRT: return {Mishap::Kind::crash, "it aborted"};
    case SIGFPE: return {Mishap::Kind::crash, "a division by zero"};
    case SIGSEGV:
    case SIGBUS: return {Mishap::Kind::crash, "a bad address, or the stack ran out"};
    default: return {Mishap::Kind::crash, "a trap"};
  }
}

}  // namespace reel::detail
