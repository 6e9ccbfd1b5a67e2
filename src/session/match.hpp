// A run on one machine: played live, from a script or from a replay, and recorded as it goes.
#pragma once

#include "session/driver.hpp"

namespace reel::detail {

struct MatchPlan {
  Setup setup;
  /// Played first, with its own setup. Its saves are not stored again.
  std::optional<Recording> replay;
  /// Adds to the live input.
  InputTrack script;
  /// Where to stop; by default at the end of the replay, or never.
  std::optional<int> ticks;
  bool verify = true;
  /// A replay with no hash to check ends in trouble, as does a sync test that meets an unportable call.
  bool strict = false;
  bool sync_test = false;
};

class Match : public Driver {
 public:
  /// `effects` gets what the game's `start` asks for.
  Match(const Program& program, MatchPlan match_plan, Outbox& effects);

  void advance(const Frames& local_input, Outbox& effects) override;
  bool finished() const override;
  std::optional<Trouble> trouble() const override;
  bool takes_input() const override { return world_.tick() >= recording_.ticks && !plan.replay; }
  bool can_pause() const override { return takes_input() && plan.script.changes.empty(); }
  const World& world() const override { return world_; }
  std::string replay() const override;
  const Match* local_match() const override { return this; }

  const Recording& recording() const { return recording_; }

  /// Shows another tick of the run. The next `advance` forgets whatever was recorded after it.
  void go_to(const World& snapshot) { world_ = snapshot; }
  /// Runs the next tick as it was recorded. Only its sounds and rumbles happen again.
  void repeat(Outbox& effects);
  /// Forgets what comes after this tick, in a replay too, so that live input takes over.
  void play_on();
  /// Plays on from this tick with a change to the state, which the recording keeps.
  void edit(const std::string& path, const std::string& value);

  /// The replay up to this tick, with the state in it, so that a changed program can go on from here.
  std::string replay_with_state() const;

  MatchPlan plan;
  /// What did not fit, if the state was carried over.
  std::vector<std::string> misfits;

 private:
  void step_twice(const Frames& frames, Outbox& effects);
  void verify();
  void copy_edits();
  void skip_to_handover();

  World world_;
  Recording recording_;
  std::optional<World> second_run_;
  std::vector<const char*> named_calls_;
  int last_verified_ = 0;
  bool in_tick_ = false;
  std::optional<Trouble> trouble_;
};

}  // namespace reel::detail
