// A run with no window, no sound and no waiting between ticks.
#include <thread>

#include "assets/registry.hpp"
#include "core/part.hpp"
#include "host/desktop/launch.hpp"
#include "host/desktop/tools.hpp"
#include "host/desktop/window.hpp"
#include "session/game_assets.hpp"
#include "session/screenshot.hpp"

namespace reel::detail {
namespace {

constexpr int lobby_seconds = 120;

void check_drawing(const Driver& driver) {
  DrawList unseen;
  record_frame(driver.world(), unseen);
}

int finish(const Launch& launch, const Driver& driver) {
  if (launch.flags.screenshot.empty()) return launch.finish(driver, nullptr);
  if (launch.flags.renderer != "gl") return launch.finish(driver, make_cpu_renderer().get());
  Window hidden(launch.program.config, {.renderer = "gl", .hidden = true});
  return launch.finish(driver, &hidden.renderer());
}

}  // namespace

int run_headless(Launch& launch) {
  install_assets(load_game_assets(launch.flags.assets, {}));
  launch.take_language_flag();
  if (launch.flags.examines()) {
    const auto examine = linked<ToolsPart>().examine;
    if (!examine) fail("--explore, --video and --compare-web are not in a shipped game");
    return examine(launch);
  }
  const std::optional<Outbox::Online> request = launch.online_request();
  Loop loop(launch, launch.saves, nullptr, request ? &*request : nullptr);
  // So that a missing image is reported with no screenshot too. Online, the lobby first compares the assets.
  if (!launch.flags.online) check_drawing(loop.driver());
  for (const double start = steady_seconds(); loop.frame(0);) {
    if (loop.stage() == Loop::Stage::lobby && steady_seconds() > start + lobby_seconds) {
      fail("gave up after ", lobby_seconds, " seconds in the lobby");
    }
    if (loop.waiting()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  // The replay of a crash in `draw` ends on the tick that could not be drawn.
  if (!launch.flags.replay.empty() || launch.flags.online) check_drawing(loop.driver());
  if (launch.flags.online) print("Rolled back ", loop.driver().rollbacks(), " times");
  return finish(launch, loop.driver());
}

}  // namespace reel::detail
