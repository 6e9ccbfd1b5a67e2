// Playing with friends by a link: where a game's rooms are, and what `draw` may know of a match.
#pragma once

#include <array>
#include <reel/core/name.hpp>
#include <reel/run/input.hpp>
#include <string>

namespace reel {

namespace detail {
/// Giving it a number links the code for rooms.
struct RoomSeats {
  RoomSeats() = default;
  RoomSeats(int given);

  int count = 0;
};
}  // namespace detail

/// Reel names no server by itself. A page with none uses the `reel serve` that it came from.
struct OnlineConfig {
  /// From 2 to 4. It gives the page an Invite button, so the game needs no online menu of its own.
  detail::RoomSeats players;
  /// For desktops: `ADDRESS:PORT`. The flag `--relay` comes first.
  Name relay;
  /// For browsers: `wss://example.org/relay`.
  Name web_relay;
  /// The game's page, for the links that a desktop gives out. By default it is the relay's.
  Name page;
  /// What helps browsers to reach each other, with spaces between: `stun:example.org:3478` or
  /// `turn:USER:PASSWORD@example.org:3478`.
  Name ice_servers;
};

struct OnlineStatus {
  struct Seat {
    /// As that player typed it; it may be empty.
    std::string name;
    /// To the host and back.
    int milliseconds = 0;
  };

  bool online = false;
  /// Who sits at this machine, as for a camera of their own. A watcher gets 0.
  int player = 0;
  bool watching = false;
  /// Empty in a match by address.
  std::string room;
  std::array<Seat, max_players> seats;
  int watchers = 0;
};

/// For `draw` only, as it differs between machines. `update` sees an idle seat by `Input::connected`.
const OnlineStatus& online_status();

}  // namespace reel
