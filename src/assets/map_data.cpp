#include "assets/map_data.hpp"

#include <algorithm>
#include <reel/core/error.hpp>

namespace reel {

bool MapObject::is(Name kind) const {
  return name == kind || type == kind || std::find(tags.begin(), tags.end(), kind) != tags.end();
}

const MapObject& MapObjects::operator[](int index) const {
  check(index >= 0 && index < size(), "there is no object ", index, " of ", size(), "; test size() first");
  return *found_[index];
}

namespace detail {

Vec2 Pose::place(Vec2 pixel, Vec2 natural) const {
  Vec2 away = pixel - natural / 2;
  if (size != natural && natural.x > 0 && natural.y > 0) {
    away = {away.x * size.x / natural.x, away.y * size.y / natural.y};
  }
  away = {flip_x ? -away.x : away.x, flip_y ? -away.y : away.y};
  return center + Vec2{away.x * turn.x - away.y * turn.y, away.x * turn.y + away.y * turn.x};
}

Box Pose::bounds() const {
  const Vec2 along{absolute(turn.x), absolute(turn.y)};
  return Box::around(center, {size.x * along.x + size.y * along.y, size.x * along.y + size.y * along.x});
}

const TileData* TilesetData::find(int id) const {
  const auto found = std::lower_bound(tiles.begin(), tiles.end(), id,
                                      [](const TileData& tile, int wanted) { return tile.id < wanted; });
  return found != tiles.end() && found->id == id ? &*found : nullptr;
}

ImagePart TilesetData::picture(int id) const {
  if (columns == 0) {
    const TileData* tile = find(id);
    return tile ? tile->picture : ImagePart{};
  }
  if (id < 0 || id >= count) return {};
  const Rect whole{margin + id % columns * (tile_size.x + spacing),
                   margin + id / columns * (tile_size.y + spacing), tile_size.x, tile_size.y};
  // LDtk counts a tile that the image's edge cuts short.
  const Rect part{whole.x, whole.y, std::min(whole.width, image_size.x - whole.x),
                  std::min(whole.height, image_size.y - whole.y)};
  return part.empty() ? ImagePart{} : ImagePart{image, part};
}

CellBlocks::CellBlocks(Rect area) : area_(area), blocks_(static_cast<std::size_t>(blocks_in(area))) {}

std::int64_t CellBlocks::blocks_in(Rect area) {
  if (area.empty()) return 0;
  return (std::int64_t{area.width} + side - 1) / side * ((std::int64_t{area.height} + side - 1) / side);
}

void CellBlocks::set(Point cell, std::uint32_t value) {
  std::uint32_t& block = blocks_[block_index(cell)];
  if (block == 0) {
    if (value == 0) return;
    values_.resize(values_.size() + side * side);
    block = static_cast<std::uint32_t>(values_.size() / side / side);
  }
  values_[value_index(block, cell)] = value;
}

bool CellBlocks::valid() const {
  for (const int number : {area_.x, area_.y, area_.width, area_.height}) {
    if (number < -map_extent || number > map_extent) return false;
  }
  const std::size_t stored = values_.size() / side / side;
  return blocks_in(area_) == static_cast<std::int64_t>(blocks_.size()) &&
         std::all_of(blocks_.begin(), blocks_.end(), [&](std::uint32_t block) { return block <= stored; });
}

Color multiply(Color a, Color b) {
  const auto channel = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

Box enclosing(Box a, Box b) {
  const Vec2 corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {corner, Vec2{std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())} - corner};
}

Pose pose_in_cell(const TilesetData& tileset, std::uint32_t bits, Point natural, Box cell, Vec2 pivot,
                  bool hexagonal) {
  Pose pose{
      .size = natural, .flip_x = (bits & tile_bits::flip_x) != 0, .flip_y = (bits & tile_bits::flip_y) != 0};
  Vec2 room = natural;
  Vec2 offset = tileset.offset;
  if (tileset.fit != TileFit::natural && natural.x > 0 && natural.y > 0) {
    room = cell.size();
    Vec2 scale{room.x / pose.size.x, room.y / pose.size.y};
    if (tileset.fit == TileFit::keep_shape) scale.x = scale.y = std::min(scale.x, scale.y);
    pose.size = tileset.fit == TileFit::stretch ? room : pose.size * scale.x;
    offset = {offset.x * scale.x, offset.y * scale.y};
  }
  const bool diagonal = (bits & tile_bits::diagonal) != 0;
  if (hexagonal) {
    constexpr float sine_60 = 0.8660254f;
    constexpr Vec2 turns[] = {{1, 0}, {0.5f, sine_60}, {-0.5f, sine_60}, {-1, 0}};
    pose.turn = turns[(diagonal ? 1 : 0) + ((bits & tile_bits::turn_120) != 0 ? 2 : 0)];
  } else if (diagonal) {
    pose = {.size = pose.size, .turn = {0, 1}, .flip_x = pose.flip_y, .flip_y = !pose.flip_x};
    room = {room.y, room.x};
  }
  const Vec2 spare = cell.size() - room;
  pose.center = cell.position() + Vec2{spare.x * pivot.x, spare.y * pivot.y} + offset + room / 2;
  return pose;
}

float tile_overhang(const MapData& map, const LevelData& level, const LayerData& layer, std::uint32_t bits) {
  const TilesetData* tileset = map.tileset_of(bits);
  if (!tileset) return 0;
  MapGrid grid = level.grid;
  grid.cell_size = layer.cell_size;
  const Box cell = grid.cell_box({});
  const auto overhang = [&](int id) {
    const Box box = pose_in_cell(*tileset, bits, tileset->picture(id).source.size(), cell, layer.tile_pivot,
                                 grid.orientation == Orientation::hexagonal)
                        .bounds();
    return std::max(
        {0.0f, cell.x - box.x, cell.y - box.y, box.right() - cell.right(), box.bottom() - cell.bottom()});
  };
  float most = overhang(tile_bits::id(bits));
  const TileData* tile = tileset->columns == 0 ? tileset->find(tile_bits::id(bits)) : nullptr;
  if (tile) {
    for (const TileFrame& frame : tile->frames) most = std::max(most, overhang(frame.tile));
  }
  return most;
}

}  // namespace detail
}  // namespace reel
