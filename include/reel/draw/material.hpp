// What changes a sprite's own pixels: the built-in materials, and the values for a shader of your own.
#pragma once

#include <array>
#include <reel/assets/handles.hpp>
#include <reel/core/color.hpp>
#include <span>

namespace reel {

class Canvas;
class Picture;

/// Name the parts that you need, in this order, which is also the order in which they work.
struct SpriteMaterial {
  /// Each colour of `replace` becomes the one at the same place in `with`.
  std::array<Color, 8> replace{};
  std::array<Color, 8> with{};
  /// A picture whose rows are palettes: each colour of the top row becomes the one below it in `palette_row`.
  /// An indexed Aseprite sprite also takes another indexed file, or a picture of one row, index for index.
  Image palette;
  /// Or, of an Aseprite file, the frame whose palette is meant.
  int palette_row = 0;

  /// Lies outside the sprite's shape, and may reach out of its box.
  Color outline = colors::clear;
  /// In the sprite's pixels, up to 16.
  int outline_width = 1;
  /// Square corners in place of round ones.
  bool outline_corners = false;

  /// How much has gone, from 0 to 1.
  float dissolve = 0;
  /// Paints what is about to go, which is `dissolve_edge_width` of the whole.
  Color dissolve_edge = colors::clear;
  float dissolve_edge_width = 0.1f;
  /// The size of the holes, in the sprite's pixels.
  int dissolve_grain = 4;
  /// A grey picture to use in place of noise, stretched over the sprite. What is darkest goes first.
  Image dissolve_pattern;

  /// The sprite shows as much as this is opaque.
  Image mask;
  /// Where the mask is stretched to, in the sprite's pixels; over all of it if empty.
  Box mask_box;
  bool mask_inverted = false;
};

/// The value of one of a shader's uniforms, as `{"depth", 3.5f}`. It is only for passing.
class ShaderValue {
 public:
  /// For a float, an int or a bool.
  ShaderValue(Name uniform, detail::Coordinate number) : name_(uniform), numbers_{number.value}, count_(1) {}
  ShaderValue(Name uniform, Vec2 point) : name_(uniform), numbers_{point.x, point.y}, count_(2) {}
  /// For a vec3, or a premultiplied vec4.
  ShaderValue(Name uniform, Color color);
  /// For any vector or array of floats.
  ShaderValue(Name uniform, std::span<const float> all) : name_(uniform), list_(all) {}
  /// For a sampler2D. An image repeats.
  ShaderValue(Name uniform, Image texture) : name_(uniform), image_(texture) {}
  ShaderValue(Name uniform, const Picture& texture) : name_(uniform), picture_(&texture) {}

 private:
  friend class Canvas;

  Name name_;
  std::array<float, 4> numbers_{};
  std::size_t count_ = 0;
  std::span<const float> list_;
  Image image_;
  const Picture* picture_ = nullptr;
};

}  // namespace reel
