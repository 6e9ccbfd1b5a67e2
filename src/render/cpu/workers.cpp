#include "render/cpu/workers.hpp"

#ifndef __EMSCRIPTEN__
#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>
#endif

namespace reel::detail {

#ifdef __EMSCRIPTEN__

struct Workers::Crew {};
Workers::Workers(int) {}
Workers::~Workers() = default;

void Workers::run(int jobs, const void* work, Call call) {
  for (int job = 0; job < jobs; ++job) call(work, job, 0);
}

#else

struct Workers::Crew {
  std::mutex mutex;
  std::condition_variable jobs_posted;
  std::condition_variable jobs_done;
  const void* work = nullptr;
  Call call = nullptr;
  int jobs = 0;
  int taken = 0;
  int done = 0;
  bool leaving = false;
  std::vector<std::thread> threads;

  void take_jobs(std::unique_lock<std::mutex>& lock, int worker) {
    while (taken < jobs) {
      const int job = taken++;
      lock.unlock();
      call(work, job, worker);
      lock.lock();
      if (++done == jobs) jobs_done.notify_one();
    }
  }

  void serve(int worker) {
    std::unique_lock lock(mutex);
    while (!leaving) {
      take_jobs(lock, worker);
      jobs_posted.wait(lock, [&] { return leaving || taken < jobs; });
    }
  }
};

Workers::Workers(int count)
    : count_(count > 0 ? count : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 4)),
      crew_(std::make_unique<Crew>()) {
  for (int worker = 1; worker < count_; ++worker)
    crew_->threads.emplace_back(&Crew::serve, crew_.get(), worker);
}

Workers::~Workers() {
  {
    const std::lock_guard lock(crew_->mutex);
    crew_->leaving = true;
  }
  crew_->jobs_posted.notify_all();
  for (std::thread& thread : crew_->threads) thread.join();
}

// The caller takes jobs too, and waits only for those begun, so a thread that wakes late delays nothing.
void Workers::run(int jobs, const void* work, Call call) {
  Crew& crew = *crew_;
  std::unique_lock lock(crew.mutex);
  crew.work = work;
  crew.call = call;
  crew.jobs = jobs;
  crew.taken = crew.done = 0;
  if (jobs > 1) crew.jobs_posted.notify_all();
  crew.take_jobs(lock, 0);
  crew.jobs_done.wait(lock, [&] { return crew.done == jobs; });
}

#endif

}  // namespace reel::detail
