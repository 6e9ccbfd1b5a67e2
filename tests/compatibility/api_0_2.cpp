// The public API that 0.2 added. Every later release must compile and pass this file as it stands, so change
// Reel rather than the file.
#include <reel/explore.hpp>

#include "0.2/workshop.hpp"
#include "support.hpp"

namespace workshop {
namespace {

std::string pack() { return test::source_path("tests/compatibility/0.2/workshop.pack"); }
Bench& bench_of(Simulation<Workshop>& run) { return *run.game().scenes.find<Bench>(); }

TEST(Api02, BodiesFallTurnAndAnswerQuestions) {
  Simulation<Workshop> run(config(), {}, 0, pack());
  run.step(60);
  Bench& bench = bench_of(run);
  const Physics& physics = bench.physics;
  EXPECT_NEAR(physics[bench.crate].position.y, 152, 0.5f);
  EXPECT_NEAR(physics.travel(bench.axle), 1, 0.05f);
  EXPECT_EQ(physics.overlapping(Vec2{100, 152}), std::vector<RigidId>{bench.crate});
  EXPECT_NEAR(physics.ray({100, 100}, {100, 170}).value_or(RigidHit{}).distance, 44, 0.5f);
  EXPECT_FALSE(physics.cast(Circle{{100, 100}, 2}, {0, 60}, {.ignore = bench.crate}));
  EXPECT_GT(bench.bumps, 0);

  run.set_amount("push", 1);
  run.step(30);
  EXPECT_GT(bench_of(run).physics[bench_of(run).crate].position.x, 120);
}

TEST(Api02, WidgetsSellWhatADataFileListsInThePlayersLanguageAndWindow) {
  Simulation<Workshop> run(config(), {}, 0, pack());
  run.resize({1280, 540});
  run.set_language("de-AT");
  run.set_device(InputDevice::touch, 0, 12);
  run.step(2);
  EXPECT_EQ(run.screenshot().height(), 180);
  EXPECT_GT(run.screenshot().width(), 420);

  Bench& bench = bench_of(run);
  const int gold = bench.gold;
  run.click(bench.widgets.box_of({"ware", 0}, bench).center());
  EXPECT_EQ(bench_of(run).gold, gold - 2);
  EXPECT_EQ(bench_of(run).widgets.focused(), WidgetId("ware", 0));
}

TEST(Api02, AScenesSoundIsDeclaredAndAPauseStopsItsTape) {
  Simulation<Workshop> run(config(), {}, 0, pack());
  run.set_amount("push", 0.5f);
  run.step(10);
  run.interrupt();
  run.step(10);
  const Soundscape heard = run.soundscape();
  ASSERT_EQ(heard.loops.size(), 1U);
  EXPECT_EQ(heard.loops[0].options.volume, 0.5f);
  EXPECT_EQ(heard.buses.at(0).options.low_pass, 500);
  EXPECT_EQ(bench_of(run).tape.length(), 10);
}

struct Dimmer {
  bool update(SettingsTick& tick) {
    tick.settings.music_volume = 0.25f;
    if (tick.pressed != Key::none && tick.rebind("push", KeySet::keyboard, tick.pressed)) return false;
    return !tick.input.pressed("back");
  }
  void draw(Canvas& canvas) const { canvas.text(concat(player_settings().music_volume), {}); }
};

// Compiled, and not run: they need a relay, a GPU or time.
[[maybe_unused]] void go_online(Tick& tick) {
  tick.host_room(2);
  tick.quick_match(2);
  tick.join_room("ABCD2345");
  tick.watch_room("ABCD2345");
  if (!tick.player(1).connected() || tick.seats() < 2) tick.drop_player(1);
  tick.open_options(Dimmer{}, 0);
  tick.change_settings([](PlayerSettings& settings) { settings.dead_zone = 0.1f; });
  for (const Name slot : tick.save_slots()) {
    if (tick.has_save(slot)) tick.delete_save(slot);
  }
  Tape demo = Tape::from_script(tick, "demo.txt");
  if (demo.play(tick).fingertip_size() > 0) demo.rewind();
}

[[maybe_unused]] void draw_on_a_gpu(Canvas& canvas, const Bench& bench, const Camera& camera) {
  canvas.set_smooth();
  canvas.set_material({.replace = {colors::red}, .with = {colors::blue}, .mask = "mask.png"});
  canvas.set_sprite_shader("wind.glsl", {{"strength", 2}, {"noise", Image("noise.png")}});
  canvas.set_layer_shader(1, "haze.glsl", {{"color", colors::red}});
  canvas.set_screen_shader("lake.glsl", {{"shore", Vec2{0, 90}}});
  canvas.pixel_layer(camera,
                     [&](Canvas& world) { draw_body(world, bench.physics[bench.crate], "crate.png"); });
  const OnlineStatus& match = online_status();
  canvas.text(
      concat(match.room, match.seats[match.player].name, can_play_by_address(), canvas.preload("next/"),
             canvas.timings().frame, canvas.pixel_ratio(), direction_label(), aim_label(), current_language(),
             tr(in_context("door", "Open")), tr_styled("Hello, {name}!", {{"name", bench.name}})),
      {});
}

[[maybe_unused]] bool can_be_bought_out() {
  const Exploration found =
      explore<Workshop>(config(), {}, {.until = "gold=0", .ticks = 10'000, .assets = pack()});
  return found.reached && found.faults.empty();
}

}  // namespace
}  // namespace workshop
