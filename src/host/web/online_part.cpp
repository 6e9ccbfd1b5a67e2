// Rooms in a browser. web/reel/network.js has the socket, and the direct channels between browsers.
#include "host/web/online_part.hpp"

#include <emscripten.h>

#include "app/online_trip.hpp"
#include "core/part.hpp"
#include "host/web/page.hpp"

namespace reel::detail {
namespace {

class PageSocket final : public Transport {
 public:
  ~PageSocket() override { page_net_hang_up(); }

  std::optional<Event> poll() override {
    const std::string news = answer(page_net_poll());
    if (news.empty()) return std::nullopt;
    return Event{static_cast<Event::Kind>(news[0]), 0, news.substr(1)};
  }
  void send(int, std::string_view bytes, bool) override { page_net_send(bytes.data(), bytes.size()); }
  void disconnect(int) override { page_net_hang_up(); }
  void drop(int) override { page_net_hang_up(); }
  void dial(const Route& route) override {
    page_net_dial((route.room.empty() ? "game=" + hex(route.key) : "room=" + route.room).c_str());
  }
  bool close() override {
    page_net_hang_up();
    return true;
  }
  std::string place() const override { return answer(page_net_ask("place")); }
};

struct PageNetwork final : Network, Clock {
  PageNetwork(const Program& game, SaveStore& store, App* shown, const Host& runner)
      : program(game), saves(store), app(shown), host(runner) {
    is_browser = true;
    copy_text = page_net_copy;
  }

  double seconds() const override { return steady_seconds(); }
  const Clock& clock() const override { return *this; }
  std::unique_ptr<Transport> connect(const Outbox::Online&) override {
    return std::make_unique<PageSocket>();
  }

  Setup setup(const std::string& options) override {
    return {.seed = static_cast<std::uint64_t>(page_launch_number("seed")) + matches++,
            .options = options,
            .saves = saves.read_saves(),
            .language = host.language};
  }

  OnlinePlan plan() override {
    const double ticks = page_launch_number("ticks");
    return {.ticks = ticks < 0 ? std::nullopt : std::optional(static_cast<int>(ticks)),
            .real_time = app != nullptr};
  }

  std::string link(const std::string& code) const override { return answer(page_net_ask("link")) + code; }
  void show_room(const std::string& code, int seat, bool in_lobby) override {
    page_net_show_room(code.c_str(), seat, in_lobby);
  }

  const Program& program;
  SaveStore& saves;
  App* app;
  const Host& host;
  Loop* loop = nullptr;
  Outbox::Online wish;
  int matches = 0;
};

PageNetwork* page_network = nullptr;  // Lasts as long as the page.

const Outbox::Online* prepare_page(const Program& program, SaveStore& saves, App* app, const Host& host) {
  if (page_launch_bytes("replay") >= 0) return nullptr;
  page_network = new PageNetwork(program, saves, app, host);
  const OnlineConfig& config = program.config.online;
  page_network->wanted_seat = page_net_open(config.web_relay.text().data(), config.ice_servers.text().data(),
                                            app && config.players.count > 0);
  const std::string code = answer(page_net_ask("room"));
  const bool watches = page_net_ask("watch") > 0;
  page_network->wish = {watches ? Outbox::Online::Step::watch_room : Outbox::Online::Step::join_room, code};
  return code.empty() ? nullptr : &page_network->wish;
}

std::unique_ptr<Trip> go_online_in_page(Loop& loop, const Outbox::Online& request) {
  if (!page_network || request.step < Outbox::Online::Step::host_room) return nullptr;
  page_network->loop = &loop;
  return start_trip(loop, *page_network, request, page_network->app != nullptr);
}

const bool page_online_linked = link_part(PageOnlinePart{prepare_page, go_online_in_page});

}  // namespace

void link_rooms() {}

extern "C" {

/// While the browser gives no frames.
EMSCRIPTEN_KEEPALIVE void reel_keep_up(double seconds) {
  if (page_network->app && page_network->loop && page_network->loop->trip())
    page_network->loop->trip()->keep_up(seconds);
}

EMSCRIPTEN_KEEPALIVE void reel_invite() {
  if (page_network->loop && page_network->loop->stage() != Loop::Stage::local) return;
  page_network->app->online_request = {
      Outbox::Online::Step::host_room, {}, page_network->program.config.online.players.count};
}

EMSCRIPTEN_KEEPALIVE void reel_leave_room() {
  if (page_network->loop && page_network->loop->trip()) page_network->loop->trip()->cancel();
}
}

}  // namespace reel::detail
