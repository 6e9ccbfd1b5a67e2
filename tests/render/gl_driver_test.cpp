// The GL renderer on drivers that fail, and the shaders that it gives them.
#include <reel/assets/library.hpp>

#include "core/log.hpp"
#include "rig.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

class GlDriver : public testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_GL();
    real = faulty = gl_functions();
    detail::Pack pack;
    pack.images["flag"] = detail::SpriteData::from_bitmap(from_text("rgb yw_ "));
    pack.images["wide"] = detail::SpriteData::from_bitmap(from_text(std::string(2997, 'w') + "bgr "));
    pack.files["own.glsl"] = "vec4 shade(vec2 pixel) { return sprite(size - pixel) * time; }";
    detail::install_assets(std::move(pack));
  }

  // What the window shows, with the bar on its right. The frame must be read back the same.
  std::string shown(detail::Renderer& renderer, Image image, std::string_view shader = {}) {
    Canvas canvas = list.begin({{3, 2}});
    canvas.draw(image, {3 - image_size(image).x, 0});
    canvas.set_shader(shader);
    renderer.render(list);
    std::string frame = to_text(renderer.pixels());
    renderer.present(gl_window, {0, 0, 3, 2});
    detail::Bitmap window = detail::Bitmap::blank({3, 2});
    for (const int y : {0, 1}) {
      real.ReadPixels(0, gl_window.y - 1 - y, 3, 1, detail::GL_RGBA, detail::GL_UNSIGNED_BYTE,
                      &window.at(0, y));
    }
    EXPECT_EQ(to_text(window), frame);
    return frame;
  }

  void expect_the_cpu_took_over(detail::Renderer& renderer, std::string_view reason) {
    EXPECT_EQ(shown(renderer, "wide"), "bgr ... ");
    EXPECT_EQ(shown(renderer, "flag"), "rgb yw. ");
    EXPECT_FALSE(renderer.draws_with_gl());
    ASSERT_EQ(log.lines.size(), 1U);
    EXPECT_TRUE(mentions(log.lines[0], {"CPU renderer", reason}));
    EXPECT_EQ(real.GetError(), detail::GL_NO_ERROR);
  }

  // Plain function pointers can reach only statics.
  static inline detail::Gl real;
  static inline unsigned error = 0;
  static inline std::vector<std::string> sources;

  detail::Gl faulty;
  detail::DrawList list;
  detail::LogCapture log;
};

TEST_F(GlDriver, ThatCompilesNoShaderLeavesTheDrawingToTheCpu) {
  faulty.CompileShader = [](unsigned) {};
  expect_the_cpu_took_over(*detail::make_gl_renderer(faulty), "does not compile");
}

TEST_F(GlDriver, ThatLinksNoShaderLeavesTheDrawingToTheCpu) {
  faulty.LinkProgram = [](unsigned) {};
  expect_the_cpu_took_over(*detail::make_gl_renderer(faulty), "does not link");
}

TEST_F(GlDriver, WhoseTexturesAreTooSmallLeavesTheDrawingToTheCpuFromThatFrameOn) {
  // The real driver refuses a width past its own limit.
  faulty.TexImage2D = [](unsigned target, int level, int kept, int width, int height, int border,
                         unsigned format, unsigned type, const void* pixels) {
    real.TexImage2D(target, level, kept, width > 2048 ? 1 << 20 : width, height, border, format, type,
                    pixels);
  };
  const auto renderer = detail::make_gl_renderer(faulty);
  EXPECT_EQ(shown(*renderer, "flag"), "rgb yw. ");
  EXPECT_TRUE(renderer->draws_with_gl());
  expect_the_cpu_took_over(*renderer, "too large");
}

TEST_F(GlDriver, ThatRunsOutOfMemoryLeavesTheDrawingToTheCpu) {
  faulty.GetError = [] { return error != 0 ? std::exchange(error, 0) : real.GetError(); };
  const auto renderer = detail::make_gl_renderer(faulty);
  EXPECT_EQ(shown(*renderer, "flag"), "rgb yw. ");
  EXPECT_TRUE(renderer->draws_with_gl());
  error = detail::GL_OUT_OF_MEMORY;
  expect_the_cpu_took_over(*renderer, "out of memory");
}

TEST_F(GlDriver, ThatRefusesAGamesShaderShowsAPlayerTheFrameWithoutIt) {
  const auto renderer = detail::make_gl_renderer(real, detail::BadShader::is_skipped);
  for (int frame = 0; frame < 2; ++frame) EXPECT_EQ(shown(*renderer, "flag", "nonsense"), "rgb yw. ");
  EXPECT_TRUE(renderer->draws_with_gl());
  ASSERT_EQ(log.lines.size(), 1U);
  EXPECT_TRUE(mentions(log.lines[0], {"skipping", "does not compile"}));
  EXPECT_EQ(real.GetError(), detail::GL_NO_ERROR);
}

TEST_F(GlDriver, IsGivenOnlyShadersThatGlslangAcceptsAndNoFlatVaryings) {
  if (run_tool({"glslangValidator", "--version"}).status != 0) GTEST_SKIP() << "install glslang-tools";
  sources.clear();
  faulty.ShaderSource = [](unsigned shader, int count, const char* const* text, const int* lengths) {
    sources.emplace_back(*text);
    real.ShaderSource(shader, count, text, lengths);
  };
  for (const bool desktop : {false, true}) {
    faulty.desktop = desktop;
    // This driver may know only one of the dialects, and need not compile the other.
    faulty.GetShaderiv = faulty.GetProgramiv = [](unsigned, unsigned, int* status) { *status = 1; };
    faulty.GetError = [] { return detail::GL_NO_ERROR; };
    faulty.GetActiveUniform = [](unsigned, unsigned, int, int*, int*, unsigned*, char*) {};
    Canvas canvas = list.begin({{3, 2}});
    canvas.set_shader("vec4 shade(vec2 pixel) { return screen(size - pixel) * time + values; }");
    canvas.set_layer_shader(0, "own.glsl");
    canvas.set_sprite_shader("own.glsl");
    canvas.draw(canvas.render({1, 1}, [](Canvas&) {}), {}, {}, {.outline = colors::red});
    detail::make_gl_renderer(faulty)->render(list);
  }
  while (real.GetError() != detail::GL_NO_ERROR) continue;
  // Seven programs for quads, one for materials and three of the game's, of two stages in two dialects.
  ASSERT_GE(sources.size(), 11U * 2 * 2);
  const TempFolder folder;
  for (std::size_t first = 0; first < sources.size(); first += 2) {
    const std::string both = sources[first] + sources[first + 1];
    const Outcome outcome = run_tool({"glslangValidator", "-l", folder.write("shader.vert", sources[first]),
                                      folder.write("shader.frag", sources[first + 1])});
    EXPECT_EQ(outcome.status, 0) << outcome.out << both;
    EXPECT_EQ(both.find("flat "), std::string::npos);
  }
}

}  // namespace
}  // namespace reel::test
