#include "fake_network.hpp"

#include <algorithm>
#include <reel/core/math.hpp>

namespace reel::test {

using Arrival = detail::Transport::Event;

class FakeNetwork::End final : public detail::Transport {
 public:
  enum class Side { host, guest, caller };

  End(FakeNetwork& network, Side side) : network_(network), side_(side) {}

  std::optional<Event> poll() override {
    if (side_ != Side::host) return own_ ? network_.arrived(own_->to_guest) : std::nullopt;
    for (Connection* guest : network_.guests_) {
      if (auto event = network_.arrived(guest->to_host)) return event;
    }
    return std::nullopt;
  }

  void send(int peer, std::string_view bytes, bool reliable) override {
    post(peer, Event::Kind::packet, bytes, reliable);
  }

  void disconnect(int peer) override {
    post(peer, Event::Kind::disconnected, {}, true);
    if (Connection* connection = find(peer)) connection->open = false;
  }

  void drop(int peer) override {
    disconnect(peer);
    if (Connection* connection = find(peer))
      (side_ == Side::host ? connection->to_host : connection->to_guest).due.clear();
  }

  void dial(const detail::Route&) override {
    drop(0);
    if (side_ == Side::guest && !network_.listening_) return;
    own_ = &network_.connections_.emplace_back();
    own_->network = &network_;
    if (side_ == Side::guest) {
      own_->peer = static_cast<int>(network_.guests_.size());
      network_.guests_.push_back(own_);
    }
    network_.carry(own_->to_host, {Event::Kind::connected, own_->peer}, true);
    network_.carry(own_->to_guest, {Event::Kind::connected, 0}, true);
  }

  bool close() override {
    for (int peer = 0; peer < (side_ == Side::host ? std::ssize(network_.guests_) : 1); ++peer)
      disconnect(peer);
    return true;
  }

  std::string place() const override { return "a fake network"; }

 private:
  Connection* find(int peer) { return side_ == Side::host ? network_.guests_[peer] : own_; }

  void post(int peer, Event::Kind kind, std::string_view bytes, bool reliable) {
    Connection* connection = find(peer);
    if (!connection || !connection->open) return;
    const bool hosts = side_ == Side::host;
    network_.carry(hosts ? connection->to_guest : connection->to_host,
                   {kind, hosts ? 0 : own_->peer, std::string(bytes)}, reliable);
  }

  FakeNetwork& network_;
  Side side_;
  Connection* own_ = nullptr;
};

void FakeNetwork::Connection::send(std::string_view bytes, bool reliable) {
  if (open) network->carry(to_guest, {Arrival::Kind::packet, 0, std::string(bytes)}, reliable);
}

void FakeNetwork::Connection::close() {
  network->carry(to_guest, {Arrival::Kind::disconnected}, true);
  open = false;
}

std::unique_ptr<detail::Transport> FakeNetwork::listen() {
  listening_ = true;
  return std::make_unique<End>(*this, End::Side::host);
}
std::unique_ptr<detail::Transport> FakeNetwork::dial() {
  return std::make_unique<End>(*this, End::Side::guest);
}
std::unique_ptr<detail::Transport> FakeNetwork::dial_relay() {
  return std::make_unique<End>(*this, End::Side::caller);
}

void FakeNetwork::pass(double time) {
  now_ += time;
  for (Connection& caller : connections_) {
    while (auto event = caller.peer < 0 ? arrived(caller.to_host) : std::nullopt) {
      if (event->kind == Arrival::Kind::connected) relay.connect(caller, "127.0.0.1");
      if (event->kind == Arrival::Kind::packet) relay.take(caller, event->bytes);
      if (event->kind == Arrival::Kind::disconnected) relay.disconnect(caller);
    }
  }
  relay.sweep();
}

std::optional<Arrival> FakeNetwork::arrived(Wire& wire) const {
  if (wire.due.empty() || wire.due.begin()->first > now_) return std::nullopt;
  return std::move(wire.due.extract(wire.due.begin()).mapped());
}

void FakeNetwork::carry(Wire& wire, Arrival event, bool reliable) {
  double arrival = now_ + mix(weather.least_delay, weather.most_delay, rng_.real(0, 1));
  if (rng_.chance(weather.loss)) {
    ++lost;
    if (!reliable) return;
    arrival += 2 * weather.most_delay;  // It is sent again.
  }
  if (reliable) wire.last_reliable = arrival = std::max(arrival, wire.last_reliable);
  if (arrival < wire.latest) ++overtaken;
  wire.latest = std::max(wire.latest, arrival);
  wire.due.emplace(arrival, std::move(event));
}

}  // namespace reel::test
