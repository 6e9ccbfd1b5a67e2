#include "session/match.hpp"

#include <algorithm>

#include "core/log.hpp"
#include "core/watchers.hpp"

namespace reel::detail {
namespace {

void keep_harmless(Outbox& effects) {
  effects.saves.clear();
  effects.online.reset();
  effects.settings.clear();
  effects.quit = false;
}

}  // namespace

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
  keep_harmless(effects);
  if (!plan.ticks) plan.ticks = plan.replay->ticks;
  if (!can_edit_state) return;
  if (plan.replay->handover) skip_to_handover();
  copy_edits();
  if (!plan.replay->handover) return;
  if (recording_.hash_at(world_.tick())) recording_.hashes.back() = world_.hash();
  if (plan.verify) verify();
}

// The input before it is kept, so that the whole run can be run again.
void Match::skip_to_handover() {
  recording_ = *plan.replay;
  misfits = recording_.bring_to_first_tick(world_);
  recording_.truncate(world_.tick());
  recording_.hashes.resize(world_.tick() / Recording::hash_period);
  std::erase_if(recording_.edits, [&](const StateEdit& edit) { return edit.tick == world_.tick(); });
  last_verified_ = world_.tick();
}

std::string Match::replay_with_state() const {
  Recording carried = recording_;
  carried.truncate(world_.tick());
  carried.handover = Handover::of(world_, carried.setup);
  carried.last_hash = world_.hash();
  return write_replay(carried, world_.program());
}

void Match::advance(const Frames& local_input, Outbox& effects) {
  const int tick = world_.tick();
  const bool replaying = plan.replay && tick < plan.replay->ticks;
  const Frames frames = replaying ? plan.replay->input.at(tick) : combined(local_input, plan.script.at(tick));
  recording_.add_input(tick, frames);
  in_tick_ = true;
  if (has_sync_test && plan.sync_test) {
    step_twice(frames, effects);
  } else {
    world_.step(frames, effects);
  }
  in_tick_ = false;
  if (can_edit_state && replaying) copy_edits();
  recording_.add_result(world_);
  if (!replaying) return;
  keep_harmless(effects);
  if (plan.verify) verify();
}

void Match::copy_edits() {
  for (const StateEdit& edit : plan.replay->edits) {
    if (edit.tick == world_.tick()) recording_.edits.push_back(edit);
  }
  recording_.apply_edits(world_);
}

void Match::repeat(Outbox& effects) {
  const LogCapture silence;
  recording_.repeat_tick(world_, effects);
  keep_harmless(effects);
}

void Match::play_on() {
  recording_.truncate(world_.tick());
  if (plan.replay && plan.ticks == plan.replay->ticks) plan.ticks.reset();
  plan.replay.reset();
  trouble_.reset();
}

void Match::edit(const std::string& path, const std::string& value) {
  play_on();
  const int tick = world_.tick();
  std::vector<StateEdit>& edits = recording_.edits;
  // Dragging a number makes many edits, of which the last is enough.
  if (!edits.empty() && edits.back().tick == tick && edits.back().path == path) edits.pop_back();
  edits.push_back({tick, path, value});
  apply_edit(edits.back(), world_.state());
  if (recording_.hash_at(tick)) recording_.hashes.back() = world_.hash();
}

void Match::step_twice(const Frames& frames, Outbox& effects) {
  second_run_ = world_;
  const CallWatch calls;
  {
    const Current<CallWatch> watching(calls);
    world_.step(frames, effects);
  }
  if (calls.first && std::count(named_calls_.begin(), named_calls_.end(), calls.first) == 0) {
    named_calls_.push_back(calls.first);
    const std::string words =
        concat("sync test: on tick ", world_.tick() - 1, ", ", unportable_words(calls.first));
    plan.strict ? void(trouble_ = {words}) : warn(words);
  }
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

std::optional<Trouble> Match::trouble() const {
  if (!trouble_ && plan.strict && plan.replay && plan.replay->hashes.empty() && !plan.replay->last_hash) {
    return Trouble{"none of the replay's hashes could be checked; record it again with this build"};
  }
  return trouble_;
}

bool Match::finished() const { return trouble_ || (plan.ticks && world_.tick() >= *plan.ticks); }

std::string Match::replay() const {
  Recording finished_run = recording_;
  // In the middle of a tick, as in a crash, its input is kept, but there is no result.
  if (!in_tick_) {
    finished_run.truncate(world_.tick());
    finished_run.last_hash = world_.hash();
  }
  return write_replay(finished_run, world_.program());
}

}  // namespace reel::detail
