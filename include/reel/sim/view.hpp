// Which part of the world the canvas shows, and where. A Camera converts to one.
#pragma once

#include <reel/core/geometry.hpp>

namespace reel {

struct View {
  /// The world point in the middle of the viewport. Zoom and angle are about it.
  Position center;
  /// Screen pixels to a world pixel.
  float zoom = 1;
  /// The camera's turn, so the world appears turned the other way.
  float angle = 0;
  /// The part of the screen to draw in; all of it if empty.
  Rect viewport;
};

}  // namespace reel
