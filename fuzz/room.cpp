// Any messages from four callers, in any order, leave a relay whole and, once all have gone, empty.
#include <array>
#include <reel/core/error.hpp>

#include "core/bytes.hpp"
#include "dev/relay/switchboard.hpp"

namespace {

using namespace reel::detail;

struct Watch : Clock {
  double seconds() const override { return now; }
  double now = 1;
};

struct Client : Switchboard::Caller {
  void send(std::string_view bytes, bool) override {
    reel::check(bytes.size() <= largest_message, "a message grew");
  }
  std::size_t backlog() const override { return 0; }
  void close() override {}
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  Watch watch;
  std::uint32_t letters = 0;
  Switchboard board(watch, [&] { return letters++ / code_length; }, {.rooms = 2});
  board.others['Z'] = 1;
  std::array<std::optional<Client>, 4> clients;
  for (Reader in({data, size}); !in.rest().empty();) {
    const int deed = in.byte();
    std::optional<Client>& client = clients[deed % 4];
    if (client && deed / 4 % 4 == 3) {
      board.disconnect(*client);
      client.reset();
    }
    if (!client) board.connect(client.emplace(), "192.0.2.1");
    std::string message(in.text());
    room_code(message);
    board.take(*client, message);
    watch.now += deed >> 4;
    board.sweep();
  }
  for (std::optional<Client>& client : clients) {
    if (client) board.disconnect(*client);
  }
  reel::check(board.counts().rooms + board.counts().connections == 0, "something was left behind");
  return 0;
}
