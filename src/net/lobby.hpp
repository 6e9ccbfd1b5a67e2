// The wait before an online match: the host fills its seats, and each guest finds the host.
#pragma once

#include "net/applicant.hpp"
#include "net/guest_list.hpp"

namespace reel::detail {

struct LobbyPlan {
  /// These two count if this machine comes to host.
  int seats = 2;
  Setup setup;
  bool starts_when_full = true;
  int wanted_seat = nobody;
  bool watches = false;
};

class Lobby {
 public:
  /// The venue must outlive this, and the match that comes of it.
  Lobby(const Program& program, Venue& where, LobbyPlan plan);

  /// Takes the news. Returns whether the match can start.
  bool poll();
  /// For the host, who need not wait for all: the others can join late.
  void start_now() { starting_ = true; }
  void set_name(const std::string& name) {
    list.own.name = applicant.hello.name = plain_text(name, longest_name);
  }

  bool hosts() const { return venue.leads(); }
  /// What it is waiting for.
  std::string status() const;

  Venue& venue;
  /// It has no seats until the host has been heard.
  Roster roster;
  /// Why no match can come of it.
  std::string trouble;

  // What the match takes over.
  Start start;
  GuestList list;
  Applicant applicant;

 private:
  bool poll_as_host();
  bool poll_as_guest();
  void take(const Venue::Event& event);

  bool starts_when_full_;
  bool starting_ = false;
  bool had_host_ = false;
  double next_roster_ = 0;
  double last_poll_ = venue.now();
  double last_heard_ = venue.now();
};

}  // namespace reel::detail
