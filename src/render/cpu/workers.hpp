// Threads that sleep between frames and share out the bands of each.
#pragma once

#include <memory>

namespace reel::detail {

class Workers {
 public:
  /// `count` includes the caller's thread; 0 picks a number for this machine. A browser always has one.
  explicit Workers(int count);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  int count() const { return count_; }

  /// Calls `work(job, worker)` once for every job, and returns when all are done.
  template <class Work>
  void share(int jobs, const Work& work) {
    run(jobs, &work,
        [](const void* it, int job, int worker) { (*static_cast<const Work*>(it))(job, worker); });
  }

 private:
  using Call = void (*)(const void* work, int job, int worker);
  struct Crew;

  void run(int jobs, const void* work, Call call);

  int count_ = 1;
  std::unique_ptr<Crew> crew_;
};

}  // namespace reel::detail
