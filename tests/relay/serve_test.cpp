// `reel serve` itself, on loopback.
#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <filesystem>

#include "../net/random_script.hpp"
#include "net/room_messages.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

using namespace detail;

// The rest of the line that follows `words` on stdout, once the process has written it.
std::string after(const Process& process, const std::string& words) {
  std::string rest;
  eventually([&] {
    const std::string out = process.output().out;
    rest = out.find(words) == std::string::npos ? "" : out.substr(out.find(words) + words.size());
    return rest.find('\n') != std::string::npos;
  });
  return rest.substr(0, rest.find('\n'));
}

class Wire {
 public:
  Wire(int kind, int port) : socket_(socket(AF_INET, kind | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }
  ~Wire() { close(socket_); }
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;

  bool say(std::string_view bytes) const {
    return send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) >= 0;
  }
  /// Empty once it is closed.
  std::string hear() const {
    std::string bytes(1 << 16, 0);
    pollfd waiting{socket_, POLLIN, 0};
    EXPECT_EQ(poll(&waiting, 1, 60'000), 1);
    bytes.resize(std::max<ssize_t>(0, recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT)));
    return bytes;
  }
  std::string hear_all() const {
    std::string all;
    for (std::string more = hear(); !more.empty(); more = hear()) all += more;
    return all;
  }

  void become_web_socket() const {
    say("GET /relay HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: "
        "websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    EXPECT_TRUE(mentions(hear(), {" 101 "}));
  }
  bool say_framed(const std::string& bytes) const {
    const auto size = static_cast<int>(bytes.size());
    const std::string length =
        size < 126 ? std::string(1, static_cast<char>(0x80 | size))
                   : std::string{'\xfe', static_cast<char>(size >> 8), static_cast<char>(size)};
    return say("\x82" + length + std::string(4, 0) + bytes);
  }

 private:
  int socket_;
};

struct Serving : testing::Test {
  std::string get(const std::string& target, const std::string& more = "") const {
    const Wire wire(SOCK_STREAM, port);
    wire.say(concat("GET ", target, " HTTP/1.1\r\nHost: x\r\n", more, "\r\n"));
    return wire.hear_all();
  }
  std::vector<std::string> walker(int at, std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {program_path("walker"), "--headless", "--ticks", "240", "--relay",
                                 concat("127.0.0.1:", at)});
    return flags;
  }
  static int port_of(const Process& relay) { return std::stoi(after(relay, "127.0.0.1:")); }

  TempFolder folder;
  std::string page = folder.write("site/my game/index.html", "<p>the page");
  Process server{{program_path("reel"), "serve", folder.path("site"), "--port", "0", "--letter", "A"}};
  int port = port_of(server);
};

TEST_F(Serving, GivesAFoldersFilesAndNoOthers) {
  folder.write("secret.txt", "secret");
  folder.write("site/.env", "secret");
  folder.write("site/big.wasm", std::string(3 << 20, 'w'));
  std::filesystem::create_symlink(folder.path("secret.txt"), folder.path("site/link.txt"));
  EXPECT_TRUE(mentions(get("/my%20game/?room=ABCD2345"), {" 200 ", "text/html", "<p>the page"}));
  EXPECT_TRUE(mentions(get("/my%20game?room=X"), {" 301 ", "Location: ./my%20game/?room=X"}));
  const std::string big = get("/big.wasm");
  EXPECT_TRUE(mentions(big.substr(0, 300), {"application/wasm"}));
  EXPECT_TRUE(big.ends_with("\n" + std::string(3 << 20, 'w')));
  EXPECT_TRUE(
      mentions(get("/big.wasm", concat("If-None-Match: ", big.substr(big.find("ETag: ") + 6, 18), "\r\n")),
               {" 304 "}));
  for (const std::string& target :
       std::vector<std::string>{"/../secret.txt", "/%2e%2e/secret.txt", "/my%20game/..%2f..%2fsecret.txt",
                                "/..\\secret.txt", "/link.txt", "/.env", "/" + folder.path("secret.txt"),
                                "/a%00", "/%", "/%ff", "/" + std::string(9000, 'a')}) {
    const std::string answer = get(target);
    EXPECT_TRUE(answer.find("secret") == std::string::npos && answer.find(" 200 ") == std::string::npos)
        << target;
  }
  EXPECT_TRUE(mentions(get("/health"), {" 200 ", "ok"}));
}

TEST_F(Serving, AnswersAStrangersDatagramWithLessOrNothing) {
  const Wire wire(SOCK_DGRAM, port);
  // An ENet call with no pass, and rubbish. Only the knock that follows them is answered.
  wire.say(std::string("\x8f\xff\0\0\x82\xff\0\1\0\0\xff\xff\0\0\5\x78\0\1\0\0\0\0\0\1", 24) +
           std::string(28, 0));
  wire.say("x");
  for (int knocks = 0; knocks < 2; ++knocks, pause_milliseconds(600)) {
    wire.say(relay_knock);
    const std::string answer = wire.hear();
    EXPECT_TRUE(answer.starts_with(relay_knock.substr(0, 4)));
    EXPECT_LT(answer.size(), relay_knock.size());
  }
  EXPECT_TRUE(mentions(get("/metrics"), {"reel_connections 1\n"}));
}

TEST_F(Serving, TwoDesktopsEndOnTheOfflineHashWhileOthersFloodAndStall) {
  const auto script_of = [](int player, int seat) {
    return random_script(player, {"left", "right", "up"}, 240, seat);
  };
  Process host(walker(port, {"--host-room", "--script", folder.write("host", script_of(0, 0))}));
  const std::string code = after(host, "room=");
  // The guest calls another relay, which sends it on.
  const Process other(
      {program_path("reel"), "serve", "--port", "0", "--letter", "B", "--other", concat("A=", port)});
  Process guest(
      walker(port_of(other), {"--join-room", code, "--script", folder.write("guest", script_of(1, 0))}));

  const Wire stalling(SOCK_STREAM, port);
  stalling.say("GET / HT");
  const Wire flooding(SOCK_STREAM, port);
  flooding.become_web_socket();
  flooding.say_framed(room_message(RoomMessage::enter, 0, write_room_request({})));
  EXPECT_TRUE(eventually([&] {
    for (int count = 0; count < 5000; ++count) {
      if (!flooding.say_framed(room_message(RoomMessage::data, 1, std::string(1000, 'x')))) return true;
    }
    return false;
  }));
  const Wire oversized(SOCK_STREAM, port);
  oversized.become_web_socket();
  oversized.say_framed(std::string(30'000, 0));
  EXPECT_TRUE(oversized.hear().starts_with("\x88"));

  const std::string expected =
      run_program("walker", {"--headless", "--ticks", "240", "--script",
                             folder.write("both", script_of(0, 0) + script_of(1, 1))})
          .last_line();
  for (Process* player : {&host, &guest}) {
    EXPECT_EQ(player->wait().status, 0) << player->output().err;
    EXPECT_EQ(player->output().last_line(), expected);
  }
  EXPECT_EQ(stalling.hear_all(), "");
  EXPECT_TRUE(eventually([&] {
    return mentions(get("/metrics"), {"reel_rooms 0\n", "reel_rooms_total 2\n"});
  }));
}

TEST_F(Serving, MistakesAreNamed) {
  const Outcome lost = Process(walker(port, {"--join-room", "AAAA-AAAA"})).wait();
  EXPECT_EQ(lost.status, 2);
  EXPECT_TRUE(mentions(lost.err, {"no room AAAAAAAA"}));
  EXPECT_TRUE(
      mentions(run_program("walker", {"--headless", "--ticks", "1", "--host-room"}).err, {"names no relay"}));
  EXPECT_TRUE(mentions(run_program("reel", {"serve", "--port", concat(port)}).err, {"in use"}));
  EXPECT_TRUE(mentions(run_program("reel", {"serve", "--bind", "here"}).err, {"'here'", "IPv4"}));
  EXPECT_TRUE(mentions(run_program("reel", {"serve", folder.path("none")}).err, {"no such folder"}));
}

}  // namespace
}  // namespace reel::test
