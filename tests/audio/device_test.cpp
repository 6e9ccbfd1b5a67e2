// What a real game sends to the sound device, caught with SDL's disk driver.
#include <fstream>
#include <iterator>

#include "signals.hpp"

namespace reel::test {
namespace {

class Device : public testing::Test {
 protected:
  Device() {
    folder.write("assets/beep.wav", wav(tone(440, 0.1, 22050), {.rate = 22050}));
    folder.write("assets/loop.wav", wav(tone(400, 0.1, 44100), {.rate = 44100}));
  }
  std::vector<std::string> environment(const std::string& driver) const {
    return {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=" + driver,
            "SDL_DISKAUDIOFILE=" + folder.path("out.raw"), "TONES_ASSETS=" + folder.path("assets"),
            data_home(folder.path("data"))};
  }
  Signal caught() const {
    std::ifstream file(folder.path("out.raw"), std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    Signal stereo(bytes.size() / sizeof(float));
    std::copy_n(bytes.data(), stereo.size() * sizeof(float), reinterpret_cast<char*>(stereo.data()));
    return channel(stereo, 0);
  }
  // The game runs until the device has been sent enough, however slow the machine is.
  template <class Enough>
  Signal listen(std::vector<std::string> command, Enough enough) const {
    command.insert(command.begin(), {program_path("tones"), "--renderer", "cpu"});
#ifdef _WIN32  // Where nobody else can read the file while SDL writes it.
    command.insert(command.end(), {"--ticks", "300"});
    EXPECT_EQ(Process(command, environment("disk")).wait().status, 0);
    EXPECT_TRUE(enough(caught()));
#else
    Process game(command, environment("disk"));
    EXPECT_TRUE(eventually([&] { return !game.running() || enough(caught()); }));
    EXPECT_TRUE(game.running()) << game.output().err;
#endif
    return caught();
  }

  void expect_two_beeps(const std::vector<std::string>& flags) const {
    const Signal out = listen(flags, [](const Signal& so_far) {
      const auto heard = bursts(so_far);
      return heard.size() >= 2 && so_far.size() > heard[1].first + rate / 2;
    });
    const auto heard = bursts(out);
    ASSERT_EQ(heard.size(), 2u);
    const Signal first = part(out, heard[0].first, heard[0].count);
    const Signal second = part(out, heard[1].first, heard[1].count);
    EXPECT_NEAR(pitch_of(first, rate), 440, 0.5);
    EXPECT_NEAR(pitch_of(second, rate), 880, 1);
    // A second copy would make a beep louder or longer.
    EXPECT_NEAR(first.size(), 0.1 * rate, 8);
    EXPECT_NEAR(second.size(), 0.05 * rate, 8);
    EXPECT_NEAR(peak(first), 0.5, 0.005);
    EXPECT_NEAR(peak(second), 0.25, 0.005);
    // They are 60 ticks apart. The disk driver keeps time by sleeping, so under load it is only rough.
    const double apart = static_cast<double>(heard[1].first - heard[0].first) / rate;
    RecordProperty("seconds_apart", std::to_string(apart));
    EXPECT_GT(apart, 0.25);
    EXPECT_LT(apart, 4);
  }

  TempFolder folder;
};

TEST_F(Device, EffectsArriveWithTheirPitchLengthAndLevel) { expect_two_beeps({}); }

TEST_F(Device, TheSyncTestPlaysNoSecondCopyOfAnEffect) { expect_two_beeps({"--sync-test"}); }

TEST_F(Device, MusicHasNoClickWhereItLoops) {
  const Signal out = listen({"--loop"}, [](const Signal& so_far) {
    const auto heard = bursts(so_far);
    return !heard.empty() && so_far.size() > heard[0].first + rate;
  });
  const Signal nine_loops = part(out, bursts(out).at(0).first + rate / 10, rate * 9 / 10);
  EXPECT_NEAR(pitch_of(nine_loops, rate), 400, 0.01);
  EXPECT_LT(worst_click(nine_loops, 400, rate), 0.0005);
}

TEST_F(Device, WithNoDeviceTheGamePlaysOn) {
  const Outcome run = run_program("tones", {"--renderer", "cpu", "--ticks", "40"}, environment("absent"));
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST_F(Device, ACutSoundStopsTheGameByNameBeforeItStarts) {
  folder.write("assets/beep.wav", wav(tone(440, 0.1, rate)).substr(0, 1000));
  const Outcome run = run_program("tones", {"--headless", "--ticks", "1"}, environment("disk"));
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(mentions(run.err, {"beep.wav", "cut short"}));
}

}  // namespace
}  // namespace reel::test
