// Keeps each glyph that has been drawn, at each size, on pages that the renderers read.
#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "draw/live_bitmap.hpp"
#include "draw/text/layout.hpp"

namespace reel::detail {

struct CachedGlyph {
  const LiveBitmap* page = nullptr;  // Null for a blank glyph.
  Rect source;
  Point offset;
};

class GlyphCache {
 public:
  /// Starts afresh if the assets have changed or the pages have grown large, but never in mid-frame.
  void prepare(int tick);
  /// The glyph itself if `rim.stroke` is 0, and otherwise its shape grown by that much.
  const CachedGlyph& find(const SetGlyph& glyph, const FaceMetrics& rim);

 private:
  CachedGlyph store(const GlyphPicture& picture);

  std::map<std::tuple<char32_t, int, int, const Face*>, CachedGlyph> glyphs_;
  std::vector<std::unique_ptr<LiveBitmap>> pages_;
  Point pen_;
  int shelf_bottom_ = 0;
  std::size_t pixels_ = 0;
  int tick_ = 0;
  std::uint32_t generation_ = 0;
};

}  // namespace reel::detail
