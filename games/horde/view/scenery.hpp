// The ground, walls and torches of a dungeon, and the sprites that play and story share.
#pragma once

#include <reel/sim/tile_map.hpp>

#include "rules/dungeon.hpp"
#include "rules/tables.hpp"
#include "view/look.hpp"

namespace horde {

/// The frames of props.png.
enum PropFrame : std::uint8_t {
  crate_frame = 0,
  barrel_frame = 1,
  torch_frame = 2,
  stairs_frame = 6,
  locked_frame = 7,
  chest_frame = 8,
  open_chest_frame = 9,
  bones_frame = 10,
  rubble_frame = 11
};

enum class Pose : std::uint8_t { idle, running, dashing, down };

TileMap paint_walls(const Dungeon& dungeon, const Floor& floor);
void draw_ground(Canvas& canvas, const Dungeon& dungeon, const Floor& floor, const TileMap& walls);
void draw_prop(Canvas& canvas, int frame, Point cell);
/// With their lights. Only the first `burning` are lit.
void draw_torches(Canvas& canvas, const Dungeon& dungeon, int burning);
/// Lights what has been drawn so far, and moves on to the layer of what shines.
void light_dungeon(Canvas& canvas, const Dungeon& dungeon, Color ambient);

/// `at` is the middle of the feet, for these three.
void draw_shadow(Canvas& canvas, const Position& at);
void draw_figure(Canvas& canvas, const Position& at, int player, Pose pose, DrawOptions options,
                 const SpriteMaterial& material = {});
void light_lamp(Canvas& canvas, const Position& at, float radius, float intensity);

}  // namespace horde
