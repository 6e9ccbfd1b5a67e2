// The language as input: from the system, through the options, in replays and online.
#include <reel/reel.hpp>
#include <reel/run/languages.hpp>
#include <reel/run/tape.hpp>

#include "../net/fake_host.hpp"
#include "../run/walker.hpp"
#include "core/log.hpp"
#include "files.hpp"

namespace reel::test {
namespace {

using namespace detail;

const Files greetings{{"words.csv",
                       "key,de,fr\nHi,Hallo,Salut à toi\nPlay,Jetzt sofort losspielen,Va\n"
                       "\"Paused\nClick or press Enter to go on\",Pause,\nOptions,Optionen,\n"}};
const Config polyglot_config{.title = "Polyglot", .size = {200, 100}, .translations = "words.csv"};

struct Polyglot {
  static inline thread_local std::string drawn;

  std::string at_start;
  std::array<Name, 2> languages;
  float widths = 0;  // So every tick's language is in the hash.

  struct Options {};
  void start(Tick&, const Options&) { at_start = tr("Hi"); }
  void update(Tick& tick) {
    languages = {tick.input.language(), tick.player(1).language()};
    widths += text_size(tr("Hi")).x + static_cast<float>(languages[1].hash() % 7);
    for (int player = 0; player < 2; ++player) {
      if (tick.player(player).pressed("up")) tick.set_language("fr", player);
      if (tick.player(player).pressed("down")) tick.set_language({}, player);
    }
    if (tick.input.pressed("left")) tick.host({}, Options{});
    if (tick.input.pressed("right")) tick.join("the host");
    if (tick.input.pressed("accept")) tick.open_options();
  }
  void draw(Canvas&) const { drawn = tr("Hi"); }
};

struct LanguageInput : testing::Test {
  struct System : FakePlatform {
    explicit System(std::string given) : tags(std::move(given)) {}
    std::string languages() const override { return tags; }
    std::string tags;
  };
  struct SpeakingHost : FakeHost {
    using FakeHost::FakeHost;
    std::unique_ptr<Driver> local_match(Outbox& effects) override {
      local.setup.language = language;
      return FakeHost::local_match(effects);
    }
  };
  struct Machine {
    Machine(LanguageInput& test, const char* tags)
        : platform(tags), host(test.program, test.network), app(platform, saves, test.program) {}

    const Polyglot& game() const { return as<Polyglot>(loop.driver().world().state().at); }
    void tap(Key key) {
      app.devices.set_key(key, true);
      app.devices.set_key(key, false);
    }

    System platform;
    SaveStore saves{nullptr};
    SpeakingHost host;
    App app;
    Loop loop{host, saves, &app};
    std::string drawn;
  };

  void run(int frames, std::initializer_list<Machine*> machines) {
    for (; frames > 0; --frames, network.pass(1.0 / 60)) {
      for (Machine* machine : machines) {
        machine->loop.frame(1.0001 / 60);
        machine->drawn = Polyglot::drawn;
      }
    }
  }

  World replayed(const std::string& bytes) {
    Outbox effects;
    Match match(program, {.replay = read_replay(bytes, "replay", program), .strict = true}, effects);
    while (!match.finished()) match.advance({}, effects);
    EXPECT_EQ(match.trouble().value_or(Trouble{}).message, "");
    return match.world();
  }

  const LogCapture log;
  const Program program{game_table<Polyglot>(), polyglot_config, packed(greetings)};
  FakeNetwork network{bad_weather};
};

TEST_F(LanguageInput, StartsAsTheSystemsAndASwitchInMidRunReplaysToTheSameHash) {
  Machine german(*this, "nl-NL,de-AT,en");
  Machine unswitched(*this, "de");
  run(40, {&german, &unswitched});
  EXPECT_EQ(german.game().at_start, "Hallo");
  german.tap(Key::w);
  run(40, {&german, &unswitched});
  EXPECT_EQ(german.drawn, "Salut à toi");
  EXPECT_EQ(german.app.settings.language, "fr");
  german.tap(Key::s);
  run(20, {&german, &unswitched});
  EXPECT_EQ(german.drawn, "Hallo");
  EXPECT_NE(german.loop.driver().world().hash(), unswitched.loop.driver().world().hash());
  EXPECT_EQ(replayed(german.loop.driver().replay()).summary(), german.loop.driver().world().summary());
  EXPECT_EQ(Machine(*this, "ko").game().at_start, "Hi");
}

TEST_F(LanguageInput, ASimulationFollowsASwitchWithinOneStepAndATapeDoesNot) {
  struct Taped {
    Polyglot game;
    Tape tape;
    void update(Tick& tick) {
      game.update(tick);
      tape.record(tick.input);
    }
    void draw(Canvas&) const {}
  };
  const TempFolder assets;
  assets.write("words.csv", "key,de,fr\nHi,Hallo,Salut\n");
  Simulation<Taped> english(polyglot_config, {}, 0, assets.path());
  english.script("3 up");
  Simulation<Taped> german = english;
  german.set_language("de");
  english.step(5);
  german.step(5);
  EXPECT_EQ(english.game().game.languages[0], Name("fr"));
  EXPECT_EQ(state_difference(english.game().tape, german.game().tape), std::nullopt);
}

TEST_F(LanguageInput, PeersWithDifferentLanguagesStayInSyncAndEachSeesTheirOwn) {
  Machine host(*this, "de");
  Machine guest(*this, "en-US");
  host.host.online = guest.host.online = {.ticks = 400, .input_delay = 2};
  host.tap(Key::a);
  guest.tap(Key::d);
  run(120, {&host, &guest});
  for (const Machine* machine : {&host, &guest}) {
    ASSERT_EQ(machine->loop.stage(), Loop::Stage::online);
    EXPECT_EQ(machine->game().languages, (std::array<Name, 2>{"de", "en"}));
  }
  EXPECT_EQ(host.drawn + guest.drawn, "HalloHi");
  guest.tap(Key::w);
  run(120, {&host, &guest});
  EXPECT_EQ(host.drawn + guest.drawn, "HalloSalut à toi");
  EXPECT_GT(host.loop.driver().rollbacks(), 0) << "the guest's language came too late to be guessed";
  for (const Machine* machine : {&host, &guest}) {
    // Peers compare the hash of every tick, and a difference would have ended the match.
    ASSERT_EQ(machine->loop.stage(), Loop::Stage::online);
    const World end = replayed(machine->loop.driver().replay());
    EXPECT_EQ(as<Polyglot>(end.state().at).languages, (std::array<Name, 2>{"de", "fr"}));
  }
}

TEST_F(LanguageInput, TheOptionsScreenOffersTheLanguagesAndTheGameSeesTheChoice) {
  Machine machine(*this, "en");
  // Up from the top is Back, then Reset, then Language.
  for (const Key key : {Key::enter, Key::up, Key::up, Key::up, Key::right}) {
    machine.tap(key);
    run(4, {&machine});
  }
  EXPECT_EQ(machine.app.settings.language, "de");
  EXPECT_EQ(machine.drawn, "Hallo");
  machine.tap(Key::escape);
  run(4, {&machine});
  EXPECT_EQ(machine.game().languages[0], Name("de"));
}

TEST_F(LanguageInput, ThePauseScreenIsTranslatedOrElseEnglish) {
  const auto paused = [&](const char* tags) {
    Machine machine(*this, tags);
    run(2, {&machine});
    machine.app.interrupt();
    run(1, {&machine});
    return machine.platform.renderer->pixels().pixels;
  };
  EXPECT_NE(paused("de"), paused("en"));
  EXPECT_EQ(paused("fr"), paused("en"));
}

TEST(SimulatedLanguage, ChangesForEachPlayerAndGoesBackWithASnapshot) {
  const TempFolder folder;
  folder.write("words.csv", greetings.at("words.csv"));
  Simulation<Polyglot> game(polyglot_config, {}, 0, folder.path());
  game.set_language("de-CH");
  game.step();
  EXPECT_EQ(game.game().languages, (std::array<Name, 2>{"de", "de"}));
  const Simulation<Polyglot> before = game;
  game.set_language("en", 1);
  game.hold({"up"});
  game.step();
  EXPECT_EQ(game.game().languages, (std::array<Name, 2>{"fr", "en"}));
  game = before;
  game.screenshot();
  EXPECT_EQ(Polyglot::drawn, "Hallo");
}

TEST(LanguagesExample, SwitchesByItsMenuAndReplaysWhateverTheFlagSays) {
  const TempFolder folder;
  const std::string script = folder.write("script", "1 accept\n3 down\n5 accept\n");
  const Outcome played =
      run_program("languages", {"--headless", "--ticks", "40", "--language", "de_DE", "--sync-test",
                                "--script", script, "--record", folder.path("run")});
  EXPECT_TRUE(mentions(played.last_line(), {" fr coins=2"}));
  EXPECT_EQ(
      run_program("languages", {"--headless", "--strict", "--language", "cs", "--replay", folder.path("run")})
          .out,
      played.out);
  const Outcome refused = run_program("languages", {"--headless", "--ticks", "1", "--language", "ko"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(mentions(refused.err, {"no language 'ko'; it has en cs de fr he"}));
}

}  // namespace
}  // namespace reel::test
