// Bomber as one value: the screen that is showing, and what the player has achieved.
#pragma once

#include <optional>
#include <reel/draw/scenes.hpp>
#include <reel/run/config.hpp>

#include "screens/ending.hpp"
#include "screens/play.hpp"
#include "screens/title.hpp"

namespace bomber {

Config config();

struct Bomber {
  /// Each skips the title screen, so that tick 0 is the first tick of play.
  struct Options {
    FileOption level;
    std::optional<int> campaign;
    std::optional<int> versus;
  };

  Scenes<Title, Play, Ending> scenes;
  Progress progress;

  void start(Tick& tick, const Options& options);
  void update(Tick& tick);
  void draw(Canvas& canvas) const;
  std::string status() const { return scenes.status(progress); }
  Music music() const { return scenes.music(); }
  int players() const { return scenes.players(); }

  template <class Scene>
  void go(Scene scene) {
    scenes.go(std::move(scene), {.curtain = Curtain::diamonds, .time = 600ms, .color = ink});
  }
};

}  // namespace bomber
