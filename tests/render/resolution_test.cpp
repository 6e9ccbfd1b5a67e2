// A canvas with more pixels than the game, and what is drawn smoothly.
#include <algorithm>
#include <reel/draw/text.hpp>

#include "draw/resample.hpp"
#include "os/files.hpp"
#include "rig.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

using detail::Bitmap;

ON_EACH_RENDERER(Finer);

// How many pixels' worth of white a picture on black holds in its red channel.
double red_area(const Bitmap& picture) {
  double sum = 0;
  for (const detail::Pixel pixel : picture.pixels) sum += (pixel & 255) / 255.0;
  return sum;
}

Rect lit_part(const Bitmap& picture) {
  Point from{picture.width, picture.height};
  Point to;
  for (const Point at : cells({0, 0, picture.width, picture.height})) {
    if ((picture.at(at.x, at.y) & 255) < 64) continue;
    from = {std::min(from.x, at.x), std::min(from.y, at.y)};
    to = {std::max(to.x, at.x + 1), std::max(to.y, at.y + 1)};
  }
  return {from.x, from.y, to.x - from.x, to.y - from.y};
}

TEST_P(Finer, PositionsViewsAndClipsStayInGamePixels) {
  add_image("dot", "rg ");
  const Bitmap& frame = paint({.size = {4, 2}, .resolution = {8, 4}}, [](Canvas& canvas) {
    EXPECT_EQ(canvas.size(), (Point{4, 2}));
    EXPECT_EQ(canvas.pixel_ratio(), 2);
    EXPECT_EQ(canvas.visible(), (Box{0, 0, 4, 2}));
    canvas.draw("dot", {0.5f, 0});
    canvas.set_view({.center = {11, 10.5f}, .viewport = {2, 1, 2, 1}});
    EXPECT_EQ(canvas.view().zoom, 1);
    canvas.clip({10, 10, 1.5f, 0.5f});
    canvas.fill(colors::white);
  });
  EXPECT_EQ(to_text(frame), ".rrgg... .rrgg... ....www. ........ ");
}

TEST_P(Finer, APixelLayerKeepsItsWorldOnWholePixelsAndMovesByRealOnes) {
  for (int quarters = 0; quarters <= 8; ++quarters) {
    const View view{.center = {4 + static_cast<float>(quarters) / 4, 1}};
    const Bitmap& frame = paint({.size = {8, 2}, .resolution = {32, 8}}, [&](Canvas& canvas) {
      canvas.pixel_layer(view, [](Canvas& world) {
        EXPECT_EQ(world.pixel_ratio(), 1);
        world.rectangle({3.3f, 0, 1, 1}, colors::white);
      });
    });
    EXPECT_EQ(lit_part(frame), (Rect{12 - quarters, 0, 4, 4})) << quarters;
  }
}

TEST_P(Finer, APixelLayerLeavesNoGapAtItsEdgesAtAnyDensity) {
  for (const Point resolution : {Point{20, 10}, {25, 13}, {49, 25}, {60, 30}, {15, 8}}) {
    for (const float x : {0.0f, 0.3f, 0.49f, 0.51f, 0.8f}) {
      const Bitmap& frame = paint({.size = {20, 10}, .resolution = resolution}, [&](Canvas& canvas) {
        canvas.pixel_layer({.center = {x, x}}, [](Canvas& world) { world.fill(colors::white); });
      });
      EXPECT_EQ(red_area(frame), resolution.x * resolution.y) << resolution.x << " " << x;
    }
  }
}

TEST_P(Finer, APixelLayersPixelsAreEvenAndSharpAtAFractionalDensity) {
  for (int column = 2; column < 12; ++column) {
    const Bitmap& frame = paint({.size = {20, 10}, .resolution = {72, 36}}, [&](Canvas& canvas) {
      canvas.pixel_layer({.center = {10, 5}}, [&](Canvas& world) {
        world.rectangle({column, -1, 1, 12}, colors::white);
      });
    });
    EXPECT_NEAR(red_area(frame) / 36, 3.6, 0.15) << column;
    const auto row = frame.pixels.begin();
    EXPECT_LE(std::count_if(row, row + 72,
                            [](detail::Pixel pixel) { return (pixel & 255) > 3 && (pixel & 255) < 252; }),
              2);
  }
}

TEST_P(Finer, SmallTextIsShapedAtItsRealSizeWithinTheBoxThatTextSizeGives) {
  detail::install_assets(
      {.files = {{"round.ttf", detail::read_file(source_path("examples/assets/round.ttf"))}}});
  const TextStyle small{.font = Font("round.ttf"), .size = 6, .wrap = 34};
  const auto write = [&](std::string_view text, const TextStyle& style) {
    return paint({.size = {40, 20}, .resolution = {320, 160}}, [&](Canvas& canvas) {
      canvas.text(text, {0, 0}, style);
    });
  };
  const Vec2 box = text_size("Hammer and nail", small) * 8;
  const Rect ink = lit_part(write("Hammer and nail", small));
  EXPECT_NEAR(ink.right(), box.x, 8);
  EXPECT_NEAR(ink.bottom(), box.y, 24);
  // The pen is 0.084 em wide, which is half a game pixel.
  EXPECT_NEAR(lit_part(write("l", small)).width, 0.084 * 6 * 8, 1);

  const Rect blocks = lit_part(paint({{40, 20}}, [](Canvas& canvas) { canvas.text("Hi", {0, 0}); }));
  EXPECT_EQ(lit_part(write("Hi", {})),
            (Rect{blocks.x * 8, blocks.y * 8, blocks.width * 8, blocks.height * 8}));
}

TEST_P(Finer, SmoothShapesCoverTheirTrueArea) {
  const auto area_of = [&](const detail::Painter& draw) {
    const Bitmap& frame = paint({{64, 64}}, [&](Canvas& canvas) {
      canvas.set_smooth();
      draw(canvas);
    });
    EXPECT_TRUE(std::any_of(frame.pixels.begin(), frame.pixels.end(),
                            [](detail::Pixel pixel) { return (pixel & 255) % 255 != 0; }));
    return red_area(frame);
  };
  const Position middle{32, 32};
  EXPECT_NEAR(area_of([&](Canvas& canvas) { canvas.circle(middle, 20.3f, colors::white); }), pi * 20.3 * 20.3,
              4);
  EXPECT_NEAR(area_of([&](Canvas& canvas) { canvas.circle(middle, 20, colors::white, {.outline = 3}); }),
              pi * (400 - 289), 2);
  EXPECT_NEAR(area_of([&](Canvas& canvas) { canvas.circle({0, 0}, 20, colors::white); }), pi * 100, 1.5);
  EXPECT_NEAR(area_of([&](Canvas& canvas) {
                canvas.rectangle({20, 20}, {21, 13}, colors::white, {.angle = 0.4f});
              }),
              21 * 13, 1);
  EXPECT_NEAR(area_of([&](Canvas& canvas) {
                canvas.polygon(middle, {{0, 0}, {20.5f, 3}, {0, 17}}, colors::white.faded(0.5f));
              }),
              20.5 * 17 / 4, 1);
  EXPECT_NEAR(area_of([&](Canvas& canvas) { canvas.line({5, 5}, {45, 35}, colors::white); }), 50, 0.5);
}

TEST_P(Finer, AShrunkenFrameIsItsOwnAverageWithNothingOfItsNeighbour) {
  Bitmap sheet = Bitmap::blank({128, 64});
  for (const Point at : cells({0, 0, 128, 64})) {
    sheet.at(at.x, at.y) = at.x >= 64 ? 0xff00ff00 : at.x % 4 == 0 ? 0xff0000ff : 0xff000000;
  }
  add_image("sheet", detail::SpriteData::from_bitmap(sheet));
  for (const int side : {3, 4, 7, 8, 13}) {
    const Bitmap& frame = paint({{side, side}}, [&](Canvas& canvas) {
      canvas.set_smooth();
      canvas.draw("sheet", {}, {.frame_size = {64, 64}, .size = {side, side}});
    });
    for (const detail::Pixel pixel : frame.pixels) ASSERT_LE(apart(pixel, 0xff000040), 1) << side;
  }
}

TEST(Resampling, EnlargedPixelsAreOfOneSizeAndBlendOnlyWhereTheyMeet) {
  Bitmap large;
  detail::Resampler().resample(from_text("rrr rw. r.w "), {1, 1, 2, 2}, {5, 5}, large);
  EXPECT_EQ(to_text(large), "ww?.. ww?.. ????? ..?ww ..?ww ");
  EXPECT_LE(apart(large.at(2, 0), 0xff808080), 1);
  EXPECT_NEAR(red_area(large), 12.5, 0.05);
}

}  // namespace
}  // namespace reel::test
