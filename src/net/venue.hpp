// Where a match's machines meet: at a host's own port, or in a room of a relay.
#pragma once

#include <memory>

#include "net/protocol.hpp"
#include "net/room_messages.hpp"
#include "net/transport.hpp"

namespace reel::detail {

/// How long a machine waits for a host or a relay that says nothing.
inline constexpr int silence_limit = 15;

class Venue {
 public:
  struct Event {
    /// With `new_leader`, whatever the machine had settled with a leader is void, even if it is the same one.
    enum class Kind { packet, left, new_leader };
    Kind kind = Kind::packet;
    int peer = 0;
    std::optional<Packet> packet;  // Nothing if it was malformed.
  };

  explicit Venue(const Clock& clock) : clock_(clock) {}
  virtual ~Venue() = default;

  virtual std::optional<Event> poll() = 0;
  /// Evidence and Halt arrive for certain.
  void send(int peer, const Packet& packet) {
    const bool sure = std::holds_alternative<Evidence>(packet) || std::holds_alternative<Halt>(packet);
    if (peer != nobody) carry(peer, write_packet(packet), sure);
  }
  /// For the leader: after what has been sent.
  virtual void expel(int peer) = 0;
  /// Says that this machine has the match, and could lead it.
  virtual void stand_ready() {}

  bool leads() const { return leader != nobody && leader == own_peer; }
  double now() const { return clock_.seconds(); }

  int own_peer = nobody;
  /// Nobody while the connection is down.
  int leader = nobody;
  /// Whether guests can reach each other, and go on without the host.
  bool is_room = false;
  /// A room's, once it is known.
  std::string code;
  std::string place;
  /// Why it is over, if it is.
  std::string trouble;

 private:
  virtual void carry(int peer, std::string_view bytes, bool reliable) = 0;

  const Clock& clock_;
};

/// The transport and the clock must outlive these.
std::unique_ptr<Venue> own_port(Transport& listening, const Clock& clock);
std::unique_ptr<Venue> hosts_port(Transport& dialling, const Clock& clock);
std::unique_ptr<Venue> relay_room(Transport& dialling, const Clock& clock, RoomRequest request);

}  // namespace reel::detail
