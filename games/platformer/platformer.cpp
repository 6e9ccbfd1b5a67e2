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

std::string Platformer::status() const {
  const Play* play = scenes.find<Play>();
  if (play == nullptr) return scenes.is<Title>() ? "title" : "ending";
  constexpr std::array outcomes{"playing", "won", "lost"};
  const Level& level = play->level;
  const Point at = level.hero.body.position.round();
  return concat(outcomes[static_cast<int>(level.outcome)], " level=", play->number, " x=", at.x, " y=", at.y,
                " coins=", level.coins_taken, " hearts=", level.hero.hearts);
}

Music Platformer::music() const {
  const Play* play = scenes.find<Play>();
  if (play == nullptr) return scenes.is<Title>() ? Music{"music/title.ogg"} : Music{"music/ending.ogg"};
  if (play->level.outcome != Outcome::playing) return {};
  return Music{play->level.map.properties()["music"].as_name("music/play.ogg")};
}

}  // namespace foxtrot
