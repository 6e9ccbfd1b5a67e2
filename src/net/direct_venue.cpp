// Play by address: every guest is connected to the host alone.
#include "net/venue.hpp"

namespace reel::detail {
namespace {

class OwnPort final : public Venue {
 public:
  OwnPort(Transport& transport, const Clock& clock) : Venue(clock), transport_(transport) {
    leader = own_peer = Transport::most_peers;
    place = transport.place();
  }

  std::optional<Event> poll() override {
    while (const auto event = transport_.poll()) {
      if (event->kind == Transport::Event::Kind::packet) {
        last_chances_[event->peer] = now() + 2 * silence_limit;
        return Event{Event::Kind::packet, event->peer, read_packet(event->bytes)};
      }
      const bool came = event->kind == Transport::Event::Kind::connected;
      last_chances_[event->peer] = came ? now() + stranger_seconds : 0;
      if (!came) return Event{Event::Kind::left, event->peer};
    }
    for (int peer = 0; peer < Transport::most_peers; ++peer) {
      if (last_chances_[peer] == 0 || now() < last_chances_[peer]) continue;
      last_chances_[peer] = 0;
      transport_.drop(peer);
      return Event{Event::Kind::left, peer};
    }
    return std::nullopt;
  }

  void expel(int peer) override { transport_.disconnect(peer); }

 private:
  static constexpr double stranger_seconds = 8;

  void carry(int peer, std::string_view bytes, bool reliable) override {
    transport_.send(peer, bytes, reliable);
  }

  Transport& transport_;
  std::array<double, Transport::most_peers> last_chances_{};  // When each that stays silent is dropped.
};

class HostsPort final : public Venue {
 public:
  HostsPort(Transport& transport, const Clock& clock) : Venue(clock), transport_(transport) {
    place = transport.place();
  }

  std::optional<Event> poll() override {
    const auto event = transport_.poll();
    if (!event) {
      // ENet's own retries grow ever further apart, which would keep a host that starts late waiting.
      if (leader == nobody && now() >= next_try_) {
        transport_.dial({});
        next_try_ = now() + 2;
      }
      return std::nullopt;
    }
    if (event->kind == Transport::Event::Kind::packet)
      return Event{Event::Kind::packet, 0, read_packet(event->bytes)};
    leader = event->kind == Transport::Event::Kind::connected ? 0 : nobody;
    return Event{Event::Kind::new_leader};
  }

  void expel(int) override {}

 private:
  void carry(int peer, std::string_view bytes, bool reliable) override {
    if (peer == leader) transport_.send(0, bytes, reliable);
  }

  Transport& transport_;
  double next_try_ = now();
};

}  // namespace

std::unique_ptr<Venue> own_port(Transport& listening, const Clock& clock) {
  return std::make_unique<OwnPort>(listening, clock);
}

std::unique_ptr<Venue> hosts_port(Transport& dialling, const Clock& clock) {
  return std::make_unique<HostsPort>(dialling, clock);
}

}  // namespace reel::detail
