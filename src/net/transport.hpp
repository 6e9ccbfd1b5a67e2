// All that online play needs from outside: bytes to and from peers, and the time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace reel::detail {

/// No transport need carry more at once.
inline constexpr std::size_t largest_message = 4200;

class Clock {
 public:
  virtual ~Clock() = default;

  /// From any start. It never jumps.
  virtual double seconds() const = 0;
};

/// Which of several relays behind one address a call is for.
struct Route {
  std::string room;       // Its code, if it has one yet.
  std::uint64_t key = 0;  // Otherwise this, which is the same for all who could be matched.
  int port = 0;           // Where another relay has sent the caller.
};

/// No call waits, nor does the destructor. One that dials has one peer, whose number is 0.
class Transport {
 public:
  static constexpr int most_peers = 16;

  struct Event {
    enum class Kind { connected, packet, disconnected };
    Kind kind = Kind::packet;
    int peer = 0;
    std::string bytes;
  };

  virtual ~Transport() = default;

  /// The next thing that has happened, if anything has.
  virtual std::optional<Event> poll() = 0;
  /// What is reliable arrives for certain and in order. The rest may be lost, late or out of order.
  virtual void send(int peer, std::string_view bytes, bool reliable) = 0;
  /// After what has been sent has arrived.
  virtual void disconnect(int peer) = 0;
  /// At once, with no event.
  virtual void drop(int peer) = 0;
  /// Gives up any connection, and calls anew.
  virtual void dial(const Route& route) = 0;
  /// Says goodbye to every peer. Call it until it gives true, which it does within a second.
  virtual bool close() = 0;
  /// For people to read: where it listens, or whom it calls.
  virtual std::string place() const = 0;
};

}  // namespace reel::detail
