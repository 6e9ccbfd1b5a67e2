#include "net/lobby.hpp"

#include <algorithm>

#include "assets/registry.hpp"
#include "core/layout.hpp"
#include "core/suggest.hpp"

namespace reel::detail {
namespace {

using News = Link::Event::Kind;

std::string objection(const Hello& host, const Hello& guest) {
  if (guest.version != host.version)
    return "it has a different build, with another version of Reel's protocol";
  if (guest.game != host.game)
    return concat("it runs a different game, ", quote(guest.game), " and not ", quote(host.game));
  if (guest.build != host.build) return "it has a different build of the game";
  if (guest.assets != host.assets) return "it has different assets";
  return {};
}

class HostLobby : public Lobby {
 public:
  HostLobby(Hello hello, std::string_view address, Start start)
      : hello_(std::move(hello)), start_(std::move(start)), link_(Link::listen(address)) {
    if (write_packet(start_).size() > largest_packet_to_guest) {
      fail("the options and saves are past the limit of ", largest_packet_to_guest, " bytes for online play");
    }
  }

  std::optional<Seating> poll(int milliseconds) override {
    for (int turn = 0; turn < 64 && missing() > 0; ++turn) {
      const auto event = link_->poll(turn == 0 ? milliseconds : 0);
      if (!event) break;
      handle(*event);
    }
    for (int peer = 0; peer < Link::most_peers; ++peer) {
      if (!strangers_[peer] || steady_seconds() < *strangers_[peer]) continue;
      link_->drop(peer);
      strangers_[peer].reset();
    }
    if (missing() > 0) return std::nullopt;
    Seating seating{.start = start_};
    for (int seat = 1; seat < start_.seats; ++seat) {
      seating.peers[seat] = guests_[seat - 1];
      link_->send(seating.peers[seat], Start{seat, start_.seats, start_.setup});
    }
    seating.link = std::move(link_);
    return seating;
  }

  std::string status() const override {
    return concat("Waiting on port ", link_->port(), " for ", missing(),
                  missing() == 1 ? " more player" : " more players");
  }

 private:
  int missing() const { return start_.seats - 1 - static_cast<int>(guests_.size()); }

  void handle(const Link::Event& event) {
    std::optional<double>& stranger = strangers_[event.peer];
    if (event.kind != News::packet) {
      guests_.erase(std::remove(guests_.begin(), guests_.end(), event.peer), guests_.end());
      stranger.reset();
      if (event.kind == News::connected) stranger = steady_seconds() + 2 * silence_limit;
      return;
    }
    const Hello* hello = event.packet ? std::get_if<Hello>(&*event.packet) : nullptr;
    if (!hello || !stranger) return;
    if (const std::string reason = objection(hello_, *hello); !reason.empty()) {
      warn("refused a guest: ", reason);
      link_->send(event.peer, Halt{reason});
      link_->disconnect(event.peer);
      return;
    }
    stranger.reset();
    guests_.push_back(event.peer);
  }

  Hello hello_;
  Start start_;
  std::unique_ptr<Link> link_;
  std::vector<int> guests_;  // In the order in which they came, which is that of their seats.
  std::array<std::optional<double>, Link::most_peers>
      strangers_;  // When each that has not said hello is dropped.
};

class GuestLobby : public Lobby {
 public:
  GuestLobby(Hello hello, std::string_view address)
      : hello_(std::move(hello)), address_(address), link_(Link::dial(address)) {}

  std::optional<Seating> poll(int milliseconds) override {
    // ENet's own retries grow ever further apart, which would keep a host that starts late waiting.
    if (!connected_ && steady_seconds() > next_try_) {
      link_->redial();
      next_try_ = steady_seconds() + retry_period;
    }
    for (int turn = 0; turn < 64; ++turn) {
      auto event = link_->poll(turn == 0 ? milliseconds : 0);
      if (!event) break;
      if (event->kind != News::packet) connected_ = event->kind == News::connected;
      if (event->kind == News::connected) link_->send(0, hello_);
      if (!event->packet) continue;
      if (const auto* stop = std::get_if<Halt>(&*event->packet))
        fail("the host refused this player: ", stop->reason);
      if (auto* start = std::get_if<Start>(&*event->packet))
        return Seating{std::move(link_), std::move(*start), {0, -1, -1, -1}};
    }
    return std::nullopt;
  }

  std::string status() const override {
    return connected_ ? "Waiting for the other players" : "Looking for " + address_;
  }

 private:
  static constexpr double retry_period = 2;

  Hello hello_;
  std::string address_;
  std::unique_ptr<Link> link_;
  bool connected_ = false;
  double next_try_ = steady_seconds() + retry_period;
};

}  // namespace

Hello hello_from(const Program& program) {
  std::uint64_t build = mix_hash(program.shape, shape_of(*program.table.options.type));
  for (const Action& action : program.actions) build = mix_hash(build, action.name.hash());
  return {.game = program.config.id.substr(0, 200), .build = build, .assets = installed_assets().hash};
}

std::unique_ptr<Lobby> host_lobby(const Program& program, std::string_view address, int seats, Setup setup) {
  return std::make_unique<HostLobby>(hello_from(program), address, Start{0, seats, std::move(setup)});
}

std::unique_ptr<Lobby> guest_lobby(const Program& program, std::string_view address) {
  return std::make_unique<GuestLobby>(hello_from(program), address);
}

}  // namespace reel::detail
