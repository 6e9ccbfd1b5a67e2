// Files that Reel 0.2.0 wrote, which every later release must open. Never change them, or what is expected.
#include "0.2/workshop.hpp"
#include "core/bytes.hpp"
#include "core/log.hpp"
#include "os/files.hpp"
#include "session/load/load_save.hpp"
#include "support.hpp"

namespace workshop {
namespace {

std::string stored_path(std::string_view name) {
  return test::source_path(concat("tests/compatibility/0.2/", name));
}

class FromVersion0_2 : public testing::Test {
 protected:
  void TearDown() override { EXPECT_EQ(log.lines, std::vector<std::string>{}); }

  detail::LogCapture log;
  Simulation<Workshop> run{config(), {}, 2, stored_path("workshop.pack")};
};

TEST_F(FromVersion0_2, APackOpensWithItsPicturesDataAndTranslations) {
  EXPECT_EQ(image_size("coin.png"), (Point{96, 16}));
  EXPECT_EQ(wares->at(1).name, "Rope, 10 m");
  EXPECT_TRUE(asset_exists("sounds/coin.wav"));
  Simulation<Workshop> german = run;
  german.set_language("de");
  german.step();
  run.step();
  EXPECT_NE(german.screenshot(), run.screenshot());
}

TEST_F(FromVersion0_2, AReplayPlaysToItsHashes) {
  run.replay(detail::read_file(stored_path("workshop.replay")), {.strict = true});
  EXPECT_EQ(run.tick(), 300);
  EXPECT_EQ(run.hash(), 0x043923da56d8a891U)
      << "A change to what a tick computes needs a switch in src/core/rules.hpp.";
}

TEST_F(FromVersion0_2, ASaveOfEachNewStateTypeOpensWhole) {
  const std::string file = detail::read_file(stored_path("bench.save"));
  Bench bench;
  const detail::Loaded loaded =
      detail::load_save(detail::unseal({"REELSAVE", "save", 1}, file).body, detail::value_of(bench));
  EXPECT_TRUE(loaded.ok);
  EXPECT_EQ(loaded.warnings, std::vector<std::string>{});
  EXPECT_EQ(state_hash(bench), 0xa744cd60bc3a5d1cU);
  EXPECT_EQ(bench.tape.length(), 200);
  EXPECT_EQ(bench.physics.body_count(), 4);
  EXPECT_EQ(bench.map.layer("ground").terrain({3, 10}), Name("rock"));
  EXPECT_EQ(bench.pause.menu.value_or(Menu{}).title, "Paused");
  EXPECT_FALSE(bench.intro.finished());
}

}  // namespace
}  // namespace workshop
