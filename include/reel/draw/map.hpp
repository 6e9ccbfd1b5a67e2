// Drawing a map: `canvas.draw(map)`, or `canvas.draw(map, {.layers = {"front"}})`. It costs what is in view.
#pragma once

#include <reel/draw/canvas.hpp>
#include <reel/sim/tile_map.hpp>

namespace reel {

struct MapOptions {
  /// The layers or groups to draw, in the map's order, even if hidden in the editor; all visible ones if
  /// empty.
  std::vector<Name> layers;
  /// Layers or groups to leave out.
  std::vector<Name> except;
  /// Whether Tiled's tile objects and the tiles of LDtk's entities are drawn.
  bool objects = true;
  bool parallax = true;
  /// Repeats the level without end, for a world that loops.
  bool repeat_x = false;
  bool repeat_y = false;
  /// Where the level's pixel (0, 0) goes, as for a neighbouring level.
  Vec2 offset;
  Color tint = colors::white;
  float alpha = 1;
};

void draw_on(Canvas& canvas, const TileMap& map, const MapOptions& options = {});
/// `canvas.draw(tile, at)` draws one tile, animated and flipped, with the top left of its box at `at`.
void draw_on(Canvas& canvas, const Tile& tile, const Position& at);

}  // namespace reel
