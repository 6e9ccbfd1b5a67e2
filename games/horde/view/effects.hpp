// All that is seen and heard of a run but has no say in it: cameras, sparks, corpses, captions and sounds.
#pragma once

#include <reel/audio/speakers.hpp>
#include <reel/draw/particles.hpp>
#include <reel/run/tick.hpp>
#include <reel/sim/camera.hpp>
#include <reel/sim/tile_map.hpp>

#include "rules/run.hpp"

namespace horde {

/// Something that is shown at a place for a while.
struct Trace {
  Vec2 at;
  /// As in its Happening.
  int detail = 0;
  int age = 0;
};

inline constexpr int corpse_ticks = 24;
inline constexpr int blast_ticks = 24;
inline constexpr int caption_ticks = 130;
/// Shots fly this far above the ground, where the rules have them.
inline constexpr Vec2 shot_height{0, 5};

struct Effects {
  /// One for each player, as online each has a window of their own.
  std::array<Camera, max_players> cameras{};
  TileMap walls;
  Particles dust;
  Particles sparks;
  std::vector<Trace> corpses;
  std::vector<Trace> blasts;
  std::vector<Trace> treasures;
  std::array<Countdown, max_players> hurt{};
  Countdown flare;
  /// Whether the world moved on the last tick.
  bool moving = false;
  /// Gems taken in quick succession rise in pitch.
  int gem_streak = 0;
  Countdown gem_pause;

  /// For a floor that has just been entered or loaded.
  void begin(const Run& run, const Tick& tick);
  /// Takes the run's happenings.
  void update(Run& run, Tick& tick);
  /// Also while the world stands still, as a window may change its shape at any time.
  void follow(const Run& run, const Tick& tick);
};

/// The torches, and the patter of the crowd, as the player at this machine hears them.
void sound_run(Speakers& speakers, const Run& run, const Effects& effects);

}  // namespace horde
