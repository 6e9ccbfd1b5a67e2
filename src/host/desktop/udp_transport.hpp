// The desktop's network: one UDP socket and its connections, over ENet.
#pragma once

#include <memory>

#include "net/transport.hpp"

namespace reel::detail {

/// Each fails on an address that is not `[ADDRESS:]PORT` or cannot be used. Only the first accepts
/// connections.
std::unique_ptr<Transport> listen_on_udp(std::string_view address);
std::unique_ptr<Transport> dial_by_udp(std::string_view address);
std::unique_ptr<Transport> dial_relay_by_udp(std::string_view address);

}  // namespace reel::detail
