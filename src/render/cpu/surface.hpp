// The CPU renderer's copy of a texture.
#pragma once

#include "draw/textures.hpp"

namespace reel::detail {

/// The fast painter works on columns this many pixels wide, with one bit a pixel in a byte.
inline constexpr int column_width = 8;

/// Rows of pixels that somebody else owns.
struct Rows {
  Pixel* pixels = nullptr;
  int stride = 0;
  Point size;

  Pixel* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * stride; }
};

class Surface {
 public:
  std::uint32_t revision = 0;

  /// A column that hangs over either end of a row may be read.
  Rows rows() { return {pixels_.data() + column_width, stride_, size_}; }
  const Pixel* at(Point texel) const {
    return pixels_.data() + column_width + static_cast<std::ptrdiff_t>(texel.y) * stride_ + texel.x;
  }
  Point size() const { return size_; }
  int stride() const { return stride_; }

  void resize(Point size);
  void copy(const std::vector<Patch>& patches);

  /// A column's bits from row `y` down, a byte a row. Columns run from -1 to one past the last, and
  /// 32 bytes past the last row may be read. The bits of partly clear pixels lie `soft_offset()` further.
  std::uint8_t* opaque_bits(int column, int y) { return bits_.data() + bit_index(column, y); }
  const std::uint8_t* opaque_bits(int column, int y) const { return bits_.data() + bit_index(column, y); }
  std::size_t soft_offset() const { return bits_.size() / 2; }

 private:
  std::size_t bit_index(int column, int y) const {
    return static_cast<std::size_t>(column + 1) * size_.y + y;
  }

  Point size_;
  int stride_ = 0;
  std::vector<Pixel> pixels_;
  std::vector<std::uint8_t> bits_;
};

}  // namespace reel::detail
