#include "host/desktop/udp_transport.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <charconv>
#include <reel/core/text_lines.hpp>
#include <span>
#include <utility>

#include "app/platform.hpp"
#include "core/bytes.hpp"
#include "core/suggest.hpp"
#include "net/room_messages.hpp"

namespace reel::detail {
namespace {

ENetAddress resolve(std::string_view typed, bool needs_host) {
  std::string text;
  for (const std::string_view word : words(typed)) text += word;
  const std::size_t colon = text.rfind(':');
  const std::string host = colon == std::string::npos ? "" : text.substr(0, colon);
  ENetAddress address{ENET_HOST_ANY, 0};
  const char* end = text.data() + text.size();
  const auto [stop, problem] = std::from_chars(text.data() + (colon + 1), end, address.port);
  if (problem != std::errc() || stop != end || (needs_host && (host.empty() || address.port == 0))) {
    fail(quote(typed), " is not ", needs_host ? "ADDRESS:PORT" : "[ADDRESS:]PORT",
         ", with a port up to 65535");
  }
  if (!host.empty() && enet_address_set_host(&address, host.c_str()) != 0)
    fail("cannot find the address ", quote(host));
  return address;
}

class UdpTransport final : public Transport {
 public:
  UdpTransport() { enet_initialize(); }
  ~UdpTransport() override {
    for (ENetPeer& peer : peers()) enet_peer_disconnect_now(&peer, 0);
    enet_host_destroy(host_);
    enet_deinitialize();
  }
  UdpTransport(const UdpTransport&) = delete;
  UdpTransport& operator=(const UdpTransport&) = delete;

  void listen(std::string_view address) {
    const ENetAddress local = resolve(address, false);
    if (!open(&local, most_peers)) fail("cannot listen on ", quote(address), "; is the port in use?");
    place_ = concat("port ", host_->address.port);
  }

  void aim_at(std::string_view address, bool is_relay) {
    remote_ = resolve(address, true);
    is_relay_ = is_relay;
    if (!open(nullptr, 1)) fail("cannot open a socket");
    host_->duplicatePeers = 0;  // Refuses every incoming connection.
    place_ = address;
  }

  std::optional<Event> poll() override {
    if (next_knock_ && !knock()) return std::nullopt;
    ENetEvent event;
    if (enet_host_service(host_, &event, 0) <= 0) return std::nullopt;
    const auto peer = static_cast<int>(event.peer - host_->peers);
    if (event.type == ENET_EVENT_TYPE_DISCONNECT) return Event{Event::Kind::disconnected, peer};
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      // ENet would answer jitter by dropping our packets, which are few and small.
      enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                   ENET_PEER_PACKET_THROTTLE_SCALE, 0);
      // And it would give up on a run of losses, or on a peer that is only frozen.
      enet_peer_timeout(event.peer, 0, 30'000, 40'000);
      return Event{Event::Kind::connected, peer};
    }
    const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet, enet_packet_destroy);
    return Event{
        Event::Kind::packet, peer, {reinterpret_cast<const char*>(packet->data), packet->dataLength}};
  }

  void send(int peer, std::string_view bytes, bool reliable) override {
    const enet_uint32 flags = reliable ? ENET_PACKET_FLAG_RELIABLE
                                       : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
    if (packet && enet_peer_send(&peers()[peer], 0, packet) != 0) enet_packet_destroy(packet);
    enet_host_flush(host_);
  }

  void disconnect(int peer) override { enet_peer_disconnect_later(&peers()[peer], 0); }
  void drop(int peer) override { enet_peer_disconnect_now(&peers()[peer], 0); }

  void dial(const Route& route) override {
    drop(0);
    if (route.port != 0) remote_.port = static_cast<enet_uint16>(route.port);
    if (is_relay_) {
      next_knock_ = 0;
    } else {
      enet_host_connect(host_, &remote_, 1, 0);
    }
  }

  bool close() override {
    const double now = steady_seconds();
    if (!last_chance_) {
      last_chance_ = now + 1;
      next_knock_.reset();
      for (ENetPeer& peer : peers()) enet_peer_disconnect_later(&peer, 0);
    }
    for (int turn = 0; turn < 256 && poll(); ++turn) continue;
    const auto gone = [](const ENetPeer& peer) { return peer.state == ENET_PEER_STATE_DISCONNECTED; };
    const auto all = peers();
    return now > *last_chance_ || std::all_of(all.begin(), all.end(), gone);
  }

  std::string place() const override { return place_; }

 private:
  // Returns whether the relay has answered, so that ENet can take over.
  bool knock() {
    std::string bytes(relay_knock);
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    if (steady_seconds() >= next_knock_) {
      enet_socket_send(host_->socket, &remote_, &buffer, 1);
      next_knock_ = steady_seconds() + 0.2;
    }
    ENetAddress from{};
    for (int turn = 0; turn < 256; ++turn) {
      const int size = enet_socket_receive(host_->socket, &from, &buffer, 1);
      if (size == 0) break;
      if (size != 8 || from.port != remote_.port || !bytes.starts_with(relay_knock.substr(0, 4))) continue;
      enet_host_connect(host_, &remote_, 1, static_cast<enet_uint32>(Reader(bytes).fixed(8) >> 32));
      next_knock_.reset();
      return true;
    }
    return false;
  }

  bool open(const ENetAddress* local, std::size_t peer_count) {
    host_ = enet_host_create(local, peer_count, 1, 0, 0);
    if (!host_) return false;
    host_->maximumPacketSize = largest_message;
    host_->maximumWaitingData = 256 << 10;
    return true;
  }

  std::span<ENetPeer> peers() const {
    return host_ ? std::span(host_->peers, host_->peerCount) : std::span<ENetPeer>();
  }

  ENetHost* host_ = nullptr;
  ENetAddress remote_{};
  bool is_relay_ = false;
  std::optional<double> next_knock_;
  std::string place_;
  std::optional<double> last_chance_;  // For the goodbyes to arrive.
};

}  // namespace

std::unique_ptr<Transport> listen_on_udp(std::string_view address) {
  auto transport = std::make_unique<UdpTransport>();
  transport->listen(address);
  return transport;
}

std::unique_ptr<Transport> dial_by_udp(std::string_view address) {
  auto transport = std::make_unique<UdpTransport>();
  transport->aim_at(address, false);
  return transport;
}

std::unique_ptr<Transport> dial_relay_by_udp(std::string_view address) {
  auto transport = std::make_unique<UdpTransport>();
  transport->aim_at(address, true);
  return transport;
}

}  // namespace reel::detail
