// The scenes that open and end a run, in the old lamplighter's chamber.
#pragma once

#include <reel/sim/tile_map.hpp>

#include "screens/results.hpp"

namespace horde {

struct Story {
  Party party;
  /// Only the ending has one.
  std::optional<Tally> tally;
  Dungeon chamber;
  TileMap walls;

  Sequence script;
  /// The first hero's place. The others follow in a line.
  Position heroes;
  int torches = 0;
  /// From 0 for the deep's own dark to 1 for day.
  float dawn = 0;
  bool lamp_given = false;
  /// In English, and translated as it is shown.
  Name line;
  float reveal = 0;
  Widgets widgets{.player = Widgets::any_player, .pointer_only = true};

  void layout(WidgetLayout& ui) const;
  void update(Tick& tick, Horde& game);
  void draw(Canvas& canvas) const;
  std::string status() const { return tally ? tally->status + " ending" : "opening"; }
  Music music() const { return tally ? Music("music/ending.ogg") : Music("music/title.ogg"); }
  int players() const { return party.players; }
};

Story opening(const Party& party);
Story ending(const Party& party, const Tally& tally);

}  // namespace horde
