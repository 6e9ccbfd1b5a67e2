// Scratch memory that outlives its user, so that the next one need not allocate. Not for games to use.
#pragma once

#include <reel/core/per_thread.hpp>
#include <utility>
#include <vector>

namespace reel::detail {

/// A T from this thread's spares, emptied with `clear()`. Borrowers may nest.
template <class T>
class Borrowed {
 public:
  Borrowed() {
    if (spares().empty()) return;
    value_ = std::move(spares().back());
    spares().pop_back();
    value_.clear();
  }
  Borrowed(Borrowed&& other) noexcept
      : value_(std::move(other.value_)), owed_(std::exchange(other.owed_, false)) {}
  ~Borrowed() {
    if (owed_) spares().push_back(std::move(value_));
  }

  T& operator*() { return value_; }
  const T& operator*() const { return value_; }
  T* operator->() { return &value_; }
  const T* operator->() const { return &value_; }

 private:
  static std::vector<T>& spares() { return per_thread<std::vector<T>, Borrowed>(); }

  T value_;
  bool owed_ = true;
};

}  // namespace reel::detail
