// A game's own shaders, on sprites and layers.
#include "../render/rig.hpp"
#include "core/log.hpp"
#include "draw/recorder.hpp"
#include "render/gl/shader_text.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

constexpr std::string_view mirror_source =
    "vec4 shade(vec2 pixel) { return sprite(vec2(size.x - pixel.x, pixel.y)); }";

void install_shader(std::string_view source) {
  detail::Pack pack;
  pack.images["flag"] = detail::SpriteData::from_bitmap(from_text("rgb yw_ "));
  pack.images["pair"] = detail::SpriteData::from_bitmap(from_text("gb "));
  pack.images["trimmed"] = detail::SpriteData::from_bitmap(from_text("r "));
  pack.images["trimmed"].frames[0].size = {3, 1};
  pack.files["own.glsl"] = source;
  pack.files["mirror.glsl"] = mirror_source;
  detail::install_assets(std::move(pack));
}

class GlShader : public testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_GL();
    driver = gl_functions();
    renderer = detail::make_gl_renderer(driver);
    install_shader(mirror_source);
  }
  void TearDown() override {
    if (IsSkipped()) return;
    EXPECT_EQ(driver.GetError(), detail::GL_NO_ERROR);
    EXPECT_TRUE(renderer->draws_with_gl());
  }

  std::string shown(const detail::FrameSetup& setup, detail::Painter draw) {
    Canvas canvas = list.begin(setup);
    draw(canvas);
    renderer->render(list);
    return to_text(renderer->pixels());
  }
  std::string flag_with(std::initializer_list<ShaderValue> values = {}) {
    return shown({.size = {3, 2}, .tick = 60}, [&](Canvas& canvas) {
      canvas.set_sprite_shader("own.glsl", values);
      canvas.draw("flag");
    });
  }

  detail::Gl driver;
  detail::DrawList list;
  std::unique_ptr<detail::Renderer> renderer;
  detail::LogCapture log;
};

TEST_F(GlShader, OnSpritesSeesEachOnesOwnPixelsUntilItsScopeEnds) {
  EXPECT_EQ(shown({{9, 2}},
                  [](Canvas& canvas) {
                    {
                      const auto scope = canvas.scope();
                      canvas.set_sprite_shader("mirror.glsl");
                      canvas.draw("flag");
                      canvas.draw("pair", {3, 0}, {.tint = rgb(0x00ff00)});
                      canvas.draw("trimmed", {3, 1});
                      canvas.rectangle({5, 0, 1, 1}, colors::white);
                    }
                    canvas.draw("flag", {6, 0});
                  }),
            "bgr.gwrgb .wy..ryw. ");
}

TEST_F(GlShader, OnTheScreenTakesNamedValuesAndSeesTheFinishedFrame) {
  install_shader(
      "uniform vec4 floor_color;\n"
      "vec4 shade(vec2 pixel) { return pixel.y > 1.0 ? floor_color : screen(vec2(size.x - pixel.x, "
      "pixel.y)); }");
  for (const bool taken_back : {false, true}) {
    EXPECT_EQ(shown({{3, 2}},
                    [&](Canvas& canvas) {
                      canvas.set_screen_shader("own.glsl", {{"floor_color", rgb(0x00ff00)}});
                      canvas.draw("flag");
                      if (taken_back) canvas.set_screen_shader({});
                    }),
              taken_back ? "rgb yw. " : "bgr ggg ");
  }
}

TEST_F(GlShader, OnSpritesReadsNothingOfTheirNeighboursAndFollowsAMaterial) {
  install_shader("vec4 shade(vec2 pixel) { return sprite(pixel + vec2(1, 0)); }");
  EXPECT_EQ(shown({{3, 1}},
                  [](Canvas& canvas) {
                    canvas.set_sprite_shader("own.glsl");
                    canvas.draw("flag", {}, {.source = {0, 0, 2, 1}});
                  }),
            "g.. ");
  EXPECT_EQ(shown({{4, 1}},
                  [](Canvas& canvas) {
                    canvas.set_sprite_shader("mirror.glsl");
                    canvas.draw("pair", {1, 0}, {}, {.outline = colors::white});
                  }),
            "wbgw ");
}

TEST_F(GlShader, GetsEachKindOfValueByNameAndZeroForTheRest) {
  install_shader(R"(
uniform float one; uniform vec2 two; uniform vec3 three; uniform vec4 four;
uniform int whole; uniform bool yes; uniform vec2 list[3];
vec4 shade(vec2 pixel) {
  vec3 all[6] = vec3[](vec3(one * time, two), three, four.rgb, vec3(whole - 6, yes, 0), vec3(list[1], list[2].x), vec3(0));
  return vec4(all[int(pixel.x) + 3 * int(pixel.y)], 1);
})");
  const std::array<float, 4> points{0, 0, 0, 1};
  EXPECT_EQ(flag_with({{"one", 1.0f},
                       {"two", Vec2{1, 0}},
                       {"three", rgb(0x0000ff)},
                       {"four", colors::white},
                       {"whole", 7},
                       {"yes", true},
                       {"list", points}}),
            "ybw yg. ");
  EXPECT_EQ(flag_with(), "... ... ");
  EXPECT_TRUE(log.lines.empty());
}

TEST_F(GlShader, ReadsAnImageThatRepeatsAndAPicture) {
  install_shader(R"(uniform sampler2D tile, made;
vec4 shade(vec2 pixel) {
  vec2 middle = floor(pixel) + .5;
  return pixel.y < 1. ? texture(tile, middle / 2.) : texture(made, middle / vec2(3, 2));
})");
  EXPECT_EQ(
      shown({{3, 2}},
            [](Canvas& canvas) {
              const Picture made = canvas.render({3, 2}, [](Canvas& target) { target.draw("flag", {0, 1}); });
              canvas.set_sprite_shader("own.glsl", {{"tile", "pair"}, {"made", made}});
              canvas.draw("flag");
            }),
      "gbg rgb ");
}

TEST_F(GlShader, KeepsEachSpritesValuesThroughSortingAndBatchesEqualOnes) {
  install_shader("uniform vec4 paint; vec4 shade(vec2 pixel) { return paint; }");
  EXPECT_EQ(
      shown({{8, 1}},
            [](Canvas& canvas) {
              for (const int x : {0, 2, 4, 6}) {
                canvas.set_layer(x < 6 ? 1 : 0);
                canvas.set_sprite_shader("own.glsl", {{"paint", x < 6 ? rgb(0xff0000) : colors::white}});
                canvas.draw("pair", {x, 0});
              }
            }),
      "rrrrrrww ");
  EXPECT_EQ(list.finish().screen.runs.size(), 2U);
}

constexpr auto draw_three_layers = [](Canvas& canvas) {
  canvas.set_layer(1);
  canvas.rectangle({1, 0, 1, 1}, colors::white);
  canvas.set_layer(0, Order::by_y);
  canvas.draw("pair");
  canvas.set_layer_shader(0, "mirror.glsl");
  canvas.rectangle({2, 0, 1, 1}, rgb(0xffff00));
  canvas.set_layer(-1);
  canvas.rectangle({0, 0, 4, 1}, rgb(0xff0000));
};

TEST_F(GlShader, OnALayerSeesThatLayerAloneAndKeepsItsPlace) {
  EXPECT_EQ(shown({{6, 1}}, draw_three_layers), "rwrybg ");
  EXPECT_EQ(shown({.size = {6, 1}, .resolution = {12, 2}}, draw_three_layers), "rrwwrryybbgg rrwwrryybbgg ");
  EXPECT_EQ(shown({{6, 1}},
                  [](Canvas& canvas) {
                    canvas.draw(canvas.render({6, 1}, draw_three_layers));
                    canvas.set_layer_shader(-1, "mirror.glsl");
                    canvas.set_layer_shader(0, "own.glsl");
                    canvas.set_layer_shader(0, "mirror.glsl");
                  }),
            "gbyrwr ");
}

TEST_F(GlShader, IsReloadedAndKeepsTheLastGoodOneThroughAMistake) {
  EXPECT_EQ(flag_with(), "bgr .wy ");
  install_shader("vec4 shade(vec2 pixel) {\n\n  return oops;\n}");
  for (int frame = 0; frame < 2; ++frame) EXPECT_EQ(flag_with(), "bgr .wy ");
  ASSERT_EQ(log.lines.size(), 1U);
  EXPECT_TRUE(mentions(log.lines[0], {"own.glsl:3:", "oops"}));
  install_shader("vec4 shade(vec2 pixel) { return vec4(0, 1, 0, 1); }");
  EXPECT_EQ(flag_with(), "ggg ggg ");
}

TEST_F(GlShader, ThatNeverCompiledIsAnErrorWithItsLineOrElseIsDrawnPlain) {
  install_shader(
      "\xEF\xBB\xBF#version 300 es\r\n// Déjà vu\r\nvec4 shade(vec2 pixel) {\r\n  return tint;\r\n}");
  EXPECT_TRUE(mentions(error_of([&] { flag_with(); }), {"own.glsl:4:", "tint"}));
  install_shader("void main() {}");
  EXPECT_TRUE(mentions(error_of([&] { flag_with(); }), {"own.glsl", "vec4 shade(vec2 pixel)"}));

  renderer = detail::make_gl_renderer(driver, detail::BadShader::is_skipped);
  for (int frame = 0; frame < 2; ++frame) EXPECT_EQ(flag_with(), "rgb yw. ");
  EXPECT_EQ(log.lines.size(), 1U);
  EXPECT_EQ(shown({{3, 2}},
                  [](Canvas& canvas) {
                    canvas.set_layer_shader(0, "own.glsl");
                    canvas.draw("flag");
                  }),
            "rgb yw. ");
}

TEST_F(GlShader, WarnsOnceOfAMisspeltOrUnfitValueButNotOfAnUnusedOne) {
  install_shader(
      "uniform vec2 shift; uniform float unused; vec4 shade(vec2 p) { return sprite(p + shift); }");
  for (int frame = 0; frame < 2; ++frame)
    EXPECT_EQ(flag_with({{"shift", 1}, {"shiftt", 1}, {"unused", 1}}), "rgb yw. ");
  ASSERT_EQ(log.lines.size(), 2U);
  EXPECT_TRUE(mentions(log.lines[0], {"own.glsl", "'shift'", "2 numbers"}));
  EXPECT_TRUE(mentions(log.lines[1], {"own.glsl", "no uniform named 'shiftt'"}));
}

TEST_F(GlShader, ComesBackAfterTheContextIsLost) {
  EXPECT_EQ(shown({{6, 1}}, draw_three_layers), "rwrybg ");
  for (unsigned name = 1; name < 1000; ++name) {
    driver.DeleteTextures(1, &name);
    if (driver.IsProgram(name)) driver.DeleteProgram(name);
  }
  renderer->context_lost();
  EXPECT_EQ(shown({{6, 1}}, draw_three_layers), "rwrybg ");
}

TEST(CpuShader, IsSkippedWithOneNotice) {
  install_shader(mirror_source);
  const detail::LogCapture log;
  const auto renderer = detail::make_cpu_renderer(1);
  detail::DrawList list;
  for (int frame = 0; frame < 2; ++frame) {
    Canvas canvas = list.begin({{6, 1}});
    canvas.set_sprite_shader("own.glsl", {{"tile", "pair"}});
    draw_three_layers(canvas);
    renderer->render(list);
    EXPECT_EQ(to_text(renderer->pixels()), "gwyr.. ");
  }
  ASSERT_EQ(log.lines.size(), 1U);
  EXPECT_TRUE(mentions(log.lines[0], {"CPU renderer", "shader"}));
}

TEST(ShaderMessages, NameTheFileAndLineWhicheverDriverWroteThem) {
  const auto named = [](std::string_view log) { return detail::with_file_and_line(log, "a.glsl"); };
  EXPECT_EQ(named("0:10(5): error: `x' undeclared\n"), "a.glsl:10: error: `x' undeclared");
  EXPECT_EQ(named("ERROR: 0:20: 'x' : undeclared\nERROR: 0:21: '=' : no\n"),
            "ERROR: a.glsl:20: 'x' : undeclared\nERROR: a.glsl:21: '=' : no");
  EXPECT_EQ(named("0(30) : error C1008: undefined"), "a.glsl:30: error C1008: undefined");
  EXPECT_EQ(named("error C5010: too many"), "error C5010: too many");
}

}  // namespace
}  // namespace reel::test
