#include "platformer.hpp"

namespace foxtrot {

Config config() {
  return {.title = "Foxtrot",
          .size = screen_size,
          .actions = {{"jump", {Key::space, Key::z, Key::pad_a}},
                      {"pause", {Key::escape, Key::p, Key::pad_start}}},
          .id = "reel-foxtrot",
          .icon = "icon.png",
          .help = {{"level", "Skip the title and play this level, from 1"}}};
}

void Platformer::start(Tick& tick, const Options& options) {
  const int levels = static_cast<int>(level_files().size());
  if (levels == 0) fail("levels/: there is no .tmx map in this folder of the assets");
  progress = tick.load<Progress>("progress");
  if (!options.level) return scenes.cut_to(Title{}, tick, *this);
  if (*options.level < 1 || *options.level > levels) {
    fail("--level ", *options.level, ": the levels are 1 to ", levels);
  }
  scenes.cut_to(Play{.number = *options.level}, tick, *this);
}

}  // namespace foxtrot
