#include "render/gl/objects.hpp"

#include <array>
#include <cstddef>

namespace reel::detail {
namespace {

// The numbers that `flags` is tested against are those of Quad::Flag and QuadProgram::sharp.
constexpr std::string_view quad_vertex = R"(
layout(location = 0) in vec4 box;
layout(location = 1) in vec4 source_in;
layout(location = 2) in vec4 tint_in;
layout(location = 3) in uint turn_and_flags;
uniform vec2 target_size;
out vec2 place;
flat out vec4 source, tint;
flat out uint flags;
vec2 direction_of(uint turn) {
  uint quarters = (turn + 0x20000000u) >> 30;
  float x = float(int(turn - (quarters << 30))) * 1.46291808e-9, s = x * x;
  vec2 d = vec2(1. + s * (-.5 + s * (1. / 24. + s * (-1. / 720. + s / 40320.))),
                x * (1. + s * (-1. / 6. + s * (1. / 120. + s * (-1. / 5040. + s / 362880.)))));
  if ((quarters & 1u) != 0u) d = vec2(-d.y, d.x);
  return quarters > 1u ? -d : d;
}
void main() {
  flags = turn_and_flags & 255u;
  source = source_in;
  tint = (flags & 2u) != 0u ? vec4(tint_in.rgb, 0.) : tint_in;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  place = (corner + ((flags & 9u) == 8u ? 1. / (128. * abs(box.zw)) : vec2(0.))) * source.zw;
  vec2 arm = (corner - .5) * box.zw, d = direction_of(turn_and_flags - flags);
  gl_Position = vec4((box.xy + arm.x * d + arm.y * vec2(-d.y, d.x)) / target_size * 2. - 1., 0., 1.);
})";

constexpr std::string_view quad_fragment = R"(
uniform sampler2D image;
uniform vec4 flash;
in vec2 place;
flat in vec4 source, tint;
flat in uint flags;
out vec4 color;
void main() {
  vec2 span = fwidth(place), at = place, border = floor(place + .5);
  if ((flags & 16u) != 0u) at = border + clamp((place - border) / span, -.5, .5);
  at = source.xy + clamp((flags & 17u) != 0u ? at : floor(at) + .5, vec2(.5), source.zw - .5);
  if ((flags & 4u) != 0u) color = vec4(1.);
  else if ((flags & 17u) != 0u) color = textureLod(image, at / vec2(textureSize(image, 0)), 0.);
  else color = texelFetch(image, ivec2(at), 0);
  color = (color * (1. - flash.a) + flash * color.a) * tint;
})";

void attach(GLuint program, GLenum stage, std::initializer_list<std::string_view> parts) {
  std::string source =
      "#version 300 es\nprecision highp float;precision highp int;precision highp sampler2D;";
  for (const std::string_view part : parts) source += part;
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  std::array<char, 1024> log{};
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (!compiled) glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (!compiled && glIsProgram(program)) fail("a shader does not compile: ", log.data());
}

const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): GL takes it so.
}

}  // namespace

GLuint link_program(std::string_view vertex, std::initializer_list<std::string_view> fragment) {
  const GLuint program = glCreateProgram();
  attach(program, GL_VERTEX_SHADER, {vertex});
  attach(program, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(program);
  GLint linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  // In a context that has just been lost, nothing compiles and nothing is a program.
  if (!linked && glIsProgram(program)) {
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    fail("a shader does not link: ", log.data());
  }
  return program;
}

void GlSurface::resize(Point wanted) {
  if (texture == 0) glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  if (size == wanted) return;
  GLint limit = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
  if (limit > 0 && (wanted.x > limit || wanted.y > limit)) {
    fail("a picture of ", wanted.x, "x", wanted.y, " pixels is past this graphics card's limit of ", limit,
         "; cut it into parts");
  }
  size = wanted;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void GlSurface::upload(const Texture& recipe) {
  resize(recipe.size);
  for (const auto& [bitmap, at] : recipe.patches) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, bitmap->width, bitmap->height, GL_RGBA, GL_UNSIGNED_BYTE,
                    bitmap->pixels.data());
  }
}

void GlSurface::draw_on(Point wanted) {
  resize(wanted);
  const bool fresh = framebuffer == 0;
  if (fresh) glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  if (fresh) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  glViewport(0, 0, size.x, size.y);
}

void GlSurface::destroy() {
  if (framebuffer != 0) glDeleteFramebuffers(1, &framebuffer);
  if (texture != 0) glDeleteTextures(1, &texture);
}

void QuadProgram::create() {
  program = link_program(quad_vertex, {quad_fragment});
  target_size = glGetUniformLocation(program, "target_size");
  flash = glGetUniformLocation(program, "flash");
  glGenBuffers(1, &buffer);
  glGenVertexArrays(1, &vertex_array);
  glBindVertexArray(vertex_array);
  for (GLuint attribute = 0; attribute < 4; ++attribute) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribDivisor(attribute, 1);
  }
}

void QuadProgram::load(std::span<const Quad> quads, Point target) const {
  glUseProgram(program);
  glUniform2f(target_size, static_cast<float>(target.x), static_cast<float>(target.y));
  glBindVertexArray(vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads.size_bytes()), quads.data(), GL_STREAM_DRAW);
}

void QuadProgram::draw(const Run& run) const {
  const Material& material = run.material;
  const auto channel = [&](int shift) { return static_cast<float>(material.flash >> shift & 255) / 255; };
  glUniform4f(flash, channel(0), channel(8), channel(16), channel(24));
  glBlendFunc(material.multiply ? GL_DST_COLOR : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glScissor(material.clip.x, material.clip.y, material.clip.width, material.clip.height);

  // GLES 3.0 cannot start at an instance, so the attributes start there instead.
  const auto field = [&](std::size_t offset) { return buffer_offset(run.first * sizeof(Quad) + offset); };
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Quad), field(offsetof(Quad, center_x)));
  glVertexAttribPointer(1, 4, GL_UNSIGNED_SHORT, GL_FALSE, sizeof(Quad), field(offsetof(Quad, source)));
  glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Quad), field(offsetof(Quad, tint)));
  glVertexAttribIPointer(3, 1, GL_UNSIGNED_INT, sizeof(Quad), field(offsetof(Quad, turn_and_flags)));
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(run.count));
}

void QuadProgram::destroy() const {
  if (program == 0) return;
  glDeleteProgram(program);
  glDeleteBuffers(1, &buffer);
  glDeleteVertexArrays(1, &vertex_array);
}

}  // namespace reel::detail
