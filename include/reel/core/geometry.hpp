// Vectors, cells and boxes. Units are pixels, y points down, and angles are radians, clockwise.
#pragma once

#include <initializer_list>
#include <reel/core/math.hpp>
#include <type_traits>

namespace reel {

/// A whole-number pair: a cell, a pixel or a size.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
  // A template, so that a fraction converts the point to a Vec2 rather than being cut to an int.
  template <class Int, std::enable_if_t<std::is_integral_v<Int>, int> = 0>
  friend constexpr Point operator*(Point a, Int k) {
    return {a.x * static_cast<int>(k), a.y * static_cast<int>(k)};
  }
  constexpr Point& operator+=(Point b) { return *this = *this + b; }
  constexpr Point& operator-=(Point b) { return *this = *this - b; }
};

struct Vec2 {
  float x = 0;
  float y = 0;

  constexpr Vec2() = default;
  /// Takes any numbers, so `{column * 30, 4.5}` needs no casts.
  template <class X, class Y>
  requires(std::is_arithmetic_v<X>&& std::is_arithmetic_v<Y>) constexpr Vec2(X at_x, Y at_y)
      : x(static_cast<float>(at_x)), y(static_cast<float>(at_y)) {}
  constexpr Vec2(Point point) : Vec2(point.x, point.y) {}

  /// The unit vector at an angle; 0 points right.
  static Vec2 from_angle(float radians) { return {cosine(radians), sine(radians)}; }

  float length() const { return square_root(x * x + y * y); }
  float angle() const { return arc_tangent(y, x); }
  /// The same direction at length 1; zero stays zero.
  Vec2 normalized() const;
  Vec2 rotated(float radians) const;
  constexpr Point floor() const { return {floor_int(x), floor_int(y)}; }
  constexpr Point round() const { return {round_int(x), round_int(y)}; }

  constexpr Vec2& operator+=(Vec2 b) { return *this = {x + b.x, y + b.y}; }
  constexpr Vec2& operator-=(Vec2 b) { return *this = {x - b.x, y - b.y}; }
  constexpr Vec2& operator*=(float k) { return *this = {x * k, y * k}; }

  template <class F>
  void fields(F&& field) {
    field("x", x);
    field("y", y);
  }
};

constexpr bool operator==(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }
constexpr Vec2 operator+(Vec2 a, Vec2 b) { return a += b; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return a -= b; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, float k) { return a *= k; }
constexpr Vec2 operator*(float k, Vec2 a) { return a *= k; }
constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 mix(Vec2 from, Vec2 to, float amount) { return from + (to - from) * amount; }
inline float distance(Vec2 a, Vec2 b) { return (b - a).length(); }
/// Moves `value` straight toward `target` by at most `step`.
Vec2 approach(Vec2 value, Vec2 target, float step);

namespace detail {
struct Coordinate {
  template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
  constexpr Coordinate(Number number) : value(static_cast<float>(number)) {}
  float value;
};
}  // namespace detail

/// A Vec2 that remembers where it was a tick ago, so that the canvas draws smoothly between ticks.
/// Assigning a Vec2 moves it; `teleport` jumps. The runner keeps `previous`, which is not part of the hash.
struct Position : Vec2 {
  Vec2 previous;

  constexpr Position() = default;
  template <class X, class Y>
  requires(std::is_arithmetic_v<X>&& std::is_arithmetic_v<Y>) constexpr Position(X at_x, Y at_y)
      : Vec2(at_x, at_y), previous(at_x, at_y) {}
  constexpr Position(Vec2 at) : Vec2(at), previous(at) {}
  constexpr Position(Point at) : Vec2(at), previous(at) {}

  template <class V, std::enable_if_t<std::is_same_v<V, Vec2> || std::is_same_v<V, Point>, int> = 0>
  constexpr Position& operator=(V to) {
    static_cast<Vec2&>(*this) = to;
    return *this;
  }
  /// Makes `position = {x, y}` a move too.
  constexpr Position& operator=(std::initializer_list<detail::Coordinate> to) {
    return *this = to.size() == 2 ? Vec2{to.begin()[0].value, to.begin()[1].value} : Vec2{};
  }

  constexpr void teleport(Vec2 to) { previous = *this = to; }
  /// Where it is drawn, `fraction` of the way through the last tick.
  constexpr Vec2 at(float fraction) const {
    return fraction >= 1 ? Vec2(*this) : mix(previous, *this, fraction);
  }
};

/// A position plus or minus an offset still interpolates.
template <class P, class V>
requires(std::is_same_v<P, Position> &&
         (std::is_same_v<V, Vec2> || std::is_same_v<V, Point>)) constexpr Position
operator+(P a, V offset) {
  a += offset;
  a.previous += offset;
  return a;
}
template <class P, class V>
requires(std::is_same_v<P, Position> &&
         (std::is_same_v<V, Vec2> || std::is_same_v<V, Point>)) constexpr Position
operator-(P a, V offset) {
  return a + -offset;
}

/// A whole-number rectangle of cells or pixels.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Rect, Rect) = default;
  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Point position() const { return {x, y}; }
  constexpr Point size() const { return {width, height}; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
  /// The part in both; `empty()` if there is none.
  Rect intersection(Rect other) const;
};

/// An upright rectangle, by its top left corner and its size.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  constexpr Box() = default;
  template <class X, class Y, class W, class H>
  constexpr Box(X left, Y top, W wide, H high)
      : x(static_cast<float>(left)),
        y(static_cast<float>(top)),
        width(static_cast<float>(wide)),
        height(static_cast<float>(high)) {}
  constexpr Box(Vec2 corner, Vec2 extent) : Box(corner.x, corner.y, extent.x, extent.y) {}
  constexpr Box(Rect rect) : Box(rect.x, rect.y, rect.width, rect.height) {}
  static constexpr Box around(Vec2 middle, Vec2 extent) { return {middle - extent / 2, extent}; }

  friend constexpr bool operator==(const Box&, const Box&) = default;
  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Vec2 position() const { return {x, y}; }
  constexpr Vec2 size() const { return {width, height}; }
  constexpr Vec2 center() const { return {x + width / 2, y + height / 2}; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  constexpr Box moved(Vec2 by) const { return {position() + by, size()}; }
  /// Larger by `margin` on every side.
  constexpr Box grown(float margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  /// The top and left edges are inside, the bottom and right ones outside.
  constexpr bool contains(Vec2 p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
  /// Boxes that only share an edge do not overlap.
  constexpr bool overlaps(const Box& b) const {
    return x < b.right() && b.x < right() && y < b.bottom() && b.y < bottom();
  }

  template <class F>
  void fields(F&& field) {
    field("x", x);
    field("y", y);
    field("width", width);
    field("height", height);
  }
};

}  // namespace reel
