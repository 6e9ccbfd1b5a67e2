// A value that glides to others over time: `height.to(40, 300ms, Ease::out_back).wait(1s).then(0, 200ms)`.
#pragma once

#include <cstdint>
#include <reel/core/color.hpp>
#include <reel/core/geometry.hpp>
#include <reel/core/time.hpp>
#include <type_traits>
#include <vector>

namespace reel {

/// `in` starts gently and `out` ends gently. `back` and `elastic` overshoot.
enum class Ease : std::uint8_t {
  // clang-format off
  linear,
  in_quad, out_quad, in_out_quad,
  in_cubic, out_cubic, in_out_cubic,
  in_quart, out_quart, in_out_quart,
  in_sine, out_sine, in_out_sine,
  in_expo, out_expo, in_out_expo,
  in_circ, out_circ, in_out_circ,
  in_back, out_back, in_out_back,
  in_elastic, out_elastic, in_out_elastic,
  in_bounce, out_bounce, in_out_bounce,
  // clang-format on
};

/// Exactly 0 at a `progress` of 0 or less, and exactly 1 at 1 or more.
float ease(Ease curve, float progress);

/// For numbers, Vec2, Color, and any type with a `mix(from, to, amount)`. A Vec2 is drawn smoothly.
template <class T>
class Tween {
 public:
  using Value = std::conditional_t<std::is_same_v<T, Vec2>, Position, T>;

  Tween() = default;
  explicit Tween(T value) : value_(value), start_(value) {}

  /// Drops what was planned, and sets off from the present value.
  Tween& to(T target, Duration time, Ease curve = Ease::in_out_quad) {
    stop();
    return then(target, time, curve);
  }
  /// Goes on to `target` after all that is planned. Each leg takes a whole number of ticks.
  Tween& then(T target, Duration time, Ease curve = Ease::in_out_quad) {
    if (!running()) stop();
    legs_.push_back({target, time.ticks(), curve});
    return *this;
  }
  /// Rests after all that is planned; on a tween at rest, this delays what follows.
  Tween& wait(Duration time) { return then(running() ? legs_.back().target : T(value_), time); }
  /// Repeats the plan from its first value for ever.
  Tween& loop() {
    loops_ = true;
    return *this;
  }
  /// Drops what was planned, and jumps.
  Tween& set(T value) {
    value_ = Value(value);
    stop();
    return *this;
  }
  /// Drops what was planned, and stays.
  void stop() {
    legs_.clear();
    start_ = value_;
    leg_ = age_ = 0;
    loops_ = false;
  }

  /// Advances one tick. True on the step that ends the plan, or a round of a loop.
  bool step() {
    if (!running()) return false;
    ++age_;
    while (running() && age_ >= legs_[leg_].ticks) {
      age_ -= legs_[leg_].ticks;
      value_ = legs_[leg_++].target;
    }
    if (!running()) {
      age_ = 0;
      if (loops_) leg_ = 0;
      return true;
    }
    const Leg& leg = legs_[leg_];
    const T& from = leg_ > 0 ? legs_[leg_ - 1].target : start_;
    const float amount = ease(leg.curve, static_cast<float>(age_) / static_cast<float>(leg.ticks));
    if constexpr (std::is_integral_v<T>) {
      value_ = from + static_cast<T>(round_int((static_cast<float>(leg.target) - from) * amount));
    } else {
      value_ = mix(from, leg.target, amount);
    }
    return false;
  }

  const Value& value() const { return value_; }
  bool running() const { return leg_ < legs_.size(); }

  template <class F>
  void fields(F&& field) {
    field("value", value_);
    field("start", start_);
    field("legs", legs_);
    field("leg", leg_);
    field("age", age_);
    field("loops", loops_);
  }

 private:
  struct Leg {
    T target{};
    int ticks = 0;
    Ease curve = Ease::linear;
  };

  Value value_{};
  T start_{};
  std::vector<Leg> legs_;
  std::uint32_t leg_ = 0;
  int age_ = 0;
  bool loops_ = false;
};

}  // namespace reel
