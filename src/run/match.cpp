#include "run/match.hpp"

#include "core/log.hpp"

namespace reel::detail {

// A page offers no sync test: naming the field that differs would add printf and strtod to every game.
#ifdef __EMSCRIPTEN__
constexpr bool has_sync_test = false;
#else
constexpr bool has_sync_test = true;
#endif

Match::Match(const Program& program, MatchPlan match_plan, Outbox& effects)
    : plan(std::move(match_plan)),
      world_(program, plan.replay ? plan.replay->setup : plan.setup, effects),
      recording_{.setup = plan.replay ? plan.replay->setup : plan.setup} {
  // Room for about half an hour of play, so that steady frames allocate nothing.
  recording_.input.changes.reserve(1 << 14);
  recording_.hashes.reserve(1 << 12);
  if (!plan.replay) return;
  effects.saves.clear();
  if (!plan.ticks) plan.ticks = plan.replay->ticks;
}

void Match::advance(const Frames& local_input, Outbox& effects) {
  const int tick = world_.tick();
  const bool replaying = plan.replay && tick < plan.replay->ticks;
  const Frames frames = replaying ? plan.replay->input.at(tick) : combined(local_input, plan.script.at(tick));
  recording_.add_input(tick, frames);
  if (has_sync_test && plan.sync_test) {
    step_twice(frames, effects);
  } else {
    world_.step(frames, effects);
  }
  recording_.add_result(world_);
  if (!replaying) return;
  effects.saves.clear();
  effects.online.reset();
  effects.open_options = nullptr;
  effects.quit = false;
  if (plan.verify) verify();
}

void Match::step_twice(const Frames& frames, Outbox& effects) {
  second_run_ = world_;
  world_.step(frames, effects);
  const LogCapture silence;
  Outbox repeated;
  second_run_->step(frames, repeated);
  if (const auto field = world_.difference(*second_run_)) {
    trouble_ = {concat("sync test: tick ", world_.tick() - 1, " gave another result when run again, at ",
                       *field, "; is something kept outside the state?")};
  }
}

void Match::verify() {
  const auto expected = plan.replay->hash_at(world_.tick());
  if (!expected) return;
  if (*expected != world_.hash()) {
    trouble_ = {concat("the replay diverged by tick ", world_.tick(), ": the hash is ", hex(world_.hash()),
                       " but was ", hex(*expected), "; it last agreed at tick ", last_verified_)};
  }
  last_verified_ = world_.tick();
}

bool Match::finished() const { return trouble_ || (plan.ticks && world_.tick() >= *plan.ticks); }

std::string Match::replay() const {
  Recording finished_run = recording_;
  // In the middle of a tick, as in a crash, there is no result to keep.
  if (finished_run.ticks == world_.tick()) finished_run.last_hash = world_.hash();
  return write_replay(finished_run, world_.program());
}

}  // namespace reel::detail
