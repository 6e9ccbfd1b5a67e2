// Plays rooms of two against a relay on loopback, by WebSocket, and prints the delays as one line of JSON.
// Usage: relay_load PORT ROOMS SECONDS
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <reel/core/error.hpp>
#include <vector>

#include "core/bytes.hpp"
#include "net/room_messages.hpp"
#include "os/process.hpp"

namespace {

using namespace reel::detail;

constexpr std::size_t payload = 60;  // About what a tick of Bomber sends.
constexpr std::int64_t period = 1'000'000 / 60;

std::int64_t microseconds() {
  return std::chrono::duration_cast<std::chrono::microseconds>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

class Player {
 public:
  Player(int port, const RoomRequest& request) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int yes = 1;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    reel::check(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0,
                "no relay is there");
    write(
        "GET /relay HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: "
        "websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    while (!unread_.ends_with("\r\n\r\n")) read();
    unread_.clear();
    say(room_message(RoomMessage::enter, 0, write_room_request(request)));
    while (code.empty())
      hear([&](std::string_view message) { code = code.empty() ? message.substr(2) : code; });
  }

  void say(const std::string& message) const {
    write(std::string{'\x82', static_cast<char>(0x80 | message.size()), 0, 0, 0, 0} + message);
  }

  template <class Take>
  void hear(Take take) {
    read();
    std::string_view rest = unread_;
    for (; rest.size() >= 2 && rest.size() >= 2U + rest[1]; rest.remove_prefix(2 + rest[1]))
      take(rest.substr(2, rest[1]));
    unread_.erase(0, unread_.size() - rest.size());
  }

  int handle() const { return socket_; }

  std::string code;

 private:
  void write(std::string_view bytes) const {
    reel::check(send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) > 0, "the relay hung up");
  }
  void read() {
    std::array<char, 4096> bytes;
    const ssize_t count = recv(socket_, bytes.data(), bytes.size(), 0);
    reel::check(count > 0, "the relay hung up");
    unread_.append(bytes.data(), count);
  }

  int socket_;
  std::string unread_;
};

}  // namespace

int main(int argc, char** argv) {
  reel::check(argc == 4, "usage: relay_load PORT ROOMS SECONDS");
  const int port = std::stoi(argv[1]);
  const int count = 2 * std::stoi(argv[2]);
  allow_open_files(count + 64);
  const int events = epoll_create1(0);
  std::vector<Player> players;
  for (int index = 0; index < count; ++index) {
    const RoomRequest request =
        index % 2 == 0 ? RoomRequest{}
                       : RoomRequest{.kind = RoomRequest::Kind::join, .code = players.back().code};
    epoll_event wish{.events = EPOLLIN, .data = {.u32 = static_cast<std::uint32_t>(index)}};
    epoll_ctl(events, EPOLL_CTL_ADD, players.emplace_back(port, request).handle(), &wish);
  }
  std::puts("ready");
  std::fflush(stdout);

  // The players' ticks are spread evenly. A delay counts from when its message was due.
  std::vector<std::int64_t> delays(100'000);  // How many took so many tens of microseconds.
  const std::int64_t start = microseconds();
  const std::int64_t total = std::stoll(argv[3]) * 60 * count;
  std::int64_t sent = 0;
  std::int64_t heard = 0;
  std::array<epoll_event, 1024> ready{};
  while (heard < total && microseconds() < start + total * period / count + 3'000'000) {
    for (const std::int64_t now = microseconds(); sent < total && start + sent * period / count <= now;
         ++sent) {
      Writer out;
      out.fixed(start + sent * period / count, 8);
      out.bytes.resize(payload);
      players[sent % count].say(room_message(RoomMessage::data, 1 - static_cast<int>(sent % 2), out.bytes));
    }
    for (int index = epoll_wait(events, ready.data(), ready.size(), 1); index > 0; --index) {
      players[ready[index - 1].data.u32].hear([&](std::string_view message) {
        if (message.size() != 2 + payload) return;
        ++delays[std::min<std::size_t>((microseconds() - Reader(message.substr(2)).fixed(8)) / 10,
                                       delays.size() - 1)];
        ++heard;
      });
    }
  }
  const auto percentile = [&](std::int64_t hundredths) {
    std::size_t at = 0;
    for (std::int64_t within = 0; at < delays.size() && 100 * within < hundredths * heard;)
      within += delays[at++];
    return static_cast<double>(at) / 100;
  };
  std::puts(reel::concat(R"({"sent":)", sent, R"(,"heard":)", heard, R"(,"median":)", percentile(50),
                         R"(,"p99":)", percentile(99), "}")
                .c_str());
}
