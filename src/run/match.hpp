// A run on one machine: played live, from a script or from a replay, and recorded as it goes.
#pragma once

#include "run/driver.hpp"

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
  bool sync_test = false;
};

class Match : public Driver {
 public:
  /// `effects` gets what the game's `start` asks for.
  Match(const Program& program, MatchPlan match_plan, Outbox& effects);

  void advance(const Frames& local_input, Outbox& effects) override;
  bool finished() const override;
  std::optional<Trouble> trouble() const override { return trouble_; }
  const World& world() const override { return world_; }
  std::string replay() const override;

  const Recording& recording() const { return recording_; }

  MatchPlan plan;

 private:
  void step_twice(const Frames& frames, Outbox& effects);
  void verify();

  World world_;
  Recording recording_;
  std::optional<World> second_run_;
  int last_verified_ = 0;
  std::optional<Trouble> trouble_;
};

}  // namespace reel::detail
