// A whole run, from which any tick can be worked out again, and the replay file that holds it.
#pragma once

#include <optional>

#include "session/edit.hpp"
#include "session/handover.hpp"

namespace reel::detail {

inline constexpr std::size_t largest_replay = 256 << 20;

struct Recording {
  static constexpr int hash_period = 30;

  Setup setup;
  int ticks = 0;
  InputTrack input;
  std::vector<StateEdit> edits;  // By tick.
  std::optional<Handover> handover;
  /// `hashes[i]` is of the world after `(i + 1) * hash_period` ticks.
  std::vector<std::uint64_t> hashes;
  /// Of the world after all the ticks. A crash leaves none.
  std::optional<std::uint64_t> last_hash;

  /// The first tick that can be played.
  int first_tick() const { return handover ? handover->tick : 0; }
  /// The world at that tick. Gives what did not fit, if it was carried over.
  std::vector<std::string> bring_to_first_tick(World& started) const;

  /// Makes `frames` the input of `tick` and the end of the recording. Call it before the tick runs.
  void add_input(int tick, const Frames& frames);
  /// Call it after each tick has run.
  void add_result(const World& world);
  /// Forgets all after the first `count` ticks.
  void truncate(int count);
  /// Makes the edits that belong to the tick that `world` has reached.
  void apply_edits(World& world) const;
  /// Runs the next tick of `world` as it was recorded.
  void repeat_tick(World& world, Outbox& effects) const;
  /// The hash that the world had after `tick` ticks, where one was kept.
  std::optional<std::uint64_t> hash_at(int tick) const;
};

/// A browser's leaves out the edits and the handover, as it has none unless it joined a match late.
std::string write_replay(const Recording& recording, const Program& program);
std::string write_replay_with_edits(const Recording& recording, const Program& program);

/// Fails, naming `file`, if it is damaged or from another game. Warns if it is from other assets, or from
/// a build whose state has another shape; that build's hashes are dropped, as they cannot match.
Recording read_replay(std::string_view bytes, std::string_view file, const Program& program);

}  // namespace reel::detail
