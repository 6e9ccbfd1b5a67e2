#include "net/lobby.hpp"

#include <algorithm>
#include <utility>

namespace reel::detail {
namespace {

// A guest who is silent for this long gives up its place in the lobby, and takes another when it speaks.
constexpr double lobby_patience = 3;

int empty_seats(const Roster& roster) {
  const auto is_empty = [](const Roster::Seat& seat) { return !seat.playing; };
  return static_cast<int>(
      std::count_if(roster.seats.begin(), roster.seats.begin() + roster.seat_count, is_empty));
}

// A latecomer waits for the roster too, or it would not know who plays if the host left at once.
bool is_let_in(const Lobby& lobby) { return lobby.applicant.admitted() && lobby.roster.seat_count > 0; }

}  // namespace

Lobby::Lobby(const Program& program, Venue& where, LobbyPlan plan)
    : venue(where),
      start{std::move(plan.setup)},
      list(venue, hello_from(program), plan.seats),
      starts_when_full_(plan.starts_when_full) {
  applicant.hello = list.own;
  applicant.hello.seat = plan.wanted_seat;
  applicant.hello.watches = plan.watches;
  list.own.seat = 0;
  if (hosts()) roster = list.roster();
  if (write_start(start).size() > largest_transfer / 4)
    trouble = concat("the options and saves are past the limit of ", largest_transfer / 4,
                     " bytes for online play");
}

bool Lobby::poll() {
  if (const double gap = venue.now() - std::exchange(last_poll_, venue.now()); gap > 1) last_heard_ += gap;
  for (int turn = 0; turn < 256 && trouble.empty() && !is_let_in(*this); ++turn) {
    const auto event = venue.poll();
    if (!event) break;
    take(*event);
  }
  if (trouble.empty()) trouble = venue.trouble;
  return trouble.empty() && (hosts() ? poll_as_host() : poll_as_guest());
}

void Lobby::take(const Venue::Event& event) {
  if (event.kind == Venue::Event::Kind::new_leader) {
    // A machine that has no match yet can come to lead only a room of its own making.
    list.guests.clear();
    applicant.start_over();
    roster = {};
    last_heard_ = venue.now();
  } else if (event.kind == Venue::Event::Kind::left) {
    list.remove(event.peer);
  } else if (hosts()) {
    list.hear(event);
  } else if (event.peer == venue.leader && event.packet) {
    last_heard_ = venue.now();
    applicant.take(*event.packet, venue.now());
    if (const auto* halt = std::get_if<Halt>(&*event.packet)) trouble = halt->reason;
    if (const auto* given = std::get_if<Roster>(&*event.packet)) roster = *given;
    had_host_ = had_host_ || applicant.welcome;
  }
}

bool Lobby::poll_as_host() {
  std::erase_if(list.guests,
                [&](const Guest& guest) { return venue.now() > guest.last_heard + lobby_patience; });
  list.seat_newcomers(lobby_patience);
  for (Guest& guest : list.guests) guest.playing = guest.seat != nobody;
  roster = list.roster();
  if (venue.now() >= next_roster_) {
    list.send_roster();
    next_roster_ = venue.now() + 0.1;
  }
  return starting_ || (starts_when_full_ && empty_seats(roster) == 0);
}

bool Lobby::poll_as_guest() {
  applicant.speak(venue);
  // Before the start, a host may be away for as long as it takes to send a link.
  if (had_host_ && venue.now() > last_heard_ + silence_limit)
    trouble = concat("the host was lost: nothing has come from it for ", silence_limit, " seconds");
  if (!is_let_in(*this)) return false;
  std::optional<Start> fetched = applicant.start();
  if (!fetched) {
    trouble = "the host sent a damaged state";
    return false;
  }
  start = std::move(*fetched);
  return true;
}

std::string Lobby::status() const {
  if (venue.leader == nobody) return concat("Looking for ", venue.place);
  if (const auto percent = applicant.percent())
    return concat("Fetching the match: ", *percent / 10 * 10, "%");
  const int missing = empty_seats(roster);
  if (!hosts()) return missing > 0 ? "Waiting for the other players" : "Waiting for the host";
  if (missing == 0) return "All are here";
  return concat("Waiting ", venue.is_room ? "" : concat("on ", venue.place, " "), "for ", missing,
                missing == 1 ? " more player" : " more players");
}

}  // namespace reel::detail
