#include <algorithm>
#include <reel/core/error.hpp>
#include <reel/sim/tile_map.hpp>

#include "assets/made_map.hpp"
#include "assets/registry.hpp"
#include "core/bytes.hpp"
#include "core/suggest.hpp"
#include "sim/map/map_access.hpp"
#include "sim/map/misspelling.hpp"
#include "sim/map/piece_access.hpp"

namespace reel {
namespace {

using detail::LayerData;
using detail::MapAccess;
using detail::MapData;
using detail::PieceAccess;

template <class Edits>
const std::uint32_t* find_edit(const Edits& edits, int layer, Point cell) {
  const auto* found = edits.find({layer, cell});
  return found ? &found->value : nullptr;
}

std::uint64_t hash_of(std::initializer_list<std::int64_t> numbers) {
  std::uint64_t hash = 0;
  for (const std::int64_t number : numbers) hash = detail::mix_hash(hash, static_cast<std::uint64_t>(number));
  return detail::mix_hash(hash, 0);
}

Tile tile_at_origin(const MapData& map, int tileset, int id) {
  const Vec2 size = map.tilesets[tileset].picture(id).source.size();
  return MapAccess::make_tile(map, detail::tile_bits::make(tileset, id), {.center = size / 2, .size = size});
}

void check_inside(const MapLayer& layer, Point cell) {
  if (layer.cells().contains(cell)) return;
  check(false, "cell (", cell.x, ",", cell.y, ") is outside the map layer '", layer.name(),
        "'; test layer.cells().contains(cell) first");
}

}  // namespace

detail::MapGrid MapAccess::grid(const MapLayer& layer) {
  MapGrid grid = layer.level_->grid;
  grid.cell_size = layer.layer_->cell_size;
  return grid;
}

const std::uint32_t* MapAccess::edited_tile(const MapLayer& layer, Point cell) {
  const std::uint32_t* made = layer.owner_->pieces_.find(PieceAccess::tile_plane(layer.index_), cell);
  return made ? made : find_edit(layer.owner_->tiles_, layer.index_, cell);
}

const std::uint32_t* MapAccess::painted_terrain(const MapLayer& layer, Point cell) {
  return layer.owner_->pieces_.find(PieceAccess::terrain_plane(layer.index_), cell);
}

const std::uint32_t* MapAccess::edited_value(const MapLayer& layer, Point cell) {
  return find_edit(layer.owner_->values_, layer.index_, cell);
}

float MapAccess::overhang(const MapLayer& layer) {
  float most = layer.layer_->overhang;
  std::uint32_t measured = 0;
  for (const TileMap::Edit& edit : layer.owner_->large_tiles_) {
    if (edit.layer != layer.index_ || edit.value == measured) continue;
    measured = edit.value;
    most = std::max(most, tile_overhang(*layer.map_, *layer.level_, *layer.layer_, edit.value));
  }
  return most;
}

MapLayer::MapLayer(const TileMap& owner, const MapData& map, int index)
    : owner_(&owner),
      map_(&map),
      level_(&map.contents[owner.level_]),
      layer_(&level_->layers[index]),
      index_(index) {}

Name MapLayer::name() const { return layer_->name; }
Name MapLayer::type() const { return layer_->type; }
LayerKind MapLayer::kind() const { return layer_->kind; }
const Properties& MapLayer::properties() const { return layer_->properties; }
Vec2 MapLayer::offset() const { return layer_->offset; }
Vec2 MapLayer::parallax() const { return layer_->parallax; }
Rect MapLayer::cells() const { return layer_->tiles.area(); }
Point MapLayer::cell_size() const { return layer_->cell_size; }
bool MapLayer::has_values() const { return !layer_->values.area().empty(); }

bool MapLayer::visible() const {
  for (int index = index_; index >= 0; index = level_->layers[index].group) {
    if (!level_->layers[index].visible) return false;
  }
  return true;
}

Point MapLayer::cell_at(Vec2 point) const { return MapAccess::grid(*this).cell_at(point - offset()); }
Box MapLayer::cell_box(Point cell) const { return MapAccess::grid(*this).cell_box(cell).moved(offset()); }

Rect MapLayer::cells_near(Box area) const {
  const Box reached = area.moved(-offset()).grown(MapAccess::overhang(*this));
  return MapAccess::grid(*this).cells_over(reached).intersection(cells());
}

Tile MapLayer::tile(Point cell) const {
  const std::uint32_t* edited = MapAccess::edited_tile(*this, cell);
  const std::uint32_t bits = edited ? *edited : layer_->tiles.at(cell);
  const detail::TilesetData* tileset = map_->tileset_of(bits);
  if (!tileset) return {};
  const Point natural = tileset->picture(detail::tile_bits::id(bits)).source.size();
  const bool hexagonal = level_->grid.orientation == detail::Orientation::hexagonal;
  return MapAccess::make_tile(
      *map_, bits,
      detail::pose_in_cell(*tileset, bits, natural, cell_box(cell), layer_->tile_pivot, hexagonal));
}

int MapLayer::value(Point cell) const {
  const std::uint32_t* edited = MapAccess::edited_value(*this, cell);
  return static_cast<int>(edited ? *edited : layer_->values.at(cell));
}

Name MapLayer::value_name(Point cell) const {
  const int found = value(cell);
  for (const detail::GridValue& kind : layer_->value_kinds) {
    if (kind.value == found) return kind.name;
  }
  return {};
}

MapObjects MapLayer::objects(Name kind) const {
  std::vector<const MapObject*> found;
  for (const MapObject& object : layer_->objects) {
    if ((kind.empty() || object.is(kind)) && !owner_->removed(object.id)) found.push_back(&object);
  }
  if (found.empty() && !kind.empty()) detail::warn_if_misspelt(*owner_, kind, false);
  return MapObjects(std::move(found));
}

TileMap::TileMap(Map file, Name level) : file_(file) {
  std::vector<std::string_view> known;
  for (const MapLevel& candidate : levels()) {
    if (candidate.name == level || concat(candidate.world, '/', candidate.name) == level.text()) {
      level_ = static_cast<int>(known.size());
      return;
    }
    known.push_back(candidate.name.text());
  }
  fail(file_, ": there is no level '", level, "'", detail::suggestion(level.text(), known, ""));
}

const MapData& TileMap::data() const {
  if (file_.empty()) {
    static const MapData none{.levels = {MapLevel{}}, .contents = {detail::LevelData{}}};
    return none;
  }
  const MapData& map = detail::find_map(file_);
  if (static_cast<std::size_t>(level_) >= map.levels.size()) {
    fail(file_, ": there is no level ", level_, "; its ", map.levels.size(), " levels count from 0");
  }
  return map;
}

const MapLevel& TileMap::level() const { return data().levels[level_]; }
const std::vector<MapLevel>& TileMap::levels() const { return data().levels; }
Rect TileMap::cells() const { return data().contents[level_].cells; }
Point TileMap::cell_size() const { return data().contents[level_].grid.cell_size; }
Point TileMap::cell_at(Vec2 point) const { return data().contents[level_].grid.cell_at(point); }
Box TileMap::cell_box(Point cell) const { return data().contents[level_].grid.cell_box(cell); }
int TileMap::layer_count() const { return static_cast<int>(data().contents[level_].layers.size()); }

MapLayer TileMap::layer(int index) const {
  check(index >= 0 && index < layer_count(), "the map has no such layer; test layer_count() first");
  return {*this, data(), index};
}

MapLayer TileMap::layer(Name name) const {
  const MapData& map = data();
  const std::vector<LayerData>& layers = map.contents[level_].layers;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    if (layers[index].name == name) return {*this, map, static_cast<int>(index)};
  }
  std::vector<std::string_view> known;
  known.reserve(layers.size());
  for (const LayerData& candidate : layers) known.push_back(candidate.name.text());
  fail(file_, ": there is no layer '", name, "'", detail::suggestion(name.text(), known, ""));
}

bool TileMap::has_layer(Name name) const {
  const std::vector<LayerData>& layers = data().contents[level_].layers;
  return std::any_of(layers.begin(), layers.end(), [&](const LayerData& one) { return one.name == name; });
}

MapObjects TileMap::objects(Name kind) const {
  std::vector<const MapObject*> found;
  for (const LayerData& one : data().contents[level_].layers) {
    for (const MapObject& object : one.objects) {
      if ((kind.empty() || object.is(kind)) && !removed(object.id)) found.push_back(&object);
    }
  }
  if (found.empty() && !kind.empty()) detail::warn_if_misspelt(*this, kind, false);
  return MapObjects(std::move(found));
}

const MapObject& TileMap::object(Name kind) const {
  const MapObjects found = objects(kind);
  if (!found.empty()) return found[0];
  std::vector<std::string_view> known;
  for (const MapObject& candidate : objects()) {
    known.push_back(candidate.name.empty() ? candidate.type.text() : candidate.name.text());
  }
  fail(file_, ": the level '", level().name, "' has no object with the name or class '", kind, "'",
       detail::suggestion(kind.text(), known, ""));
}

const MapObject* TileMap::find_object(int id) const {
  if (removed(id)) return nullptr;
  for (const detail::LevelData& content : data().contents) {
    for (const LayerData& one : content.layers) {
      for (const MapObject& object : one.objects) {
        if (object.id == id) return &object;
      }
    }
  }
  return nullptr;
}

const MapObject* TileMap::find_object(const Property& reference) const {
  return reference.kind == PropertyKind::none ? nullptr : find_object(reference.as_int());
}

Tile TileMap::tile_of(const MapObject& object) const {
  const MapData& map = data();
  for (const LayerData& one : map.contents[level_].layers) {
    for (const detail::Decal& decal : one.decals) {
      if (decal.object == object.id && decal.tile != 0)
        return MapAccess::make_tile(map, decal.tile, decal.pose);
    }
  }
  return {};
}

Tile TileMap::tileset_tile(Name tileset, int id) const {
  const MapData& map = data();
  std::vector<std::string_view> known;
  for (const detail::TilesetData& candidate : map.tilesets) {
    if (candidate.name == tileset) {
      if (candidate.picture(id).source.empty()) fail(file_, ": the tileset '", tileset, "' has no tile ", id);
      return tile_at_origin(map, static_cast<int>(known.size()), id);
    }
    known.push_back(candidate.name.text());
  }
  fail(file_, ": there is no tileset '", tileset, "'", detail::suggestion(tileset.text(), known, ""));
}

Tile TileMap::tileset_tile(Name kind) const {
  const MapData& map = data();
  for (std::size_t index = 0; index < map.tilesets.size(); ++index) {
    for (const detail::TileData& candidate : map.tilesets[index].tiles) {
      const Tile found = tile_at_origin(map, static_cast<int>(index), candidate.id);
      if (found.is(kind)) return found;
    }
  }
  fail(file_, ": no tile has the class or tag '", kind, "'");
}

void TileMap::edit(Edits& edits, Edit change, bool restores) {
  const auto toggle = [&](const Edit& one) {
    if (&edits == &large_tiles_) return;
    edits_hash_ ^= hash_of({&edits == &tiles_ ? 1 : 2, one.layer, one.cell.x, one.cell.y, one.value});
  };
  if (const Edit* old = edits.find(change)) {
    toggle(*old);
    edits.erase(change);
  }
  if (restores) return;
  toggle(change);
  edits.insert(change);
}

void TileMap::set_tile(Name layer_name, Point cell, const Tile& tile) {
  const MapLayer target = layer(layer_name);
  check_inside(target, cell);
  check(tile.empty() || MapAccess::data(tile) == target.map_,
        "set_tile was given a tile of another map file; get it from this map, with tileset_tile");
  put_tile(target, cell, MapAccess::bits(tile));
  pieces_.set(PieceAccess::terrain_plane(target.index_), cell, 0);
}

void TileMap::put_tile(const MapLayer& target, Point cell, std::uint32_t bits) {
  if (detail::is_made_map(file_)) return pieces_.set(PieceAccess::tile_plane(target.index_), cell, bits);
  edit(tiles_, {target.index_, cell, bits}, bits == target.layer_->tiles.at(cell));
  const float overhang = detail::tile_overhang(*target.map_, *target.level_, *target.layer_, bits);
  edit(large_tiles_, {target.index_, cell, bits}, overhang <= target.layer_->overhang);
}

void TileMap::set_value(Name layer_name, Point cell, int value) {
  const MapLayer target = layer(layer_name);
  check(target.has_values(), "the map layer '", layer_name, "' is no IntGrid; use set_tile");
  check_inside(target, cell);
  const auto bits = static_cast<std::uint32_t>(value);
  edit(values_, {target.index_, cell, bits}, bits == target.layer_->values.at(cell));
}

bool TileMap::removed(int id) const { return std::binary_search(removed_.begin(), removed_.end(), id); }

void TileMap::remove(const MapObject& object) {
  if (removed(object.id)) return;
  removed_.insert(std::lower_bound(removed_.begin(), removed_.end(), object.id), object.id);
  edits_hash_ ^= hash_of({3, object.id});
}

void TileMap::reset() { *this = TileMap(file_, level_); }

std::uint64_t TileMap::content_hash() const {
  return detail::mix_hash(detail::mix_hash(file_.hash(), static_cast<std::uint64_t>(level_)),
                          edits_hash_ ^ pieces_.hash());
}

bool TileMap::valid() const {
  return pieces_.sound() && level_ >= 0 && (level_ == 0 || !file_.empty()) &&
         std::is_sorted(removed_.begin(), removed_.end()) && tiles_.sorted() && large_tiles_.sorted() &&
         values_.sorted();
}

}  // namespace reel
