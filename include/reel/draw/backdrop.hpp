// A picture behind the world that repeats without a seam, and may scroll slower than the view.
#pragma once

#include <reel/assets/handles.hpp>
#include <reel/core/geometry.hpp>

namespace reel {

class Canvas;

/// Set the view, then `canvas.draw(backdrop)`.
struct Backdrop {
  Image image;
  /// Where one copy lies on screen while the view is at the world's origin.
  Vec2 position;
  /// Its share of the view's scrolling: below 1 is far away, and 0 stands still.
  Vec2 parallax = {1, 1};
  bool repeat_x = true;
  bool repeat_y = false;
  /// A motion of its own in px/s, as of clouds, on the axes that repeat.
  Vec2 drift;

  void draw(Canvas& canvas) const;
};

}  // namespace reel
