#include "sprite_support.hpp"

namespace reel::test {
namespace {

using namespace ase;
using detail::SpriteData;

SpriteData load(const std::string& contents) {
  return detail::import_memory({{"a.aseprite", contents}}).images.at("a.aseprite");
}
std::string refusal(const std::string& contents) {
  return error_of([&] { load(contents); });
}
std::string warnings(const std::string& contents) {
  const detail::LogCapture log;
  load(contents);
  std::string all;
  for (const std::string& line : log.lines) all += line;
  return all;
}
Color first_color(const std::string& contents) {
  return detail::unpremultiply(load(contents).bitmap.at(0, 0));
}

void expect_near(Color got, Color wanted) {
  EXPECT_NEAR(got.r, wanted.r, 1);
  EXPECT_NEAR(got.g, wanted.g, 1);
  EXPECT_NEAR(got.b, wanted.b, 1);
  EXPECT_NEAR(got.a, wanted.a, 1);
}

std::string palette(int first, const std::string& letters) {
  std::string body = dwords({256, first, first + std::ssize(letters) - 1}) + zeros(8);
  for (const char letter : letters) body += words({1}) + rgba(std::string(1, letter)) + text("named");
  return chunk(0x2019, body);
}

TEST(Aseprite, ACelPartlyOffTheCanvasIsClippedOnEverySide) {
  const auto placed = [](Point at) {
    const SpriteData sprite =
        load(file({{2, 2}}, {{{layer(), cel({.at = at}, "rg/bw")}}, {{cel({.at = at}, "rg/bw")}}}));
    EXPECT_EQ(spell(sprite, 0), spell(sprite, 1));
    return spell(sprite);
  };
  EXPECT_EQ(placed({-1, -1}), "w./..");
  EXPECT_EQ(placed({1, 1}), "../.r");
  EXPECT_EQ(placed({1, -1}), ".b/..");
  EXPECT_EQ(placed({-1, 1}), "../g.");
  EXPECT_EQ(placed({-32768, 32767}), "../..");
}

TEST(Aseprite, GreyPixelsHaveAValueAndAnAlpha) {
  EXPECT_EQ(spell(load(still({{3, 1}, 16}, {layer(), cel({}, {3, 1}, bytes({255, 255, 0, 255, 9, 0}))}))),
            "wk.");
}

TEST(Aseprite, TheClearIndexShowsOnlyOnABackgroundLayer) {
  const auto on = [](int flags) {
    return spell(load(
        still({{3, 1}, 8, 1, 1}, {palette(0, "rgb"), layer({flags}), cel({}, {3, 1}, bytes({0, 1, 2}))})));
  };
  EXPECT_EQ(on(1), "r.b");
  EXPECT_EQ(on(1 | 8), "rgb");
}

TEST(Aseprite, APaletteChangeHoldsFromItsFrame) {
  const std::string link = cel({}, 1, words({0}));
  const SpriteData sprite = load(file(
      {{2, 1}, 8},
      {{{palette(0, ".rg"), layer(), cel({}, {2, 1}, bytes({1, 2}))}}, {{palette(2, "b"), link}}, {{link}}}));
  EXPECT_EQ(spell(sprite, 0) + spell(sprite, 1) + spell(sprite, 2), "rgrbrb");
}

TEST(Aseprite, OldPalettesCountUnlessThereIsANewOne) {
  const std::string pixel = cel({}, {1, 1}, bytes({3}));
  const std::string eight_bits = chunk(4, words({1}) + bytes({3, 1, 0, 255, 0}));
  EXPECT_EQ(spell(load(still({.depth = 8}, {eight_bits, layer(), pixel}))), "g");
  EXPECT_EQ(
      spell(load(still({.depth = 8}, {chunk(0x11, words({1}) + bytes({3, 1, 63, 0, 0})), layer(), pixel}))),
      "r");
  EXPECT_EQ(spell(load(still({.depth = 8}, {palette(3, "b"), eight_bits, layer(), pixel}))), "b");
}

TEST(Aseprite, HiddenLayersGroupsAndReferenceLayersAreLeftOut) {
  EXPECT_EQ(
      spell(load(still({{4, 1}}, {layer({0}), layer({0, 1}), layer({.level = 1}), layer({1 | 64}),
                                  layer({1, 1}), layer({.level = 1}), cel({0, {0, 0}}, "r"),
                                  cel({2, {1, 0}}, "r"), cel({3, {2, 0}}, "r"), cel({5, {3, 0}}, "g")}))),
      "...g");
}

TEST(Aseprite, LayerAndCelOpacityMultiplyUnlessTheFileIsTooOldToHaveTheFirst) {
  const std::vector<std::string> chunks{layer({.opacity = 128}), cel({.opacity = 128}, "w")};
  EXPECT_EQ(first_color(still({}, chunks)).a, 64);
  EXPECT_EQ(first_color(still({.flags = 0}, chunks)).a, 128);
}

TEST(Aseprite, AGroupFadesAsOnePictureWhereTheFileSaysSo) {
  const std::vector<std::string> chunks{layer(),
                                        layer({.type = 1, .opacity = 128}),
                                        layer({.level = 1}),
                                        layer({.level = 1}),
                                        cel({0}, "k"),
                                        cel({2}, "r"),
                                        cel({3}, "g")};
  expect_near(first_color(still({.flags = 3}, chunks)), {0, 128, 0});
  expect_near(first_color(still({.flags = 1}, chunks)), {0, 255, 0});
}

TEST(Aseprite, EveryBlendModeFollowsItsFormula) {
  // Worked from the W3C's formulas for (0.2, 0.4, 0.8) under (0.8, 0.6, 0.2).
  const std::vector<Color> wanted{{204, 153, 51},  {41, 61, 41},    {214, 194, 214}, {82, 122, 173},
                                  {51, 102, 51},   {204, 153, 204}, {255, 255, 255}, {0, 0, 0},
                                  {173, 133, 82},  {89, 114, 180},  {153, 51, 153},  {173, 133, 173},
                                  {141, 94, 0},    {51, 102, 204},  {141, 94, 0},    {114, 161, 255},
                                  {255, 255, 255}, {0, 0, 153},     {64, 170, 255}};
  for (int mode = 0; mode < std::ssize(wanted); ++mode) {
    SCOPED_TRACE(mode);
    expect_near(first_color(still({}, {layer(), layer({.blend = mode}), dot({0}, {51, 102, 204}),
                                       dot({1}, {204, 153, 51})})),
                wanted[mode]);
  }
}

TEST(Aseprite, ABlendModeOverNothingDrawsAsNormal) {
  EXPECT_EQ(spell(load(still({}, {layer({.blend = 1}), cel({}, "g")}))), "g");
}

TEST(Aseprite, AZIndexMovesACelPastThatManyLayers) {
  const auto top = [](int red_z, int blue_z) {
    return spell(load(still({}, {layer(), layer(), layer(), cel({.layer = 0, .z = red_z}, "r"), cel({1}, "g"),
                                 cel({.layer = 2, .z = blue_z}, "b")})));
  };
  EXPECT_EQ(top(1, 0), "b");
  EXPECT_EQ(top(2, 0), "r");
  EXPECT_EQ(top(0, -1), "g");
}

TEST(Aseprite, RawAndLinkedCelsDrawAndEqualFramesShareTheirPixels) {
  const SpriteData sprite = load(file({{3, 1}}, {{{layer(), cel({}, 0, words({2, 1}) + rgba("rg"))}},
                                                 {{cel({.at = {1, 0}}, 1, words({0}))}},
                                                 {{cel({}, 1, words({1}))}},
                                                 {}}));
  EXPECT_EQ(spell(sprite, 0) + spell(sprite, 1) + spell(sprite, 2) + spell(sprite, 3), "rg..rgrg....");
  EXPECT_EQ(sprite.frames[0].source, (Rect{0, 0, 3, 1}));
  EXPECT_EQ(sprite.frames[1].source, sprite.frames[2].source);
}

std::string tileset(int flags, int count, const std::string& rest) {
  return chunk(0x2023, dwords({0, flags, count}) + words({2, 2, 1}) + zeros(14) + text("T") + rest);
}
std::string tiles(int count, const std::string& cells) {
  return cel({}, 3,
             words({count, 1, 32}) + dwords({0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) + zeros(10) +
                 deflate(cells));
}

TEST(Aseprite, TilesFlipOnEachAxisAndTheDiagonal) {
  const std::string pixels = deflate(rgba("kk/kk/rg/bw"));
  const SpriteData sprite =
      load(still({{14, 2}}, {tileset(2 | 4, 2, dwords({std::ssize(pixels)}) + pixels), layer({.type = 2}),
                             tiles(7, dwords({1, 0x80000001, 0x40000001, 0x20000001, 0xa0000001, 0, 99}))}));
  EXPECT_EQ(spell(sprite), "rggrbwrbbr..../bwwbrggwwg....");
}

TEST(Aseprite, TagsKeepTheirDirectionAndRepeatsAndFramesTheirTimes) {
  const SpriteData sprite =
      load(file({}, {{{tag("a", 0, 1), tag("b", 1, 2, 1, 3), tag("c", 0, 2, 2), tag("d", 0, 1, 3, 2)}, 250},
                     {{}, 40},
                     {{}, 0}}));
  std::string tags;
  for (const detail::SpriteTag& found : sprite.tags) {
    tags += concat(found.name, found.frames.front(), found.frames.back(), found.bounce ? "b" : "-",
                   found.repeats, " ");
  }
  EXPECT_EQ(tags, "a01-0 b21-3 c02b0 d10b2 ");
  EXPECT_EQ(sprite.frames[0].time, Duration(250ms));
  EXPECT_EQ(sprite.frames[1].time, Duration(40ms));
  EXPECT_EQ(sprite.frames[2].time, Duration(70ms)) << "the header's speed stands in for no time";
}

TEST(Aseprite, SlicesKeepTheirKeysCentresAndPivots) {
  const SpriteData sprite = load(
      still({}, {chunk(0x2022, dwords({2, 3, 0}) + text("box") + dwords({0, -1, 2, 9, 8, 1, 2, 3, 4, 5, -6}) +
                                   dwords({3}) + zeros(40))}));
  ASSERT_EQ(sprite.slices.size(), 2U);
  EXPECT_EQ(sprite.slices[0].bounds, (Rect{-1, 2, 9, 8}));
  EXPECT_EQ(sprite.slices[0].center, (Rect{1, 2, 3, 4}));
  EXPECT_EQ(sprite.slices[0].pivot, (Point{5, -6}));
  EXPECT_EQ(sprite.slices[1].frame, 3);
}

TEST(Aseprite, WhatIsNotSupportedIsNamedInAWarning) {
  EXPECT_EQ(warnings(still({}, {layer(), cel({}, "r")})), "");
  EXPECT_TRUE(mentions(warnings(still({.ratio = {2, 1}}, {})), {"a.aseprite", "pixel ratio of 2:1"}));
  EXPECT_TRUE(mentions(warnings(still({}, {chunk(0x2099, "")})), {"0x2099"}));
  EXPECT_TRUE(mentions(warnings(still({}, {layer({.blend = 40})})), {"blend mode 40"}));
  EXPECT_TRUE(mentions(warnings(still({}, {layer({.type = 7})})), {"type 7"}));
  EXPECT_TRUE(mentions(warnings(still({}, {layer(), cel({}, 9, "")})), {"cels of type 9"}));
  EXPECT_TRUE(mentions(warnings(still({}, {chunk(0x2007, words({2, 0}))})), {"colour profile"}));
  EXPECT_TRUE(mentions(warnings(still({}, {chunk(0x2020, dwords({1}) + text("x"))})), {"user data"}));
  EXPECT_TRUE(
      mentions(warnings(still({}, {tag("a", 0, 0), tag("a", 0, 0)})), {"several tags are named 'a'"}));
  EXPECT_TRUE(mentions(warnings(still({}, {tag("a", 0, 4)})), {"tag 'a'", "cut short"}));
  EXPECT_TRUE(
      mentions(warnings(still({}, {tileset(1, 5, zeros(8)), layer({.type = 2}), tiles(1, dwords({1}))})),
               {"tileset 'T'", "another file"}));
}

TEST(Aseprite, AFileCutAtAnyByteIsRefusedByName) {
  const std::string whole = file({{2, 2}}, {{{layer(), cel({}, "rg/bw"), tag("a", 0, 1)}}, {{cel({}, "r")}}});
  EXPECT_TRUE(mentions(refusal(""), {"a.aseprite", "empty"}));
  for (std::size_t size = 1; size < whole.size(); ++size) {
    EXPECT_TRUE(mentions(refusal(whole.substr(0, size)), {"a.aseprite", "cut short"})) << size;
  }
}

TEST(Aseprite, DamageIsRefusedWithItsCause) {
  EXPECT_TRUE(mentions(refusal("just some text"), {"not an Aseprite file"}));
  EXPECT_TRUE(mentions(refusal(file({}, {})), {"no frames"}));
  EXPECT_TRUE(mentions(refusal(still({{0, 4}}, {})), {"0x4"}));
  EXPECT_TRUE(mentions(refusal(still({.depth = 24}, {})), {"24 bits"}));
  EXPECT_TRUE(
      mentions(refusal(still({}, {layer(), cel({}, {2, 2}, rgba("rg"))})), {"frame 0", "too few pixels"}));
  EXPECT_TRUE(
      mentions(refusal(still({}, {layer(), cel({}, {1, 1}, zeros(1 << 20))})), {"more than the 4 bytes"}));
  EXPECT_TRUE(mentions(refusal(still({}, {layer(), cel({}, 2, words({1, 1}) + "nonsense")})), {"damaged"}));
  EXPECT_TRUE(mentions(refusal(still({}, {cel({3}, "r")})), {"layer 3"}));
  EXPECT_TRUE(mentions(refusal(still({}, {layer(), cel({}, 1, words({0}))})), {"linked to frame 0"}));
  EXPECT_TRUE(mentions(refusal(still({}, {layer(), layer({.level = 1})})), {"group"}));
  EXPECT_TRUE(
      mentions(refusal(still({}, {layer({.type = 2}), tiles(1, dwords({1}))})), {"tileset is missing"}));
  EXPECT_TRUE(mentions(refusal(still({}, {tag("a", 1, 0)})), {"tag 'a'"}));
}

TEST(Aseprite, AbsurdSizesAndDepthsAreRefusedBeforeAnyIsDrawn) {
  EXPECT_TRUE(mentions(refusal(still({{65535, 65535}}, {})), {"65535x65535", "limit"}));
  EXPECT_TRUE(mentions(refusal(still({}, {layer(), cel({}, {65535, 65535}, "")})), {"65535x65535", "limit"}));
  EXPECT_TRUE(mentions(refusal(still({}, {tileset(2, 0x7fffffff, "")})), {"tileset 'T'", "limit"}));

  std::vector<Frame> frames(1000, {{cel({}, 1, words({0}))}});
  frames[0] = {{layer(), cel({}, {4096, 4096}, "")}};
  EXPECT_TRUE(mentions(refusal(file({{4096, 4096}}, frames)), {"frames", "limit"}));
  EXPECT_TRUE(mentions(refusal(file({}, frames)), {"cels", "limit"}));

  std::vector<std::string> groups;
  groups.reserve(200);
  for (int level = 0; level < 200; ++level) groups.push_back(layer({.type = 1, .level = level}));
  EXPECT_TRUE(mentions(refusal(still({}, groups)), {"nests", "100"}));
}

}  // namespace
}  // namespace reel::test
