#include "net/follower.hpp"

#include <reel/core/state.hpp>

#include "core/difference.hpp"
#include "core/encode.hpp"

namespace reel::detail {

Follower::Follower(Table& table, Applicant applicant)
    : table_(table),
      venue_(table.venue),
      applicant_(std::move(applicant)),
      attached_(applicant_.admitted()),
      verified_(table.game->confirmed()),
      last_heard_(venue_.now()) {
  if (!attached_) apply();
}

void Follower::apply() {
  const Rollback& game = *table_.game;
  attached_ = false;
  applicant_.start_over();
  applicant_.hello.seat = game.own_seat;
  Run<std::uint64_t>& hashes = applicant_.hello.hashes = {game.oldest()};
  while (hashes.end() <= game.confirmed()) hashes.items.push_back(game.confirmed_hash(hashes.end()));
}

void Follower::take(const Venue::Event& event, Outbox& effects) {
  if (event.kind == Venue::Event::Kind::new_leader) {
    if (venue_.leader != nobody) last_heard_ = venue_.now();
    if (is_complete() && !venue_.is_room) acknowledged_ = verified_;
    return apply();
  }
  if (!event.packet) return;
  const Packet& packet = *event.packet;
  if (event.peer != venue_.leader) {
    if (const auto* report = std::get_if<Report>(&packet)) take_guess(event.peer, *report);
    return;
  }
  last_heard_ = venue_.now();
  if (const auto* halt = std::get_if<Halt>(&packet)) {
    if (!is_complete()) table_.stop(halt->reason);
    acknowledged_ = verified_;
  } else if (const auto* roster = std::get_if<Roster>(&packet)) {
    if (roster->seat_count == table_.game->seats()) table_.roster = *roster;
  }
  if (!attached_) {
    applicant_.take(packet, venue_.now());
    if (applicant_.admitted()) settle_in(effects);
  } else if (const auto* progress = std::get_if<Progress>(&packet)) {
    take_progress(*progress);
  } else if (const auto* evidence = std::get_if<Evidence>(&packet);
             evidence && dispute_ && !dispute_->theirs) {
    dispute_->theirs.emplace(2 * applicant_.hello.ticket + 1, evidence->size);
  } else if (const auto* piece = std::get_if<Piece>(&packet); piece && dispute_ && dispute_->theirs) {
    if (dispute_->theirs->take(*piece)) dispute_->since = venue_.now();
  }
}

void Follower::settle_in(Outbox& effects) {
  if (!applicant_.welcome) return;
  const Welcome welcome = *applicant_.welcome;
  if (welcome.seat_count != table_.game->seats()) return table_.stop("the host sent a damaged state");
  if (welcome.size > 0) {
    const std::optional<Start> start = applicant_.start();
    if (!start) return table_.stop("the host sent a damaged state");
    Outbox past;
    if (!table_.take_up(*start, welcome.seat_count, past)) return;
  } else if (welcome.tick >= table_.game->oldest() && welcome.tick <= table_.game->confirmed()) {
    table_.game->doubt_after(welcome.tick);
    table_.game->reconcile(effects);
  } else {
    apply();
    applicant_.hello.hashes = {};
    return;
  }
  table_.game->own_seat = welcome.seat;
  attached_ = true;
  verified_ = table_.game->confirmed();
  acknowledged_ = 0;
  host_hashes_ = {};
  dispute_.reset();
  complete_since_.reset();
  venue_.stand_ready();
}

void Follower::take_progress(const Progress& progress) {
  Rollback& game = *table_.game;
  if (progress.ticket != applicant_.hello.ticket || progress.seat >= game.seats()) return;
  if (progress.tick >= applicant_.timing.tick) game.own_seat = progress.seat;
  applicant_.timing.take(progress.stamps, venue_.now());
  applicant_.timing.take(game.tick(), progress.tick, progress.lead);
  for (int seat = 0; seat < game.seats(); ++seat) {
    const Run<InputFrame>& run = progress.inputs[seat];
    for (int tick = game.known(seat); tick >= run.first && tick < run.end(); ++tick)
      game.add_input(seat, run.items[tick - run.first]);
  }
  acknowledged_ = std::max(acknowledged_, progress.hashes.first);
  if (progress.hashes.end() > host_hashes_.end()) host_hashes_ = progress.hashes;
}

void Follower::take_guess(int peer, const Report& report) {
  if (report.seat == nobody || report.seat == table_.game->own_seat) return;
  if (const Roster::Seat& seat = table_.roster.seats[report.seat]; seat.peer != peer || !seat.playing) return;
  int tick = report.input.first;
  for (const InputFrame& frame : report.input.items) table_.game->expect(report.seat, tick++, frame);
}

void Follower::prepare(double) {
  // In a room another takes the lead long before, unless the host speaks to the relay alone.
  if (venue_.now() > last_heard_ + silence_limit + (venue_.is_room ? 5 : 0) && !is_complete())
    table_.stop(concat("the host was lost: nothing has come from it for ", silence_limit, " seconds"));
}

// A watcher has no input to feel a delay in, so it shows only what is certain.
bool Follower::lets_step() const {
  const Rollback& game = *table_.game;
  return !dispute_ && (game.own_seat != nobody || game.tick() < game.known_of_all());
}

bool Follower::yields() {
  if (table_.game->own_seat == nobody || applicant_.timing.head_start <= 1) return false;
  applicant_.timing.head_start -= 1;
  return true;
}

// One who is catching up has no hashes from the host for the ticks that it rushes through.
void Follower::compare_hashes() {
  const Rollback& game = *table_.game;
  const int last = std::min(game.confirmed(), host_hashes_.end());
  for (int tick = std::max({verified_, host_hashes_.first, game.oldest()}); tick < last; ++tick) {
    if (host_hashes_.items[tick - host_hashes_.first] != game.confirmed_hash(tick + 1)) {
      dispute_ = {tick, venue_.now(), game.world(tick + 1)};
      return venue_.send(venue_.leader, Evidence{tick});
    }
    verified_ = tick + 1;
  }
  // Nor has one that ends long before the host does.
  if (table_.is_over() && host_hashes_.first >= game.confirmed()) verified_ = game.confirmed();
}

void Follower::end_dispute() {
  if (!dispute_ || !dispute_->ours) return;
  std::optional<Download>& theirs = dispute_->theirs;
  if (theirs) theirs->ask(venue_, round_trip());
  const bool fetched = theirs && theirs->done();
  if (!fetched && venue_.now() < dispute_->since + silence_limit) return;
#ifdef __EMSCRIPTEN__
  constexpr Speller spell = spell_roughly;
#else
  constexpr Speller spell = dump_value;
#endif
  const World::Scope scope(*dispute_->ours);
  const AnyValue state(table_.program.table.state);
  const auto field = fetched && decode(theirs->bytes(), state.value())
                         ? first_difference(state.value(), dispute_->ours->state(), spell)
                         : "an unknown field";
  const int seat = table_.game->own_seat;
  table_.stop(concat(
      "desync on tick ", dispute_->tick,
      seat == nobody ? " between the host and a watcher" : concat(" between the host and player ", seat + 1),
      ", at ", field.value_or("tick.rng")));
  venue_.send(venue_.leader, Halt{table_.trouble});
}

void Follower::speak() {
  if (!attached_) return applicant_.speak(venue_);
  if (!dispute_) compare_hashes();
  end_dispute();
  const Rollback& game = *table_.game;
  const int seat = game.own_seat;
  if (venue_.now() < last_sent_ + (seat == nobody ? 0.03 : 0.005)) return;
  last_sent_ = venue_.now();
  Report report{.ticket = applicant_.hello.ticket,
                .stamps = applicant_.timing.stamps(venue_.now()),
                .tick = game.tick(),
                .lead = game.tick() - applicant_.timing.tick,
                .verified = verified_,
                .seat = seat};
  for (int other = 0; other < game.seats(); ++other) report.known[other] = game.known(other);
  if (seat != nobody) {
    Run<InputFrame>& run = report.input = {game.known(seat)};
    while (run.end() < game.expected(seat) && run.items.size() < Run<InputFrame>::longest)
      run.items.push_back(game.best_guess(seat, run.end()));
    cut_to_fit(run.items);
  }
  venue_.send(venue_.leader, report);
  // Straight to the other players it comes half a round trip sooner, so they guess wrong less.
  if (seat == nobody || !venue_.is_room || !table_.plan.real_time) return;
  for (const Roster::Seat& other : table_.roster.seats) {
    if (other.playing && other.peer != venue_.leader && other.peer != venue_.own_peer)
      venue_.send(other.peer, report);
  }
}

bool Follower::is_complete() const { return table_.is_over() && verified_ == table_.game->confirmed(); }

// It stays a moment, so that the host hears that it has everything.
bool Follower::finished() {
  if (!is_complete()) return false;
  if (!complete_since_) complete_since_ = venue_.now();
  return acknowledged_ >= verified_ || venue_.now() > *complete_since_ + 2;
}

}  // namespace reel::detail
