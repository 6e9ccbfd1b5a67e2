// What the relay's two doors share. It all runs on one thread.
#pragma once

// Some releases of Asio use std::exchange without this.
#include <utility>
// The rest.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/address.hpp>
#include <filesystem>

#include "dev/relay/switchboard.hpp"

namespace reel::cli {

struct Relay {
  detail::Switchboard& board;
  const detail::Clock& clock;
  boost::asio::io_context& io;
  /// Canonical, or empty if no files are served.
  std::filesystem::path folder;
  /// Whether the header X-Real-IP says who is calling.
  bool behind_proxy = false;
  /// Done once all that has come in has been read. So the busier the relay, the more each send carries.
  std::vector<std::function<void()>> when_idle;
};

class Door {
 public:
  virtual ~Door() = default;

  virtual int port() const = 0;
  /// Call it ten times a second.
  virtual void sweep() = 0;
};

/// Each gives null if the port is taken. Pages and WebSockets come by the first, and desktops by the second.
std::unique_ptr<Door> open_web_door(Relay& relay, const boost::asio::ip::address& address, int port);
std::unique_ptr<Door> open_udp_door(Relay& relay, const boost::asio::ip::address& address, int port);

}  // namespace reel::cli
