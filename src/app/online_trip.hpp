// Takes a frame loop through the lobby and an online match, and back.
#pragma once

#include "app/loop.hpp"
#include "net/table.hpp"

namespace reel::detail {

/// What the desktop or a page gives to online play.
class Network {
 public:
  virtual ~Network() = default;

  virtual const Clock& clock() const = 0;
  /// To the host or the relay, or listening. Where there are exceptions, it fails if it cannot.
  virtual std::unique_ptr<Transport> connect(const Outbox::Online& request) = 0;
  /// For a match that this machine would host.
  virtual Setup setup(const std::string& options) = 0;
  virtual OnlinePlan plan() = 0;
  /// The address to send to a friend.
  virtual std::string link(const std::string& /*code*/) const { return {}; }
  /// Is told whenever one of them changes. The code is empty at the end.
  virtual void show_room(const std::string& /*code*/, int /*seat*/, bool /*in_lobby*/) {}

  void (*copy_text)(const char* text) = [](const char*) {};
  bool is_browser = false;
  /// In place of the player's own setting.
  std::string player_name;
  /// That this player had before the page was reloaded.
  int wanted_seat = nobody;
};

/// If it `comes_back`, local play goes on afterwards and trouble is only a notice; otherwise the loop ends,
/// and trouble before the match fails. The loop and the network must outlive it.
std::unique_ptr<Trip> start_trip(Loop& loop, Network& network, const Outbox::Online& request,
                                 bool comes_back);

}  // namespace reel::detail
