#include "view/scenery.hpp"

#include <reel/draw/lights.hpp>
#include <reel/draw/map.hpp>

#include "rules/parts.hpp"

namespace horde {

namespace {

constexpr float torch_radius = 84;

float flicker(const Canvas& canvas, int seed) {
  const auto time = static_cast<float>(canvas.tick() % 6000 + seed % 97);
  return 1 + 0.05f * sine(time * 0.21f) + 0.03f * sine(time * 0.53f);
}

}  // namespace

TileMap paint_walls(const Dungeon& dungeon, const Floor& floor) {
  TileMap map(dungeon.rock.size(), {.tilesets = {concat(floor.walls, ".png")}, .tile_size = {16, 16}});
  Grid<bool> walls(dungeon.rock.size());
  for (const Point cell : walls.cells()) walls[cell] = dungeon.solid(cell);
  map.paint("ground", walls, floor.walls);
  return map;
}

void draw_ground(Canvas& canvas, const Dungeon& dungeon, const Floor& floor, const TileMap& walls) {
  const Box visible = canvas.visible();
  const Point first = cell_at(visible.position());
  const Point last = cell_at(visible.position() + visible.size());
  for (const Point cell : cells({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1})) {
    if (dungeon.solid(cell)) continue;
    const int luck = scatter(cell);
    const int variation = luck % 5 == 0 ? luck / 5 % 8 : luck / 5 % 4;
    canvas.draw(Image("floors.png"), cell * cell_size,
                {.source = {variation * 16, floor.tiles * 16, 16, 16}, .tint = floor.shade});
    if (luck % 53 == 1) draw_prop(canvas, luck % 2 == 0 ? bones_frame : rubble_frame, cell);
    if (dungeon.solid(cell - Point{0, 1}))
      canvas.rectangle({cell.x * cell_size, cell.y * cell_size, cell_size, 4}, ink.faded(0.4f));
  }
  canvas.draw(walls);
}

void draw_prop(Canvas& canvas, int frame, Point cell) {
  canvas.draw(Image("props.png"), cell * cell_size, {.source = {frame * 16, 0, 16, 16}});
}

void draw_torches(Canvas& canvas, const Dungeon& dungeon, int burning) {
  const Box in_reach = canvas.visible().grown(torch_radius);
  for (int index = 0; index < burning; ++index) {
    const Point cell = dungeon.torches[index];
    if (!in_reach.contains(middle_of(cell))) continue;
    draw_prop(canvas, torch_frame + (canvas.tick() / 7 + scatter(cell)) % 4, cell);
    // Just in front of the wall, as a light inside it would be out.
    canvas.light(middle_of(cell) + Vec2{0, 10}, {.radius = torch_radius * flicker(canvas, scatter(cell)),
                                                 .color = rgb(0xff9a48),
                                                 .intensity = 1.0f,
                                                 .falloff = 3});
  }
}

void light_dungeon(Canvas& canvas, const Dungeon& dungeon, Color ambient) {
  canvas.set_layer(light_layer);
  canvas.illuminate({.ambient = ambient, .solids = walls_of(dungeon), .depth = 18});
  canvas.set_layer(glow_layer);
}

void draw_shadow(Canvas& canvas, const Position& at) { canvas.draw(Image("shadow.png"), at - Vec2{8, 2}); }

void draw_figure(Canvas& canvas, const Position& at, int player, Pose pose, DrawOptions options,
                 const SpriteMaterial& material) {
  const int beat = canvas.tick() + 5 * player;
  const std::array frames{beat / 10 % 4, 4 + beat / 5 % 6, 10, 11};
  options.source = {frames[static_cast<int>(pose)] * 24, player * 24, 24, 24};
  canvas.draw(Image("hero.png"), at - Vec2{12, 20}, options, material);
}

void light_lamp(Canvas& canvas, const Position& at, float radius, float intensity) {
  canvas.light(
      at,
      {.radius = radius * mix(1, flicker(canvas, 0), 0.4f), .color = rgb(0xffd494), .intensity = intensity});
}

}  // namespace horde
