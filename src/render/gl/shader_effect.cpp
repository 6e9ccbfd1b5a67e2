// Compiles and runs a game's own shaders.
#include <algorithm>
#include <reel/core/error.hpp>

#include "render/gl/material_memory.hpp"
#include "render/gl/program.hpp"
#include "render/gl/shader_text.hpp"

namespace reel::detail {
namespace {

using ShaderJob = ShaderEffect::Job;

constexpr std::string_view shader_opening = R"(
uniform sampler2D reel_image;
uniform float time;
out vec4 reel_color;
)";

struct ShaderWrapping {
  std::string_view before;
  std::string_view after;
};

constexpr ShaderWrapping sprite_wrapping{R"(
uniform vec4 reel_flash;
in vec3 reel_place;
in vec4 reel_source, reel_tint;
vec2 size;
vec4 sprite(vec2 pixel) {
  if (min(pixel.x, pixel.y) < 0. || pixel.x >= size.x || pixel.y >= size.y) return vec4(0.);
  vec2 at = floor(reel_source.xy + .5) + clamp(pixel, vec2(.5), size - .5);
  if ((uint(reel_place.z) & 1u) == 0u) return texelFetch(reel_image, ivec2(at), 0);
  return textureLod(reel_image, at / vec2(textureSize(reel_image, 0)), 0.);
})",
                                         R"(
void main() {
  size = floor(reel_source.zw + .5);
  reel_color = clamp(shade(clamp(reel_place.xy, vec2(0.), size - 1. / 256.)), 0., 1.);
  reel_color = (reel_color * (1. - reel_flash.a) + reel_flash * reel_color.a) * reel_tint;
})"};

constexpr ShaderWrapping layer_wrapping{R"(
uniform sampler2D reel_behind;
uniform vec2 size;
uniform float reel_density;
vec4 sprite(vec2 pixel) {
  return texelFetch(reel_image, clamp(ivec2(pixel * reel_density), ivec2(0), textureSize(reel_image, 0) - 1), 0);
})",
                                        R"(
void main() {
  reel_color = clamp(shade(gl_FragCoord.xy / reel_density), 0., 1.);
  reel_color += texelFetch(reel_behind, ivec2(gl_FragCoord.xy), 0) * (1. - reel_color.a);
})"};

constexpr ShaderWrapping screen_wrapping{
    R"(
uniform vec2 size;
uniform vec4 values;
uniform float reel_density;
vec4 screen(vec2 pixel) { return texture(reel_image, pixel / size); })",
    "\nvoid main() { reel_color = vec4(shade(gl_FragCoord.xy / reel_density).rgb, 1.); }"};

// `#line` makes the compiler's messages count the lines of the game's own source.
QuadProgram link_user_shader(const Gl& gl, const ShaderEffect& effect, std::string& trouble) {
  const auto& [before, after] = effect.job == ShaderJob::sprites  ? sprite_wrapping
                                : effect.job == ShaderJob::screen ? screen_wrapping
                                                                  : layer_wrapping;
  const std::string source = tidied_shader(effect.source);
  const std::initializer_list<std::string_view> parts{shader_opening, before, "\n#line 1\n", source, after};
  QuadProgram linked;
  if (effect.job == ShaderJob::sprites) {
    linked.link(gl, parts, trouble);
  } else {
    linked.program = link_program(gl, covering_vertex_shader, parts, trouble);
  }
  if (trouble.empty()) return linked;
  const std::string_view file = effect.file.empty() ? "set_shader" : effect.file.text();
  if (!has_glsl_name(source, "shade") || has_glsl_name(source, "main()")) {
    trouble = concat("a shader does not compile: ", file, " must define vec4 shade(vec2 pixel), and no main");
  } else {
    trouble = with_file_and_line(trouble, file);
    if (trouble.find(file) == trouble.npos) trouble += concat(" (in ", file, ")");
  }
  return linked;
}

std::vector<UserUniform> uniforms_of(const Gl& gl, GLuint program) {
  GLint count = 0;
  gl.GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
  std::vector<UserUniform> uniforms;
  for (GLint index = 0; index < count; ++index) {
    std::array<char, 256> name{};
    UserUniform uniform;
    gl.GetActiveUniform(program, index, name.size(), nullptr, &uniform.length, &uniform.type, name.data());
    uniform.location = gl.GetUniformLocation(program, name.data());
    uniform.name = name.data();
    if (uniform.name.ends_with("[0]")) uniform.name.resize(uniform.name.size() - 3);
    uniforms.push_back(std::move(uniform));
  }
  return uniforms;
}

// A file that is saved with a mistake keeps its last good program. One that has had none is skipped.
UserProgram& program_for(const ShaderEffect& effect, const GlStage& stage,
                         std::vector<UserProgram>& programs) {
  const auto is_it = [&](const UserProgram& known) {
    return known.file == effect.file && known.job == effect.job &&
           (!effect.file.empty() || known.source == effect.source);
  };
  auto found = std::find_if(programs.begin(), programs.end(), is_it);
  if (found != programs.end() && (found->generation == effect.generation || found->source == effect.source)) {
    found->generation = effect.generation;
    return *found;
  }
  std::string trouble;
  const QuadProgram linked = link_user_shader(stage.gl, effect, trouble);
  if (!trouble.empty() && found != programs.end() && found->linked.program != 0) {
    warn("keeping the shader as it was, as ", trouble);
  } else if (!trouble.empty()) {
    if (stage.bad_shader == BadShader::fails) fail(trouble);
    warn("skipping the game's shader, as ", trouble);
  }
  if (found == programs.end()) {
    // Sixteen are enough for a game to switch among its screen's shaders without compiling them again.
    const auto has_no_file = [](const UserProgram& known) { return known.file.empty(); };
    if (std::count_if(programs.begin(), programs.end(), has_no_file) > 16) {
      const auto oldest = std::find_if(programs.begin(), programs.end(), has_no_file);
      stage.gl.DeleteProgram(oldest->linked.program);
      programs.erase(oldest);
    }
    found = programs.insert(programs.end(), {effect.file, effect.job});
  }
  found->generation = effect.generation;
  found->source = effect.source;
  if (linked.program != 0) {
    stage.gl.DeleteProgram(found->linked.program);
    found->linked = linked;
    found->uniforms = uniforms_of(stage.gl, linked.program);
    found->told_of.clear();
  }
  return *found;
}

// While one lives, the program is in use and has its values and textures. A uniform with no value is zero.
class BoundShader {
 public:
  BoundShader(const ShaderEffect& effect, const GlStage& stage, UserProgram& program, GLuint behind = 0)
      : effect_(effect), stage_(stage), gl_(stage.gl), program_(program) {
    gl_.UseProgram(program.linked.program);
    for (const UserUniform& uniform : program.uniforms) {
      if (uniform.name == "reel_behind") {
        bind(uniform, behind, false);
      } else if (!set_built_in(uniform)) {
        set(uniform);
      }
    }
    gl_.ActiveTexture(GL_TEXTURE0);
    // The driver drops a uniform that is not used, so only the source can tell whether a name is misspelt.
    for (const ShaderEffect::Value& value : effect.values) {
      const auto named = [&](const UserUniform& uniform) { return uniform.name == value.name.text(); };
      if (effect.file.empty() || std::any_of(program.uniforms.begin(), program.uniforms.end(), named))
        continue;
      if (is_news(value.name) && !has_glsl_name(program.source, value.name.text()))
        warn(effect.file, ": it has no uniform named '", value.name, "'");
    }
  }

  ~BoundShader() {
    for (; units_ > 0; --units_) {
      gl_.ActiveTexture(GL_TEXTURE0 + units_);
      gl_.BindTexture(GL_TEXTURE_2D, 0);
      gl_.BindSampler(units_, 0);
    }
    gl_.ActiveTexture(GL_TEXTURE0);
  }
  BoundShader(const BoundShader&) = delete;
  BoundShader& operator=(const BoundShader&) = delete;

 private:
  bool is_news(Name value) {
    if (std::find(program_.told_of.begin(), program_.told_of.end(), value) != program_.told_of.end())
      return false;
    program_.told_of.push_back(value);
    return true;
  }

  bool set_built_in(const UserUniform& uniform) const {
    const Vec2 size = Vec2(stage_.target.size) / effect_.density;
    if (uniform.name == "time") {
      gl_.Uniform1f(uniform.location, effect_.time);
    } else if (uniform.name == "size") {
      gl_.Uniform2f(uniform.location, size.x, size.y);
    } else if (uniform.name == "reel_density") {
      gl_.Uniform1f(uniform.location, effect_.density);
    } else {
      return uniform.name.starts_with("reel_");
    }
    return true;
  }

  void bind(const UserUniform& uniform, GLuint texture, bool repeats) {
    gl_.Uniform1i(uniform.location, ++units_);
    gl_.ActiveTexture(GL_TEXTURE0 + units_);
    gl_.BindTexture(GL_TEXTURE_2D, texture);
    if (repeats) gl_.BindSampler(units_, GlMaterialMemory::of(stage_).repeating);
  }

  void set(const UserUniform& uniform) {
    ShaderEffect::Value value;
    for (const ShaderEffect::Value& given : effect_.values) {
      if (given.name.text() == uniform.name) value = given;
    }
    const auto refuse = [&](const auto&... wanted) {
      if (!value.name.empty() && is_news(value.name))
        warn(effect_.file, ": the uniform '", value.name, "' takes ", wanted...);
      value = {};
    };
    if (uniform.type == GL_SAMPLER_2D) {
      if (value.count > 0) refuse("an Image or a Picture");
      return bind(uniform, value.texture == no_texture ? 0 : stage_.surfaces[value.texture].texture,
                  value.repeats);
    }
    const bool whole = uniform.type == GL_INT || uniform.type == GL_BOOL;
    const bool vector = uniform.type >= GL_FLOAT_VEC2 && uniform.type <= GL_FLOAT_VEC4;
    const std::size_t width = vector ? uniform.type - GL_FLOAT_VEC2 + 2 : 1;
    if (whole ? uniform.length > 1 : !vector && uniform.type != GL_FLOAT)
      return refuse("no value from Reel: make it a float, vec2, vec3, vec4, int, bool or sampler2D");
    const bool color_for_vec3 = width == 3 && value.count == 4;
    const bool fits = uniform.length > 1 ? value.count % width == 0 : value.count == width || color_for_vec3;
    if (!fits || value.texture != no_texture) refuse(width, width == 1 ? " number" : " numbers");

    std::vector<float>& numbers = GlMaterialMemory::of(stage_).numbers;
    numbers.assign(width * uniform.length, 0);
    std::copy_n(effect_.numbers.data() + value.first, std::min(value.count, numbers.size()), numbers.data());
    if (whole) return gl_.Uniform1i(uniform.location, round_int(numbers[0]));
    const std::array setters{gl_.Uniform1fv, gl_.Uniform2fv, gl_.Uniform3fv, gl_.Uniform4fv};
    setters[width - 1](uniform.location, uniform.length, numbers.data());
  }

  const ShaderEffect& effect_;
  const GlStage& stage_;
  const Gl& gl_;
  UserProgram& program_;
  int units_ = 0;
};

std::array<GlSurface, 2>& copies_for(const GlStage& stage, GlMaterialMemory& memory) {
  for (auto& pair : memory.copies) {
    if (pair[0].size == stage.target.size || pair[1].size == stage.target.size) return pair;
  }
  if (memory.copies.size() == 4) {
    for (GlSurface& copy : memory.copies.front()) copy.destroy(stage.gl);
    memory.copies.pop_front();
  }
  return memory.copies.emplace_back();
}

void copy_target(const GlStage& stage, GlSurface& copy) {
  const Gl& gl = stage.gl;
  const Point size = stage.target.size;
  stage.allocated |= copy.size != size;
  copy.draw_on(gl, size);
  gl.BindFramebuffer(GL_FRAMEBUFFER, stage.target.framebuffer);
  gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, copy.framebuffer);
  gl.Scissor(0, 0, size.x, size.y);
  gl.BlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  gl.BindFramebuffer(GL_FRAMEBUFFER, stage.target.framebuffer);
}

}  // namespace

void ShaderEffect::draw(const GlStage& stage) const {
  if (job == Job::screen && source.empty()) return;
  GlMaterialMemory& memory = GlMaterialMemory::of(stage);
  UserProgram& program = program_for(job == Job::open_layer ? *closer : *this, stage, memory.programs);
  if (job == Job::sprites) {
    if (program.linked.program == 0) return stage.quads.draw(stage.gl, stage.run, stage.texture);
    const BoundShader bound(*this, stage, program);
    return stage.quads.draw(stage.gl, stage.run, stage.texture, &program.linked);
  }
  if (program.linked.program == 0) return;
  auto& [behind, shaded] = copies_for(stage, memory);
  if (job == Job::open_layer) {
    copy_target(stage, behind);
    stage.gl.ClearColor(0, 0, 0, 0);
    return stage.gl.Clear(GL_COLOR_BUFFER_BIT);
  }
  copy_target(stage, shaded);
  const BoundShader bound(*this, stage, program, behind.texture);
  stage.gl.BindTexture(GL_TEXTURE_2D, shaded.texture);
  memory.cover(stage);
}

}  // namespace reel::detail
