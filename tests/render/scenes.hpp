// Seeded random images and scenes that use every kind of drawing, for comparing renderers.
#pragma once

#include <array>
#include <reel/core/rng.hpp>

#include "assets/registry.hpp"
#include "render/renderer.hpp"

namespace reel::test {

inline constexpr std::array<Image, 7> random_images{"opaque", "holes", "soft", "disc",
                                                    "dot",    "strip", "large"};

inline Color random_color(Rng& rng) {
  const std::uint64_t bits = rng.bits();
  return {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8),
          static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 24)};
}

inline void install_random_images() {
  Rng rng(1);
  detail::Pack pack;
  const auto add = [&](const char* name, Point size, auto alpha_at) {
    detail::Bitmap bitmap = detail::Bitmap::blank(size);
    for (const Point cell : cells({0, 0, size.x, size.y})) {
      Color color = random_color(rng);
      color.a = static_cast<std::uint8_t>(alpha_at(cell, color.a));
      bitmap.at(cell.x, cell.y) = detail::premultiply(color);
    }
    pack.images[name] = detail::SpriteData::from_bitmap(std::move(bitmap));
  };
  add("opaque", {37, 70}, [](Point, int) { return 255; });
  add("holes", {16, 16}, [](Point, int noise) { return noise < 80 ? 0 : 255; });
  add("soft", {29, 11}, [](Point, int noise) { return noise; });
  add("disc", {32, 32}, [](Point cell, int) {
    const float depth = 16 - distance(cell, {15.5f, 15.5f});
    return depth < 0 ? 0 : depth > 2 ? 255 : round_int(depth * 127);
  });
  add("dot", {1, 1}, [](Point, int) { return 255; });
  add("strip", {1100, 3}, [](Point, int noise) { return noise < 30 ? noise : 255; });
  add("large", {150, 140},
      [](Point cell, int noise) { return (cell.x / 20 + cell.y / 20) % 4 ? 255 : noise; });
  // A row of 8 tiles each of opaque, holed and soft pixels, whole and then with ever wider clear margins.
  add("tiles", {8 * 70, 3 * 70}, [](Point cell, int noise) {
    const Point tile{cell.x / 70, cell.y / 70};
    if (cell.x % 70 < tile.x / 2 || cell.y % 70 < tile.x / 3 || cell.x % 70 >= 70 - tile.x / 4 * 60) return 0;
    return tile.y == 0 ? 255 : tile.y == 1 ? noise % 2 * 255 : noise;
  });
  detail::install_assets(std::move(pack));
}

class RandomScene {
 public:
  /// Without `turns`, all that is textured stays upright.
  RandomScene(std::uint64_t seed, bool turns) : rng_(seed), turns_(turns) {}

  detail::FrameSetup setup() {
    const Point size{rng_.integer(1, 230), rng_.integer(1, 170)};
    Color background = random_color(rng_);
    background.a = 255;
    return {size, background, 1, rng_.real()};
  }

  void draw(Canvas& canvas, int count) {
    for (int group = 0; group < count / 10; ++group) {
      const Canvas::Scope scope = canvas.scope();
      change_state(canvas);
      for (int index = 0; index < 10; ++index) draw_one(canvas);
    }
  }

 private:
  Vec2 vector(float low, float high) { return {rng_.real(low, high), rng_.real(low, high)}; }
  Position place() {
    Position at = vector(-50, 230);
    if (rng_.chance(0.3f)) at += vector(-3, 3);
    return at;
  }
  float angle() {
    return turns_ && rng_.chance(0.7f) ? rng_.real(-7, 7) : static_cast<float>(rng_.integer(-4, 4)) * pi / 2;
  }
  Blend blend() { return rng_.chance(0.8f) ? Blend::normal : static_cast<Blend>(rng_.integer(1, 2)); }

  void change_state(Canvas& canvas) {
    if (rng_.chance(0.2f)) canvas.clip({vector(-20, 100), vector(0, 150)});
    if (rng_.chance(0.3f)) {
      const Order order = rng_.chance(0.5f) ? Order::by_y : Order::as_drawn;
      canvas.set_layer(rng_.integer(-2, 2), order);
    }
    if (rng_.chance(0.3f)) {
      View view{.center = place(), .zoom = rng_.real(0.4f, 3)};
      if (turns_ && rng_.chance(0.4f)) view.angle = angle();
      if (rng_.chance(0.3f)) view.viewport = {rng_.integer(-9, 50), rng_.integer(-9, 50), 101, 80};
      canvas.set_view(view);
    }
  }

  DrawOptions options() {
    DrawOptions chosen;
    if (rng_.chance(0.35f)) return chosen;
    if (rng_.chance(0.2f)) chosen.source = {rng_.integer(-3, 20), rng_.integer(-3, 9), 13, 21};
    if (rng_.chance(0.1f)) chosen.size = vector(0.2f, 150);
    if (rng_.chance(0.4f)) chosen.angle = angle();
    if (rng_.chance(0.2f)) chosen.scale = vector(-2, 3);
    if (rng_.chance(0.2f)) chosen.pivot = vector(-10, 30);
    chosen.flip_x = rng_.chance(0.3f);
    chosen.flip_y = rng_.chance(0.1f);
    chosen.flip_diagonal = rng_.chance(0.1f);
    if (rng_.chance(0.2f)) chosen.tint = random_color(rng_);
    if (rng_.chance(0.5f)) chosen.tint.a = 255;
    if (rng_.chance(0.1f)) chosen.alpha = rng_.real();
    if (rng_.chance(0.1f)) chosen.flash = random_color(rng_);
    chosen.blend = blend();
    if (rng_.chance(0.25f)) chosen.sampling = Sampling::smooth;
    return chosen;
  }

  void draw_shape(Canvas& canvas, const Position& at) {
    Color color = random_color(rng_);
    if (rng_.chance(0.5f)) color.a = 255;
    const ShapeOptions shape{rng_.real(-4, 4), rng_.chance(0.3f) ? rng_.real(0, 7) : 0, blend()};
    const Vec2 size = vector(0, 60);
    switch (rng_.integer(0, 3)) {
      case 0: return canvas.rectangle(at, size, color, shape);
      case 1: return canvas.ellipse(at, size / 2, color, shape);
      case 2: return canvas.line(at, place(), color, {absolute(shape.outline), shape.blend});
      default: return canvas.polygon(at, {size, vector(-40, 40), vector(-40, 40), -size}, color, shape);
    }
  }

  void draw_one(Canvas& canvas) {
    const Position at = place();
    const DrawOptions chosen = options();
    const int kind = rng_.integer(0, 99);
    if (kind < 15) {
      draw_shape(canvas, at);
    } else if (kind < 17 && !nested_) {
      nested_ = true;
      const Point size{rng_.integer(1, 130), rng_.integer(1, 90)};
      canvas.draw(canvas.render(size, [&](Canvas& target) { draw(target, 20); }), at, chosen);
      nested_ = false;
    } else if (kind < 19) {
      Grid<Color> pixels({rng_.integer(0, 20), rng_.integer(1, 20)});
      for (Color& pixel : pixels) pixel = random_color(rng_);
      canvas.draw(canvas.picture(pixels), at, chosen);
    } else {
      canvas.draw(rng_.pick(random_images), at, chosen);
    }
  }

  Rng rng_;
  bool turns_;
  bool nested_ = false;
};

inline void record_random_scene(detail::DrawList& list, std::uint64_t seed, int count, bool turns = true) {
  RandomScene scene(seed, turns);
  Canvas canvas = list.begin(scene.setup());
  scene.draw(canvas, count);
}

/// Layers of tiles of any size. The lowest is opaque, and covers the screen or leaves a few gaps.
inline void record_tile_scene(detail::DrawList& list, std::uint64_t seed) {
  Rng rng(seed);
  const detail::FrameSetup setup = RandomScene(seed, false).setup();
  Canvas canvas = list.begin(setup);
  if (rng.chance(0.1f)) canvas.clip({rng.real(0, 3), rng.real(0, 3), 200, 150});
  const float gaps = rng.chance(0.5f) ? 0 : 0.03f;
  const int layers = rng.integer(1, 7);
  for (int layer = 0; layer < layers; ++layer) {
    const std::array sides{8, 16, 32, 64, rng.integer(3, 70)};
    const Point tile{rng.pick(sides), rng.pick(sides)};
    const Point shift{rng.integer(-tile.x, 1), rng.integer(-tile.y, 1)};
    for (const Point cell : cells({0, 0, setup.size.x / tile.x + 2, setup.size.y / tile.y + 2})) {
      if (rng.chance(layer == 0 ? gaps : 0.3f)) continue;
      const Point kind = layer == 0 ? Point{} : Point{rng.integer(0, 7), rng.integer(0, 2)};
      const Vec2 at = shift + Point{cell.x * tile.x, cell.y * tile.y};
      if (rng.chance(0.05f)) {
        Color color = random_color(rng);
        if (!rng.chance(gaps * 10)) color.a = 255;
        canvas.rectangle(at, tile, color);
      } else {
        canvas.draw("tiles", at, {.source = {kind.x * 70, kind.y * 70, tile.x, tile.y}});
      }
    }
  }
}

}  // namespace reel::test
