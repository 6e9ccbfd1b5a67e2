// A run in a window.
#include "core/part.hpp"
#include "host/desktop/desktop.hpp"
#include "host/desktop/launch.hpp"
#include "session/game_assets.hpp"

namespace reel::detail {

int run_windowed(Launch& launch) {
  Desktop desktop(launch.program.config, {.renderer = launch.flags.renderer});
  App app(desktop, launch.saves, launch.program);
  if (launch.flags.fullscreen) app.settings.fullscreen = true;
  if (!launch.flags.language.empty()) app.settings.language = launch.flags.language;
  app.apply_settings();
  const auto open_tools = linked<ToolsPart>().open;
  const std::unique_ptr<Tools> tools =
      open_tools && !launch.flags.online ? open_tools(launch, desktop, app) : nullptr;
  launch.tools = tools.get();

  // The tools are already watching, so a file that is saved while this runs is not missed.
  install_assets(load_game_assets(launch.flags.assets, [&](int done, int total, const std::string&) {
    desktop.show_loading(total > 0 ? static_cast<float>(done) / static_cast<float>(total) : 1);
  }));
  desktop.window().dress();
  launch.take_language_flag();

  launch.copy_text = [](const char* text) { SDL_SetClipboardText(text); };
  const std::optional<Outbox::Online> request = launch.online_request();
  Loop loop(launch, launch.saves, &app, request ? &*request : nullptr);
  while (desktop.frame(loop, app)) continue;
  return launch.finish(loop.driver(), &desktop.window().renderer());
}

}  // namespace reel::detail
