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
};

}  // namespace bomber
