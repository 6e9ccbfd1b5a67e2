// Drawing from a bitmap that the library fills as it runs, such as a font's glyphs.
#pragma once

#include <reel/draw/canvas.hpp>

#include "assets/bitmap.hpp"

namespace reel::detail {

/// It may grow and gain pixels in mid-frame, but what has been drawn from must stay where it is.
/// Its address names it, and it must live until the frame's list is finished.
struct LiveBitmap {
  Bitmap bitmap;
  std::uint32_t revision = 0;

  /// Call after changing `bitmap`.
  void changed();
};

/// As `Canvas::draw`; `options.source` picks the part.
void draw_bitmap(Canvas& canvas, const LiveBitmap& bitmap, const Position& at, const DrawOptions& options);

}  // namespace reel::detail
