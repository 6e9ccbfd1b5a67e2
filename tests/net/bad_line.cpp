#include "bad_line.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <map>
#include <reel/core/error.hpp>
#include <reel/core/rng.hpp>

#include "host/desktop/clock.hpp"

namespace reel::test {
namespace {

sockaddr_in loopback_address(int port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

sockaddr* any(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

}  // namespace

BadLine::BadLine(int seed) : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address = loopback_address(0);
  socklen_t size = sizeof address;
  check(bind(socket_, any(address), size) == 0 && getsockname(socket_, any(address), &size) == 0,
        "no port is free");
  port_ = ntohs(address.sin_port);
  thread_ = std::thread([this, seed] { run(seed); });
}

BadLine::~BadLine() {
  open_ = false;
  thread_.join();
  close(socket_);
}

void BadLine::run(int seed) const {
  const detail::SteadyClock clock;
  Rng rng(seed);
  std::multimap<double, std::pair<int, std::string>> held;  // By when each is due: its port and its bytes.
  int guest_port = 0;
  while (open_) {
    pollfd waiting{socket_, POLLIN, 0};
    if (poll(&waiting, 1, 2) > 0) {
      std::array<char, 4096> bytes{};
      sockaddr_in from{};
      socklen_t size = sizeof from;
      const ssize_t length = recvfrom(socket_, bytes.data(), bytes.size(), 0, any(from), &size);
      const bool from_host = ntohs(from.sin_port) == host_port_;
      if (!from_host) guest_port = ntohs(from.sin_port);
      const int to = from_host ? guest_port : host_port_.load();
      if (length > 0 && to != 0 && !rng.chance(0.05f)) {
        held.insert({clock.seconds() + rng.real(0.055f, 0.095f), {to, std::string(bytes.data(), length)}});
      }
    }
    for (; !held.empty() && held.begin()->first < clock.seconds(); held.erase(held.begin())) {
      const auto& [to, bytes] = held.begin()->second;
      sockaddr_in address = loopback_address(to);
      sendto(socket_, bytes.data(), bytes.size(), 0, any(address), sizeof address);
    }
  }
}

}  // namespace reel::test
