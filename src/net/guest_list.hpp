// Whom a host has let in, and who has which seat.
#pragma once

#include "net/allowance.hpp"
#include "net/timing.hpp"
#include "net/transfer.hpp"

namespace reel::detail {

/// How this build introduces itself. Players must agree on all of it.
Hello hello_from(const Program& program);

struct Guest {
  int peer = 0;
  std::string name;
  int seat = nobody;
  bool watches = false;
  int wish = nobody;
  unsigned seats_held = 0;  // A bit for each that it has ever had.
  double arrived = 0;
  double last_heard = 0;
  Allowance packets{1000, 12000};  // A host that stood still gets all that waited at once.
  Timing timing;

  // In a match.
  /// Whether the match waits for its input. If not, its seat is idle.
  bool playing = false;
  std::optional<Welcome> welcome;
  double welcomed = 0;
  Upload upload;
  bool has_reported = false;
  std::array<int, max_players> known{};
  int verified = 0;
  double last_progress = 0;
  double last_sent = 0;
  /// For how many seconds it has lately held the match up, and how often too long.
  double delay_caused = 0;
  int strikes = 0;
  bool has_evidence = false;
};

class GuestList {
 public:
  GuestList(Venue& venue, Hello host, int seats) : own(std::move(host)), seat_count(seats), venue_(&venue) {}

  /// The guest that a packet is from, who is added if it is a Hello that suits. Null if there is none, or if
  /// the packet has got it sent away.
  Guest* hear(const Venue::Event& event);
  Guest& add(int peer, std::string name);
  Guest* find(int peer);
  Guest* in_seat(int seat);
  void remove(int peer);
  /// Tells it why.
  void send_away(int peer, const std::string& reason);

  /// Gives seats to those who wait for one. A seat is free if it has no guest, or one who fell silent before
  /// the newcomer came and has stayed so for `patience` seconds: as when a player starts the game again.
  void seat_newcomers(double patience);
  Roster roster() const;
  void send_roster();

  /// The host's, with its name and seat.
  Hello own;
  int seat_count;
  std::vector<Guest> guests;

 private:
  Venue* venue_;
  std::vector<int> sent_away_;  // Until they have gone.
};

}  // namespace reel::detail
