// Tests among points (Vec2), segments, boxes, circles and convex polygons, in any pairing.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <reel/core/geometry.hpp>
#include <vector>

namespace reel {

struct Segment {
  Vec2 from;
  Vec2 to;
};

struct Circle {
  Vec2 center;
  float radius = 0;
};

struct Polygon {
  /// The corners of a convex outline, in order, either way round.
  std::vector<Vec2> points;

  /// A box turned about its centre.
  static Polygon from_box(const Box& box, float radians = 0);
  Polygon moved(Vec2 by) const;
  Polygon rotated(float radians, Vec2 pivot) const;
};

namespace detail {
/// Any shape, as all that lies within a radius of a convex outline. It lasts for one call.
class AnyShape {
 public:
  AnyShape(Vec2 point) : own_{point}, count_(1) {}
  AnyShape(const Segment& segment) : own_{segment.from, segment.to}, count_(2) {}
  AnyShape(const Circle& circle) : own_{circle.center}, count_(1), radius_(circle.radius) {}
  AnyShape(const Box& box);
  AnyShape(const Polygon& polygon);

  const Vec2* begin() const { return borrowed_ ? borrowed_ : own_.data(); }
  const Vec2* end() const { return begin() + count_; }
  std::size_t size() const { return count_; }
  Segment edge(std::size_t index) const { return {begin()[index], begin()[(index + 1) % count_]}; }
  float radius() const { return radius_; }

 private:
  std::array<Vec2, 4> own_{};
  const Vec2* borrowed_ = nullptr;
  std::size_t count_ = 0;
  float radius_ = 0;
};
}  // namespace detail

/// The shortest move that takes `a` out of `b`, or nothing if they are apart or only touch.
std::optional<Vec2> separation(const detail::AnyShape& a, const detail::AnyShape& b);

/// Shapes that only touch do not overlap.
inline bool overlaps(const detail::AnyShape& a, const detail::AnyShape& b) {
  return separation(a, b).has_value();
}

/// The point of `shape` that is nearest to `point`, which is `point` itself if it lies inside.
Vec2 nearest_point(const detail::AnyShape& shape, Vec2 point);

/// Where `path`, followed from its start, first meets `shape`.
std::optional<Vec2> first_contact(const Segment& path, const detail::AnyShape& shape);

}  // namespace reel
