// A limit on how often something may happen.
#pragma once

#include <algorithm>

namespace reel::detail {

/// It starts with `burst` to spend, and earns it back at `rate` a second.
class Allowance {
 public:
  Allowance(double rate, double burst) : rate_(rate), burst_(burst) {}

  bool has(double amount, double now) const { return owed(now) + amount <= burst_; }
  bool is_full(double now) const { return owed(now) == 0; }
  /// False, with nothing spent, if there is not enough.
  bool spend(double amount, double now) {
    if (!has(amount, now)) return false;
    owed_ = owed(now) + amount;
    since_ = now;
    return true;
  }

 private:
  double owed(double now) const { return owed_ > 0 ? std::max(0.0, owed_ - (now - since_) * rate_) : 0; }

  double rate_;
  double burst_;
  double owed_ = 0;
  double since_ = 0;
};

}  // namespace reel::detail
