// The options of the canvas's drawing calls. Name those you need, in the order given here.
#pragma once

#include <cstdint>
#include <optional>
#include <reel/core/color.hpp>
#include <reel/core/geometry.hpp>

namespace reel {

enum class Blend : std::uint8_t { normal, add, multiply };
enum class Sampling : std::uint8_t { nearest, smooth };
/// The order within a layer: as called, or with what stands lower in front.
enum class Order : std::uint8_t { as_drawn, by_y };

struct DrawOptions {
  /// Which frame of an Aseprite file or sheet JSON, or which cell of `frame_size`, row by row.
  int frame = 0;
  Point frame_size;
  /// The part of the frame to draw; all of it if empty.
  Rect source;
  /// Stretches the picture from its top left corner to this size; its own if zero.
  Vec2 size;
  float angle = 0;
  Vec2 scale = {1, 1};
  /// What angle and scale hold still, in pixels from the top left corner; the centre by default.
  std::optional<Vec2> pivot;
  /// Flips mirror the picture inside its box.
  bool flip_x = false;
  bool flip_y = false;
  /// Swaps x and y before the other flips, as Tiled does.
  bool flip_diagonal = false;
  /// Multiplies the picture's colours.
  Color tint = colors::white;
  float alpha = 1;
  /// Paints over the picture's shape, as strongly as this colour is opaque.
  Color flash = colors::clear;
  Blend blend = Blend::normal;
  Sampling sampling = Sampling::nearest;
  /// Its place in a layer ordered by y; the bottom edge, before angle and scale, by default.
  std::optional<float> sort_y;
};

struct ShapeOptions {
  /// The width of a rim to draw in place of the filled shape. It lies inside rectangles and circles, and
  /// astride a polygon's edges.
  float outline = 0;
  /// About the centre of a rectangle, or the origin of a polygon.
  float angle = 0;
  Blend blend = Blend::normal;
};

struct LineOptions {
  float width = 1;
  Blend blend = Blend::normal;
};

}  // namespace reel
