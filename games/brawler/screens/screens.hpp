// The title, a level in play, and the ending.
#pragma once

#include <algorithm>
#include <optional>
#include <reel/run/pause_menu.hpp>

#include "view/effects.hpp"

namespace brawler {

struct Brawler;

/// What is saved.
struct Progress {
  /// One may start on any of these levels, or on the next.
  int cleared = 0;
  int best_score = 0;

  void merge_save(const Progress& other) {
    cleared = std::max(cleared, other.cleared);
    best_score = std::max(best_score, other.best_score);
  }
};

struct Title {
  Menu menu;
  /// In front of the main menu while it is open.
  std::optional<Menu> online;

  void update(Tick& tick, Brawler& game);
  void draw(Canvas& canvas, const Progress& progress) const;
  std::string status(const Progress& progress) const {
    return concat("title cleared=", progress.cleared, " best=", progress.best_score);
  }
  Music music() const { return "music/title.ogg"; }
};

Title title_screen(const Progress& progress);

struct Play {
  Street street;
  Effects effects;
  PauseMenu pause;
  std::optional<Menu> defeat_menu;
  int ticks_since_outcome = 0;

  void update(Tick& tick, Brawler& game);
  void draw(Canvas& canvas) const;
  std::string status() const;
  Music music() const;
  int players() const { return static_cast<int>(street.heroes.size()); }
};

struct Ending {
  int score = 0;
  /// As the last level left it.
  std::string last_status;
  int age = 0;

  void update(Tick& tick, Brawler& game);
  void draw(Canvas& canvas, const Progress& progress) const;
  std::string status() const { return last_status + " ending"; }
  Music music() const { return "music/ending.ogg"; }
};

}  // namespace brawler
