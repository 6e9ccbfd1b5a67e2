// Imports a map, and if it is taken, uses it as a game would and sends it through a pack.
#pragma once

#include <algorithm>
#include <reel/draw/map.hpp>

#include "assets/map_file.hpp"
#include "assets/registry.hpp"
#include "import/importer.hpp"
#include "import/png.hpp"
#include "render/renderer.hpp"

namespace reel::fuzz {

inline void use_level(const TileMap& map) {
  for (int index = 0; index < std::min(map.layer_count(), 8); ++index) {
    const MapLayer layer = map.layer(index);
    for (const Point cell : cells(layer.cells_near({0, 0, 8, 8}).intersection({-2, -2, 6, 6}))) {
      const Tile tile = layer.tile(cell);
      for (int shape = 0; shape < tile.shape_count(); ++shape)
        layer.cell_at(tile.shape(shape).box().center());
      layer.value_name(cell);
    }
  }
  detail::DrawList list;
  list.begin({.size = {24, 24}, .tick = 7}).draw(map);
  list.finish();
}

inline void import_and_use_map(std::map<std::string, std::string> files) {
  static const std::string picture = detail::encode_png(detail::Bitmap::blank({32, 16}));
  files.emplace("t.png", picture);
  try {
    detail::install_assets(detail::import_memory(files));
  } catch (const Error&) {
    return;
  }
  for (const auto& [key, map] : detail::installed_assets().maps) {
    check(detail::decode_map(detail::encode_map(*map), detail::installed_assets()) != nullptr,
          "a map that was imported cannot be read back from a pack");
    use_level(TileMap(Map(key)));
  }
}

}  // namespace reel::fuzz
