#include "net/leader.hpp"

#include <algorithm>
#include <utility>

#include "core/encode.hpp"

namespace reel::detail {
namespace {

// A guest that is further behind is still catching up, and its seat stays idle.
constexpr int near_enough = 60;
constexpr int most_strikes = 5;

InputFrame idle_after(const InputFrame& last) {
  InputFrame idle{.screen = last.screen, .language = last.language};
  idle.status = {.device = last.status.device, .absent = true, .seats = last.status.seats};
  return idle;
}

}  // namespace

Leader::Leader(Table& table, GuestList list)
    : table_(table), venue_(table.venue), game_(*table.game), list_(std::move(list)) {
  for (Guest& guest : list_.guests) {
    guest.verified = game_.confirmed();
    guest.last_progress = venue_.now();
  }
  table_.roster = list_.roster();
}

void Leader::take(const Venue::Event& event, Outbox&) {
  if (event.kind == Venue::Event::Kind::left) return list_.remove(event.peer);
  Guest* guest = list_.hear(event);
  if (!guest || !event.packet) return;
  const Packet& packet = *event.packet;
  if (const auto* hello = std::get_if<Hello>(&packet)) return welcome(*guest, *hello);
  if (const auto* report = std::get_if<Report>(&packet)) return take_report(*guest, *report);
  if (const auto* evidence = std::get_if<Evidence>(&packet)) return take_evidence(*guest, *evidence);
  if (const auto* want = std::get_if<Want>(&packet);
      want && guest->upload.answer(*want, venue_, guest->peer)) {
    guest->last_progress = venue_.now();
    // At the start all wait for a guest's download. Later, they need not.
    if (game_.tick() == 0) guest->delay_caused = 0;
  }
  // Only a player's desync is everybody's.
  if (const auto* halt = std::get_if<Halt>(&packet); halt && guest->has_evidence && guest->seat != nobody)
    halt_all(halt->reason);
}

void Leader::welcome(Guest& guest, const Hello& hello) {
  if (guest.welcome && (hello.ticket <= guest.welcome->ticket || venue_.now() < guest.welcomed + 0.5)) {
    if (hello.ticket == guest.welcome->ticket) venue_.send(guest.peer, *guest.welcome);
    return;
  }
  list_.seat_newcomers(2 * table_.plan.patience());
  Welcome answer{hello.ticket, guest.seat, list_.seat_count};
  if (const std::optional<int> tick = common_tick(hello)) {
    answer.tick = *tick;
  } else if (game_.ended_by_game()) {
    return list_.send_away(guest.peer, "the match is over");
  } else {
    if (!start_ || game_.confirmed() > start_tick_ + near_enough) {
      start_ = std::make_shared<std::string>(write_start(game_.start()));
      start_tick_ = game_.confirmed();
    }
    if (start_->size() > largest_transfer)
      return list_.send_away(guest.peer, "the state is too large to send");
    answer.tick = start_tick_;
    answer.size = static_cast<int>(start_->size());
    guest.upload = Upload(2 * hello.ticket, start_);
    guest.playing = guest.playing && game_.tick() == 0;
  }
  guest.welcome = answer;
  guest.welcomed = guest.last_progress = venue_.now();
  guest.has_reported = guest.has_evidence = false;
  guest.known.fill(answer.tick);
  guest.verified = guest.timing.tick = answer.tick;
  venue_.send(guest.peer, answer);
}

// The latest on which the guest's world and ours are the same.
std::optional<int> Leader::common_tick(const Hello& hello) const {
  const TickRun<std::uint64_t>& theirs = hello.hashes;
  for (int tick = std::min(theirs.end() - 1, game_.confirmed());
       tick >= std::max(theirs.first, game_.oldest()); --tick) {
    if (theirs.items[tick - theirs.first] == game_.confirmed_hash(tick)) return tick;
  }
  return std::nullopt;
}

void Leader::take_report(Guest& guest, const Report& report) {
  if (!guest.welcome || report.ticket != guest.welcome->ticket) return;
  if (report.seat != nobody && (guest.seats_held >> report.seat & 1) == 0)
    return list_.send_away(guest.peer, "it claimed another's seat");
  if (!std::exchange(guest.has_reported, true)) {
    guest.upload = {};
    guest.delay_caused = 0;
  }
  guest.timing.take(report.stamps, venue_.now());
  guest.timing.take(game_.tick(), report.tick, report.lead);
  const auto raise = [&](int& count, int to) {
    if (to > count) guest.last_progress = venue_.now();
    count = std::max(count, to);
  };
  raise(guest.verified, std::min(report.verified, game_.confirmed()));
  for (int seat = 0; seat < list_.seat_count; ++seat)
    raise(guest.known[seat], std::min(report.known[seat], game_.known(seat)));

  const int seat = guest.seat;
  if (seat == nobody || report.seat != seat) return;
  if (!guest.playing && !guest.has_evidence && guest.verified + near_enough >= game_.confirmed()) {
    guest.playing = true;
    guest.delay_caused = 0;
  }
  if (!guest.playing || report.input.first > game_.known(seat)) return;
  for (int tick = game_.known(seat); tick < report.input.end(); ++tick)
    game_.add_input(seat, report.input.items[tick - report.input.first]);
  if (!table_.plan.real_time && !holds_up(guest)) guest.delay_caused = 0;
}

void Leader::take_evidence(Guest& guest, const Evidence& evidence) {
  if (!guest.welcome || std::exchange(guest.has_evidence, true)) return;
  std::string state;
  if (evidence.tick < game_.confirmed() && evidence.tick + 1 >= game_.oldest())
    state = encode(game_.world(evidence.tick + 1).state());
  if (state.size() > largest_transfer) state.clear();
  venue_.send(guest.peer, Evidence{evidence.tick, static_cast<int>(state.size())});
  guest.upload = Upload(2 * guest.welcome->ticket + 1, std::make_shared<std::string>(std::move(state)));
}

void Leader::halt_all(const std::string& reason) {
  for (const Guest& guest : list_.guests) venue_.send(guest.peer, Halt{reason});
  table_.stop(reason);
}

void Leader::prepare(double seconds) {
  list_.seat_newcomers(2 * table_.plan.patience());
  bench_laggards(seconds);
  fill_seats();
  table_.roster = list_.roster();
}

bool Leader::holds_up(const Guest& guest) const {
  if (!guest.playing) return false;
  if (game_.tick() == 0 && !guest.has_reported) return true;
  const bool lacks_input = game_.known(guest.seat) <= game_.confirmed() && !table_.is_over();
  return (lacks_input && !game_.can_step()) || game_.tick() - guest.verified >= Rollback::history;
}

bool Leader::makes_progress(const Guest& guest) const {
  return venue_.now() < guest.last_progress + std::max(2.0, table_.plan.patience());
}

// The time that a guest has cost is forgiven as fast as it is run up, so half speed is the least that stays.
void Leader::bench_laggards(double seconds) {
  for (Guest& guest : list_.guests) {
    guest.delay_caused = std::max(0.0, guest.delay_caused + (holds_up(guest) ? seconds : -seconds));
    const double patience = game_.tick() == 0 ? 8 : table_.plan.patience();
    if (!guest.playing || guest.delay_caused < patience) continue;
    guest.playing = false;
    const bool was_talking = venue_.now() < guest.last_heard + patience / 2;
    if (was_talking && ++guest.strikes == most_strikes)
      return list_.send_away(guest.peer, "it could not keep up");
  }
}

void Leader::fill_seats() {
  for (int seat = 0; seat < list_.seat_count; ++seat) {
    const Guest* guest = list_.in_seat(seat);
    if (seat == list_.own.seat || (guest && guest->playing)) continue;
    while (game_.known(seat) <= game_.tick()) {
      const int at = game_.known(seat);
      game_.add_input(seat, idle_after(at > 0 ? game_.input(seat, at - 1) : InputFrame{}));
    }
  }
}

bool Leader::lets_step() const {
  return std::none_of(list_.guests.begin(), list_.guests.end(), [&](const Guest& guest) {
    // With no clock to hold it back, the match would outrun a player who is catching up.
    const bool catches_up = !table_.plan.real_time && guest.seat != nobody && !guest.playing &&
                            guest.verified + near_enough < game_.tick() &&
                            venue_.now() < std::min(guest.last_heard + 0.5, guest.last_progress + 2);
    return holds_up(guest) || catches_up;
  });
}

bool Leader::yields() {
  const auto behind = [](const Guest& guest) { return guest.playing && guest.timing.head_start > 1; };
  if (std::none_of(list_.guests.begin(), list_.guests.end(), behind)) return false;
  for (Guest& guest : list_.guests) guest.timing.head_start -= 1;
  return true;
}

Progress Leader::progress_for(const Guest& guest) const {
  Progress progress{.stamps = guest.timing.stamps(venue_.now()),
                    .tick = game_.tick(),
                    .lead = game_.tick() - guest.timing.tick,
                    .seat = guest.seat};
  for (int seat = 0; seat < list_.seat_count; ++seat) {
    TickRun<InputFrame>& run = progress.inputs[seat];
    run.first = guest.known[seat];
    while (run.end() < game_.known(seat) && run.items.size() < TickRun<InputFrame>::longest)
      run.items.push_back(game_.input(seat, run.end()));
    cut_to_fit(run.items);
  }
  TickRun<std::uint64_t>& hashes = progress.hashes;
  hashes.first = std::max(guest.verified, game_.oldest());
  while (hashes.end() < game_.confirmed() && hashes.items.size() < 48)
    hashes.items.push_back(game_.confirmed_hash(hashes.end() + 1));
  return progress;
}

void Leader::speak() {
  const double now = venue_.now();
  for (Guest& guest : list_.guests) {
    // A watcher can do with fewer, and one who is silent needs only enough to find its way back.
    const double gap = now > guest.last_heard + 1 ? 0.25 : guest.seat == nobody ? 0.03 : 0.005;
    if (!guest.welcome || !guest.has_reported || now < guest.last_sent + gap) continue;
    guest.last_sent = now;
    Progress progress = progress_for(guest);
    progress.ticket = guest.welcome->ticket;
    venue_.send(guest.peer, progress);
  }
  if (now < next_roster_) return;
  list_.send_roster();
  next_roster_ = now + 0.25;
}

bool Leader::finished() {
  if (!table_.is_over()) return false;
  const auto waits = [&](const Guest& guest) {
    return makes_progress(guest) && (!guest.has_reported || guest.verified < game_.confirmed());
  };
  if (std::any_of(list_.guests.begin(), list_.guests.end(), waits)) return false;
  for (Guest& guest : list_.guests) guest.last_sent = 0;
  speak();  // So that they hear that they were heard.
  return true;
}

double Leader::round_trip() const {
  double longest = 0;
  for (const Guest& guest : list_.guests)
    longest = std::max(longest, guest.playing ? guest.timing.round_trip : 0);
  return longest;
}

void Leader::excuse(double seconds) {
  for (Guest& guest : list_.guests) {
    guest.last_heard += seconds;
    guest.last_progress += seconds;
  }
}

void Leader::part() {
  if (!venue_.is_room && table_.trouble.empty()) {
    for (const Guest& guest : list_.guests) venue_.send(guest.peer, Halt{"the host left the match"});
  }
}

}  // namespace reel::detail
