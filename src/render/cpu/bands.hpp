// The fast painter's plan of a pass. The screen is cut into bands, which threads share out, and a band
// into columns. Going from front to back, each quad leaves a stroke in every column where it is not yet
// hidden. Then each column's strokes are painted, from back to front, in the nearest cache.
#pragma once

#include <memory>
#include <span>

#include "render/cpu/mapping.hpp"

namespace reel::detail {

/// One bit of a 64-bit mask for each row.
inline constexpr int band_height = 64;

/// A quad that shows, with all that painting needs.
struct Item {
  enum class Kind : std::uint8_t {
    plain,     // A texel to a pixel, as stored.
    solid,     // One colour.
    straight,  // A texel to a pixel, with its colours changed.
    mirrored,  // The same, from right to left.
    nearest,
    smooth,
  };

  std::int16_t left;
  std::int16_t top;
  std::int16_t right;
  std::int16_t bottom;
  /// The source's top left for the last two kinds; otherwise the texel of the top left pixel.
  std::int16_t source_x;
  std::int16_t source_y;
  Kind kind;
  bool upright;
  bool add;
  bool multiply;
  Pixel tint;
  Pixel flash;
  std::uint32_t mapping;
  const Surface* surface;
};

/// The rows of one column that an item shows in. Bit 0 of the masks is row `top` of the band.
struct Stroke {
  std::uint64_t soft_rows;  // To blend.
  std::uint64_t hard_rows;  // Whose pixels are all either opaque or clear.
  const Pixel* colors;      // Of row `top`; null if they are still to be worked out from the item.
  std::uint32_t next;       // The stroke in front of this one, or 0.
  std::uint32_t stride_or_item;
  std::uint8_t top;
  std::uint8_t lanes;  // The column's pixels that lie within the item.
};

/// One thread's working memory.
struct BandMemory {
  /// A column's bytes in `covered`, with room for a vector to hang over the end.
  static constexpr int covered_stride = band_height + 32;
  static constexpr std::size_t stash_size = std::size_t{1} << 19;

  std::vector<std::uint8_t> covered;  // A bit for each pixel that something opaque in front will cover.
  std::vector<std::uint32_t> backmost;
  std::vector<Stroke> strokes;
  std::unique_ptr<Pixel[]> stash;  // Colours that were worked out to learn what they cover.
};

struct Band {
  const Item* items;
  const Mapping* mappings;
  std::span<const std::uint32_t> members;  // From back to front.
  int top;
  Pixel background;
  Rows target;
};

/// The functions of one instruction set.
struct Kernels {
  void (*paint_band)(const Band& band, BandMemory& memory);
  /// Sets the surface's bits from its pixels.
  void (*classify)(Surface& surface);
};

/// The best for this processor, or null if it has no vectors that we use.
const Kernels* find_kernels();

class BandPlan {
 public:
  void make(const Pass& pass, const std::vector<Surface>& surfaces);
  /// Makes the memory large enough for any of the bands.
  void prepare(BandMemory& memory) const;

  int count() const { return (size_.y + band_height - 1) / band_height; }
  Band band(int index, Rows target) const;

 private:
  void add(const Quad& quad, const Material& material, const Surface* surface);

  Point size_;
  Pixel background_ = 0;
  std::vector<Item> items_;
  std::vector<Mapping> mappings_;
  std::vector<std::uint32_t> members_;
  std::vector<std::uint32_t> ends_;   // Of each band's members.
  std::vector<std::size_t> strokes_;  // The most that each band can have.
};

}  // namespace reel::detail
