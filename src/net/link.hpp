// One UDP socket and its connections, over ENet.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/protocol.hpp"

namespace reel::detail {

/// Seconds on a clock that never jumps.
double steady_seconds();

/// A peer that has sent nothing for this long is lost.
inline constexpr double silence_limit = 4;

class Link {
 public:
  /// More than the seats, so that a surplus guest can be told that the match is full.
  static constexpr int most_peers = 8;

  struct Event {
    enum class Kind { connected, packet, disconnected };
    Kind kind = Kind::packet;
    int peer = 0;
    std::optional<Packet> packet;  // Nothing if it was malformed.
  };

  /// Each fails on an address that is not `[ADDRESS:]PORT` or cannot be used. Only `listen` accepts
  /// connections.
  static std::unique_ptr<Link> listen(std::string_view address);
  static std::unique_ptr<Link> dial(std::string_view address);
  /// Says goodbye to every peer, and waits up to a second for that to arrive.
  ~Link();

  /// Gives up the connection to the host, which is peer 0, and tries anew.
  void redial();
  /// Waits up to `milliseconds` for something to happen.
  std::optional<Event> poll(int milliseconds = 0);
  /// All but Progress packets arrive for certain and in order.
  void send(int peer, const Packet& packet);
  void send_bytes(int peer, std::string_view bytes, bool reliable);
  /// After what has been sent has arrived.
  void disconnect(int peer);
  /// At once, with no event.
  void drop(int peer);
  int port() const;

 private:
  struct Socket;
  explicit Link(std::unique_ptr<Socket> socket);

  std::unique_ptr<Socket> socket_;
};

}  // namespace reel::detail
