// The title screen and its menus.
#pragma once

#include <reel/ui/widgets.hpp>

#include "screens/saves.hpp"
#include "view/look.hpp"

namespace horde {

struct Horde;

struct Title {
  Widgets widgets;
  bool together = false;
  /// The index of the choice "2", "3" or "4".
  int friends = 0;
  int seats = 1;
  std::string code;
  Name language;
  /// The floor of the saved run, or 0.
  int saved_level = 0;
  Records records;

  void layout(WidgetLayout& ui) const;
  void update(Tick& tick, Horde& game);
  void draw(Canvas& canvas) const;
  std::string status() const;
  Music music() const { return "music/title.ogg"; }
};

Title title_screen(const Tick& tick);
/// The title's picture with embers rising before it.
void draw_backdrop(Canvas& canvas);

}  // namespace horde
