// What a game draws on. Calls are recorded, put in order by layer, and drawn when `draw` returns.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <reel/assets/handles.hpp>
#include <reel/core/compiler.hpp>
#include <reel/core/grid.hpp>
#include <reel/draw/material.hpp>
#include <reel/draw/options.hpp>
#include <reel/sim/view.hpp>
#include <span>
#include <string_view>

namespace reel {

class Animator;
class Canvas;
class TileMap;
struct BloomOptions;
struct Frame;
struct GradeOptions;
struct GradientOptions;
struct LightOptions;
struct LightingOptions;
struct MapOptions;
struct MeshOptions;
struct MeshVertex;
struct PanelStyle;
struct PolylineOptions;
struct TextStyle;

namespace detail {
class AnyShape;
class Effect;
class LinePoints;
class Recorder;
template <class T>
class ListView;

/// A borrowed lambda that takes a canvas.
class Painter {
 public:
  template <class Paint, class = std::enable_if_t<!std::is_same_v<Paint, Painter>>>
  Painter(const Paint& paint)
      : paint_(&paint), call_([](const void* it, Canvas& on) { (*static_cast<const Paint*>(it))(on); }) {}
  void operator()(Canvas& canvas) const { call_(paint_, canvas); }

 private:
  const void* paint_;
  void (*call_)(const void*, Canvas&);
};

/// Whether they set no more than the source, the angle, the tint and the alpha.
REEL_FORCE_INLINE inline bool is_simple(const DrawOptions& options) {
  return options.frame == 0 && options.frame_size.x == 0 && options.frame_size.y == 0 &&
         options.size.x == 0 && options.size.y == 0 && options.scale.x == 1 && options.scale.y == 1 &&
         !options.pivot && !options.flip_x && !options.flip_y && !options.flip_diagonal &&
         options.flash.a == 0 && options.blend == Blend::normal && options.sampling == Sampling::nearest &&
         !options.sort_y;
}

template <class Thing, class... Rest>
concept DrawsItself = requires(Canvas& canvas, const Thing& thing, const Rest&... rest) {
  thing.draw(canvas, rest...);
};
template <class Thing, class... Rest>
concept Drawable = DrawsItself<Thing, Rest...> ||
    requires(Canvas& canvas, const Thing& thing, const Rest&... rest) {
  draw_on(canvas, thing, rest...);
};
}  // namespace detail

/// How long things have taken lately, in seconds, averaged over about half a second. All are 0 with no
/// window.
struct Timings {
  /// From one frame to the next.
  float frame = 0;
  /// One call of `update`, with any rolling back that came with it.
  float tick = 0;
  /// One call of `draw`.
  float draw = 0;
  /// Rendering a frame and showing it, with any wait for the screen.
  float show = 0;
};

/// An image that the canvas made. It lasts until the game's `draw` returns.
class Picture {
 public:
  Point size() const { return size_; }

 private:
  friend class Canvas;
  Picture(int texture, Point size, std::uint32_t frame) : texture_(texture), size_(size), frame_(frame) {}

  int texture_;
  Point size_;
  std::uint32_t frame_;
};

class Canvas {
 public:
  /// Puts the view, clip, layer and material back as they were when it goes out of scope.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(detail::Recorder& recorder);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    detail::Recorder& recorder_;
  };

  explicit Canvas(detail::Recorder& recorder) : recorder_(recorder) {}
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  /// In screen pixels.
  Point size() const;
  /// The part of the screen that no notch or rounded corner hides: the place for a HUD.
  Rect safe_area() const;
  /// How many real pixels one screen pixel is drawn with. It is 1 unless the game has `Resolution::window`.
  float pixel_ratio() const;
  /// For a debug overlay.
  Timings timings() const;
  /// How many updates have run.
  int tick() const;
  /// How far through the last tick this frame is, from 0 to 1, for `Position::at`.
  float fraction() const;

  REEL_FORCE_INLINE void draw(const Image& image, const Position& at = {}, const DrawOptions& options = {}) {
    // The compiler can usually settle this, and then never builds the options, as only a copy is passed on.
    if (!detail::is_simple(options)) return draw_any(image, at, DrawOptions(options));
    const Color tint = options.tint.faded(options.alpha);
    const Rect source = options.source;
    if (source.empty()) return draw_whole(image, at, options.angle, tint);
    draw_part(image, at, source, options.angle, tint);
  }
  void draw(const Frame& frame, const Position& at, const DrawOptions& options = {});
  void draw(const Animator& animator, const Position& at, const DrawOptions& options = {});
  void draw(Picture picture, const Position& at = {}, const DrawOptions& options = {});
  void draw(const TileMap& map, const MapOptions& options);
  /// Draws any of the first four with a material of its own, as `{.outline = colors::white}`.
  template <class Thing>
  void draw(const Thing& thing, const Position& at, const DrawOptions& options,
            const SpriteMaterial& material) {
    const Scope kept = scope();
    set_material(material);
    draw(thing, at, options);
  }
  /// Draws anything that has a member `draw(Canvas&, rest...) const` or a function
  /// `draw_on(Canvas&, thing, rest...)`. Its changes to the view, clip and layer end with it.
  template <class Thing, class... Rest>
  requires detail::Drawable<Thing, Rest...>
  void draw(const Thing& thing, const Rest&... rest) {
    const Scope kept = scope();
    if constexpr (detail::DrawsItself<Thing, Rest...>) {
      thing.draw(*this, rest...);
    } else {
      draw_on(*this, thing, rest...);
    }
  }

  void text(std::string_view text, Position at);
  void text(std::string_view text, Position at, const TextStyle& style);
  /// Text with tags such as `[color=red]`, `[icon=coin.png]` and `[wave]`. It links the font readers.
  void styled_text(std::string_view markup, Position at);
  void styled_text(std::string_view markup, Position at, const TextStyle& style);
  /// A framed box. `scale` is how many pixels of the canvas one pixel of the frame takes.
  void panel(Box box);
  void panel(Box box, const PanelStyle& style, int scale = 1);

  /// Covers all that is visible.
  void fill(Color color, Blend blend = Blend::normal);
  void rectangle(Box box, Color color, const ShapeOptions& options = {});
  void rectangle(const Position& at, Vec2 size, Color color, const ShapeOptions& options = {});
  void circle(const Position& center, float radius, Color color, const ShapeOptions& options = {});
  void ellipse(const Position& center, Vec2 radii, Color color, const ShapeOptions& options = {});
  /// A line one pixel wide includes the pixels at both of its ends.
  void line(const Position& from, const Position& to, Color color, const LineOptions& options = {});
  /// The corners are relative to `origin`. The polygon may be concave or cross itself.
  void polygon(const Position& origin, std::span<const Vec2> corners, Color color,
               const ShapeOptions& options = {});
  void polygon(const Position& origin, std::initializer_list<Vec2> corners, Color color,
               const ShapeOptions& options = {}) {
    polygon(origin, std::span(corners.begin(), corners.size()), color, options);
  }

  /// Triangles, whose corners are relative to `origin`: each three in turn, unless the options have indices.
  void mesh(const Position& origin, detail::ListView<MeshVertex> vertices);
  void mesh(const Position& origin, detail::ListView<MeshVertex> vertices, const MeshOptions& options);
  /// Fills a box with evenly spaced colours that run into each other, from top to bottom by default.
  void gradient(Box box, detail::ListView<Color> colors);
  void gradient(Box box, detail::ListView<Color> colors, const GradientOptions& options);
  /// A thick line through a list of Vec2s or Positions.
  void polyline(const detail::LinePoints& points, Color color, const PolylineOptions& options);

  /// A light for the next `illuminate`.
  void light(const Position& at, const LightOptions& options);
  /// A Box, Circle, Polygon or Segment that casts shadows in the next `illuminate`. It is not drawn.
  void shadow(const detail::AnyShape& shape);
  /// The same for a shape that moves, given relative to `origin`.
  void shadow(const Position& origin, const detail::AnyShape& shape);
  /// Lights all that lies behind this place in the order, with the lights and shadows given so far.
  void illuminate(const LightingOptions& options);
  /// These two work on all that lies behind this place in the order, or on this layer alone.
  void bloom(const BloomOptions& options);
  void grade(const GradeOptions& options);

  Scope scope() { return Scope(recorder_); }
  /// From here on, positions are in the world that the view shows.
  void set_view(const View& view);
  /// From here on, positions are screen pixels again, as for a HUD.
  void reset_view();
  View view() const;
  /// The smallest box, in the current view's coordinates, that holds all that can be seen.
  Box visible() const;
  /// Narrows drawing to a box, until the scope ends. In a turned view, to the upright box around it.
  void clip(Box box);
  /// Higher layers are in front. Drawing starts on layer 0.
  void set_layer(int layer, Order order = Order::as_drawn);
  int layer() const;
  /// Gives all that follows one place in a layer ordered by y, until the scope ends or the layer is set.
  void set_sort_y(float y);
  /// The same at a Position's y, which moves between ticks as it does.
  void set_sort_y(const Position& place) { set_sort_y(place.at(fraction()).y); }

  /// For art that is not pixel art. Until the scope ends, shapes get antialiased edges, and images are
  /// filtered, with mipmaps where they shrink.
  void set_smooth(bool smooth = true);

  /// Calls `paint(Canvas&)` on a clear canvas that shows `view` in the game's own pixels, and draws the
  /// result. With `Resolution::window`, that is a low-resolution world that scrolls by less than one of its
  /// pixels.
  void pixel_layer(const View& view, detail::Painter paint);
  /// Draws scenery that seldom changes. `paint(Canvas&)` is called for each piece of `area` that comes
  /// into view, and again when `content`, a hash of all that it draws from, changes.
  void cached(Name name, std::uint64_t content, Rect area, detail::Painter paint);
  /// A render target: calls `paint(Canvas&)` on a clear canvas of its own, and gives the result.
  Picture render(Point size, detail::Painter paint);
  Picture picture(const Grid<Color>& pixels);

  /// Loads the pictures and sounds whose paths begin with `prefix` in the background, and keeps them for as
  /// long as each frame says so. Gives the share of them that is ready, from 0 to 1.
  float preload(std::string_view prefix);

  /// For all that is drawn from images and pictures, until the scope ends. Shapes are left as they are.
  void set_material(const SpriteMaterial& material);
  /// The same with a file of GLSL ES 3.00 that defines `vec4 shade(vec2 pixel)`; the empty handle is none.
  /// The CPU renderer skips all shaders, with a notice.
  void set_sprite_shader(File source, std::initializer_list<ShaderValue> values = {});
  /// Passes all that this frame has on one layer through such a file, as one picture.
  void set_layer_shader(int layer, File source, std::initializer_list<ShaderValue> values = {});
  /// Passes the finished frame through such a file.
  void set_screen_shader(File source, std::initializer_list<ShaderValue> values = {});
  /// The same with the source itself, four numbers as `values`, and `pixel` in real pixels.
  void set_shader(std::string_view source, const std::array<float, 4>& values = {});

 private:
  friend class detail::Recorder;

  void draw_whole(const Image& image, const Position& at, float angle, Color tint);
  void draw_part(const Image& image, const Position& at, const Rect& source, float angle, Color tint);
  void fill_shader(detail::Effect& blank, File source, std::initializer_list<ShaderValue> values);
  void draw_any(const Image& image, const Position& at, const DrawOptions& options);

  detail::Recorder& recorder_;
};

}  // namespace reel
