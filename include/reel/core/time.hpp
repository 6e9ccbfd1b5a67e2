// Time: settings are written as `100ms`, `1.5s` or `ticks(18)`, and state counts whole ticks.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace reel {

using namespace std::chrono_literals;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0f / ticks_per_second;

/// A length of time, up to eight days, in which both milliseconds and ticks are exact.
class Duration {
 public:
  static constexpr int units_per_millisecond = 3;
  static constexpr int units_per_tick = 50;

  constexpr Duration() = default;
  template <class Count, class Period>
  constexpr Duration(std::chrono::duration<Count, Period> time)
      : units_(nearest(static_cast<double>(time.count()) * 3000 * Period::num / Period::den)) {}
  static constexpr Duration from_units(std::int32_t units) {
    Duration time;
    time.units_ = units;
    return time;
  }

  /// Thirds of a millisecond.
  constexpr std::int32_t units() const { return units_; }
  /// Rounded up.
  constexpr int ticks() const { return (units_ + units_per_tick - 1) / units_per_tick; }
  constexpr float seconds() const { return static_cast<float>(units_) / 3000; }

  friend constexpr bool operator==(Duration a, Duration b) { return a.units_ == b.units_; }
  friend constexpr bool operator<(Duration a, Duration b) { return a.units_ < b.units_; }
  friend constexpr bool operator>(Duration a, Duration b) { return b < a; }
  friend constexpr bool operator<=(Duration a, Duration b) { return !(b < a); }
  friend constexpr bool operator>=(Duration a, Duration b) { return !(a < b); }
  friend constexpr Duration operator+(Duration a, Duration b) { return from_units(a.units_ + b.units_); }
  friend constexpr Duration operator-(Duration a, Duration b) { return from_units(a.units_ - b.units_); }
  friend constexpr Duration operator*(Duration a, double k) { return from_units(nearest(a.units_ * k)); }

  template <class F>
  void fields(F&& field) {
    field("units", units_);
  }

 private:
  static constexpr std::int32_t nearest(double x) {
    return static_cast<std::int32_t>(x < 0 ? x - 0.5 : x + 0.5);
  }

  std::int32_t units_ = 0;
};

constexpr Duration ticks(int count) { return Duration::from_units(count * Duration::units_per_tick); }

/// Minutes and seconds, rounded down: `1:05`, or `1:05.3` with one of up to three decimals.
std::string clock_text(Duration time, int decimals = 0);

/// A timer that counts ticks down to zero and stays there.
class Countdown {
 public:
  constexpr Countdown() = default;
  constexpr explicit Countdown(Duration time) : left_(time.ticks()), length_(left_) {}

  constexpr void start(Duration time) { *this = Countdown(time); }
  constexpr void stop() { left_ = 0; }
  /// Counts one tick. True only on the step that reaches zero.
  constexpr bool step() { return left_ > 0 && --left_ == 0; }
  constexpr bool running() const { return left_ > 0; }
  constexpr int ticks_left() const { return left_; }
  /// From 0 at the start to 1 at the end.
  constexpr float progress() const {
    return length_ > 0 ? 1 - static_cast<float>(left_) / static_cast<float>(length_) : 1;
  }

  template <class F>
  void fields(F&& field) {
    field("left", left_);
    field("length", length_);
  }

 private:
  int left_ = 0;
  int length_ = 0;
};

}  // namespace reel
