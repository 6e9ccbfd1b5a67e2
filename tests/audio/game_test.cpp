// What a game's `sound` comes to: in a test, online, in the inspector and behind the options screen.
#include <reel/run/simulation.hpp>

#include "../net/fake_network.hpp"
#include "app/app.hpp"
#include "core/encode.hpp"
#include "dev/inspect/timeline.hpp"
#include "input/script.hpp"
#include "net/online_match.hpp"
#include "rig.hpp"

namespace reel::test {
namespace {

struct Engine {
  bool running = true;
  bool placed = false;
  float pitch = 1;

  struct Options {
    bool placed = false;
  };
  void start(Tick&, const Options& options) { placed = options.placed; }
  void update(Tick& tick) {
    pitch = approach(pitch, tick.player(1).held("up") ? 2 : 0.5f, 0.03f);
    if (tick.input.pressed("down")) running = !running;
    if (tick.input.pressed("accept")) tick.play_at("horn.wav", {80, 90});
  }
  void draw(Canvas&) const {}
  void sound(Speakers& speakers) const {
    if (!running) return;
    speakers.loop("engine.wav", {.pitch = pitch, .place = placed ? std::optional(Vec2{}) : std::nullopt});
    if (placed) speakers.listen({speakers.player == 0 ? -100 : 100, 0}, {.range = 200});
  }
};

struct Seat {
  explicit Seat(detail::Driver& driver) : app(speaker, saves, driver, {}) {}

  /// Runs a sixtieth of a second, and gives its sound, in stereo.
  Signal frame() {
    app.frame(1 / 60.0);
    Signal out(2 * rate / 60);
    speaker.mixer->mix(out.data(), rate / 60);
    return out;
  }
  /// The left side, once any fade has had the time to end.
  Signal settled() {
    for (int i = 0; i < 3; ++i) frame();
    return channel(frame(), 0);
  }

  Speaker speaker;
  detail::SaveStore saves{nullptr};
  detail::App app;
};

struct GameSound : testing::Test {
  GameSound() {
    detail::install_assets(
        {.files = {{"engine.wav", exact_wav(tone(440, 0.1, rate))}, {"horn.wav", steady(0.1f, 5)}}});
  }

  detail::InputTrack script(const std::string& text) const {
    return detail::read_script(text, "script", program.actions);
  }

  // Plays a match on a bad network, and gives what the host and the guest hear.
  std::array<Signal, 2> play_online(int frames, Engine::Options options, const std::string& guest_script) {
    FakeNetwork network(bad_weather, 1);
    const auto listening = network.listen();
    const auto dialling = network.dial();
    const detail::Setup setup{.options = detail::encode(detail::value_of(options))};
    const std::array venues{detail::own_port(*listening, network), detail::hosts_port(*dialling, network)};
    std::array lobbies{detail::Lobby(program, *venues[0], {.setup = setup}),
                       detail::Lobby(program, *venues[1], {})};
    std::array<std::unique_ptr<detail::OnlineMatch>, 2> matches;
    std::array<std::unique_ptr<Seat>, 2> seats;
    std::array<Signal, 2> heard;
    for (int frame = 0; frame < frames + 120; ++frame, network.pass(1 / 60.0)) {
      for (int player = 0; player < 2; ++player) {
        if (seats[player]) {
          const Signal out = seats[player]->frame();
          if (frame >= 120) append(heard[player], out);
        } else if (lobbies[player].poll()) {
          const detail::OnlinePlan plan{.script = script(player == 1 ? guest_script : ""), .input_delay = 2};
          matches[player] = std::make_unique<detail::OnlineMatch>(program, lobbies[player], plan, effects);
          seats[player] = std::make_unique<Seat>(*matches[player]);
        }
      }
    }
    rollbacks = matches[0] ? matches[0]->rollbacks() : 0;
    return heard;
  }

  const detail::Program program{detail::game_table<Engine>(), {.size = {320, 180}}};
  detail::Outbox effects;
  int rollbacks = 0;
};

TEST_F(GameSound, TenSecondsOfASineThatGlidesWhileTheGameRollsBackHaveNoGapOrStep) {
  Rng rng(6);
  std::string presses;
  for (int tick = 100; tick < 700; tick += rng.integer(5, 20)) {
    const int last = tick + rng.integer(5, 40);
    presses += concat(tick, "-", last, " up\n");
    tick = last;
  }
  const Signal out = channel(play_online(600, {}, presses)[0], 0);
  ASSERT_EQ(out.size(), 10u * rate);
  EXPECT_GT(rollbacks, 20);

  // A sine of level 0.5 at the top pitch, 880 Hz, steps by up to 0.0576, and that step changes by up to
  // 0.0066.
  Signal steps;
  for (std::size_t i = 1; i < out.size(); ++i) steps.push_back(out[i] - out[i - 1]);
  EXPECT_LT(peak(steps), 0.058);
  EXPECT_LT(largest_step(steps), 0.007);
  double lowest = 1e9;
  double highest = 0;
  for (std::size_t at = 0; at < out.size(); at += 120) {
    ASSERT_GT(peak(part(out, at, 120)), 0.49) << "a gap at " << at;
    if (at % 2400 != 0) continue;
    lowest = std::min(lowest, pitch_of(part(out, at, 960), rate));
    highest = std::max(highest, pitch_of(part(out, at, 960), rate));
  }
  EXPECT_LT(lowest, 300);
  EXPECT_GT(highest, 800);
  RecordProperty("largest_step", std::to_string(peak(steps)));
  RecordProperty("rollbacks", rollbacks);
}

TEST_F(GameSound, OnlineEachPlayerHearsFromTheirOwnPlace) {
  const auto [host, guest] = play_online(5, {.placed = true}, "");
  EXPECT_EQ(peak(channel(host, 0)), 0);
  EXPECT_NEAR(peak(channel(host, 1)), 0.125, 0.001);
  EXPECT_NEAR(peak(channel(guest, 0)), 0.125, 0.001);
  EXPECT_EQ(peak(channel(guest, 1)), 0);
}

TEST_F(GameSound, AfterARewindWhatSoundsIsWhatTheStateSays) {
  detail::Timeline timeline(detail::Match(program, {.script = script("40 down\n41 accept")}, effects));
  Seat seat(timeline);
  while (timeline.tick() < 45) seat.frame();
  // The horn alone, 80 pixels to the left of the middle of the screen, of a range of 480.
  EXPECT_EQ(first_difference(seat.settled(), Signal(800, 0.1f * 25 / 36), 1e-6f), -1);

  seat.app.paused = true;
  timeline.seek(20);
  EXPECT_EQ(peak(seat.settled()), 0);
  seat.app.paused = false;
  const Signal out = seat.settled();
  EXPECT_NEAR(pitch_of(out, rate), 220, 0.1);
  EXPECT_NEAR(peak(out), 0.5, 0.001);
}

TEST_F(GameSound, LoopsWaitWhileAScreenOfTheRunnerIsOpen) {
  struct Blank : detail::Overlay {
    bool update(detail::App&, const Input&) override { return true; }
    void draw(Canvas&, const detail::App&) const override {}
  };
  detail::Match match(program, {}, effects);
  Seat seat(match);
  EXPECT_NEAR(peak(seat.settled()), 0.5, 0.001);
  seat.app.open(std::make_unique<Blank>());
  EXPECT_EQ(peak(seat.settled()), 0);
  seat.app.open(nullptr);
  EXPECT_NEAR(peak(seat.settled()), 0.5, 0.001);
}

TEST_F(GameSound, ASimulationShowsWhatIsDeclared) {
  Simulation<Engine> run({}, {.placed = true});
  run.hold({"up"}, 10, 1);
  const Soundscape said = run.soundscape(1);
  ASSERT_EQ(said.loops.size(), 1u);
  EXPECT_EQ(said.loops[0].sound.text(), "engine.wav");
  EXPECT_NEAR(said.loops[0].options.pitch, 1.3, 1e-5);
  EXPECT_EQ(said.listeners.at(0).place.x, 100);
  run.hold({"down", "accept"});
  EXPECT_TRUE(run.soundscape().loops.empty());
  EXPECT_EQ(run.sounds().size(), 1u);
}

TEST_F(GameSound, AMisspeltLoopIsReportedWithTheNearestName) {
  detail::install_assets({.files = {{"engines.wav", steady(0)}}});
  EXPECT_TRUE(mentions(error_of([] { Simulation<Engine>().soundscape(); }), {"engine.wav", "engines.wav"}));
}

// It also has a `sound` of its own, which the runner leaves alone.
struct OwnSound {
  bool steered = false;

  void update(Tick& tick) { steered = sound(tick); }
  void draw(Canvas&) const {}
  Music music() const { return "engine.wav"; }
  bool sound(Tick& tick) const { return tick.number > 0; }
  void sound(Speakers& speakers) const {
    if (steered) speakers.music("horn.wav", {.paused = true});
  }
};

TEST_F(GameSound, MusicPlaysUnlessSoundSaysOtherwise) {
  Simulation<OwnSound> run;
  EXPECT_EQ(run.soundscape().music.text(), "engine.wav");
  run.step(2);
  EXPECT_EQ(run.soundscape().music.text(), "horn.wav");
  EXPECT_TRUE(run.soundscape().music_options.paused);
}

}  // namespace
}  // namespace reel::test
