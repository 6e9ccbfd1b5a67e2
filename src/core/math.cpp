// Series in double precision, from operations that IEEE 754 defines exactly.
#include <algorithm>
#include <cmath>
#include <limits>
#include <reel/core/geometry.hpp>
#include <reel/core/rng.hpp>

namespace reel {
namespace {

constexpr double half_pi = 1.57079632679489661923;
constexpr double log_two = 0.69314718055994530942;
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

// The sine of `radians` plus a number of quarter turns.
float turned_sine(double radians, int quarters) {
  if (!(std::fabs(radians) < 1e15)) return not_a_number;
  const double nearest = std::floor(radians / half_pi + 0.5);
  const double x = radians - nearest * half_pi;
  const double s = x * x;
  const auto quarter = (static_cast<std::int64_t>(nearest) + quarters) & 3;
  const double value =
      quarter & 1
          ? 1 + s * (-1. / 2 + s * (1. / 24 + s * (-1. / 720 + s * (1. / 40320 + s * (-1. / 3628800)))))
          : x * (1 + s * (-1. / 6 +
                          s * (1. / 120 + s * (-1. / 5040 + s * (1. / 362880 + s * (-1. / 39916800))))));
  return static_cast<float>(quarter & 2 ? -value : value);
}

// x + sign x^3/3 + x^5/5 + sign x^7/7 ...: atan for sign -1, atanh for +1.
double odd_series(double x, double term_sign) {
  double sum = 0;
  for (int divisor = 23; divisor > 0; divisor -= 2) sum = 1.0 / divisor + term_sign * x * x * sum;
  return x * sum;
}

double precise_exponential(double x) {
  if (std::isnan(x)) return x;
  x = std::clamp(x, -200.0, 200.0);
  const double twos = std::floor(x / log_two + 0.5);
  const double rest = x - twos * log_two;
  double sum = 1;
  for (int term = 12; term > 0; --term) sum = 1 + sum * rest / term;
  const double value = std::ldexp(sum, static_cast<int>(twos));
  return value > std::numeric_limits<float>::max() ? HUGE_VAL : value;
}

double precise_logarithm(double x) {
  if (!(x > 0)) return x == 0 ? -HUGE_VAL : not_a_number;
  if (std::isinf(x)) return x;
  int twos = 0;
  double fraction = std::frexp(x, &twos);
  if (fraction < 0.7) {
    fraction *= 2;
    --twos;
  }
  return twos * log_two + 2 * odd_series((fraction - 1) / (fraction + 1), 1);
}

}  // namespace

float sine(float radians) { return turned_sine(radians, 0); }
float cosine(float radians) { return turned_sine(radians, 1); }

float arc_tangent(float y, float x) {
  const double across = std::fabs(x);
  const double down = std::fabs(y);
  if (across == 0 && down == 0) return 0;
  const double slope = std::min(across, down) / std::max(across, down);
  double angle =
      slope > 0.4142 ? half_pi / 2 + odd_series((slope - 1) / (slope + 1), -1) : odd_series(slope, -1);
  if (down > across) angle = half_pi - angle;
  if (x < 0) angle = 2 * half_pi - angle;
  return static_cast<float>(y < 0 ? -angle : angle);
}

float exponential(float x) { return static_cast<float>(precise_exponential(x)); }
float logarithm(float x) { return static_cast<float>(precise_logarithm(x)); }
float power(float base, float exponent) {
  return exponent == 0 ? 1 : static_cast<float>(precise_exponential(precise_logarithm(base) * exponent));
}
float square_root(float x) { return std::sqrt(x); }

float wrap(float value, float period) {
  const auto wrapped = static_cast<float>(value - std::floor(static_cast<double>(value) / period) * period);
  return wrapped < period ? wrapped : 0;
}

Vec2 Vec2::normalized() const {
  const float size = length();
  return size > 0 ? *this / size : Vec2{};
}

Vec2 Vec2::rotated(float radians) const {
  const Vec2 turn = from_angle(radians);
  return {x * turn.x - y * turn.y, x * turn.y + y * turn.x};
}

Vec2 approach(Vec2 value, Vec2 target, float step) {
  const float gap = distance(value, target);
  return gap <= step ? target : value + (target - value) * (step / gap);
}

Rect Rect::intersection(Rect other) const {
  const int left = std::max(x, other.x);
  const int top = std::max(y, other.y);
  return {left, top, std::max(0, std::min(right(), other.right()) - left),
          std::max(0, std::min(bottom(), other.bottom()) - top)};
}

int Rng::integer(int low, int high) {
  check(low <= high, "Rng::integer(low, high) needs low <= high");
  const auto choices = static_cast<std::uint64_t>(static_cast<std::int64_t>(high) - low + 1);
  return static_cast<int>(low + static_cast<std::int64_t>(bits() % choices));
}

float Rng::real(float low, float high) {
  return mix(low, high, static_cast<float>(bits() >> 40) / (1 << 24));
}

}  // namespace reel
