// How far another machine is, and how far ahead of it this one runs.
#pragma once

#include <algorithm>

#include "net/protocol.hpp"

namespace reel::detail {

class Timing {
 public:
  Stamps stamps(double now) const {
    return {milliseconds(now),
            theirs_ == nobody ? nobody : (theirs_ + milliseconds(now - came_)) & UINT16_MAX};
  }

  void take(const Stamps& stamps, double now) {
    theirs_ = stamps.sent;
    came_ = now;
    const int trip = (milliseconds(now) - stamps.echo) & UINT16_MAX;
    // A longer one was held up by a machine that stood still, and says nothing of the network.
    if (stamps.echo == nobody || trip > 3000) return;
    const double seconds = trip / 1000.0;
    round_trip = timed_ ? round_trip + (std::min(seconds, round_trip + 0.2) - round_trip) / 8 : seconds;
    timed_ = true;
  }

  /// `lead` is how far the other seems to itself to be ahead.
  void take(int own_tick, int their_tick, int lead) {
    if (their_tick < tick) return;
    tick = their_tick;
    // Each side's lead includes the time on the wire, which their difference leaves out.
    head_start = mix(head_start, static_cast<float>(own_tick - tick - lead) / 2, 0.1f);
  }

  int round_trip_milliseconds() const { return static_cast<int>(round_trip * 1000); }

  /// In seconds, smoothed.
  double round_trip = 0;
  /// The other's latest.
  int tick = 0;
  /// In ticks, smoothed.
  float head_start = 0;

 private:
  static int milliseconds(double seconds) {
    return static_cast<int>(static_cast<std::int64_t>(seconds * 1000) & UINT16_MAX);
  }

  int theirs_ = nobody;
  double came_ = 0;
  bool timed_ = false;
};

}  // namespace reel::detail
