// The screen on which a run is played: it turns input into controls, and opens the pages.
#pragma once

#include "screens/pages.hpp"
#include "screens/saves.hpp"
#include "view/effects.hpp"

namespace horde {

struct Horde;

struct Play {
  Party party;
  Run run;
  Effects effects;
  std::array<Seat, max_players> seats{};
  int ticks_since_outcome = 0;

  void update(Tick& tick, Horde& game);
  void draw(Canvas& canvas) const;
  void sound(Speakers& speakers) const;
  std::string status() const { return run.status(); }
  Music music() const;
  int players() const { return party.players; }

  /// On a shared screen, the bag and the pause menu stop the world. Online it goes on.
  bool paused() const;
  PausePage pause_page() const { return {party.apart, !party.apart && run.crowd == 0}; }
};

Play start_play(const Party& party, Tick& tick, int level = 1, int crowd = 0);
/// It waits under the pause menu.
Play resume_play(Run run, const Tick& tick);

}  // namespace horde
