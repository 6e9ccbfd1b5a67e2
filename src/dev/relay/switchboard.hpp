// The rooms of a relay: who is in which, who leads it, and what each may send. It has no sockets.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "net/allowance.hpp"
#include "net/room_messages.hpp"
#include "net/transport.hpp"

namespace reel::detail {

/// docs/relay.md states each of them.
struct RelayLimits {
  int rooms = 2000;
  int connections = 4000;
  /// Loopback is exempt.
  int connections_an_address = 64;

  static constexpr int members = 16;
  static constexpr double messages_a_second = 2000;
  static constexpr double bytes_a_second = 2 << 20;
  static constexpr double wrong_codes_a_minute = 10;
  static constexpr double seconds_to_enter = 10;
  static constexpr double seconds_of_silence = 30;
  /// What may wait for a slow reader. Past it, packets for it are dropped.
  static constexpr std::size_t backlog = 64 << 10;
};

struct RelayCounts {
  std::uint64_t rooms = 0;
  std::uint64_t connections = 0;
  // Since the start.
  std::uint64_t rooms_opened = 0;
  std::uint64_t messages = 0;
  std::uint64_t bytes = 0;
  std::uint64_t messages_dropped = 0;
  std::uint64_t callers_refused = 0;
};

class Switchboard {
  struct RoomState;

 public:
  /// One connection. None of its functions may call the switchboard.
  class Caller {
   public:
    virtual ~Caller() = default;

    virtual void send(std::string_view bytes, bool reliable) = 0;
    /// How many bytes wait to be sent.
    virtual std::size_t backlog() const = 0;
    /// After what has been sent. The switchboard has forgotten it by then.
    virtual void close() = 0;

   private:
    friend class Switchboard;

    std::string address_;
    std::optional<std::size_t> index_;
    RoomState* room_ = nullptr;
    std::uint8_t member_ = 0;
    bool browser_ = false;
    bool ready_ = false;
    double last_heard_ = 0;
    Allowance messages_{RelayLimits::messages_a_second, 2 * RelayLimits::messages_a_second};
    Allowance bytes_{RelayLimits::bytes_a_second, 2 * RelayLimits::bytes_a_second};
  };

  /// `random` must not be predictable.
  Switchboard(const Clock& clock, std::function<std::uint32_t()> random, RelayLimits given = {})
      : limits(given), clock_(clock), random_(std::move(random)) {}

  /// These two count any connection against the limits, a page's download too. Only one that was let in
  /// leaves.
  bool let_in(const std::string& address);
  void let_out(const std::string& address);

  /// A caller that it refuses is closed.
  void connect(Caller& caller, std::string address);
  /// It may change the bytes.
  void take(Caller& caller, std::span<char> message);
  /// It does nothing to one that it has forgotten.
  void disconnect(Caller& caller);
  /// Call it ten times a second.
  void sweep();

  const RelayCounts& counts() const { return counts_; }

  const RelayLimits limits;
  /// That this relay's codes begin with, if it shares its address; and the UDP ports of the others, by
  /// theirs.
  std::optional<char> letter;
  std::map<char, int> others;

 private:
  struct RoomState {
    std::string code;
    RoomRequest request;
    std::vector<Caller*> members;  // The oldest first.
    Caller* leader = nullptr;
    std::uint8_t next_member = 0;
    bool started = false;
  };
  struct Origin {
    int connections = 0;
    Allowance wrong_codes{RelayLimits::wrong_codes_a_minute / 60, RelayLimits::wrong_codes_a_minute};
  };

  void enter(Caller& caller, std::string_view bytes);
  RoomState* find_match(const RoomRequest& request);
  RoomState& open_room(const RoomRequest& request);
  void seat(Caller& caller, RoomState& room);
  void pass_on(Caller& from, std::span<char> message);
  void refuse(Caller& caller, Refusal refusal);
  void forget(Caller& caller);
  static Caller* successor(const RoomState& room, double heard_since);
  static Caller* member_of(const RoomState& room, char number);
  static void tell_all(const RoomState& room, RoomMessage kind, int member);

  const Clock& clock_;
  std::function<std::uint32_t()> random_;
  std::vector<Caller*> callers_;
  std::map<std::string, RoomState> rooms_;
  std::map<std::string, Origin> origins_;
  RelayCounts counts_;
};

}  // namespace reel::detail
