#include <algorithm>
#include <filesystem>

#include "../import/sprite_support.hpp"
#include "assets/registry.hpp"
#include "dev/import/map/maps.hpp"
#include "dev/import/sprite/png.hpp"
#include "host/desktop/png_write.hpp"
#include "os/files.hpp"

namespace reel::test {
namespace {

using namespace detail;

struct Command : testing::Test {
  TempFolder temp;
  std::string out = temp.path("out.png");
  std::string sprite =
      temp.write("assets/héros.aseprite",
                 ase::file({{3, 2}}, {{{ase::layer(), ase::cel({}, "r"), ase::tag("walk \"on\"", 0, 1)}},
                                      {{ase::cel({.at = {1, 1}}, "gb")}}}));

  static Outcome reel(std::vector<std::string> arguments) {
    return run_program("reel", std::move(arguments));
  }

  std::string rendered(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"render", "-o", out});
    const Outcome outcome = reel(arguments);
    return outcome.status == 0 ? spell(read_png(out)) : outcome.err;
  }

  void expect_refusal(const std::vector<std::string>& arguments,
                      std::initializer_list<std::string_view> parts) const {
    const Outcome outcome = reel(arguments);
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    EXPECT_TRUE(mentions(outcome.err, parts));
    EXPECT_EQ(std::count(outcome.err.begin(), outcome.err.end(), '\n'), 1) << outcome.err;
    EXPECT_FALSE(std::filesystem::exists(out));
  }
};

TEST_F(Command, HelpTeachesEachCommandWithExamples) {
  const Outcome help = reel({"--help"});
  EXPECT_EQ(help.status, 0);
  for (const std::string name : {"render", "info", "pack"}) {
    EXPECT_TRUE(mentions(help.out, {"  reel " + name}));
    EXPECT_TRUE(mentions(reel({name, "--help"}).out, {"Example", "  reel " + name}));
  }
  EXPECT_EQ(reel({}).status, 2);
}

TEST_F(Command, RenderDrawsAFrameAtItsUntrimmedSizeOrAViewOfIt) {
  EXPECT_EQ(rendered({sprite}), "r../...");
  EXPECT_EQ(rendered({sprite, "--frame", "1"}), ".../.gb");
  EXPECT_EQ(rendered({sprite, "--view=-1,-1,3,2"}), ".../.r.");
  EXPECT_EQ(rendered({sprite, "--view", "2, 1, 2, 1", "--frame=1"}), "b.");
}

TEST_F(Command, RenderKeepsTheExactColourOfAFaintPixel) {
  const std::string faint =
      temp.write("faint.ase", ase::still({}, {ase::layer(), ase::dot({}, {0x12, 0x34, 0x56, 2})}));
  ASSERT_EQ(reel({"render", faint, "-o", out}).status, 0);
  EXPECT_EQ(import_straight(out).bitmap.at(0, 0), 0x02563412U);
}

TEST_F(Command, InfoCountsFramesAndClipsInWordsOrJson) {
  EXPECT_TRUE(mentions(reel({"info", sprite}).out, {"3x2, 2 frames, 1 clip", "walk"}));
  EXPECT_TRUE(
      mentions(reel({"info", "--json", sprite}).out, {R"("frames":2,"clips":1)", R"("walk \"on\"")"}));
}

TEST_F(Command, RenderAndInfoReadAMapFromItsFileAndFromAPack) {
  temp.write("art/tiles.png", encode_png(picture_of("rg")));
  const std::string map = temp.write("assets/m.tmx", R"(
    <map orientation="orthogonal" width="3" height="1" tilewidth="1" tileheight="1">
      <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="../art/tiles.png"/></tileset>
      <layer name="back" width="3" height="1"><data encoding="csv">1,1,0</data></layer>
      <layer name="front" width="3" height="1"><data encoding="csv">0,2,0</data></layer>
      <objectgroup name="things"><object id="1" gid="1" x="2" y="1" width="1" height="1"/></objectgroup>
    </map>)");
  expect_refusal({"render", map, "-o", out, "--layer", "frnot"}, {"m.tmx", "'front'"});
  expect_refusal({"render", map, "-o", out, "--level", "cave"}, {"m.tmx", "'cave'"});
  expect_refusal({"render", map, "-o", out, "--frame", "0"}, {"m.tmx", "--frame"});
  EXPECT_EQ(rendered({map}), "rgr");
  EXPECT_EQ(rendered({map, "--no-objects", "--view=-1,0,4,1"}), ".rg.");
  EXPECT_EQ(rendered({map, "--layer", "back"}), "rr.");
  EXPECT_TRUE(mentions(reel({"info", "--json", map}).out, {R"("levels":1,"entities":1,"tiles":3)"}));

  const std::string pack = temp.path("game.pack");
  reel({"pack", temp.path("assets"), "-o", pack});
  EXPECT_EQ(rendered({pack, "--asset", "m.tmx"}), "rgr");
  install_assets(read_pack_head(read_file(pack), pack, nullptr).pack);
  EXPECT_EQ(spell(render_map("m.tmx")), "rgr") << "as a browser reads it";
  EXPECT_EQ(hash_pack(installed_assets()), import_folder(temp.path("assets")).hash);
}

TEST_F(Command, PackShowsProgressAndWritesWhatTheOtherCommandsRead) {
  temp.write("assets/level.txt", "P");
  const std::string pack = temp.path("assets/game.data");
  const Outcome packed = reel({"pack", temp.path("assets"), "-o", pack});
  EXPECT_EQ(packed.status, 0);
  EXPECT_TRUE(mentions(packed.err, {"[1/2] héros.aseprite", "[2/2] level.txt"}));
  EXPECT_TRUE(mentions(reel({"info", pack}).out, {"1 image", "'level.txt'"}));
  expect_refusal({"info", pack, "--asset", "heros.aseprite"}, {"did you mean 'héros.aseprite'"});
  EXPECT_EQ(rendered({pack, "--asset", "héros.aseprite", "--frame", "1"}), ".../.gb");
}

TEST_F(Command, PackingAgainGivesTheSameBytesAndAFailureKeepsTheOldPack) {
  const std::string pack = temp.path("assets/game.pack");
  const std::vector<std::string> command{"pack", "-q", temp.path("assets"), "-o", pack};
  reel(command);
  const std::string first = read_file(pack);
  EXPECT_EQ(reel(command).err, "");
  EXPECT_EQ(read_file(pack), first);
  temp.write("assets/bad.png", "");
  expect_refusal(command, {"bad.png", "empty"});
  EXPECT_EQ(read_file(pack), first);
}

TEST_F(Command, AWrongFlagGivesOneMessageAndStatus2) {
  expect_refusal({"rendr"}, {"'rendr'", "'render'"});
  expect_refusal({"render", sprite}, {"--output", "reel render --help"});
  expect_refusal({"render", sprite, "-o", out, "--fram", "1"}, {"--fram"});
  expect_refusal({"render", sprite, "-o", out, "--frame", "2"}, {"héros.aseprite", "'2'", "0 to 1"});
  expect_refusal({"render", sprite, "-o", out, "--frame=-1"}, {"'-1'"});
  expect_refusal({"render", sprite, "-o", out, "--level", "A"}, {"--level", "maps"});
  for (const std::string view : {"1,2,3", "1,2,3,4,5", "1,2,3,4,", "a,b,c,d", "0,0,0,5", "0,0,1.5,5"}) {
    expect_refusal({"render", sprite, "-o", out, "--view=" + view}, {"--view", view});
  }
  expect_refusal({"render", sprite, "-o", out, "--view=0,0,99999,99999"}, {"--view", "limit"});
  expect_refusal({"render", sprite, "-o", temp.path("no/out.png")}, {"no/out.png", "cannot write"});
}

TEST_F(Command, ABadFileGivesOneMessageAndStatus2) {
  for (const std::string name : {"a.aseprite", "a.json", "a.png", "a.pack", "a.tmx", "a.ldtk", "a.txt"}) {
    expect_refusal({"render", temp.write(name, ""), "-o", out}, {name, "empty"});
    expect_refusal({"info", temp.write(name, "[1]")}, {name});
  }
  expect_refusal({"info", temp.path("gone.ase")}, {"gone.ase", "missing"});
  expect_refusal({"info", temp.path("assets")}, {"assets", "folder"});
  expect_refusal({"pack", temp.path("gone"), "-o", out}, {"gone", "folder"});
}

TEST_F(Command, NewGivesTwoGamesOfOneNameSavesOfTheirOwn) {
  const auto id_of_new = [&](const std::string& folder) {
    EXPECT_EQ(reel({"new", temp.path(folder)}).status, 0);
    const std::string code = read_file(temp.path(folder + "/main.cpp"));
    const std::size_t start = code.find(".id = \"") + 7;
    return code.substr(start, code.find('"', start) - start);
  };
  const std::string first = id_of_new("a/Red Fox 狐");
  EXPECT_TRUE(first.starts_with("redfox-") && first.size() == 19) << first;
  EXPECT_NE(id_of_new("b/Red Fox 狐"), first);
}

TEST_F(Command, NewOffersThreeStartsAndThePlatformerByDefault) {
  const auto expect_start = [&](const std::string& name, std::vector<std::string> arguments,
                                std::string_view mark) {
    arguments.insert(arguments.begin(), {"new", temp.path(name)});
    ASSERT_EQ(reel(arguments).status, 0) << name;
    const std::string code = read_file(temp.path(name + "/main.cpp"));
    EXPECT_TRUE(mentions(code, {mark, ".title = \"" + name + '"'}));
    EXPECT_TRUE(mentions(read_file(temp.path(name + "/CMakeLists.txt")), {name, "can_be_won"}));
    EXPECT_TRUE(std::filesystem::exists(temp.path(name + "/tests/win.txt"))) << name;
    EXPECT_FALSE(std::filesystem::exists(temp.path(name + "/physics"))) << name;
    for (const char* ending : {".png\"", ".wav\"", ".txt\""}) {
      for (std::size_t at = code.find(ending); at != std::string::npos; at = code.find(ending, at + 1)) {
        const std::size_t first = code.rfind('"', at) + 1;
        const std::string asset = name + "/assets/" + code.substr(first, at + 4 - first);
        EXPECT_TRUE(std::filesystem::exists(temp.path(asset))) << asset;
      }
    }
  };
  expect_start("plain", {}, "PlatformerMover");
  expect_start("fox", {"--start", "platformer"}, "PlatformerMover");
  expect_start("rooms", {"--start", "top-down"}, "TopDownMover");
  expect_start("crates", {"--start=physics"}, "Physics");
  for (const std::string start : {"topdown", "", ".."}) {
    expect_refusal({"new", out, "--start", start}, {"--start", "platformer, top-down or physics"});
  }
}

TEST_F(Command, AnIconHoldsThePictureCentredAndSharpAtEachSize) {
  const Pixel red = 0xff0000ff, blue = 0xffff0000;
  write_png(temp.path("wide.png"), {4, 2, {red, red, red, blue, red, red, red, blue}});
  ASSERT_EQ(reel({"icon", temp.path("wide.png"), "-o", temp.path("a.ico")}).status, 0);
  const std::string icon = read_file(temp.path("a.ico"));
  const auto number = [&](std::size_t at) {
    return std::uint8_t(icon.at(at)) | std::uint8_t(icon.at(at + 1)) << 8;
  };
  ASSERT_EQ(icon.substr(0, 6), std::string("\0\0\1\0\5\0", 6));
  std::size_t entry = 6;
  for (const int side : {16, 32, 48, 64, 256}) {
    EXPECT_EQ(number(entry), side % 256 * 257);
    const Bitmap picture =
        read_png(temp.write("part.png", icon.substr(number(entry + 12), number(entry + 8))));
    ASSERT_EQ(picture.width, side);
    EXPECT_EQ(picture.at(0, side / 4 - 1), 0u);
    EXPECT_EQ(picture.at(side * 3 / 4 - 1, side / 4), red);
    EXPECT_EQ(picture.at(side * 3 / 4, side * 3 / 4 - 1), blue);
    entry += 16;
  }
}

TEST_F(Command, AGameRunsAlikeFromItsFolderAndItsPack) {
  const std::string pack = temp.path("game.pack");
  ASSERT_EQ(reel({"pack", source_path("examples/assets"), "-o", pack}).status, 0);
  const std::string script = temp.write("script", "5-20 left\n30 accept\n");
  const std::string replay = temp.path("run.replay");
  for (const char* game : {"aseprite", "sheet"}) {
    const Outcome from_folder = run_program(
        game, {"--headless", "--ticks", "50", "--script", script, "--record", replay, "--screenshot", out});
    ASSERT_EQ(from_folder.status, 0) << from_folder.err;
    const Bitmap picture = read_png(out);
    const Outcome from_pack =
        run_program(game, {"--headless", "--assets", pack, "--replay", replay, "--screenshot", out});
    EXPECT_EQ(from_pack.err, "");
    EXPECT_EQ(from_pack.last_line(), from_folder.last_line());
    EXPECT_TRUE(read_png(out) == picture);
  }
}

}  // namespace
}  // namespace reel::test
