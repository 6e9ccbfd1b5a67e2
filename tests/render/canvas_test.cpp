#include <limits>
#include <reel/sim/animator.hpp>

#include "core/log.hpp"
#include "rig.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);
constexpr Color blue = rgb(0x0000ff);

ON_EACH_RENDERER(Drawing);

// The flag is  rgb
//              yw_
TEST_P(Drawing, AnImageLandsWithItsTopLeftAtThePositionAndIsCutByTheEdges) {
  EXPECT_EQ(text_of({5, 3}, [](Canvas& on) { on.draw("flag", {1, 1}); }), "..... .rgb. .yw.. ");
  EXPECT_EQ(text_of({3, 2}, [](Canvas& on) { on.draw("flag", {-1, -1}); }), "w.. ... ");
  EXPECT_EQ(text_of({3, 2}, [](Canvas& on) { on.draw("flag", {1.5, 0.4}); }), "..r ..y ");
}

TEST_P(Drawing, FlipsTurnsAndScalesMoveWholePixels) {
  const auto flag = [&](Point size, Point at, const DrawOptions& options) {
    return text_of(size, [&](Canvas& on) { on.draw("flag", at, options); });
  };
  EXPECT_EQ(flag({3, 2}, {}, {.flip_x = true}), "bgr .wy ");
  EXPECT_EQ(flag({3, 2}, {}, {.flip_y = true}), "yw. rgb ");
  EXPECT_EQ(flag({2, 3}, {}, {.flip_diagonal = true}), "ry gw b. ");
  EXPECT_EQ(flag({2, 3}, {}, {.flip_x = true, .flip_diagonal = true}), "yr wg .b ");
  EXPECT_EQ(flag({2, 3}, {2, 0}, {.angle = pi / 2, .pivot = Vec2{}}), "yr wg .b ");
  EXPECT_EQ(flag({3, 2}, {}, {.angle = -3 * pi}), ".wy bgr ");
  EXPECT_EQ(flag({3, 2}, {}, {.scale = {-1, 1}}), "bgr .wy ");
  EXPECT_EQ(flag({3, 4}, {0, 1}, {.scale = {1, 2}}), "rgb rgb yw. yw. ");
  EXPECT_EQ(flag({6, 2}, {}, {.size = {6, 2}}), "rrggbb yyww.. ");
  EXPECT_EQ(flag({3, 2}, {}, {.source = {1, 0, 1, 2}}), "g.. w.. ");
  EXPECT_EQ(flag({2, 1}, {}, {.frame = 4, .frame_size = {1, 1}}), "w. ");
}

TEST_P(Drawing, AnglesGoClockwiseAboutThePivot) {
  add_image("hand", "r ");
  const auto& picture = paint({{60, 60}}, [](Canvas& on) {
    on.draw("hand", {10, 8}, {.size = {50, 4}, .angle = pi / 6, .pivot = Vec2{0, 2}});
  });
  EXPECT_EQ(picture.at(10 + 41, 10 + 24), 0xff0000ff);  // 48 pixels along.
  EXPECT_EQ(picture.at(10 + 45, 10 + 26), 0xff000000);  // 52 pixels along.
  EXPECT_NEAR(std::count(picture.pixels.begin(), picture.pixels.end(), 0xff0000ff), 200, 4);
}

TEST_P(Drawing, ColorsFollowTheirFormulas) {
  const auto mixed = [&](const DrawOptions& options, std::uint32_t expected) {
    const Grid<Color> pixel({1, 1}, {200, 100, 40});
    const auto& picture =
        paint({{1, 1}, {100, 200, 0}}, [&](Canvas& on) { on.draw(on.picture(pixel), {}, options); });
    return apart(picture.at(0, 0), detail::premultiply(rgb(expected)));
  };
  EXPECT_LE(mixed({.tint = {255, 0, 128}}, 0xc80014), 1);
  EXPECT_LE(mixed({.alpha = 0.5f}, 0x969614), 1);
  EXPECT_LE(mixed({.flash = blue}, 0x0000ff), 1);
  EXPECT_LE(mixed({.flash = colors::white.faded(0.2f)}, 0xd38353), 1);
  EXPECT_LE(mixed({.blend = Blend::add}, 0xffff28), 1);
  EXPECT_LE(mixed({.alpha = 0.25f, .blend = Blend::add}, 0x96e10a), 1);
  EXPECT_LE(mixed({.blend = Blend::multiply}, 0x4e4e00), 1);
  EXPECT_EQ(text_of({3, 2}, [](Canvas& on) { on.draw("flag", {}, {.flash = red}); }), "rrr rr. ");
}

TEST_P(Drawing, SmoothSamplingBlendsNeighboursButNothingOutsideTheSource) {
  add_image("ramp", "rrrr r.wr rrrr ");
  const auto& picture = paint({{4, 2}}, [](Canvas& on) {
    on.draw("ramp", {}, {.source = {1, 1, 2, 1}, .size = {4, 2}, .sampling = Sampling::smooth});
  });
  const std::array<detail::Pixel, 4> expected{0xff000000, 0xff404040, 0xffbfbfbf, 0xffffffff};
  for (const Point at : cells({0, 0, 4, 2})) EXPECT_LE(apart(picture.at(at.x, at.y), expected[at.x]), 1);
}

TEST_P(Drawing, ATrimmedFrameGivesThePixelsOfTheUntrimmedOne) {
  add_image("whole", "______ _rgb__ _yw___ ______ ______ ");
  add_image("trimmed", {from_text("wwwww wwrgb wwyw_ "),
                        {{.source = {0, 0, 1, 1}, .size = {1, 1}},
                         {.source = {2, 1, 3, 2}, .offset = {1, 1}, .size = {6, 5}}}});
  for (int variant = 0; variant < 64; ++variant) {
    const DrawOptions options{.angle = static_cast<float>(variant >> 4) * pi / 2,
                              .scale = variant & 8 ? Vec2{3, 2} : Vec2{1, 1},
                              .flip_x = (variant & 1) != 0,
                              .flip_y = (variant & 2) != 0,
                              .flip_diagonal = (variant & 4) != 0};
    EXPECT_EQ(text_of({20, 20},
                      [&](Canvas& on) {
                        on.draw(frame_of(Image("trimmed"), 1), {7, 7}, options);
                      }),
              text_of({20, 20},
                      [&](Canvas& on) {
                        on.draw("whole", {7, 7}, options);
                      }))
        << variant;
  }
}

TEST_P(Drawing, AnAnimatorShowsItsFrameAndAnEmptyOneNothing) {
  constexpr Clip clip{.sheet = "flag", .frame = {1, 2}};
  Animator animator;
  EXPECT_EQ(text_of({1, 2}, [&](Canvas& on) { on.draw(animator, {}); }), ". . ");
  animator.show(clip, 1);
  EXPECT_EQ(text_of({1, 2}, [&](Canvas& on) { on.draw(animator, {}); }), "g w ");
}

TEST_P(Drawing, ShapesCoverThePixelsWhoseMiddlesTheyHold) {
  EXPECT_EQ(text_of({5, 4}, [](Canvas& on) { on.rectangle({1, 1, 3, 2}, red); }), "..... .rrr. .rrr. ..... ");
  EXPECT_EQ(text_of({4, 3},
                    [](Canvas& on) {
                      on.rectangle({0, 0, 4, 3}, red, {.outline = 1});
                    }),
            "rrrr r..r rrrr ");
  EXPECT_EQ(text_of({4, 4},
                    [](Canvas& on) {
                      on.rectangle({0, 1, 4, 2}, red, {.angle = pi / 2});
                    }),
            ".rr. .rr. .rr. .rr. ");
  EXPECT_EQ(text_of({4, 4}, [](Canvas& on) { on.circle({2, 2}, 2, red); }), ".rr. rrrr rrrr .rr. ");
  EXPECT_EQ(text_of({4, 4},
                    [](Canvas& on) {
                      on.circle({2, 2}, 2, red, {.outline = 1});
                    }),
            ".rr. r..r r..r .rr. ");
  EXPECT_EQ(text_of({6, 3}, [](Canvas& on) { on.line({5, 2}, {0, 0}, red); }), "rr.... ..rr.. ....rr ");
  EXPECT_EQ(text_of({4, 3},
                    [](Canvas& on) {
                      on.line({2, 0}, {2, 3}, red, {.width = 2});
                    }),
            ".rr. .rr. .rr. ");
  const std::vector<Vec2> cup{{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 0}, {4, 0}, {4, 3}, {0, 3}};
  EXPECT_EQ(text_of({5, 3}, [&](Canvas& on) { on.polygon({1, 0}, cup, red); }), ".r..r .r..r .rrrr ");
  const std::vector<Vec2> wedge{{0, 0}, {3, 3}, {0, 3}};
  EXPECT_EQ(text_of({4, 4}, [&](Canvas& on) { on.polygon({}, wedge, red, {.outline = 1}); }),
            "r... rr.. r.r. rrrr ");
}

TEST_P(Drawing, ATranslucentShapeCoversNoPixelTwice) {
  const Color glass = red.faded(0.5f);
  const auto& picture = paint({{150, 50}}, [&](Canvas& on) {
    on.polygon({25, 25}, {{-20, -18}, {20, 15}, {17, -19}, {-15, 20}}, glass, {.outline = 5});
    on.rectangle({60, 12, 30, 24}, glass, {.outline = 4, .angle = 0.4f});
    on.ellipse({125, 25}, {22, 11}, glass, {.outline = 3, .angle = 1});
  });
  const auto count = [&](detail::Pixel of) {
    return std::count(picture.pixels.begin(), picture.pixels.end(), of);
  };
  EXPECT_GT(count(0xff000080), 1000);
  EXPECT_EQ(count(0xff000080) + count(0xff000000), 150 * 50);
  EXPECT_EQ(picture.at(75, 24), 0xff000000);
  EXPECT_EQ(picture.at(125, 25), 0xff000000);
}

TEST_P(Drawing, HigherLayersAreInFrontAndCallsKeepTheirOrderWithinOne) {
  const auto layers = [](Canvas& on) {
    on.set_layer(300);
    on.rectangle({0, 0, 1, 1}, colors::white);
    on.set_layer(0);
    on.rectangle({0, 0, 3, 1}, green);
    on.set_layer(-1);
    on.fill(blue);
    on.set_layer(0);
    on.rectangle({0, 0, 2, 1}, red);
  };
  EXPECT_EQ(text_of({4, 1}, layers), "wrgb ");
}

TEST_P(Drawing, InALayerOrderedByYTheLowerBottomEdgeIsInFront) {
  add_image("post", "w w w ");
  const auto posts = [](Canvas& on) {
    on.set_layer(0, Order::by_y);
    on.draw("post", {0, 1}, {.tint = red});
    on.draw("post", {0, 0}, {.tint = green});
    on.draw("post", {1, 1}, {.tint = red, .sort_y = -5});
    on.draw("post", {1, 0}, {.tint = green});
    on.draw("post", {2, 0}, {.tint = green});
    on.set_sort_y(1);
    on.rectangle({2, 0, 1, 4}, red);
    on.rectangle({2, 3, 1, 0.9}, blue);
  };
  EXPECT_EQ(text_of({3, 4}, posts), "ggg rgg rgg rrb ");
}

struct Inset {
  void draw(Canvas& canvas, Color color) const {
    canvas.clip({1, 0, 9, 1});
    canvas.clip({-5, 0, 8, 1});
    canvas.set_layer(1);
    canvas.fill(color);
  }
};

TEST_P(Drawing, ClipsNestAndEndWithTheirScope) {
  const auto clipped = [](Canvas& on) {
    on.draw(Inset{}, red);
    on.fill(green);
    const auto scope = on.scope();
    on.clip({20, 20, 5, 5});
    on.fill(blue);
    on.draw("flag", {-1, -1});
  };
  EXPECT_EQ(text_of({4, 1}, clipped), "grrg ");
}

TEST_P(Drawing, RenderTargetsAndPicturesKeepTheirClearPartsAndNest) {
  Grid<Color> pixels({2, 1}, colors::clear);
  const auto nested = [&](Canvas& on) {
    const Picture outer = on.render({4, 2}, [&](Canvas& target) {
      target.draw(target.render({3, 2}, [](Canvas& inner) { inner.draw("flag"); }), {}, {.flip_x = true});
      target.draw(target.picture(pixels), {2, 1});
    });
    on.fill(green);
    on.draw(outer, {1, 0});
  };
  EXPECT_EQ(text_of({5, 2}, nested), "gbgrg ggwyg ");
  pixels[{1, 0}] = red;
  EXPECT_EQ(text_of({5, 2}, nested), "gbgrg ggwyr ");
}

TEST_P(Drawing, NumbersThatMeanNothingDrawNothing) {
  for (const float bad :
       {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity(), 1e30f}) {
    const auto nonsense = [&](Canvas& on) {
      on.draw("flag", {bad, 0});
      on.draw("flag", {0, -bad}, {.angle = 1});
      on.draw("flag", {}, {.scale = {bad, bad}});
      on.draw("flag", {50, 50}, {.angle = bad});
      on.draw("flag", {}, {.scale = {0, 0}});
      on.rectangle({bad, 0, 1, 1}, red);
      on.circle({0, bad}, 2, red);
      on.line({bad, 0}, {bad, 1}, red);
      on.polygon({bad, bad}, {{0, 0}, {5, 0}, {0, 5}}, red);
    };
    EXPECT_EQ(text_of({3, 2}, nonsense), "... ... ") << bad;
  }
}

TEST_P(Drawing, ImagesOfEverySizeAreFoundOnAnyPageOfTheAtlas) {
  detail::Pack pack;
  const std::array<Point, 7> sizes{
      {{1000, 1000}, {1024, 900}, {3000, 2}, {1000, 1000}, {900, 1024}, {1000, 1000}, {1, 1}}};
  for (int index = 0; index < 7; ++index) {
    detail::Bitmap bitmap = detail::Bitmap::blank(sizes[index]);
    bitmap.pixels.back() = from_text("rgbywrg ").pixels[index];
    pack.images[concat(index)] = detail::SpriteData::from_bitmap(std::move(bitmap));
  }
  EXPECT_EQ(text_of({1, 1}, [](Canvas& on) { on.draw("flag"); }), "r ");
  detail::install_assets(std::move(pack));
  const auto last_pixels = [&](Canvas& on) {
    for (int index = 0; index < 7; ++index) on.draw(Image(concat(index)), Point{index + 1, 1} - sizes[index]);
  };
  EXPECT_EQ(text_of({7, 1}, last_pixels), "rgbywrg ");
}

TEST_P(Drawing, AMisspeltImageOrAMissingFrameIsNamed) {
  Canvas canvas = list.begin({{4, 4}});
  EXPECT_TRUE(mentions(error_of([&] { canvas.draw("flog"); }), {"flog", "flag"}));
  EXPECT_TRUE(mentions(error_of([&] { canvas.draw(Image{}); }), {"missing"}));
  EXPECT_TRUE(mentions(error_of([&] {
                         canvas.draw("flag", {}, {.frame = 3, .frame_size = {1, 2}});
                       }),
                       {"flag", "frame 3"}));
}

TEST(CpuRenderer, SkipsAShaderWithOneNotice) {
  const detail::LogCapture log;
  detail::DrawList list;
  const auto renderer = detail::make_cpu_renderer(1);
  for (int frame = 0; frame < 3; ++frame) {
    list.begin({{1, 1}, red}).set_shader("vec4 shade(vec2 pixel) { return vec4(1); }");
    renderer->render(list);
  }
  EXPECT_EQ(to_text(renderer->pixels()), "r ");
  ASSERT_EQ(log.lines.size(), 1U);
  EXPECT_TRUE(mentions(log.lines[0], {"shader", "--renderer gl"}));
}

}  // namespace
}  // namespace reel::test
