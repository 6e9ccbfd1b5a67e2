#include <algorithm>
#include <reel/core/time.hpp>
#include <reel/draw/map.hpp>

#include "sim/map/map_access.hpp"
#include "sim/map/misspelling.hpp"

namespace reel {
namespace detail {
namespace {

// A repeat of a tiny picture, seen from far off, must not stall a frame: a layer repeats this often on one
// axis, and no more once it has drawn this many pieces.
constexpr int most_repeats = 4096;
constexpr std::int64_t most_repeated_pieces = 1 << 18;

int animated(const TilesetData& tileset, int id, int tick) {
  const TileData* tile = tileset.find(id);
  if (!tile || tile->frames.empty()) return id;
  const std::int64_t length = std::max(tile->frames.back().until, 1);
  const std::int64_t now = std::int64_t{tick} * 1000 / ticks_per_second % length;
  for (const TileFrame& frame : tile->frames) {
    if (now < frame.until) return frame.tile;
  }
  return tile->frames.front().tile;
}

ImagePart current_picture(const MapData& map, std::uint32_t bits, int tick) {
  const TilesetData* tileset = map.tileset_of(bits);
  return tileset ? tileset->picture(animated(*tileset, tile_bits::id(bits), tick)) : ImagePart{};
}

void draw_posed(Canvas& canvas, const ImagePart& part, const Pose& pose, const Position& shift, Color tint,
                float alpha) {
  if (part.image.empty() || pose.size.x <= 0 || pose.size.y <= 0) return;
  DrawOptions options{
      .source = part.source, .flip_x = pose.flip_x, .flip_y = pose.flip_y, .tint = tint, .alpha = alpha};
  Vec2 size = pose.size;
  // Quarter turns are flips, which keep every pixel exact.
  if (pose.turn.x == 0) {
    size = {size.y, size.x};
    options.flip_diagonal = true;
    options.flip_x = pose.flip_y == (pose.turn.y < 0);
    options.flip_y = pose.flip_x == (pose.turn.y > 0);
  } else if (pose.turn.y != 0) {
    options.angle = pose.turn.angle();
  } else if (pose.turn.x < 0) {
    options.flip_x = !pose.flip_x;
    options.flip_y = !pose.flip_y;
  }
  if (pose.size != part.source.size()) options.size = size;
  canvas.draw(Image(part.image), shift + (pose.center - size / 2), options);
}

struct Steps {
  int first = 0;
  int last = 0;
};

// Which copies of the stretch from `start` to `end`, `period` apart, reach between `from` and `to`.
Steps copies(float start, float end, float period, float from, float to) {
  if (!(period > 0)) return {};
  const auto bounded = [](float x) { return x > -1e9f ? std::min(x, 1e9f) : -1e9f; };
  const int first = floor_int(bounded((from - end) / period)) + 1;
  return {first, std::min(ceil_int(bounded((to - start) / period)) - 1, first + most_repeats)};
}

// Draws one copy of one layer.
class LayerPainter {
 public:
  LayerPainter(Canvas& canvas, const TileMap& map, const MapLayer& layer, const MapOptions& options,
               Vec2 shift, std::int64_t& pieces)
      : canvas_(canvas),
        owner_(map),
        view_(layer),
        map_(MapAccess::data(map)),
        level_(map_.contents[map.level_index()]),
        layer_(MapAccess::data(layer)),
        grid_(MapAccess::grid(layer)),
        shift_(shift),
        seen_(canvas.visible().moved(-shift).grown(1)),
        tint_(multiply(layer_.tint, options.tint)),
        alpha_(layer_.opacity * options.alpha),
        tick_(canvas.tick()),
        pieces_(pieces) {}

  void draw() {
    if (layer_.kind == LayerKind::tiles) {
      const Rect area = view_.cells_near(seen_);
      pieces_ += std::int64_t{area.width} * area.height;
      if (layer_.shows_values) draw_values(area);
      if (!layer_.loose.empty()) draw_loose(area);
      draw_cells(area);
    }
    for (const Decal& decal : layer_.decals) {
      if (decal.visible && !MapAccess::removed(owner_, decal.object)) draw_decal(decal);
    }
  }

 private:
  // In the order in which Tiled lets tiles overlap.
  void draw_cells(Rect area) {
    if (area.empty()) return;
    if (grid_.orientation == Orientation::isometric) {
      for (int row = area.x + area.y; row < area.right() + area.bottom() - 1; ++row) {
        const int last = std::min(area.right() - 1, row - area.y);
        for (int x = std::max(area.x, row - area.bottom() + 1); x <= last; ++x) draw_cell({x, row - x});
      }
      return;
    }
    const bool zigzag = grid_.orientation != Orientation::orthogonal && grid_.stagger_x;
    for (int row = 0; row < area.height; ++row) {
      const int y = level_.upward ? area.bottom() - 1 - row : area.y + row;
      for (int pass = 0; pass < (zigzag ? 2 : 1); ++pass) {
        for (int column = 0; column < area.width; ++column) {
          const int x = level_.leftward ? area.right() - 1 - column : area.x + column;
          if (!zigzag || grid_.shifted(x) == (pass == 1)) draw_cell({x, y});
        }
      }
    }
  }

  void draw_cell(Point cell) {
    const std::uint32_t* edited = MapAccess::edited_tile(view_, cell);
    const std::uint32_t bits = edited ? *edited : layer_.loose.empty() ? layer_.tiles.at(cell) : 0;
    if (bits != 0) draw_tile(bits, cell_box(cell), 1);
  }

  void draw_loose(Rect area) {
    const auto before = [](const LooseTile& tile, Point cell) {
      return tile.cell.y != cell.y ? tile.cell.y < cell.y : tile.cell.x < cell.x;
    };
    std::vector<const LooseTile*> found;
    for (int y = area.y; y < area.bottom(); ++y) {
      auto tile = std::lower_bound(layer_.loose.begin(), layer_.loose.end(), Point{area.x, y}, before);
      for (; tile != layer_.loose.end() && before(*tile, {area.right(), y}); ++tile) {
        if (!MapAccess::edited_tile(view_, tile->cell)) found.push_back(&*tile);
      }
    }
    std::sort(found.begin(), found.end(),
              [](const LooseTile* a, const LooseTile* b) { return a->order < b->order; });
    for (const LooseTile* tile : found)
      draw_tile(tile->bits, cell_box(tile->cell).moved(tile->shift), tile->opacity);
  }

  void draw_tile(std::uint32_t bits, Box cell, float opacity) {
    const ImagePart part = current_picture(map_, bits, tick_);
    if (part.image.empty()) return;
    const Pose pose = pose_in_cell(*map_.tileset_of(bits), bits, part.source.size(), cell, layer_.tile_pivot,
                                   grid_.orientation == Orientation::hexagonal);
    if (pose.bounds().overlaps(seen_)) draw_posed(canvas_, part, pose, shift_, tint_, alpha_ * opacity);
  }

  void draw_values(Rect area) {
    for (const Point cell : cells(area)) {
      const int value = view_.value(cell);
      for (const GridValue& kind : layer_.value_kinds) {
        if (kind.value != value) continue;
        const Box box = cell_box(cell);
        if (kind.picture.image.empty()) {
          canvas_.rectangle(box.moved(shift_), multiply(kind.color, tint_).faded(alpha_));
        } else {
          draw_posed(canvas_, kind.picture, {.center = box.center(), .size = box.size()}, shift_, tint_,
                     alpha_);
        }
      }
    }
  }

  void draw_decal(const Decal& decal) {
    const Box box = decal.pose.bounds();
    const Steps across =
        layer_.repeat_x ? copies(box.x, box.right(), box.width, seen_.x, seen_.right()) : Steps{};
    const Steps down =
        layer_.repeat_y ? copies(box.y, box.bottom(), box.height, seen_.y, seen_.bottom()) : Steps{};
    for (int y = down.first; y <= down.last; ++y) {
      for (int x = across.first; x <= across.last; ++x) {
        if (++pieces_ > most_repeated_pieces && (layer_.repeat_x || layer_.repeat_y)) return;
        const Vec2 step{static_cast<float>(x) * box.width, static_cast<float>(y) * box.height};
        if (!box.moved(step).overlaps(seen_)) continue;
        if (decal.tiled) {
          fill(box.moved(step), decal);
        } else {
          const ImagePart part = decal.tile != 0 ? current_picture(map_, decal.tile, tick_) : decal.picture;
          draw_posed(canvas_, part, decal.pose, shift_ + step, tint_, alpha_ * decal.opacity);
        }
      }
    }
  }

  void fill(Box box, const Decal& decal) {
    const Vec2 size = decal.picture.source.size();
    const Steps across =
        copies(box.x, box.x + size.x, size.x, std::max(box.x, seen_.x), std::min(box.right(), seen_.right()));
    const Steps down = copies(box.y, box.y + size.y, size.y, std::max(box.y, seen_.y),
                              std::min(box.bottom(), seen_.bottom()));
    for (int y = down.first; y <= down.last; ++y) {
      for (int x = across.first; x <= across.last; ++x) {
        if (++pieces_ > most_repeated_pieces && (x > across.first || y > down.first)) return;
        const Vec2 at = box.position() + Vec2{static_cast<float>(x) * size.x, static_cast<float>(y) * size.y};
        ImagePart part = decal.picture;
        part.source.width = round_int(std::min(size.x, box.right() - at.x));
        part.source.height = round_int(std::min(size.y, box.bottom() - at.y));
        const Vec2 cut = part.source.size();
        draw_posed(canvas_, part, {.center = at + cut / 2, .size = cut}, shift_, tint_,
                   alpha_ * decal.opacity);
      }
    }
  }

  Box cell_box(Point cell) const { return grid_.cell_box(cell).moved(layer_.offset); }

  Canvas& canvas_;
  const TileMap& owner_;
  const MapLayer& view_;
  const MapData& map_;
  const LevelData& level_;
  const LayerData& layer_;
  MapGrid grid_;
  Vec2 shift_;
  Box seen_;  // In the level's pixels.
  Color tint_;
  float alpha_;
  int tick_;
  std::int64_t& pieces_;
};

bool chosen(const LevelData& level, int index, const MapOptions& options) {
  const auto among = [](const std::vector<Name>& names, Name name) {
    return std::find(names.begin(), names.end(), name) != names.end();
  };
  bool named = false;
  for (; index >= 0; index = level.layers[index].group) {
    const LayerData& layer = level.layers[index];
    named = named || among(options.layers, layer.name);
    if (among(options.except, layer.name) || (!named && !layer.visible)) return false;
  }
  return named || options.layers.empty();
}

// A layer's parallax is a view of its own, so the canvas interpolates and snaps it like any other.
View parallax_view(View view, const LevelData& level, const LayerData& layer, Vec2 offset) {
  const float scale = layer.parallax_scales ? std::max(layer.parallax.x, 0.01f) : 1;
  const Vec2 origin = layer.parallax_scales ? offset : offset + level.parallax_origin;
  const auto slowed = [&](Vec2 center) {
    const Vec2 away = center - origin;
    return origin + Vec2{away.x * layer.parallax.x, away.y * layer.parallax.y} / scale;
  };
  view.center.previous = slowed(view.center.previous);
  view.center = slowed(view.center);
  view.zoom *= scale;
  return view;
}

void draw_layer(Canvas& canvas, const TileMap& map, const MapLayer& layer, const MapOptions& options) {
  const LayerData& data = MapAccess::data(layer);
  Steps across;
  Steps down;
  Vec2 period;
  if (options.repeat_x || options.repeat_y) {
    const Box first = map.cell_box(map.cells().position());
    const Box level = map.bounds();
    period = level.size();
    // Staggered rows and columns interlock, so their period is less than their bounds.
    if (MapAccess::grid(layer).orientation >= Orientation::staggered) {
      period = map.cell_box(map.cells().position() + map.cells().size()).position() - first.position();
    }
    Box drawn = level.moved(data.offset).grown(MapAccess::overhang(layer));
    for (const Decal& decal : data.decals) drawn = enclosing(drawn, decal.pose.bounds());
    const Box seen = canvas.visible().moved(-options.offset).grown(1);
    if (options.repeat_x && !data.repeat_x)
      across = copies(drawn.x, drawn.right(), period.x, seen.x, seen.right());
    if (options.repeat_y && !data.repeat_y)
      down = copies(drawn.y, drawn.bottom(), period.y, seen.y, seen.bottom());
  }
  std::int64_t pieces = 0;
  for (int y = down.first; y <= down.last; ++y) {
    for (int x = across.first; x <= across.last; ++x) {
      if (++pieces > most_repeated_pieces) return;
      const Vec2 step{static_cast<float>(x) * period.x, static_cast<float>(y) * period.y};
      LayerPainter(canvas, map, layer, options, options.offset + step, pieces).draw();
    }
  }
}

}  // namespace
}  // namespace detail

void draw_on(Canvas& canvas, const TileMap& map, const MapOptions& options) {
  if (map.file().empty()) return;
  const detail::MapData& data = detail::MapAccess::data(map);
  const detail::LevelData& level = data.contents[map.level_index()];
  for (const Name name : options.layers) map.layer(name);  // Reports a misspelt one.
  for (const Name name : options.except) {
    if (!map.has_layer(name)) detail::warn_if_misspelt(map, name, true);
  }
  for (int index = 0; index < static_cast<int>(level.layers.size()); ++index) {
    const detail::LayerData& layer = level.layers[index];
    if (layer.kind == LayerKind::group || (layer.kind == LayerKind::objects && !options.objects) ||
        !detail::chosen(level, index, options)) {
      continue;
    }
    const Canvas::Scope scope = canvas.scope();
    if (options.parallax && layer.parallax != Vec2{1, 1}) {
      canvas.set_view(detail::parallax_view(canvas.view(), level, layer, options.offset));
    }
    detail::draw_layer(canvas, map, map.layer(index), options);
  }
}

void Canvas::draw(const TileMap& map, const MapOptions& options) { draw_on(*this, map, options); }

void draw_on(Canvas& canvas, const Tile& tile, const Position& at) {
  if (tile.empty()) return;
  using detail::MapAccess;
  detail::Pose pose = MapAccess::pose(tile);
  pose.center = tile.box().size() / 2;
  const detail::ImagePart part =
      detail::current_picture(*MapAccess::data(tile), MapAccess::bits(tile), canvas.tick());
  detail::draw_posed(canvas, part, pose, at, colors::white, 1);
}

}  // namespace reel
