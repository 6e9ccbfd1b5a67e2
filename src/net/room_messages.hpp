// What passes between a machine and a relay, which knows rooms and their members and nothing of games. A
// message is a kind, a member's number and the rest. web/reel/network.js knows the same numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace reel::detail {

enum class RoomMessage : std::uint8_t {
  // These three go to the member named, who gets them with the sender's number.
  data,
  sure_data,
  signal,  // Between browsers, to open a direct channel.
  // To the relay.
  enter,  // A RoomRequest.
  beat,
  ready,  // It has the match, so it could lead. From the first leader, that starts the match.
  expel,  // From the leader.
  // From the relay.
  entered,  // The member's own number, and the code.
  present,  // Who was there before, and a byte: whether it is a browser.
  left,
  leads,
  refused,    // In place of a member, a Refusal.
  elsewhere,  // The port of the relay that has the room.
};

enum class Refusal : std::uint8_t {
  version,
  no_room,
  room_full,
  relay_full,
  guessing,
  host_left,
  expelled,
  flooding,
  malformed,
  count
};

struct RoomRequest {
  enum class Kind : std::uint8_t { host, join, quick };
  static constexpr int current_version = 1;

  int version = current_version;
  Kind kind = Kind::host;
  bool browser = false;
  int seats = 2;
  /// How many tenths of a second a leader may be silent before another takes over.
  int patience = 10;
  /// Quick matches pair those whose keys are equal. A proxy spreads new rooms over its relays by it.
  std::uint64_t key = 0;
  std::string code;
};

/// None of them can be taken for another.
inline constexpr std::string_view code_letters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
/// The first letter names the relay.
inline constexpr std::size_t code_length = 8;

/// From a code as people type it, or a whole link. Empty if it is neither.
std::string room_code(std::string_view typed);

std::string room_message(RoomMessage kind, int member = 0, std::string_view rest = {});
std::string write_room_request(const RoomRequest& request);
std::optional<RoomRequest> read_room_request(std::string_view bytes);

/// Over UDP a caller first sends this, and gets its first four bytes back with four more, which it gives as
/// ENet's connection data. So a forged address gets nothing but one shorter answer.
inline constexpr std::string_view relay_knock = "\xff\xffRK: may I come in?";

}  // namespace reel::detail
