// What a run came to.
#pragma once

#include <reel/ui/widgets.hpp>

#include "screens/saves.hpp"

namespace horde {

struct Horde;

struct Tally {
  bool won = false;
  int level = 1;
  int age = 0;
  int kills = 0;
  int rank = 1;
  /// The run's last.
  std::string status;
};

struct Results {
  Party party;
  Tally tally;
  Widgets widgets{.player = Widgets::any_player};

  void layout(WidgetLayout& ui) const;
  void update(Tick& tick, Horde& game);
  void draw(Canvas& canvas) const;
  std::string status() const { return tally.status + " results"; }
  Music music() const { return tally.won ? Music("music/ending.ogg") : Music(); }
  int players() const { return party.players; }
};

}  // namespace horde
