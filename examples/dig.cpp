// A cave made from the seed and auto-tiled. Try --size 1024.
//   Arrows, WASD   Walk, and dig into rock
//   Click          Build
#include <reel/reel.hpp>
using namespace reel;

// Smooth random hills, `across` cells apart.
struct Hills {
  Grid<float> heights;
  int across = 1;

  Hills(Rng& rng, Point size, int apart)
      : heights(Point{size.x / apart + 2, size.y / apart + 2}), across(apart) {
    for (float& height : heights) height = rng.real();
  }
  float at(Point cell) const {
    const Point corner{cell.x / across, cell.y / across};
    const Vec2 share = Vec2(cell - corner * across) / static_cast<float>(across);
    const auto along = [&](Point left) { return mix(heights[left], heights[left + Point{1, 0}], share.x); };
    return mix(along(corner), along(corner + Point{0, 1}), share.y);
  }
};

struct Dig {
  struct Options {
    int size = 128;
  };

  TileMap map;
  Body hero{.size = {12, 12}};
  TopDownMover legs;
  Camera camera{.size = {320, 180}};
  int pushing = 0;
  int dug = 0;

  void start(Tick& tick, const Options& options) {
    const Point size{options.size, options.size};
    map = {size,
           {.tilesets = {"grass.png", "rock.png"}, .tile_size = {16, 16}, .layers = {"floor", "walls"}}};
    camera.bounds = map.bounds();
    hero.position.teleport(map.bounds().center());

    const Hills rock(tick.rng, size, 3);
    const Hills grass(tick.rng, size, 4);
    Grid<bool> walls(size);
    Grid<bool> lawn(size);
    for (const Point cell : walls.cells()) {
      walls[cell] = rock.at(cell) > 0.55f && (map.cell_box(cell).center() - hero.center()).length() > 40;
      lawn[cell] = grass.at(cell) > 0.55f;
    }
    map.paint("floor", lawn, "grass");
    map.paint("walls", walls, "rock");
  }

  void update(Tick& tick) {
    const Vec2 way = tick.input.direction();
    legs.step(hero, way, Solids().add(map, {.layer = "walls", .filled = true}));
    camera.follow(hero);

    const Point ahead = map.cell_at(hero.center() + way * 10);
    pushing = map.layer("walls").terrain(ahead) == "rock" ? pushing + 1 : 0;
    if (pushing == 12) {
      map.paint("walls", ahead, {});
      camera.shake(2);
      pushing = 0;
      ++dug;
    }
    const Point pointed = map.cell_at(camera.to_world(tick.input.pointer()));
    if (tick.input.held("click") && !map.cell_box(pointed).overlaps(hero.box()))
      map.paint("walls", pointed, "rock");
  }

  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x1c4c4a));
    canvas.set_view(camera);
    canvas.draw(map);
    const int look =
        absolute(legs.facing.x) > 0.5f ? (legs.facing.x < 0 ? 6 : 7) : (legs.facing.y < 0 ? 8 : 9);
    canvas.draw(Image{"sokoban.png"}, hero.position - Vec2{2, 4}, {.frame = look, .frame_size = {16, 16}});
  }

  std::string status() const { return concat("dug=", dug); }
};

int main(int argc, char** argv) { return run<Dig>(argc, argv, {.title = "Dig", .size = {320, 180}}); }
