// Foxtrot: the whole game as one value.
#pragma once

#include <reel/run/pause_menu.hpp>

#include "rules/progress.hpp"
#include "rules/rerun.hpp"
#include "view/effects.hpp"

namespace foxtrot {

struct Platformer;

struct Title {
  Menu menu;
  bool choosing_level = false;
  /// Ticks since the last press. After a while the first level plays itself behind the menu.
  int idle = 0;
  std::optional<Rerun> demo;

  void enter(Tick& tick, Platformer& game);
  void update(Tick& tick, Platformer& game);
  void draw(Canvas& canvas) const;
  std::string status() const { return "title"; }
  Music music() const { return "music/title.ogg"; }
};

struct Play {
  /// From 1.
  int number = 1;
  Level level;
  Effects effects;
  PauseMenu pause;
  /// It follows the outcome.
  std::optional<Menu> menu;
  Countdown until_menu;
  Attempt attempt;
  /// The fastest attempt so far, if there is one.
  std::optional<Rerun> ghost;

  void enter(Tick& tick, Platformer& game);
  void update(Tick& tick, Platformer& game);
  void draw(Canvas& canvas) const;
  std::string status() const;
  Music music() const;
};

struct Ending {
  std::string summary;
  int age = 0;

  void enter(Tick& tick, Platformer& game);
  void update(Tick& tick, Platformer& game);
  void draw(Canvas& canvas) const;
  std::string status() const { return "ending"; }
  Music music() const { return "music/ending.ogg"; }
};

struct Platformer {
  struct Options {
    std::optional<int> level;
  };

  Scenes<Title, Play, Ending> scenes;
  Progress progress;

  void start(Tick& tick, const Options& options);
  void update(Tick& tick) { scenes.step(tick, *this); }
  void draw(Canvas& canvas) const { canvas.draw(scenes); }
  std::string status() const { return scenes.status(); }
  Music music() const { return scenes.music(); }
};

Config config();

}  // namespace foxtrot
