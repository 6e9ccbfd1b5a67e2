// A network in memory, with a relay, on a clock that moves only when the test says so.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <reel/core/rng.hpp>

#include "dev/relay/switchboard.hpp"

namespace reel::test {

/// Each way. Packets overtake each other within the range of delays.
struct Weather {
  float least_delay = 0;
  float most_delay = 0;
  float loss = 0;
};

/// A round trip takes 150 ms, give or take 40, and 5% of packets are lost each way.
inline constexpr Weather bad_weather{0.055f, 0.095f, 0.05f};

class FakeNetwork : public detail::Clock {
 public:
  explicit FakeNetwork(Weather conditions = {}, std::uint64_t seed = 0) : weather(conditions), rng_(seed) {}

  double seconds() const override { return now_; }
  /// The relay does its work meanwhile.
  void pass(double time);

  /// There is one host. The network must outlive its transports, which say nothing when they are destroyed,
  /// as a program that is killed.
  std::unique_ptr<detail::Transport> listen();
  std::unique_ptr<detail::Transport> dial();
  std::unique_ptr<detail::Transport> dial_relay();

  Weather weather;
  int lost = 0;
  int overtaken = 0;
  detail::Switchboard relay{*this, [this] { return static_cast<std::uint32_t>(rng_.bits()); }};

 private:
  class End;

  // One direction of a connection.
  struct Wire {
    std::multimap<double, detail::Transport::Event> due;
    double last_reliable = 0;
    double latest = 0;
  };
  struct Connection : detail::Switchboard::Caller {
    void send(std::string_view bytes, bool reliable) override;
    std::size_t backlog() const override { return 0; }
    void close() override;

    FakeNetwork* network = nullptr;
    Wire to_host;
    Wire to_guest;
    bool open = true;
    int peer = -1;  // The host's number for it; none if it goes to the relay.
  };

  void carry(Wire& wire, detail::Transport::Event event, bool reliable);
  std::optional<detail::Transport::Event> arrived(Wire& wire) const;

  Rng rng_;
  double now_ = 1;
  std::deque<Connection> connections_;
  std::vector<Connection*> guests_;  // By the host's number.
  bool listening_ = false;
};

}  // namespace reel::test
