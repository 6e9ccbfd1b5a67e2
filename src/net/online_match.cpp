#include "net/online_match.hpp"

#include <utility>

#include "net/follower.hpp"
#include "net/leader.hpp"

namespace reel::detail {
namespace {

// What a flood can cost a tick. The socket's own buffer drops the rest.
constexpr int most_events_a_tick = 512;
// The machine that is ahead gives up at most one tick in this many, which players do not notice.
constexpr int yield_period = 10;

}  // namespace

OnlineMatch::OnlineMatch(const Program& program, Lobby& lobby, OnlinePlan plan, Outbox& effects)
    : table_(program, lobby.venue, std::move(plan)),
      hello_(lobby.applicant.hello),
      leads_(lobby.hosts()),
      last_leader_(lobby.venue.leader),
      delay_(table_.plan.input_delay.value_or(2)),
      last_advance_(lobby.venue.now()) {
  const Welcome welcome = lobby.applicant.welcome.value_or(Welcome{0, 0, lobby.list.seat_count});
  Outbox asked;
  if (!table_.take_up(lobby.start, welcome.seat_count, asked)) return;
  Rollback& game = *table_.game;
  game.own_seat = welcome.seat;
  game.owns_saves = leads_ && table_.plan.keeps_saves;
  effects.sounds = std::move(asked.sounds);
  if (game.owns_saves) effects.saves = std::move(asked.saves);
  table_.roster = lobby.roster;
  table_.venue.stand_ready();
  if (leads_) {
    role_ = std::make_unique<Leader>(table_, lobby.list);
  } else {
    role_ = std::make_unique<Follower>(table_, lobby.applicant);
  }
}

void OnlineMatch::advance(const Frames& local_input, Outbox& effects) {
  if (finished()) return;
  InputFrame frame = local_input[0];
  if (frame.status.seats != 0) frame.status.seats = static_cast<std::uint8_t>(table_.game->seats());
  if (seat() == nobody) waiting_input_ = {};
  waiting_input_.add(frame);

  double seconds = table_.venue.now() - std::exchange(last_advance_, table_.venue.now());
  stood_still_ = std::max(0.0, stood_still_ - seconds);
  if (seconds > 0.25) {
    if (seconds > 2) stood_still_ = seconds;
    role_->excuse(std::exchange(seconds, 0.25) - 0.25);
  }
  receive(effects);
  if (table_.trouble.empty()) {
    role_->prepare(seconds);
    table_.game->reconcile(effects);
    catch_up(effects);
    adapt_delay();
    if (step(effects)) table_.game->reconcile(effects);
    role_->speak();
    finished_ = table_.game->sent_away || role_->finished();
  }
  if (stood_still_ > 0 && !table_.trouble.empty())
    table_.trouble = concat("this machine stood still for too long, and meanwhile ", table_.trouble);
}

void OnlineMatch::receive(Outbox& effects) {
  for (int turn = 0; turn < most_events_a_tick && table_.trouble.empty(); ++turn) {
    const auto event = table_.venue.poll();
    if (!event) break;
    if (event->kind == Venue::Event::Kind::left) {
      for (Roster::Seat& other : table_.roster.seats) {
        if (other.peer == event->peer) other = {};
      }
    }
    if (event->kind == Venue::Event::Kind::new_leader && (leads_ || table_.venue.leads())) {
      change_role();
    } else {
      role_->take(*event, effects);
    }
    last_leader_ = table_.venue.leader;
  }
  if (!table_.is_over()) table_.stop(table_.venue.trouble);
}

void OnlineMatch::change_role() {
  leads_ = table_.venue.leads();
  hello_.ticket += 1 << 10;  // Past any that an earlier Follower took.
  hello_.seat = seat();
  if (!leads_) {
    Applicant applicant;
    applicant.hello = hello_;
    role_ = std::make_unique<Follower>(table_, applicant);
    return;
  }
  // The others keep their seats while they find the new host, which does not wait for the old one.
  GuestList list(table_.venue, hello_, table_.game->seats());
  for (int index = 0; index < list.seat_count; ++index) {
    const Roster::Seat& other = table_.roster.seats[index];
    if (index == seat() || other.peer == nobody || other.peer == table_.venue.own_peer ||
        list.find(other.peer))
      continue;
    Guest& guest = list.add(other.peer, other.name);
    guest.seat = index;
    guest.seats_held = 1U << index;
    guest.playing = other.playing && other.peer != last_leader_;
  }
  role_ = std::make_unique<Leader>(table_, std::move(list));
}

// After joining late or standing still, it runs the ticks that are already certain, unheard.
void OnlineMatch::catch_up(Outbox& effects) {
  Rollback& game = *table_.game;
  const int slack = !table_.plan.real_time ? 0 : seat() == nobody ? 8 : OnlinePlan::longest_delay + 2;
  if (leads_ || game.known_of_all() <= game.tick() + slack) return;
  const std::size_t sounds = effects.sounds.size();
  const std::size_t rumbles = effects.rumbles.size();
  const double deadline = table_.venue.now() + 0.01;
  for (int left = Rollback::window; left > 0 && table_.venue.now() < deadline; --left) {
    if (game.known_of_all() <= game.tick() + slack / 2 || !game.can_step() || !role_->lets_step()) break;
    game.step(effects);
    game.reconcile(effects);
  }
  effects.sounds.resize(sounds);
  effects.rumbles.resize(rumbles);
}

// A tick of delay for each 60 ms there and back hides half of the way, and rollback hides the rest.
void OnlineMatch::adapt_delay() {
  if (table_.plan.input_delay || table_.venue.now() < next_delay_change_) return;
  const double wanted = std::min(1 + role_->round_trip() / 0.06, 6.0);
  if (wanted > delay_ + 0.75) ++delay_;
  if (wanted < delay_ - 0.5) --delay_;
  next_delay_change_ = table_.venue.now() + 0.5;
}

void OnlineMatch::offer_input() {
  Rollback& game = *table_.game;
  const int own = seat();
  if (own == nobody) return;
  for (int at = game.expected(own); at <= game.tick() + delay_; ++at)
    game.expect(own, at, combined({waiting_input_.take()}, table_.plan.script.at(at))[0]);
  for (int at = game.known(own); leads_ && at < game.expected(own); ++at)
    game.add_input(own, game.best_guess(own, at));
}

bool OnlineMatch::step(Outbox& effects) {
  Rollback& game = *table_.game;
  // A new host, or a guest who is back, may owe input for ticks that it has already run.
  if (seat() != nobody && (leads_ ? game.known(seat()) : game.expected(seat())) < game.tick()) offer_input();
  if (!game.can_step() || !role_->lets_step()) return false;
  if (table_.plan.real_time && game.tick() >= last_yield_ + yield_period && role_->yields()) {
    last_yield_ = game.tick();
    return false;
  }
  offer_input();
  game.step(effects);
  return true;
}

void OnlineMatch::part() {
  if (role_) role_->part();
  role_.reset();
  finished_ = true;
}

std::optional<Trouble> OnlineMatch::trouble() const {
  return table_.trouble.empty() ? std::nullopt : std::optional(Trouble{table_.trouble});
}

const World& OnlineMatch::world() const {
  const Rollback& game = *table_.game;
  return game.world(std::min(game.tick(), game.end().value_or(game.tick())));
}

std::string OnlineMatch::replay() const {
  return write_replay_with_edits(table_.game->recording(), table_.program);
}

}  // namespace reel::detail
