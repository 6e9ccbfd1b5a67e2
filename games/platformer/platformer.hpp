// Foxtrot: the whole game as one value.
#pragma once

#include "rules/progress.hpp"
#include "view/effects.hpp"

namespace foxtrot {

struct Platformer;

struct Title {
  Menu menu;
  bool choosing_level = false;

  void enter(Tick& tick, Platformer& game);
  void update(Tick& tick, Platformer& game);
  void draw(Canvas& canvas) const;
};

struct Play {
  /// From 1.
  int number = 1;
  Level level;
  Effects effects;
  /// The pause menu, or the one that follows the outcome. The level stands still behind the first.
  std::optional<Menu> menu;
  Countdown until_menu;

  void enter(Tick& tick, Platformer& game);
  void update(Tick& tick, Platformer& game);
  void draw(Canvas& canvas) const;
};

struct Ending {
  std::string summary;
  int age = 0;

  void enter(Tick& tick, Platformer& game);
  void update(Tick& tick, Platformer& game);
  void draw(Canvas& canvas) const;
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
  std::string status() const;
  Music music() const;
};

Config config();

}  // namespace foxtrot
