// A guest's way into a match: it asks the host until it is welcomed, and fetches the Start if it needs one.
#pragma once

#include "net/start.hpp"
#include "net/timing.hpp"
#include "net/transfer.hpp"

namespace reel::detail {

class Applicant {
 public:
  /// Begins again, as with a new host. It takes the next ticket.
  void start_over();
  /// Takes a packet of the host's.
  void take(const Packet& packet, double now);
  void speak(Venue& venue);

  /// Once it is all there; `start` is nothing then if the welcome has no size, or the bytes were malformed.
  bool admitted() const { return welcome && (!download_ || download_->done()); }
  std::optional<Start> start() const;
  /// How much of the Start has come, while it is on its way.
  std::optional<int> percent() const;

  Hello hello;
  std::optional<Welcome> welcome;
  Timing timing;

 private:
  std::optional<Download> download_;
  double next_hello_ = 0;
};

}  // namespace reel::detail
