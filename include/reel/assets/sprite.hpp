// The parts of an Aseprite file or a sprite sheet: its frames and its slices.
#pragma once

#include <optional>
#include <reel/assets/handles.hpp>
#include <reel/core/geometry.hpp>

namespace reel {

/// One picture of a sheet, ready to draw. It flips, turns and scales as the whole untrimmed picture would.
struct Frame {
  Image sheet;
  Rect source;    // The stored pixels, which may be none.
  Point offset;   // Where they lie in the untrimmed picture.
  Point size;     // Untrimmed.
  int index = 0;  // Which of the sheet's frames this is, or is cut from.

  friend bool operator==(const Frame&, const Frame&) = default;
  /// A part of this picture, such as a slice's bounds, as a picture of its own.
  Frame part(Rect area) const;
};

/// 1 for a plain picture.
int frame_count(Image sheet);
/// Counts from 0.
Frame frame_of(Image sheet, int index = 0);
/// By the name that the sheet JSON gives it; the ending, such as ".png", may be left out.
Frame frame_of(Image sheet, Name name);

/// A rectangle that the artist has named: a hit box, a place to hold a sword, a nine-patch panel.
struct Slice {
  Rect bounds;                 // In the untrimmed picture. Empty on frames where the slice is hidden.
  std::optional<Rect> center;  // The nine-patch middle, relative to `bounds`.
  std::optional<Point> pivot;  // Relative to `bounds`.
};

/// The slice as it lies on that frame.
Slice slice_of(const Frame& frame, Name name);

}  // namespace reel
