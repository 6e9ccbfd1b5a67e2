#include <charconv>
#include <cstdio>
#include <random>
#include <reel/core/error.hpp>

#include "../commands.hpp"
#include "core/suggest.hpp"
#include "host/desktop/clock.hpp"
#include "os/child.hpp"
#include "os/paths.hpp"
#include "os/process.hpp"
#include "relay.hpp"

namespace reel::cli {
namespace {

char relay_letter(const char* flag, std::string_view typed) {
  const std::string code = detail::room_code(concat(typed, "AAAAAAA"));
  if (typed.size() != 1 || code.empty())
    fail(flag, ": ", detail::quote(typed), " is not one of ", detail::code_letters);
  return code[0];
}

void name_relays(detail::Switchboard& board, const ServeOptions& options) {
  if (options.letter) board.letter = relay_letter("--letter", *options.letter);
  for (const std::string& other : options.others) {
    std::uint16_t port = 0;
    const char* end = other.data() + other.size();
    if (other.size() < 3 || other[1] != '=' || std::from_chars(other.data() + 2, end, port).ptr != end ||
        port == 0)
      fail("--other: ", detail::quote(other), " is not LETTER=PORT");
    const char letter = relay_letter("--other", other.substr(0, 1));
    if (!board.letter) fail("--other needs --letter");
    if (letter != board.letter) board.others[letter] = port;
  }
}

}  // namespace

void serve(const ServeOptions& options) {
  namespace asio = boost::asio;
  boost::system::error_code unreadable;
  const asio::ip::address address =
      asio::ip::make_address_v4(options.bind == "localhost" ? "127.0.0.1" : options.bind, unreadable);
  if (unreadable) fail("--bind: ", detail::quote(options.bind), " is not an IPv4 address, such as 0.0.0.0");
  if (!options.folder.empty() && !std::filesystem::is_directory(detail::to_path(options.folder)))
    fail(options.folder, ": there is no such folder");

  const detail::SteadyClock clock;
  std::random_device chance;
  detail::Switchboard board(clock, [&] { return chance(); },
                            {options.rooms, options.connections, options.connections_an_address});
  name_relays(board, options);
  // A download has a file open too.
  if (const int wanted = 2 * options.connections + 64; !detail::allow_open_files(wanted))
    warn("the system allows fewer than ", wanted, " open files, so fewer connections may get in");

  asio::io_context io(BOOST_ASIO_CONCURRENCY_HINT_UNSAFE);
  Relay relay{board, clock, io, {}, options.behind_proxy};
  if (!options.folder.empty()) relay.folder = std::filesystem::canonical(detail::to_path(options.folder));
  std::unique_ptr<Door> web;
  std::unique_ptr<Door> udp;
  for (int tries = options.port == 0 ? 20 : 1; tries > 0 && !udp; --tries) {
    web = open_web_door(relay, address, options.port);
    if (web) udp = open_udp_door(relay, address, web->port());
  }
  if (!udp) fail("cannot listen on ", address.to_string(), ":", options.port, "; is the port in use?");
  std::puts(concat("Listening on http://", address.to_string(), ":", web->port(), "/ and on that UDP port")
                .c_str());
  std::fflush(stdout);

  for (double swept = 0; !detail::asked_to_quit();) {
    constexpr int most_before_sending = 4096;
    io.run_one_for(std::chrono::milliseconds(100));
    for (int done = 0; done < most_before_sending && io.poll_one() > 0;) ++done;
    if (const double now = clock.seconds(); now >= swept + 0.1) {
      swept = now;
      board.sweep();
      web->sweep();
      udp->sweep();
    }
    for (const auto& job : relay.when_idle) job();
    relay.when_idle.clear();
  }
}

}  // namespace reel::cli
