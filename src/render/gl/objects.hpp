// The GL objects that the renderer keeps. They are plain numbers with no destructors, as those of a lost
// context must be forgotten and not deleted.
#pragma once

#include <GLES3/gl3.h>

#include <initializer_list>
#include <string_view>

#include "draw/textures.hpp"

namespace reel::detail {

/// Fails with the compiler's message. Each stage is given in parts.
GLuint link_program(std::string_view vertex, std::initializer_list<std::string_view> fragment);

/// A texture that can also be drawn on. Its first row is the picture's top.
struct GlSurface {
  GLuint texture = 0;
  GLuint framebuffer = 0;
  Point size;
  std::uint32_t revision = 0;

  /// Leaves the texture bound.
  void resize(Point wanted);
  void upload(const Texture& recipe);
  void draw_on(Point wanted);
  void destroy();
};

/// Draws quads, each expanded from its one record by the vertex shader.
struct QuadProgram {
  /// A flag for `present`: keeps texels square and blends only across their borders.
  static constexpr std::uint32_t sharp = 16;

  GLuint program = 0;
  GLuint vertex_array = 0;
  GLuint buffer = 0;
  GLint target_size = 0;
  GLint flash = 0;

  void create();
  void load(std::span<const Quad> quads, Point target) const;
  void draw(const Run& run) const;
  void destroy() const;
};

}  // namespace reel::detail
