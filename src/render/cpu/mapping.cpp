#include "render/cpu/mapping.hpp"

#include <bit>

namespace reel::detail {
namespace {

std::int32_t rounded_up(double x) {
  const auto whole = static_cast<std::int32_t>(x);
  return whole + (whole < x ? 1 : 0);
}

// `along` is the coordinate's direction on the screen, and `from_center` leads to the first pixel's middle.
Axis axis_of(const Quad& quad, unsigned texels, float pixels, Vec2 along, Vec2 from_center) {
  Axis axis;
  axis.fraction_bits = 27 - static_cast<int>(std::bit_width(texels - 1));
  axis.end = static_cast<std::int32_t>(texels << axis.fraction_bits);
  const double step = axis.end / static_cast<double>(pixels);
  const double distance =
      static_cast<double>(from_center.x) * along.x + static_cast<double>(from_center.y) * along.y;
  double start = axis.end / 2.0 + distance * step;
  // At zooms such as 0.5 and 1.5, pixel middles fall between two texels. Both renderers take the later.
  if (quad.has(Quad::upright) && !quad.has(Quad::smooth)) start += (step < 0 ? -step : step) / 128;
  axis.start = static_cast<std::int64_t>(start);
  axis.per_x = rounded_up(along.x * step);
  axis.per_y = rounded_up(along.y * step);
  return axis;
}

}  // namespace

Mapping mapping_of(const Quad& quad, Point corner) {
  const Vec2 direction = direction_of(quad.turn());
  const Vec2 from_center = Vec2(corner) + Vec2{0.5f - quad.center_x, 0.5f - quad.center_y};
  return {axis_of(quad, quad.source.width, quad.width, direction, from_center),
          axis_of(quad, quad.source.height, quad.height, {-direction.y, direction.x}, from_center)};
}

}  // namespace reel::detail
