// Emberdeep as one value: the screen that is showing.
#pragma once

#include <optional>
#include <reel/draw/scenes.hpp>
#include <reel/run/config.hpp>

#include "screens/play.hpp"
#include "screens/results.hpp"
#include "screens/story.hpp"
#include "screens/title.hpp"

namespace horde {

Config config();

struct Horde {
  /// Each skips the title screen. With `level` or `crowd`, tick 0 is the first tick of play.
  struct Options {
    std::optional<int> level;
    std::optional<int> crowd;
    std::optional<int> players;
    bool apart = false;
  };

  Scenes<Title, Story, Play, Results> scenes;

  void start(Tick& tick, const Options& options);
  void update(Tick& tick);
  void draw(Canvas& canvas) const;
  void sound(Speakers& speakers) const;
  std::string status() const { return scenes.status(); }
  Music music() const { return scenes.music(); }
  int players() const { return scenes.players(); }
  /// For `--explore`.
  std::string broken_rule() const;

  template <class Scene>
  void go(Scene scene, Curtain curtain = Curtain::fade) {
    scenes.go(std::move(scene), {.curtain = curtain, .time = 700ms, .color = ink});
  }
};

}  // namespace horde
