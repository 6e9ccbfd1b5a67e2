// Night Shift as one value: the screen that is showing, and what the players have achieved.
#pragma once

#include <reel/draw/scenes.hpp>
#include <reel/run/config.hpp>

#include "screens/screens.hpp"

namespace brawler {

inline constexpr Name progress_slot = "progress";

Config config();

struct Brawler {
  /// Each skips the title screen, so that tick 0 is the first tick of play.
  struct Options {
    std::optional<int> level;
    std::optional<int> players;
    bool stroll = false;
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
    scenes.go(std::move(scene), {.curtain = Curtain::wipe, .time = 600ms});
  }
  /// Also ends an online match.
  void go_to_title(Tick& tick);
};

}  // namespace brawler
