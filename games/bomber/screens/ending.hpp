// The fireworks after the campaign's last level.
#pragma once

#include <reel/draw/particles.hpp>
#include <reel/run/tick.hpp>

#include "rules/campaign.hpp"

namespace bomber {

struct Bomber;

struct Ending {
  Particles fireworks;

  void update(Tick& tick, Bomber& game);
  void draw(Canvas& canvas, const Progress& progress) const;
  std::string status(const Progress& progress) const {
    return concat("ending cleared=", progress.levels_cleared());
  }
  Music music() const { return "music/ending.ogg"; }
};

}  // namespace bomber
