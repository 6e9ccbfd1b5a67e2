// What a match looks and sounds like. It learns what happens from the arena's events, and changes no rule.
#pragma once

#include <reel/draw/canvas.hpp>
#include <reel/draw/particles.hpp>
#include <reel/run/tick.hpp>
#include <reel/sim/animator.hpp>
#include <reel/sim/camera.hpp>

#include "rules/campaign.hpp"
#include "rules/match.hpp"

namespace bomber {

/// A clip that plays once on the spot: a death, or a wall that crumbles.
struct Remains {
  Animator look;
  Vec2 position;
};

struct Stage {
  Theme theme = Theme::meadow;
  Camera camera;
  /// A hash of the map's looks. It changes when a wall falls or a block lands, and only then is the map
  /// redrawn.
  std::uint64_t map_key = 0;
  std::vector<Remains> remains;
  Particles particles;
  Countdown flash;
  /// The arena's tick, except that it runs on after the outcome, so that flames burn out on screen.
  int clock = 0;

  static Stage of(const Match& match, Theme theme);

  /// Takes the events out of `match`.
  void update(Tick& tick, Match& match);
  void draw(Canvas& canvas, const Match& match) const;
};

}  // namespace bomber
