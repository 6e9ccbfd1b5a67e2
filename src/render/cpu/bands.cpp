#include "render/cpu/bands.hpp"

namespace reel::detail {
namespace {

// Grows with room to spare, so that a scene whose size wavers soon stops allocating.
template <class T>
void make_room(std::vector<T>& list, std::size_t size) {
  if (list.size() < size) list.resize(2 * size);
}

}  // namespace

inline void BandPlan::add(const Quad& quad, const Material& material, const Surface* surface) {
  const Rect bounds = bounds_of(quad, material.clip);
  const bool solid = quad.has(Quad::solid);
  if (bounds.empty() || (!solid && !holds_source(*surface, quad))) return;

  Item& item = items_.emplace_back();
  item.left = static_cast<std::int16_t>(bounds.x);
  item.top = static_cast<std::int16_t>(bounds.y);
  item.right = static_cast<std::int16_t>(bounds.right());
  item.bottom = static_cast<std::int16_t>(bounds.bottom());
  item.upright = quad.has(Quad::upright);
  item.add = quad.has(Quad::add);
  item.multiply = material.multiply;
  item.tint = quad.tint;
  item.flash = material.flash;
  item.surface = surface;

  Point texel{quad.source.x, quad.source.y};
  if (solid) {
    item.kind = Item::Kind::solid;
  } else if (item.upright && quad.turn() == 0 && absolute(quad.width) == quad.source.width &&
             quad.height == quad.source.height) {
    const int skipped = bounds.x - static_cast<int>(quad.center_x - absolute(quad.width) / 2);
    texel.x += quad.width < 0 ? quad.source.width - 1 - skipped : skipped;
    texel.y += bounds.y - static_cast<int>(quad.center_y - quad.height / 2);
    const bool as_stored = quad.tint == no_tint && material.flash == 0 && !item.add && !item.multiply;
    item.kind = quad.width < 0 ? Item::Kind::mirrored : as_stored ? Item::Kind::plain : Item::Kind::straight;
  } else {
    item.kind = quad.has(Quad::smooth) ? Item::Kind::smooth : Item::Kind::nearest;
    item.mapping = static_cast<std::uint32_t>(mappings_.size());
    mappings_.push_back(mapping_of(quad, bounds.position()));
  }
  item.source_x = static_cast<std::int16_t>(texel.x);
  item.source_y = static_cast<std::int16_t>(texel.y);

  for (int band = bounds.y / band_height; band * band_height < bounds.bottom(); ++band) {
    ++ends_[band];
    strokes_[band] += bounds.width / column_width + 2;
  }
}

void BandPlan::make(const Pass& pass, const std::vector<Surface>& surfaces) {
  size_ = pass.size;
  background_ = pass.background;
  items_.clear();
  items_.reserve(pass.quads.capacity());
  mappings_.clear();
  ends_.assign(count(), 0);
  strokes_.assign(count(), 0);
  for (const Run& run : pass.runs) {
    const Material material = run.material;
    const Surface* surface = material.texture == no_texture ? nullptr : &surfaces[material.texture];
    for (const Quad& quad : std::span(pass.quads.data() + run.first, run.count)) add(quad, material, surface);
  }

  // A counting sort. Each band's count becomes its start, and then, as it is filled, its end.
  std::uint32_t total = 0;
  for (std::uint32_t& end : ends_) {
    total += end;
    end = total - end;
  }
  make_room(members_, total);
  std::uint32_t index = 0;
  for (const Item& item : items_) {
    for (int band = item.top / band_height; band * band_height < item.bottom; ++band) {
      members_[ends_[band]++] = index;
    }
    ++index;
  }
}

void BandPlan::prepare(BandMemory& memory) const {
  const std::size_t columns = (size_.x + column_width - 1) / column_width;
  make_room(memory.covered, columns * BandMemory::covered_stride);
  make_room(memory.backmost, columns);
  make_room(memory.strokes, *std::max_element(strokes_.begin(), strokes_.end()) + 2);
  // Left unwritten, so that the pages which no frame needs cost nothing.
  if (!memory.stash) memory.stash.reset(new Pixel[BandMemory::stash_size]);
}

Band BandPlan::band(int index, Rows target) const {
  const std::uint32_t first = index == 0 ? 0 : ends_[index - 1];
  return {items_.data(),       mappings_.data(), {members_.data() + first, ends_[index] - first},
          index * band_height, background_,      target};
}

}  // namespace reel::detail
