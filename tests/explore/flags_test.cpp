// --explore, --video and the watch on unportable calls, in real programs.
#include <filesystem>
#include <regex>

#include "os/files.hpp"
#include "os/places.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

struct Explorer : testing::Test {
  // A thread that crashed leaves its memory behind.
  Outcome explore(const std::string& fault, const char* ticks = "60000") const {
    return run_program("faulty",
                       {"--fault", fault, "--explore", "800", "--ticks", ticks, "--workers", "1", "--record",
                        replay, "--saves", folder.path("saves")},
                       {"LSAN_OPTIONS=detect_leaks=0"});
  }
  std::string report() const { return detail::read_file(folder.path("found.html")); }

  TempFolder folder;
  std::string replay = folder.path("found.replay");
};

TEST_F(Explorer, WithNothingWrongEndsWithStatus0AndHasSavedNothing) {
  const Outcome run = explore("");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(run.last_line().starts_with("tick="));
  EXPECT_FALSE(std::filesystem::exists(folder.path("saves")));
}

TEST_F(Explorer, ACrashComesWithAShortReplayThatCrashes) {
  for (const char* fault : {"abort", "address"}) {
    const Outcome run = explore(fault);
    EXPECT_EQ(run.status, 1);
    std::smatch tick;
    ASSERT_TRUE(std::regex_search(run.err, tick, std::regex("error: Tick (\\d+): a crash"))) << run.err;
    EXPECT_LT(std::stoi(tick[1]), 450);
    EXPECT_TRUE(mentions(
        run_program("faulty", {"--headless", "--replay", replay, "--saves", folder.path("crash")}).err,
        {concat("crashed on tick ", tick[1].str())}));
  }
}

TEST_F(Explorer, ATickThatNeverEndsAndACheckInDrawAreFound) {
  EXPECT_TRUE(mentions(explore("hang").err, {"a tick does not end", "1 fault."}));
  EXPECT_TRUE(mentions(explore("draw").err, {"in draw", "cannot be drawn", "1 fault."}));
}

TEST_F(Explorer, EachFaultIsReportedOnceWithAFilmAndItsWordsStayText) {
  EXPECT_TRUE(mentions(explore("two").err, {"at the top", "too low", "2 faults.", "found-2.replay"}));
  EXPECT_TRUE(mentions(report(), {"&lt;script&gt; at the top", "data:image/gif;base64,R0lGOD", "--replay",
                                  "data:image/png", "where it went"}));
  EXPECT_EQ(report().find("<script>"), std::string::npos);
}

#ifdef __ELF__
TEST_F(Explorer, AndTheSyncTestNameACallThatIsNotPortable) {
  const std::string script = folder.write("script", "0-400 right");
  for (const auto& [fault, call] :
       {std::pair{"sin", "std::sin"}, {"rand", "calls rand"}, {"clock", "steady_clock::now"}}) {
    const Outcome run = explore(fault);
    EXPECT_EQ(run.status, 1);
    EXPECT_TRUE(mentions(run.err, {call, "--sync-test", "1 fault."}));
    std::vector<std::string> flags{"--fault", fault,      "--headless", "--ticks",
                                   "400",     "--script", script,       "--sync-test"};
    const Outcome warned = run_program("faulty", flags);
    EXPECT_EQ(warned.status, 0);
    EXPECT_TRUE(mentions(warned.err, {"tick 299", call}));
    flags.emplace_back("--strict");
    EXPECT_EQ(run_program("faulty", flags).status, 1);
  }
}
#endif

TEST_F(Explorer, ALevelThatCannotBeWonEndsWithStatus3AndTheReportShowsWhereItStopped) {
  const std::string level = folder.write("walled.txt", "P.....#...\n......#.E.\n......#...\n");
  const Outcome run = run_program("bomber", {"--level", level, "--explore", "800", "--ticks", "20000",
                                             "--until", "won", "--record", replay});
  EXPECT_EQ(run.status, 3) << run.err;
  EXPECT_TRUE(mentions(report(), {"no way to 'won'", "where it stopped"}));
}

TEST_F(Explorer, WrongFlagsAreNamed) {
  for (const std::vector<std::string>& flags : {std::vector<std::string>{"--until", "won"},
                                                {"--explore", "soon"},
                                                {"--explore", "0"},
                                                {"--explore", "1", "--join", "127.0.0.1:1"},
                                                {"--video", "a.mp4"}}) {
    const Outcome run = run_program("faulty", flags);
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, {flags[0]}));
  }
}

TEST_F(Explorer, AFilmHasEveryFrameAndTheSound) {
  if (detail::find_on_path("ffmpeg").empty()) GTEST_SKIP() << "install ffmpeg to run this";
  const Outcome played =
      run_program("platformer", {"--headless", "--level", "1", "--ticks", "30", "--record", replay});
  const std::string film = folder.path("-a film: 1.mp4");
  const Outcome filmed = run_program("platformer", {"--replay", replay, "--video", film});
  ASSERT_EQ(filmed.status, 0) << filmed.err;
  EXPECT_EQ(filmed.out, played.out);
  const std::string seen =
      run_tool({"ffmpeg", "-i", "file:" + film, "-af", "volumedetect", "-f", "null", "-"}).err;
  EXPECT_TRUE(mentions(seen, {"1280x720", "60 fps", "frame=   30", "48000 Hz"}));
  EXPECT_GT(std::stod(seen.substr(seen.find("max_volume: ") + 12)), -40);
}

}  // namespace
}  // namespace reel::test
