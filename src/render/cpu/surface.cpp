#include "render/cpu/surface.hpp"

#include <algorithm>

namespace reel::detail {

void Surface::resize(Point size) {
  constexpr int pixels_in_cache_line = 16;
  size_ = size;
  // An odd number of cache lines, so that the rows of a sprite do not compete for one set of the cache.
  stride_ = ((size.x + pixels_in_cache_line - 1) / pixels_in_cache_line | 1) * pixels_in_cache_line;
  pixels_.resize(static_cast<std::size_t>(stride_) * size.y + 2 * column_width);
  bits_.resize(2 * (bit_index(size.x / column_width + 2, 0) + 32));
}

void Surface::copy(const std::vector<Patch>& patches) {
  for (const auto& [bitmap, corner] : patches) {
    for (int y = 0; y < bitmap->height; ++y) {
      std::copy_n(bitmap->pixels.data() + static_cast<std::size_t>(y) * bitmap->width, bitmap->width,
                  rows().row(corner.y + y) + corner.x);
    }
  }
}

}  // namespace reel::detail
