// Desktops reach the relay by ENet, after a knock that proves their address.
#include "relay.hpp"
// Asio must come before ENet's Windows headers.
#include <enet/enet.h>

#include <boost/asio/ip/udp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/random_generator.hpp>
#include <cstring>
#include <reel/core/error.hpp>

#include "core/bytes.hpp"

namespace reel::cli {
namespace {

class UdpCaller final : public detail::Switchboard::Caller {
 public:
  explicit UdpCaller(ENetPeer& peer) : peer_(peer) {}

  void send(std::string_view bytes, bool reliable) override {
    const enet_uint32 flags = reliable ? ENET_PACKET_FLAG_RELIABLE
                                       : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
    if (!packet) return;
    held_ += packet->dataLength + overhead;
    packet->userData = &held_;
    packet->freeCallback = [](auto* sent) {
      const auto* done = static_cast<ENetPacket*>(sent);
      *static_cast<std::size_t*>(done->userData) -= done->dataLength + overhead;
    };
    if (enet_peer_send(&peer_, 0, packet) != 0) enet_packet_destroy(packet);
  }

  std::size_t backlog() const override { return held_; }

  void close() override {
    enet_peer_disconnect_later(&peer_, 0);
    closing = true;
  }

  bool closing = false;
  int sweeps_left = 20;

 private:
  static constexpr std::size_t overhead = 128;  // Of ENet's, for each packet that waits.

  ENetPeer& peer_;
  std::size_t held_ = 0;
};

class UdpDoor final : public Door {
 public:
  UdpDoor(Relay& relay, ENetHost* host) : relay_(relay), host_(host), callers_(host->peerCount) {
    host_->maximumPacketSize = detail::largest_message;
    host_->maximumWaitingData = detail::RelayLimits::backlog;
    host_->intercept = [](ENetHost*, ENetEvent*) { return serving->screen() ? 0 : 1; };
    enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
    enet_socket_set_option(host_->socket, ENET_SOCKOPT_SNDBUF, 4 << 20);
    serve();
  }
  ~UdpDoor() override {
    for (std::size_t index = 0; index < callers_.size(); ++index) forget(host_->peers[index]);
    boost::system::error_code ignored;
    socket_.release(ignored);
    enet_host_destroy(host_);
  }
  UdpDoor(const UdpDoor&) = delete;
  UdpDoor& operator=(const UdpDoor&) = delete;

  int port() const override { return host_->address.port; }

  void sweep() override {
    for (std::size_t index = 0; index < callers_.size(); ++index) {
      UdpCaller* caller = callers_[index].get();
      if (caller && caller->closing && --caller->sweeps_left == 0) forget(host_->peers[index]);
    }
  }

 private:
  // ENet walks all its peers to send, so while any are there it works in batches, a millisecond apart.
  void serve() {
    serving = this;
    ENetEvent event;
    for (int batches = 0; batches < 8 && enet_host_service(host_, &event, 0) > 0; ++batches) {
      do take(event);
      while (enet_host_check_events(host_, &event) > 0);
    }
    const auto again = [this](const boost::system::error_code& cancelled) {
      if (!cancelled) serve();
    };
    if (count_ == 0 && !knocked_) return socket_.async_wait(boost::asio::socket_base::wait_read, again);
    knocked_ = false;
    timer_.expires_after(std::chrono::milliseconds(1));
    timer_.async_wait(again);
  }

  void take(const ENetEvent& event) {
    ENetPeer& peer = *event.peer;
    std::unique_ptr<UdpCaller>& caller = callers_[&peer - host_->peers];
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      if (caller)
        relay_.board.take(*caller, {reinterpret_cast<char*>(event.packet->data), event.packet->dataLength});
      enet_packet_destroy(event.packet);
    } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
      forget(peer);
    } else if (!caller) {
      enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                   0);
      enet_peer_timeout(&peer, 0, 30'000, 40'000);
      caller = std::make_unique<UdpCaller>(peer);
      ++count_;
      const boost::asio::ip::address_v4 address(ENET_NET_TO_HOST_32(peer.address.host));
      relay_.board.connect(*caller, address.to_string());
    }
  }

  void forget(ENetPeer& peer) {
    const std::unique_ptr<UdpCaller> caller = std::move(callers_[&peer - host_->peers]);
    if (!caller) return;
    relay_.board.disconnect(*caller);
    enet_peer_disconnect_now(&peer, 0);
    --count_;
  }

  // It holds for one address and port, for a minute or two.
  std::uint32_t pass_for(int minutes_ago) const {
    const ENetAddress& from = host_->receivedAddress;
    const boost::uuids::uuid digest =
        sign_(concat(from.host, " ", from.port, " ",
                     static_cast<std::int64_t>(relay_.clock.seconds() / 60) - minutes_ago));
    std::uint32_t pass = 0;
    std::memcpy(&pass, &*digest.begin(), sizeof pass);
    return pass;
  }

  // Whether ENet should see the datagram. It would answer any stranger's call several times over.
  bool screen() {
    knocked_ = true;
    const std::string_view bytes(reinterpret_cast<const char*>(host_->receivedData),
                                 host_->receivedDataLength);
    if (bytes == detail::relay_knock) {
      detail::Writer out{std::string(bytes.substr(0, 4))};
      out.fixed(pass_for(0), 4);
      ENetBuffer buffer{};
      buffer.data = out.bytes.data();
      buffer.dataLength = out.bytes.size();
      enet_socket_send(host_->socket, &host_->receivedAddress, &buffer, 1);
      return false;
    }
    struct Call {
      ENetProtocolHeader header;
      ENetProtocolConnect connect;
    } call{};
    std::memcpy(&call, bytes.data(), std::min(bytes.size(), sizeof call));
    const int header = ENET_NET_TO_HOST_16(call.header.peerID);
    if ((header & ENET_PROTOCOL_MAXIMUM_PEER_ID) != ENET_PROTOCOL_MAXIMUM_PEER_ID) return true;
    const std::uint32_t pass = ENET_NET_TO_HOST_32(call.connect.data);
    return bytes.size() == sizeof call && (header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 &&
           (pass == pass_for(0) || pass == pass_for(1));
  }

  static inline UdpDoor* serving = nullptr;  // ENet's hook has no other way to it.

  Relay& relay_;
  ENetHost* host_;
  std::vector<std::unique_ptr<UdpCaller>> callers_;  // By ENet's number.
  int count_ = 0;
  bool knocked_ = false;
  boost::uuids::name_generator_sha1 sign_{boost::uuids::random_generator()()};
  boost::asio::ip::udp::socket socket_{relay_.io, boost::asio::ip::udp::v4(), host_->socket};
  boost::asio::steady_timer timer_{relay_.io};
};

}  // namespace

std::unique_ptr<Door> open_udp_door(Relay& relay, const boost::asio::ip::address& address, int port) {
  enet_initialize();
  const ENetAddress local{ENET_HOST_TO_NET_32(address.to_v4().to_uint()), static_cast<enet_uint16>(port)};
  const detail::RelayLimits& limits = relay.board.limits;
  ENetHost* host =
      enet_host_create(&local, std::min<int>(limits.connections, ENET_PROTOCOL_MAXIMUM_PEER_ID), 1, 0, 0);
  if (!host) return nullptr;
  // This counts calls that are half made too, which the switchboard never sees.
  if (!address.is_loopback())
    host->duplicatePeers = 2 * static_cast<std::size_t>(limits.connections_an_address);
  return std::make_unique<UdpDoor>(relay, host);
}

}  // namespace reel::cli
