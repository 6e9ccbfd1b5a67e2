// `reel::run` on the desktop: from the command line to the exit status.
#include <chrono>
#include <cstdio>
#include <reel/core/state.hpp>
#include <reel/run/run.hpp>

#include "assets/registry.hpp"
#include "import/png.hpp"
#include "platform/native/files.hpp"
#include "platform/native/flags.hpp"
#include "platform/native/folder_storage.hpp"
#include "platform/native/game_assets.hpp"
#include "platform/sdl/desktop.hpp"
#include "run/match.hpp"
#include "run/screenshot.hpp"
#include "run/script.hpp"

namespace reel::detail {
namespace {

std::uint64_t fresh_seed() {
  return mix_hash(0, std::chrono::system_clock::now().time_since_epoch().count());
}

MatchPlan plan_match(const Program& program, const Flags& flags, SaveStore& saves) {
  MatchPlan plan{.ticks = flags.ticks, .verify = !flags.no_verify, .sync_test = flags.sync_test};
  if (!flags.script.empty()) {
    plan.script = read_script(read_file(flags.script, largest_script), flags.script, program.actions);
  }
  if (flags.replay.empty()) {
    plan.setup = {flags.seed.value_or(flags.headless ? 0 : fresh_seed()), flags.options, saves.read_saves()};
  } else {
    plan.replay = read_replay(read_file(flags.replay, largest_replay), flags.replay, program);
  }
  return plan;
}

// Writes what the flags ask for, prints the last line, and gives the exit status.
int finish(const Driver& driver, const Flags& flags, Renderer* renderer) {
  if (!flags.record.empty()) write_file(flags.record, driver.replay());
  if (!flags.screenshot.empty()) write_png(flags.screenshot, screenshot(driver.world(), *renderer));
  if (flags.dump) std::puts(dump_value(driver.world().state()).c_str());
  std::puts(driver.world().summary().c_str());
  const std::optional<Trouble> trouble = driver.trouble();
  if (trouble) print("error: ", flags.replay, flags.replay.empty() ? "" : ": ", trouble->message);
  return trouble ? trouble->status : 0;
}

int run_headless(const Program& program, const Flags& flags, SaveStore& saves) {
  install_assets(load_game_assets(flags.assets, {}));
  Outbox effects;
  Match match(program, plan_match(program, flags, saves), effects);
  {
    DrawList unseen;  // So that a missing image is reported with no screenshot too.
    record_frame(match.world(), unseen);
  }
  while (true) {
    for (const Outbox::Save& save : effects.saves) saves.store(save);
    if (effects.quit || match.finished()) break;
    effects.clear();
    match.advance({}, effects);
  }
  if (flags.screenshot.empty()) return finish(match, flags, nullptr);
  if (flags.renderer != "gl") return finish(match, flags, make_cpu_renderer().get());
  Window hidden(program.config, {.renderer = "gl", .hidden = true});
  return finish(match, flags, &hidden.renderer());
}

int run_windowed(const Program& program, const Flags& flags, SaveStore& saves) {
  Desktop desktop(program.config, {.renderer = flags.renderer});
  install_assets(load_game_assets(flags.assets, [&](int done, int total, const std::string&) {
    desktop.show_loading(total > 0 ? static_cast<float>(done) / static_cast<float>(total) : 1);
  }));
  desktop.window().dress();
  Outbox effects;
  Match match(program, plan_match(program, flags, saves), effects);
  App app(desktop, saves, match, std::move(effects));
  if (flags.fullscreen) app.settings.fullscreen = true;
  app.apply_settings();
  desktop.play(app);
  return finish(app.driver(), flags, &desktop.window().renderer());
}

}  // namespace

int run_game(int argc, char** argv, const GameTable& game, const Config& config) {
  try {
    const Program program(game, config);
    const std::optional<Flags> flags = read_flags(argc, argv, program);
    if (!flags) return 0;
    const bool own_folder = flags->saves.empty() && !flags->headless;
    const std::string folder = own_folder ? user_data_folder(program.config.id) : flags->saves;
    FolderStorage storage(folder);
    SaveStore saves(folder.empty() ? nullptr : &storage);
    return flags->headless ? run_headless(program, *flags, saves) : run_windowed(program, *flags, saves);
  } catch (const Error& error) {
    print("error: ", error.what());
    return 2;
  }
}

}  // namespace reel::detail

bool reel::can_play_online() { return true; }
