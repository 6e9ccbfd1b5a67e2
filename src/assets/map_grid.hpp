// Where the cells of a map lie in its pixels, in each of Tiled's orientations.
#pragma once

#include <cstdint>
#include <reel/core/geometry.hpp>

namespace reel::detail {

/// A staggered map is a hexagonal one whose hexagons have two sides of no length.
enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

struct MapGrid {
  Orientation orientation = Orientation::orthogonal;
  Point cell_size{1, 1};
  int top_x = 0;  // Of the top corner of an isometric map's cell (0, 0).
  bool stagger_x = false;
  bool stagger_even = false;
  int hex_side = 0;

  Box cell_box(Point cell) const;
  Point cell_at(Vec2 point) const;
  /// Holds every cell whose box overlaps `area`.
  Rect cells_over(Box area) const;
  /// The pixels that Tiled counts as those of a rectangle of cells.
  Rect pixels_of(Rect cells) const;
  /// Whether a staggered row or column is one of those that are pushed along.
  bool shifted(int line) const { return ((line & 1) != 0) != stagger_even; }
  /// Tiled saves the objects of an isometric map along the grid's axes; this gives their pixels.
  Vec2 project(Vec2 saved) const;
};

}  // namespace reel::detail
