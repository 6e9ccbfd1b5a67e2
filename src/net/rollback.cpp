#include "net/rollback.hpp"

#include "core/log.hpp"
#include "input/frames.hpp"

namespace reel::detail {
namespace {

// The next tick's presses depend on the last tick's input, so two machines must agree on that too.
std::uint64_t hash_with_input(const World& world) {
  Writer out;
  for (const InputFrame& frame : world.last_input()) write_frame(out, frame, {});
  return hash_bytes(out.bytes, world.quick_hash());
}

}  // namespace

Rollback::Rollback(const Start& start, const World& world, int seats)
    : seats_(seats),
      tick_(world.tick()),
      confirmed_(tick_),
      released_(tick_),
      recording_{.setup = start.setup, .handover = start.handover} {
  known_.fill(tick_);
  moment(tick_).world = world;
  moment(tick_).hash = hash_with_input(world);
  if (!start.handover) return;
  inputs_[(tick_ - 1) % ring] = moment(tick_).input = start.input;
  recording_.add_input(tick_ - 1, start.input);
  recording_.hashes.resize(tick_ / Recording::hash_period, start.hash);
}

InputFrame Rollback::input(int seat, int at) const {
  return at + history < tick_ ? recording_.input.at(at)[seat] : inputs_[at % ring][seat];
}

void Rollback::add_input(int seat, const InputFrame& frame) {
  if (known_[seat] < tick_ + horizon) inputs_[known_[seat]++ % ring][seat] = frame;
}

void Rollback::expect(int seat, int at, const InputFrame& frame) {
  Hints& hints = hints_[seat];
  if (at < expected(seat) || at >= tick_ + horizon) return;
  if (at > hints.end) hints.first = at;
  hints.end = at + 1;
  hinted_[at % ring][seat] = frame;
}

InputFrame Rollback::best_guess(int seat, int at) const {
  if (at < known_[seat]) return input(seat, at);
  if (const Hints& hints = hints_[seat]; at >= hints.first && hints.end > known_[seat])
    return at < hints.end ? hinted_[at % ring][seat] : continued(hinted_[(hints.end - 1) % ring][seat]);
  return known_[seat] > 0 ? continued(input(seat, known_[seat] - 1)) : InputFrame{};
}

Frames Rollback::best_guess(int at) const {
  Frames frames{};
  for (int seat = 0; seat < seats_; ++seat) frames[seat] = best_guess(seat, at);
  // Where a script plays, every seat counts as having a device, as it does offline.
  for (int seat = seats_; seat < max_players; ++seat)
    frames[seat].status.absent = frames[0].status.seats != 0;
  return frames;
}

void Rollback::step(Outbox& effects) {
  Moment& next = moment(tick_ + 1);
  next.heard.clear();
  next.rumbled = false;
  run(tick_++, effects);
}

void Rollback::run(int at, Outbox& effects) {
  Moment& result = moment(at + 1);
  result.world = moment(at).world;
  result.input = best_guess(at);
  result.effects.clear();
  result.world->step(result.input, result.effects);
  release_early(result, effects);
}

void Rollback::reconcile(Outbox& effects) {
  int wrong = confirmed_;
  while (wrong < tick_ && moment(wrong + 1).input == best_guess(wrong)) ++wrong;
  if (wrong < tick_) {
    const LogCapture silence;
    ++rollbacks_;
    for (; wrong < tick_; ++wrong) run(wrong, effects);
  }
  const int certain = std::min(tick_, known_of_all());
  while (confirmed_ < std::min(certain, end().value_or(certain))) {
    Moment& result = moment(confirmed_ + 1);
    result.hash = hash_with_input(*result.world);
    recording_.add_input(confirmed_++, result.input);
    recording_.add_result(*result.world);
    release_confirmed(result.effects, effects);
  }
}

void Rollback::doubt_after(int ticks) {
  if (ticks < confirmed_) games_end_.reset();
  confirmed_ = ticks;
  known_.fill(ticks);
  recording_.truncate(ticks);
}

Recording Rollback::recording() const {
  Recording so_far = recording_;
  if (confirmed_ > 0) so_far.last_hash = world(confirmed_).hash();
  return so_far;
}

Start Rollback::start() const {
  if (confirmed_ == 0) return {recording_.setup};
  const World& now = world(confirmed_);
  return {recording_.setup, Handover::of(now, recording_.setup), moment(confirmed_).input, now.hash()};
}

// Sounds and rumble cannot wait. A tick that runs again passes on only what it has not passed on before.
void Rollback::release_early(Moment& result, Outbox& effects) const {
  const std::vector<Outbox::Play>& sounds = result.effects.sounds;
  for (auto play = sounds.begin(); play != sounds.end(); ++play) {
    const auto earlier = std::count_if(sounds.begin(), play,
                                       [&](const Outbox::Play& other) { return other.sound == play->sound; });
    if (std::count(result.heard.begin(), result.heard.end(), play->sound) > earlier) continue;
    result.heard.push_back(play->sound);
    effects.sounds.push_back(*play);
  }
  for (const Outbox::Rumble& rumble : result.effects.rumbles) {
    if (rumble.player != own_seat || result.rumbled) continue;
    effects.rumbles.push_back({0, rumble.strength, rumble.time});
    result.rumbled = true;
  }
}

void Rollback::release_confirmed(const Outbox& certain, Outbox& effects) {
  if (certain.quit || (certain.online && certain.online->step == Outbox::Online::Step::leave))
    games_end_ = confirmed_;
  if (confirmed_ <= released_) return;
  released_ = confirmed_;
  if (owns_saves) effects.saves.insert(effects.saves.end(), certain.saves.begin(), certain.saves.end());
  if (own_seat < 0) return;
  for (const Outbox::SettingsRequest& request : certain.settings) {
    if (request.player == own_seat) effects.settings.push_back(request);
  }
  sent_away = sent_away || (certain.leavers >> own_seat & 1) != 0;
}

}  // namespace reel::detail
