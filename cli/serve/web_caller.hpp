// A browser's WebSocket to the relay.
#pragma once

#include "relay.hpp"
// After that.
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

namespace reel::cli {

using WebSocketLine =
    boost::asio::ip::tcp::socket::rebind_executor<boost::asio::io_context::executor_type>::other;
using WebRequest = boost::beast::http::request<boost::beast::http::empty_body>;

/// A TCP connection, which lasts while something is pending on it.
class WebConnection {
 public:
  virtual ~WebConnection() = default;

  virtual void cut_off() = 0;

  /// When it is cut off, if it has got no further; 0 for never.
  double deadline = 0;
};

/// Answers a request to become a WebSocket, and joins that to the switchboard.
std::shared_ptr<WebConnection> accept_web_caller(Relay& relay, WebSocketLine line, const WebRequest& request,
                                                 std::string address);

}  // namespace reel::cli
