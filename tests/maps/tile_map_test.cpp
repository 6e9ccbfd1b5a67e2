// A map as a game uses it: cells, edits as state, and drawing.
#include <reel/core/rng.hpp>
#include <reel/core/state.hpp>

#include "assets/map_data.hpp"
#include "assets/map_file.hpp"
#include "core/encode.hpp"
#include "core/log.hpp"
#include "maps.hpp"

namespace reel::test {
namespace {

using detail::Bitmap;

std::string filled(Point size, std::string_view id) {
  std::string csv;
  for (int count = 0; count < size.x * size.y; ++count) csv += concat(id, ',');
  return csv;
}

const std::string_view orientations[] = {
    "orientation='orthogonal'",
    "orientation='isometric'",
    "orientation='staggered' staggeraxis='x' staggerindex='even'",
    "orientation='staggered' staggeraxis='y' staggerindex='odd'",
    "orientation='hexagonal' staggeraxis='x' staggerindex='odd' hexsidelength='8'",
    "orientation='hexagonal' staggeraxis='y' staggerindex='even' hexsidelength='8'",
};

TEST(TileMap, AMisspeltObjectSpeaksUpOnceAndOneThatIsOnlyAbsentDoesNot) {
  load({{"m.tmx",
         tmx({4, 4}, "<objectgroup name='things'><object id='1' type='coin' x='1' y='1'/></objectgroup>")}});
  TileMap map("m.tmx");
  const detail::LogCapture log;
  map.remove(map.object("coin"));
  for (const Name kind : {Name("coin"), Name("dragon"), Name("Coins"), Name("Coins")})
    EXPECT_TRUE(map.objects(kind).empty());
  ASSERT_EQ(log.lines.size(), 1U);
  EXPECT_TRUE(mentions(log.lines[0], {"m.tmx", "'Coins'", "did you mean 'coin'"}));
}

TEST(TileMap, ACellsMiddleIsInThatCellAndACornerOfItsBoxIsNotUnlessItIsSquare) {
  for (const std::string_view orientation : orientations) {
    load({{"m.tmx", tmx({4, 4}, layer(filled({4, 4}, "0"), "name='ground' offsetx='5'"), orientation)}});
    const TileMap map("m.tmx");
    const MapLayer ground = map.layer("ground");
    for (const Point cell : cells({-3, -3, 9, 9})) {
      const Box box = ground.cell_box(cell);
      EXPECT_EQ(box, map.cell_box(cell).moved({5, 0}));
      for (const Vec2 away : {Vec2{0, 0}, {7, 0}, {-7, 0}, {0, 7}, {0, -7}, {3.5, -3.5}}) {
        ASSERT_EQ(ground.cell_at(box.center() + away), cell) << orientation;
      }
      ASSERT_EQ(ground.cell_at(box.position() + Vec2{1, 1}) == cell, orientation == orientations[0])
          << orientation;
    }
  }
}

TEST(TileMap, EditsAreStateAndEqualContentsHashAlike) {
  load({{"m.tmx", tmx({2, 2}, tileset("<tile id='3' type='crate'/>") + layer("1,2,0,0"))}});
  const TileMap fresh("m.tmx");
  const Tile crate = fresh.tileset_tile("crate");
  TileMap first = fresh;
  first.set_tile("ground", {0, 1}, crate);
  first.set_tile("ground", {1, 0}, {});
  TileMap second = fresh;
  second.set_tile("ground", {1, 0}, {});
  second.set_tile("ground", {0, 1}, crate.flipped(true));
  EXPECT_NE(first.content_hash(), second.content_hash());
  second.set_tile("ground", {0, 1}, fresh.tileset_tile("t", 3));
  EXPECT_EQ(first.content_hash(), second.content_hash());
  EXPECT_EQ(state_hash(first), state_hash(second));
  EXPECT_EQ(fresh.tile("ground", {1, 0}).id(), 1);

  TileMap restored;
  ASSERT_TRUE(detail::decode(detail::encode(detail::value_of(first)), detail::value_of(restored)));
  EXPECT_TRUE(restored.tile("ground", {0, 1}).is("crate"));
  const Bitmap picture = seen(restored, {32, 32}, {.center = {16, 16}});
  EXPECT_EQ(origin_of(picture, {0, 16}), (Point{48, 0}));
  EXPECT_EQ(origin_of(picture, {16, 0}), nothing);

  first.set_tile("ground", {0, 1}, {});
  first.set_tile("ground", {1, 0}, fresh.tile("ground", {1, 0}));
  EXPECT_EQ(state_hash(first), state_hash(fresh));
}

TEST(TileMap, ARemovedObjectIsNeitherFoundNorDrawn) {
  load({{"m.tmx",
         tmx({2, 1}, tileset() + "<objectgroup><object id='1' type='coin' gid='1' y='16'/>"
                                 "<object id='2' type='coin' gid='1' x='16' y='16'/></objectgroup>")}});
  TileMap map("m.tmx");
  map.remove(map.object("coin"));
  EXPECT_EQ(map.objects("coin").size(), 1);
  EXPECT_EQ(map.find_object(1), nullptr);
  const Bitmap picture = seen(map, {32, 16}, {.center = {16, 8}});
  EXPECT_EQ(origin_of(picture, {0, 0}), nothing);
  EXPECT_EQ(origin_of(picture, {16, 0}), (Point{0, 0}));
  map.reset();
  EXPECT_EQ(map.objects("coin").size(), 2);
}

TEST(TileMap, AMisspeltNameIsReportedWithTheNearestOne) {
  load({{"m.tmx", tmx({1, 1}, layer("0") + "<objectgroup><object name='start'/></objectgroup>")}});
  const TileMap map("m.tmx");
  EXPECT_TRUE(mentions(error_of([&] { map.layer("gruond"); }), {"m.tmx", "'gruond'", "'ground'"}));
  EXPECT_TRUE(mentions(error_of([&] { map.object("strat"); }), {"m.tmx", "'strat'", "'start'"}));
  EXPECT_TRUE(mentions(error_of([&] { seen(map, {1, 1}, {}, {.layers = {"gruond"}}); }), {"'ground'"}));
}

TEST(TileMap, ADamagedStoredMapIsRefusedOrHarmless) {
  const detail::Pack whole = detail::import_memory(with_sheet(
      {{"m.tmx",
        tmx({2, 2}, tileset("<tile id='0'><animation><frame tileid='1' duration='9'/></animation></tile>") +
                        "<group>" + layer("1,2,3,4") +
                        "</group><objectgroup><object id='1' gid='1'/></objectgroup>")}}));
  const std::string bytes = detail::encode_map(*whole.maps.at("m.tmx"));
  int refused = 0;
  Rng rng(1);
  for (int round = 0; round < 300; ++round) {
    std::string damaged = bytes;
    const int at = rng.integer(0, static_cast<int>(bytes.size() - 1));
    damaged[at] = static_cast<char>(rng.integer(0, 255));
    detail::Pack pack = whole;
    pack.maps["m.tmx"] = detail::decode_map(damaged, pack);
    if (!pack.maps["m.tmx"]) {
      ++refused;
      continue;
    }
    detail::install_assets(std::move(pack));
    EXPECT_EQ(seen(TileMap("m.tmx"), {32, 32}, {.center = {16, 16}}).width, 32);
  }
  EXPECT_GT(refused, 0);
  EXPECT_EQ(detail::decode_map(bytes, {}), nullptr);
}

TEST(MapDrawing, EachOfTheEightFlipsPutsTheRightCornerAtTheTopLeft) {
  std::string csv;
  for (std::uint32_t flips = 0; flips < 8; ++flips) csv += concat(flips << 29 | 1, ',');
  load({{"m.tmx", tmx({8, 1}, tileset() + layer(csv))}});
  const Bitmap picture = detail::render_map("m.tmx");
  for (int flips = 0; flips < 8; ++flips) {
    Point expected{(flips & 4) != 0 ? 14 : 1, (flips & 2) != 0 ? 15 : 0};
    if ((flips & 1) != 0) expected = {expected.y, expected.x};
    EXPECT_EQ(origin_of(picture, {flips * 16 + 1, 0}), expected) << flips;
    const Bitmap alone = painted({16, 16}, [&](Canvas& canvas) {
      canvas.draw(TileMap("m.tmx").tile("ground", {flips, 0}), Vec2{});
    });
    EXPECT_EQ(origin_of(alone, {1, 0}), expected) << flips;
  }
}

TEST(MapDrawing, NoSeamOrBleedShowsAtAnyZoomOrFractionalPlace) {
  load({{"m.tmx", tmx({24, 24}, tileset() + layer(filled({24, 24}, "2")))}});
  Rng rng(6);
  for (float zoom = 0.5f; zoom <= 4; zoom += 0.13f) {
    const float x = rng.real(180.0f, 200.0f);
    const Bitmap picture =
        seen(TileMap("m.tmx"), {96, 64}, {.center = {x, rng.real(180.0f, 200.0f)}, .zoom = zoom});
    for (const Point at : cells({0, 0, 96, 64})) {
      ASSERT_TRUE((Rect{16, 0, 16, 16}.contains(origin_of(picture, at)))) << "zoom " << zoom;
    }
  }
}

TEST(MapDrawing, ALargeTileIsDrawnWhileItsCellIsOutOfViewEvenIfAnEditPutItThere) {
  load({{"big.png", sheet_png({64, 64})},
        {"m.tmx", tmx({2, 1},
                      "<tileset firstgid='1' name='big' tilewidth='64' tileheight='64'><image "
                      "source='big.png'/></tileset>" +
                          layer("1,0") + layer("0,0", "name='bare'"))}});
  TileMap map("m.tmx");
  const View corner{.center = {60, -44}};
  EXPECT_EQ(origin_of(seen(map, {8, 8}, corner), {7, 0}), (Point{63, 0}));
  map.set_tile("bare", {0, 0}, map.tileset_tile("big", 0));
  EXPECT_EQ(origin_of(seen(map, {8, 8}, corner, {.layers = {"bare"}}), {7, 0}), (Point{63, 0}));
}

TEST(MapDrawing, ATurnedViewHasNoHoles) {
  load({{"m.tmx", tmx({24, 24}, tileset() + layer(filled({24, 24}, "2")))}});
  for (const float angle : {pi / 4, 0.3f, 2.0f}) {
    const Bitmap picture = seen(TileMap("m.tmx"), {160, 90}, {.center = {192.3, 191.6}, .angle = angle});
    for (const Point at : cells({0, 0, 160, 90})) {
      ASSERT_TRUE((Rect{16, 0, 16, 16}.contains(origin_of(picture, at))))
          << angle << " at " << at.x << ',' << at.y;
    }
  }
}

TEST(MapDrawing, AnyViewShowsWhatTheWholePictureHasThereInEveryOrientation) {
  Rng rng(27);
  for (const std::string_view orientation : orientations) {
    std::string csv;
    for (int count = 0; count < 64; ++count) csv += concat(rng.integer(0, 2), ',');
    load({{"m.tmx", tmx({8, 8},
                        "<tileset firstgid='1' tilewidth='32' tileheight='32'><tileoffset x='-21' y='19'/>"
                        "<image source='t.png'/></tileset>" +
                            layer(csv, "offsetx='-7' offsety='3'"),
                        orientation)}});
    const Bitmap whole = detail::render_map("m.tmx", {.view = Rect{-40, -40, 220, 220}});
    for (int round = 0; round < 20; ++round) {
      const int x = rng.integer(0, 199);
      const Point corner{x, rng.integer(0, 199)};
      const Bitmap part = detail::render_map("m.tmx", {.view = Rect{corner.x - 40, corner.y - 40, 12, 12}});
      for (const Point at : cells({0, 0, 12, 12}))
        ASSERT_EQ(origin_of(part, at), origin_of(whole, corner + at)) << orientation;
    }
  }
}

TEST(MapDrawing, TheRenderOrderSaysWhichTileIsInFront) {
  const auto front = [](std::string_view order) {
    load({{"m.tmx",
           tmx({2, 2},
               "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='t.png'/></tileset>" +
                   layer("1,1,1,1"),
               concat("renderorder='", order, "'"))}});
    return origin_of(detail::render_map("m.tmx"), {16, 0});
  };
  EXPECT_EQ(front("right-down"), (Point{0, 0}));
  EXPECT_EQ(front("left-down"), (Point{16, 0}));
  EXPECT_EQ(front("right-up"), (Point{0, 16}));
  EXPECT_EQ(front("left-up"), (Point{16, 16}));
}

TEST(MapDrawing, AnAnimatedTileFollowsTheTicks) {
  load({{"m.tmx", tmx({1, 1}, tileset("<tile id='0'><animation><frame tileid='1' duration='100'/>"
                                      "<frame tileid='2' duration='50'/></animation></tile>") +
                                  layer("1"))}});
  std::string frames;
  for (int tick = 0; tick < 10; ++tick) {
    const Bitmap picture = painted(
        {1, 1}, [](Canvas& canvas) { canvas.draw(TileMap("m.tmx")); }, tick);
    frames += concat(origin_of(picture, {0, 0}).x / 16);
  }
  EXPECT_EQ(frames, "1111112221");
}

TEST(MapDrawing, LayersAreChosenByTheirOwnOrTheirGroupsName) {
  load({{"m.tmx",
         tmx({3, 1}, tileset() + layer("1,0,0") + "<group name='front'>" + layer("0,1,0", "name='leaves'") +
                         layer("0,0,1", "name='secret' visible='0'") + "</group>")}});
  const auto drawn = [](const MapOptions& options) {
    const Bitmap picture = seen(TileMap("m.tmx"), {48, 16}, {.center = {24, 8}}, options);
    return concat(picture.at(0, 0) != 0 ? "g" : "", picture.at(16, 0) != 0 ? "l" : "",
                  picture.at(32, 0) != 0 ? "s" : "");
  };
  EXPECT_EQ(drawn({}), "gl");
  EXPECT_EQ(drawn({.layers = {"front"}}), "l");
  EXPECT_EQ(drawn({.layers = {"secret", "ground"}}), "gs");
  EXPECT_EQ(drawn({.except = {"front"}}), "g");
}

TEST(MapDrawing, ARepeatingLayerMovesAtItsParallaxForEver) {
  load({{"m.tmx", tmx({1, 1},
                      "<group parallaxx='0.5'><imagelayer parallaxx='0.5' repeatx='1'><image source='t.png'/>"
                      "</imagelayer></group>",
                      "parallaxoriginx='50'")}});
  for (const int moved : {0, 4, -400, 100000}) {
    const Bitmap picture = seen(TileMap("m.tmx"), {100, 40}, {.center = {50 + moved, 20}});
    for (int x = 0; x < 100; ++x)
      ASSERT_EQ(origin_of(picture, {x, 3}), (Point{wrap(x + moved / 4, 64), 3})) << moved;
    EXPECT_EQ(origin_of(picture, {0, 32}), nothing);
  }
}

TEST(MapDrawing, RepeatsSeenFromVeryFarComeToAnEnd) {
  load({{"m.tmx",
         tmx({30, 30}, tileset() + layer(filled({30, 30}, "0")) +
                           "<imagelayer repeatx='1' repeaty='1'><image source='t.png'/></imagelayer>")}});
  const Bitmap picture =
      seen(TileMap("m.tmx"), {64, 64}, {.zoom = 1e-5f}, {.repeat_x = true, .repeat_y = true});
  EXPECT_EQ(origin_of(picture, {63, 63}), nothing);
}

TEST(MapDrawing, ALoopingLevelComesRoundAgain) {
  load({{"m.tmx", tmx({3, 1}, tileset() + layer("1,2,3"))}});
  const Bitmap picture = seen(TileMap("m.tmx"), {120, 16}, {.center = {-1000 + 60, 8}}, {.repeat_x = true});
  for (int x = 0; x < 120; ++x) ASSERT_EQ(origin_of(picture, {x, 0}), (Point{wrap(x - 1000, 48), 0}));
}

}  // namespace
}  // namespace reel::test
