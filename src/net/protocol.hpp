// The packets of online play. One machine, the host, decides each seat's input on each tick; whatever the
// others hear before that is a guess. All but Evidence and Halt may be lost, so each is sent until it has its
// effect.
#pragma once

#include <optional>
#include <variant>

#include "session/world.hpp"

namespace reel::detail {

inline constexpr std::size_t largest_packet = 4096;
inline constexpr int largest_transfer = 64 << 20;
/// In characters.
inline constexpr int longest_name = 16;
/// A watcher's seat, and the peer of an empty seat.
inline constexpr int nobody = -1;

/// Something for each tick from `first` on.
template <class Item>
struct TickRun {
  static constexpr std::size_t longest = 120;

  int first = 0;
  std::vector<Item> items;

  int end() const { return first + static_cast<int>(items.size()); }
};

/// For timing the round trip: the sender's clock in milliseconds, and the receiver's as it came back.
struct Stamps {
  int sent = 0;
  int echo = nobody;
};

/// A guest asks to be let in: at the start, later, or again after it lost the host.
struct Hello {
  static constexpr int current_version = 3;

  int version = current_version;
  std::string game;
  std::uint64_t build = 0;
  std::uint64_t assets = 0;
  std::string shaper;

  /// It rises with each time of asking, and marks all later packets both ways.
  int ticket = 0;
  int seat = nobody;  // That it had.
  bool watches = false;
  std::string name;
  TickRun<std::uint64_t> hashes;  // Of its worlds after that many ticks, if it has the match already.
  Stamps stamps;
};

/// Who is there.
struct Roster {
  struct Seat {
    int peer = nobody;
    bool playing = false;  // In the lobby: taken.
    std::string name;
    int round_trip = 0;  // To the host, in milliseconds.
  };

  int seat_count = 0;
  std::array<Seat, max_players> seats;
  int watchers = 0;
  int own_seat = nobody;
  Stamps stamps;
};

/// The host's answer once the match is on. With a size, the guest fetches a Start. With none, it goes on
/// from a tick on which both agree.
struct Welcome {
  int ticket = 0;
  int seat = nobody;
  int seat_count = 0;
  int tick = 0;
  int size = 0;
};

/// The guest asks for parts of something large, and each comes as a Fragment.
struct Want {
  static constexpr std::size_t most = 16;

  int transfer = 0;
  std::vector<int> pieces;
};

struct Fragment {
  static constexpr std::size_t size = 1000;

  int transfer = 0;
  int index = 0;
  std::string bytes;
};

/// From a guest, all the time. The other guests get it too, and use its input as a guess.
struct Report {
  int ticket = 0;
  Stamps stamps;
  int tick = 0;
  int lead = 0;                          // How far the sender seems to itself to be ahead of the receiver.
  std::array<int, max_players> known{};  // For how many ticks it has each seat's input from the host.
  int verified = 0;                      // Up to where it has matched the host's hashes.
  int seat = nobody;
  TickRun<InputFrame> input;
};

/// From the host, all the time: whatever the guest has not yet acknowledged.
struct Progress {
  int ticket = 0;
  Stamps stamps;
  int tick = 0;
  int lead = 0;
  int seat = nobody;  // The guest's.
  std::array<TickRun<InputFrame>, max_players> inputs;
  TickRun<std::uint64_t> hashes;  // Of the world after each tick.
};

/// A guest's hash after `tick` differs, so it asks for the host's state. The answer gives its size.
struct Evidence {
  int tick = 0;
  int size = 0;
};

/// Sends a guest away, or ends the match.
struct Halt {
  static constexpr std::size_t longest_reason = 1000;

  std::string reason;
};

/// Hello and Halt have the same numbers in every release, so that any two can tell each other that they
/// differ.
using Packet = std::variant<Hello, Roster, Progress, Evidence, Halt, Welcome, Want, Fragment, Report>;

/// Drops frames from the end of a run until a packet can hold four like it. They go in a later one.
void cut_to_fit(std::vector<InputFrame>& run);
/// At most so many characters, none of which can steer a terminal or break a line.
std::string plain_text(std::string_view text, int most);

std::string write_packet(const Packet& packet);
/// Nothing if it is malformed or past a limit.
std::optional<Packet> read_packet(std::string_view bytes);

}  // namespace reel::detail
