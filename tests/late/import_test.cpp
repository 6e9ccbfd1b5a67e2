#include "../audio/signals.hpp"
#include "folder.hpp"

namespace reel::test {
namespace {

using namespace detail;
using LateImport = LateFolder;
namespace fs = std::filesystem;

// The same length and time, so that only reading it would tell.
void spoil_unnoticed(const std::string& path) {
  const fs::file_time_type saved = fs::last_write_time(path);
  write_file(path, std::string(fs::file_size(path), 'x'));
  fs::last_write_time(path, saved);
}

std::string sheet_over(const char* page) {
  return concat(
      R"({"frames": [{"filename": "all", "frame": {"x": 0, "y": 0, "w": 1040, "h": 1010}}], "meta": {"image": ")",
      page, R"("}})");
}

std::string long_sound(float level) { return exact_wav(Signal(std::size_t{5} << 18, level)); }

TEST_F(LateImport, ALargePictureHasItsSizeAtOnceAndItsPixelsWhenAsked) {
  add_pictures(1);
  const Pack pack = import();
  const SpriteData& sprite = pack.images.at("big/0.png");
  EXPECT_TRUE(sprite.is_late());
  EXPECT_EQ(sprite.frames[0].size, large);
  EXPECT_EQ(unpremultiply(sprite.pixels()->at(9, 9)), shade(0));
  const Pack in_memory = import_memory({{"big/0.png", large_png(0)}});
  EXPECT_EQ(pack.hash, in_memory.hash);
  EXPECT_EQ(hash_pack_as_0_1(pack), hash_pack_as_0_1(in_memory));
}

TEST_F(LateImport, AFileIsReadAgainOnlyWhenItHasBeenSaved) {
  add_pictures(1);
  // MinGW's library keeps only the whole seconds of a time.
  fs::last_write_time(temp.path("assets/big/0.png"), fs::last_write_time(temp.path("assets/big/0.png")));
  const std::uint64_t first = import().hash;
  spoil_unnoticed(temp.path("assets/big/0.png"));
  EXPECT_EQ(import().hash, first);
  temp.write("assets/big/0.png", large_png(1));
  EXPECT_EQ(import().hash, import_memory({{"big/0.png", large_png(1)}}).hash);
}

TEST_F(LateImport, ASheetFollowsItsPageWhichMayLieOutsideTheFolder) {
  temp.write("page.png", large_png(0));
  temp.write("assets/sheet.json", sheet_over("../page.png"));
  const std::uint64_t first = import().hash;
  const Pack recalled = import();
  EXPECT_EQ(recalled.hash, first);
  EXPECT_TRUE(recalled.images.at("sheet.json").is_late());
  EXPECT_EQ(unpremultiply(recalled.images.at("sheet.json").pixels()->at(9, 9)), shade(0));
  temp.write("page.png", large_png(1));
  EXPECT_EQ(unpremultiply(import().images.at("sheet.json").pixels()->at(9, 9)), shade(1));
}

TEST_F(LateImport, ACacheThatIsDamagedOrCannotBeWrittenChangesNothing) {
  temp.write("assets/page.png", large_png(0));
  temp.write("assets/sheet.json", sheet_over("page.png"));
  const std::uint64_t first = import().hash;
  for (const auto& file : fs::recursive_directory_iterator(temp.path("cache"))) {
    if (file.is_regular_file()) fs::resize_file(file.path(), 30);
  }
  EXPECT_EQ(import().hash, first);
  fs::remove_all(temp.path("cache"));
  temp.write("cache", "a file in the folder's place");
  const Pack pack = import();
  EXPECT_EQ(pack.hash, first);
  EXPECT_EQ(unpremultiply(pack.images.at("sheet.json").pixels()->at(9, 9)), shade(0));
}

TEST_F(LateImport, APackKeepsFilesAsTheyWereSavedWholeOrSplit) {
  add_pictures(2);
  temp.write("assets/a.wav", long_sound(0.25f));
  temp.write("assets/b.wav", long_sound(0.5f));
  const Pack source = import();
  ASSERT_EQ(source.late_files.size(), 1U);
  const std::uint64_t files = large_png(0).size() + large_png(1).size() + 2 * long_sound(0).size();
  for (const bool split : {false, true}) {
    const std::string path = temp.path(split ? "split.pack" : "whole.pack");
    EXPECT_LT(write_pack_file(source, path, split), files + 500);
    const Assets assets(open_pack(path));
    EXPECT_EQ(assets.pack().hash, source.hash);
    EXPECT_EQ(hash_pack(assets.pack()), source.hash);
    EXPECT_EQ(unpremultiply(assets.image("big/1.png").pixels()->at(9, 9)), shade(1));
    EXPECT_TRUE(assets.file("b.wav") == long_sound(0.5f));
    EXPECT_TRUE(*assets.sound("a.wav") == long_sound(0.25f));
  }
  EXPECT_LT(fs::file_size(temp.path("split.pack")), 500U);
}

TEST_F(LateImport, ALargePackThatIsCutIsRefusedAndADamagedSoundInItIsNamed) {
  for (int number = 0; number < 4; ++number)
    temp.write(concat("assets/", number, ".wav"), long_sound(0.1f * static_cast<float>(number)));
  const std::string path = temp.path("game.pack");
  ASSERT_GT(write_pack_file(import(), path, false), 16U << 20);
  std::string bytes = read_file(path);
  bytes.back() ^= 1;
  write_file(path, bytes);
  const Assets assets(open_pack(path));
  const LogCapture log;
  EXPECT_NE(assets.sound("2.wav"), nullptr);
  EXPECT_EQ(assets.sound("3.wav"), nullptr);
  EXPECT_TRUE(mentions(error_of([&] { assets.file("3.wav"); }), {"3.wav", "could not be read"}));
  fs::resize_file(path, bytes.size() - 1);
  EXPECT_TRUE(mentions(error_of([&] { open_pack(path); }), {"game.pack", "cut short"}));
}

TEST_F(LateImport, APartOfAFolderBringsWhatItNames) {
  add_pictures(1);
  temp.write("assets/other.txt", "no");
  temp.write("assets/sheet.json", sheet_over("big/0.png"));
  const Outcome outcome =
      run_program("reel", {"pack", "--only", "sheet", temp.path("assets"), "-o", temp.path("a.pack")});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Assets assets(open_pack(temp.path("a.pack")));
  EXPECT_TRUE(assets.has("big/0.png") && !assets.has("other.txt"));
  EXPECT_EQ(unpremultiply(assets.image("sheet.json").pixels()->at(9, 9)), shade(0));
}

#ifndef _WIN32  // Whose files are not sparse.
TEST_F(LateImport, AFolderPastTheLimitIsRefusedBeforeAnyFileIsRead) {
  for (int number = 0; number < 257; ++number)
    fs::resize_file(temp.write(concat("assets/", number, ".png"), ""), 256 << 20);
  EXPECT_TRUE(mentions(error_of([&] { import(); }), {"assets", "past the limit of 68719476736"}));
}
#endif

}  // namespace
}  // namespace reel::test
