// The title screen and its menus.
#pragma once

#include <reel/run/tick.hpp>

#include "rules/campaign.hpp"
#include "view/look.hpp"

namespace bomber {

struct Bomber;

enum class Page : std::uint8_t { main, chapters, versus, online };

struct Title {
  Page page = Page::main;
  Menu main_menu;
  /// The menu of any other page.
  Menu submenu;

  void update(Tick& tick, Bomber& game);
  void draw(Canvas& canvas) const;
  std::string status(const Progress& progress) const {
    return concat("title cleared=", progress.levels_cleared());
  }
  Music music() const { return "music/title.ogg"; }
};

Title title_screen(const Progress& progress);

}  // namespace bomber
