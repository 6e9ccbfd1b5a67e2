// Paints one band with vectors; `bands.hpp` describes how. Highway compiles this once for each instruction
// set. A column is as wide as an AVX2 vector, so wider ones would gain nothing and are left out.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

#include <bit>
#include <cstring>

#include "render/cpu/bands.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/kernels.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/colors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace reel::detail::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

const Kernels* kernels() { return nullptr; }

#else

namespace {

constexpr int vector_rows = hn::MaxLanes(as_bytes);
constexpr int column_pixels = band_height * column_width;
// Columns are painted this many at a time, which fit in the first-level cache, and then copied out.
constexpr int block_columns = 8;

HWY_INLINE std::uint64_t first_rows(int count) { return ~std::uint64_t{0} >> (64 - count); }

HWY_INLINE Bytes first_bytes(int count) {
  return hn::VecFromMask(as_bytes, hn::FirstN(as_bytes, static_cast<std::size_t>(count)));
}

HWY_INLINE std::uint64_t nonzero_rows(Bytes bytes) {
  return bits_of(as_bytes, bytes == hn::Zero(as_bytes)) ^ first_rows(vector_rows);
}

HWY_INLINE unsigned lanes_of(const Item& item, int column) {
  const int left = std::max(item.left - column * column_width, 0);
  const int right = std::min(item.right - column * column_width, column_width);
  return (1U << right) - (1U << left);
}

// Narrows `first` and `end` to the rows in which some pixel of a column may lie within the axis.
HWY_INLINE void narrow_rows(const Axis& axis, int x, int y, int& first, int& end) {
  const std::int64_t sweep = std::int64_t{axis.per_x} * (column_width - 1);
  const std::int64_t start = axis.at(x, y);
  const auto below = static_cast<double>(-start - std::max<std::int64_t>(sweep, 0));
  const auto above = static_cast<double>(axis.end - start - std::min<std::int64_t>(sweep, 0));
  // An axis that does not change down the column is inside for all rows or for none.
  const double rows_per_unit = axis.per_y == 0 ? 1e3 : 1.0 / axis.per_y;
  const double enter = (below - 0.5) * rows_per_unit;
  const double leave = above * rows_per_unit;
  first = std::max(first, static_cast<int>(std::clamp(std::min(enter, leave) + 0.99, 0.0, 64.0)));
  end = std::min(end, static_cast<int>(std::clamp(std::max(enter, leave) + 1.01, 0.0, 64.0)));
}

class BandPainter {
 public:
  BandPainter(const Band& band, BandMemory& memory)
      : band_(band),
        height_(std::min(band_height, band.target.size.y - band.top)),
        columns_((band.target.size.x + column_width - 1) / column_width),
        covered_(memory.covered.data()),
        backmost_(memory.backmost.data()),
        strokes_(memory.strokes.data()),
        stash_(memory.stash.get()),
        stash_end_(stash_ + BandMemory::stash_size) {}

  void lay_strokes() {
    std::memset(covered_, 0, static_cast<std::size_t>(columns_) * BandMemory::covered_stride);
    std::memset(backmost_, 0, columns_ * sizeof *backmost_);
    int open_column = 0;
    for (std::size_t member = band_.members.size(); member-- > 0;) {
      const Item& item = band_.items[band_.members[member]];
      const int top = std::max(item.top - band_.top, 0);
      const int rows = std::min(item.bottom - band_.top, height_) - top;
      if (item.kind == Item::Kind::plain) {
        lay_plain(item, top, rows);
      } else {
        lay_other(item, top, rows);
      }
      if (member % 64 != 0) continue;
      while (open_column < columns_ && is_hidden(open_column)) ++open_column;
      if (open_column == columns_) break;
    }
  }

  void paint() const {
    alignas(64) Pixel block[block_columns * column_pixels];
    for (int first = 0; first < columns_; first += block_columns) {
      const int count = std::min(block_columns, columns_ - first);
      for (int index = 0; index < count; ++index) paint_column(first + index, block + index * column_pixels);
      copy_out(block, first * column_width);
    }
  }

 private:
  std::uint8_t* covered(int column, int row) const {
    return covered_ + column * BandMemory::covered_stride + row;
  }

  HWY_INLINE std::uint64_t open_rows(int column, int top, int rows, unsigned lanes) const {
    std::uint64_t open = 0;
    const Bytes wanted = hn::Set(as_bytes, static_cast<std::uint8_t>(lanes));
    for (int row = 0; row < rows; row += vector_rows) {
      open |= nonzero_rows(hn::AndNot(hn::LoadU(as_bytes, covered(column, top + row)), wanted)) << row;
    }
    return open & first_rows(rows);
  }

  HWY_INLINE bool is_hidden(int column) const {
    const int width = std::min(band_.target.size.x - column * column_width, column_width);
    return open_rows(column, 0, height_, (1U << width) - 1) == 0;
  }

  // Writes the stroke in any case and keeps it if it has rows, as a branch here would be hard to predict.
  HWY_INLINE void push(int column, Stroke stroke) {
    const bool shows = (stroke.soft_rows | stroke.hard_rows) != 0;
    stroke.next = backmost_[column];
    strokes_[stroke_count_] = stroke;
    backmost_[column] = stroke.next ^ ((stroke.next ^ stroke_count_) & -std::uint32_t{shows});
    stroke_count_ += shows;
  }

  // The surface's bits tell what the item covers, for a vector of rows at a time, with no pixel read.
  HWY_INLINE void lay_plain(const Item& item, int top, int rows) {
    const Surface& surface = *item.surface;
    const int first = item.left / column_width;
    const int last = (item.right - 1) / column_width;
    const Point texel{item.source_x - item.left % column_width, item.source_y + band_.top + top - item.top};
    const int shift = texel.x & (column_width - 1);
    const std::uint8_t* bits = surface.opaque_bits((texel.x - shift) / column_width, texel.y);
    const std::size_t next_bits = surface.size().y;
    const std::size_t soft_bits = surface.soft_offset();
    const Pixel* colors = surface.at(texel);
    const auto stride = static_cast<std::uint32_t>(surface.stride());
    const Bytes from_left = hn::Set(as_bytes, static_cast<std::uint8_t>(255 >> shift));

    for (int column = first; column <= last; ++column, bits += next_bits, colors += column_width) {
      const auto lanes = static_cast<std::uint8_t>(lanes_of(item, column));
      std::uint64_t shown_rows = 0;
      std::uint64_t soft_rows = 0;
      for (int row = 0; row < rows; row += vector_rows) {
        const Bytes hidden = hn::LoadU(as_bytes, covered(column, top + row));
        const Bytes open = hn::AndNot(hidden, hn::Set(as_bytes, lanes) & first_bytes(rows - row));
        const Bytes opaque = open & shifted_bits(bits + row, next_bits, shift, from_left);
        const Bytes soft = open & shifted_bits(bits + soft_bits + row, next_bits, shift, from_left);
        hn::StoreU(hidden | opaque, as_bytes, covered(column, top + row));
        shown_rows |= nonzero_rows(opaque) << row;
        soft_rows |= nonzero_rows(soft) << row;
      }
      push(column,
           {soft_rows, shown_rows & ~soft_rows, colors, 0, stride, static_cast<std::uint8_t>(top), lanes});
    }
  }

  // A column of the screen straddles two columns of the source.
  static HWY_INLINE Bytes shifted_bits(const std::uint8_t* bits, std::size_t next, int shift,
                                       Bytes from_left) {
    const Pairs left = hn::ShiftRightSame(hn::BitCast(as_pairs, hn::LoadU(as_bytes, bits)), shift);
    const Pairs right = hn::ShiftLeftSame(hn::BitCast(as_pairs, hn::LoadU(as_bytes, bits + next)), 8 - shift);
    return (hn::BitCast(as_bytes, left) & from_left) | hn::AndNot(from_left, hn::BitCast(as_bytes, right));
  }

  // An item that may cover others is sampled now, to learn where, and its colours are kept.
  void lay_other(const Item& item, int top, int rows) {
    const bool may_cover = item.tint >> 24 == 255 && !item.add && !item.multiply;
    for (int column = item.left / column_width; column * column_width < item.right; ++column) {
      const auto lanes = static_cast<std::uint8_t>(lanes_of(item, column));
      std::uint64_t open = open_rows(column, top, rows, lanes);
      if (open != 0 && !item.upright) {
        const Mapping& mapping = band_.mappings[item.mapping];
        const Point from{column * column_width - item.left, band_.top + top - item.top};
        int first = 0;
        int end = rows;
        narrow_rows(mapping.u, from.x, from.y, first, end);
        narrow_rows(mapping.v, from.x, from.y, first, end);
        open = first < end ? open & first_rows(end - first) << first : 0;
      }
      if (open == 0) continue;

      const int skipped = std::countr_zero(open);
      Stroke stroke{open >> skipped,
                    0,
                    nullptr,
                    0,
                    static_cast<std::uint32_t>(&item - band_.items),
                    static_cast<std::uint8_t>(top + skipped),
                    lanes};
      if (may_cover && stash_end_ - stash_ >= column_pixels) {
        sample(item, column, stroke, stash_);
        cover(stroke.soft_rows, stash_, covered(column, stroke.top));
        stroke.colors = stash_;
        stroke.stride_or_item = column_width;
        stash_ += std::bit_width(stroke.soft_rows) * column_width;
      }
      push(column, stroke);
    }
  }

  static HWY_INLINE void cover(std::uint64_t rows, const Pixel* colors, std::uint8_t* hidden) {
    for (; rows != 0; rows &= rows - 1) {
      const int row = std::countr_zero(rows);
      for (int x = 0; x < column_width; x += vector_pixels) {
        hidden[row] |= opaque_lanes(hn::LoadU(as_pixels, colors + row * column_width + x)) << x;
      }
    }
  }

  template <class Sampler>
  HWY_INLINE void sample_with(const Item& item, int column, const Stroke& stroke, Pixel* out) const {
    const Pixel flash = item.flash;
    const Pixel tint = item.tint;
    const bool add = item.add;
    for (int x = 0; x < column_width; x += vector_pixels) {
      const Sampler sampler(item, band_.mappings, column * column_width + x - item.left,
                            band_.top + stroke.top - item.top);
      const Pixels lanes = lane_mask(stroke.lanes >> x);
      for (std::uint64_t rows = stroke.soft_rows; rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        hn::StoreU(lanes & shaded(sampler(row), flash, tint, add), as_pixels, out + row * column_width + x);
      }
    }
  }

  void sample(const Item& item, int column, const Stroke& stroke, Pixel* out) const {
    switch (item.kind) {
      case Item::Kind::solid: return sample_with<SolidSampler>(item, column, stroke, out);
      case Item::Kind::mirrored: return sample_with<StraightSampler<true> >(item, column, stroke, out);
      case Item::Kind::nearest: return sample_with<MappedSampler<false> >(item, column, stroke, out);
      case Item::Kind::smooth: return sample_with<MappedSampler<true> >(item, column, stroke, out);
      default: return sample_with<StraightSampler<false> >(item, column, stroke, out);
    }
  }

  enum class Mix { replace, over, multiply };

  template <Mix How>
  static HWY_INLINE void paint_rows(std::uint64_t rows, const Pixel* colors, std::size_t stride,
                                    unsigned lanes, Pixel* out) {
    const Pixels masks[2] = {lane_mask(lanes), lane_mask(lanes >> vector_pixels)};
    for (; rows != 0; rows &= rows - 1) {
      const std::size_t row = std::countr_zero(rows);
      for (int x = 0; x < column_width; x += vector_pixels) {
        Pixel* place = out + row * column_width + x;
        const Pixels front = hn::LoadU(as_pixels, colors + row * stride + x) & masks[x / vector_pixels];
        const Pixels back = hn::Load(as_pixels, place);
        if constexpr (How == Mix::replace) {
          hn::Store(front | hn::IfThenElseZero(front == hn::Zero(as_pixels), back), as_pixels, place);
        } else {
          hn::Store(How == Mix::over ? over(front, back) : multiplied(front, back), as_pixels, place);
        }
      }
    }
  }

  HWY_INLINE void paint_column(int column, Pixel* out) const {
    if (!is_hidden(column)) {
      const Pixels background = hn::Set(as_pixels, band_.background);
#pragma GCC unroll 8
      for (int pixel = 0; pixel < column_pixels; pixel += vector_pixels) {
        hn::Store(background, as_pixels, out + pixel);
      }
    }
    for (std::uint32_t index = backmost_[column]; index != 0; index = strokes_[index].next) {
      const Stroke& stroke = strokes_[index];
      Pixel* top = out + stroke.top * column_width;
      if (stroke.colors) {
        paint_rows<Mix::replace>(stroke.hard_rows, stroke.colors, stroke.stride_or_item, stroke.lanes, top);
        paint_rows<Mix::over>(stroke.soft_rows, stroke.colors, stroke.stride_or_item, stroke.lanes, top);
        continue;
      }
      const Item& item = band_.items[stroke.stride_or_item];
      alignas(64) Pixel colors[column_pixels];
      sample(item, column, stroke, colors);
      if (item.multiply) {
        paint_rows<Mix::multiply>(stroke.soft_rows, colors, column_width, 255, top);
      } else {
        paint_rows<Mix::over>(stroke.soft_rows, colors, column_width, 255, top);
      }
    }
  }

  HWY_INLINE void copy_out(const Pixel* block, int left) const {
    const int width = std::min(band_.target.size.x - left, block_columns * column_width);
    const std::ptrdiff_t stride = band_.target.stride;
    Pixel* out = band_.target.row(band_.top) + left;
    for (int row = height_; row > 0; --row, block += column_width, out += stride) {
      if (width == block_columns * column_width) {
#pragma GCC unroll 16
        for (int x = 0; x < block_columns * column_width; x += vector_pixels) {
          const Pixel* from = block + x / column_width * column_pixels + x % column_width;
          hn::StoreU(hn::Load(as_pixels, from), as_pixels, out + x);
        }
      } else {
        for (int x = 0; x < width; ++x) out[x] = block[x / column_width * column_pixels + x % column_width];
      }
    }
  }

  const Band band_;
  const int height_;
  const int columns_;
  std::uint8_t* const covered_;
  std::uint32_t* const backmost_;
  Stroke* const strokes_;
  std::uint32_t stroke_count_ = 1;  // 0 ends a column's list.
  Pixel* stash_;
  Pixel* const stash_end_;
};

void paint_band(const Band& band, BandMemory& memory) {
  BandPainter painter(band, memory);
  painter.lay_strokes();
  painter.paint();
}

void classify(Surface& surface) {
  const Point size = surface.size();
  const std::size_t soft_offset = surface.soft_offset();
  for (int top = 0; top < size.y; top += band_height) {
    for (int column = 0; column * column_width < size.x; ++column) {
      std::uint8_t* bits = surface.opaque_bits(column, 0);
      for (int y = top; y < std::min(top + band_height, size.y); ++y) {
        std::uint32_t opaque = 0;
        std::uint32_t clear = 0;
        for (int x = 0; x < column_width; x += vector_pixels) {
          const Pixels colors = hn::LoadU(as_pixels, surface.at({column * column_width + x, y}));
          opaque |= opaque_lanes(colors) << x;
          clear |= bits_of(as_pixels, colors == hn::Zero(as_pixels)) << x;
        }
        bits[y] = static_cast<std::uint8_t>(opaque);
        bits[y + soft_offset] = static_cast<std::uint8_t>(~(opaque | clear));
      }
    }
  }
}

}  // namespace

const Kernels* kernels() {
  static constexpr Kernels table{paint_band, classify};
  return &table;
}

#endif

}  // namespace reel::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reel::detail {

HWY_EXPORT(kernels);

const Kernels* find_kernels() { return HWY_DYNAMIC_DISPATCH(kernels)(); }

}  // namespace reel::detail
#endif
