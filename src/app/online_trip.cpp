#include "app/online_trip.hpp"

#include <utility>

#include "app/lobby_screen.hpp"
#include "net/online_match.hpp"

namespace reel::detail {

class OnlineTrip final : public Trip {
  using Stage = Loop::Stage;
  using Step = Outbox::Online::Step;

 public:
  OnlineTrip(Loop& loop, Network& network, const Outbox::Online& request, bool comes_back)
      : loop_(loop),
        network_(network),
        program_(loop.driver().world().program()),
        app_(loop.app_),
        comes_back_(comes_back),
        quick_(request.step == Step::quick_match) {
    guarded([&] { enter_lobby(request); });
  }

  bool frame(double seconds) override {
    seconds = std::max(0.0, seconds - std::exchange(covered_, 0));
    if (loop_.stage_ == Stage::lobby) {
      guarded([&] { lobby_frame(seconds); });
    } else if (match_) {
      guarded([&] { match_frame(seconds); });
    }
    return venue_ || (transport_ && !transport_->close());
  }

  void keep_up(double seconds) override {
    covered_ += seconds;
    if (loop_.stage_ == Stage::lobby) {
      poll_lobby();
    } else if (match_) {
      app_->keep_up(seconds);
      app_->perform_effects();
      if (app_->over()) leave({});
    } else if (transport_) {
      transport_->close();
    }
  }

  void cancel() override {
    if (venue_) leave({});
  }

 private:
  template <class Deed>
  void guarded(Deed deed) {
#ifdef __cpp_exceptions
    try {
      deed();
    } catch (const Error& error) {
      if (!comes_back_) throw;
      leave(error.what());
    }
#else
    deed();
#endif
  }

  void give_up(const std::string& reason) {
    if (!comes_back_) fail(reason);
    leave(reason);
  }

  void enter_lobby(const Outbox::Online& request) {
    const bool by_code = request.step == Step::join_room || request.step == Step::watch_room;
    const std::string code = by_code ? room_code(request.address) : "";
    if (by_code && code.empty())
      return give_up(
          concat("a room's code is ", code_length, " letters and digits, with no I, L, O, 0 or 1"));
    LobbyPlan plan{.starts_when_full = request.step != Step::host_room || !comes_back_ || !app_,
                   .wanted_seat = std::exchange(network_.wanted_seat, nobody),
                   .watches = request.step == Step::watch_room};
    if (request.players > 0) {
      plan.seats = request.players;
      plan.setup = network_.setup(request.options);
      if (quick_) plan.setup.saves.clear();  // They are no stranger's business.
    }
    transport_ = network_.connect(request);
    const bool by_address = request.step < Step::leave && can_play_online();  // Which a page has no code for.
    venue_ = !by_address ? relay_room(*transport_, network_.clock(), room_request(request, code))
             : request.step == Step::host ? own_port(*transport_, network_.clock())
                                          : hosts_port(*transport_, network_.clock());
    lobby_.emplace(program_, *venue_, std::move(plan));
    lobby_->set_name(network_.player_name.empty() && app_ ? app_->settings.name : network_.player_name);
    loop_.stage_ = Stage::lobby;
    if (app_) app_->open(make_lobby_screen(*lobby_, link_, network_.copy_text));
    poll_lobby();  // It dials, which a page in a hidden tab would get no frame for.
  }

  RoomRequest room_request(const Outbox::Online& request, const std::string& code) const {
    const Hello build = hello_from(program_);
    const std::uint64_t kindred =
        hash_bytes(build.game + request.options, mix_hash(build.build, build.assets) + request.players);
    using Way = RoomRequest::Kind;
    return {.kind = quick_         ? Way::quick
                    : code.empty() ? Way::host
                                   : Way::join,
            .browser = network_.is_browser,
            .seats = request.players,
            .patience = static_cast<int>(network_.plan().patience() * 10) + 5,
            .key = quick_ ? kindred
                          : mix_hash(kindred, static_cast<std::uint64_t>(network_.clock().seconds() * 1000)),
            .code = code};
  }

  void lobby_frame(double seconds) {
    if (app_) {
      app_->frame(seconds);
      if (!app_->has_overlay() || app_->has_quit()) return leave({});
    }
    poll_lobby();
  }

  void poll_lobby() {
    if (!lobby_) return;
    const bool starts = lobby_->poll();
    if (!lobby_->trouble.empty()) return give_up(std::string(lobby_->trouble));
    show_room(nobody);
    if (std::string status = lobby_->status(); status != lobby_status_ && !starts)
      print(lobby_status_ = std::move(status));
    if (!starts) return;
    OnlinePlan plan = network_.plan();
    plan.keeps_saves = !quick_;
    auto match = std::make_unique<OnlineMatch>(program_, *lobby_, std::move(plan), loop_.effects_);
    if (!match->sound()) return give_up(match->trouble().value_or(Trouble{}).message);
    match_ = match.get();
    known_ = match_->roster();
    if (app_) app_->open(nullptr);
    lobby_.reset();
    loop_.switch_to(std::move(match));
    loop_.stage_ = Stage::online;
    tell_news();
  }

  void match_frame(double seconds) {
    OnlineStatus status{true, match_->own_seat(), match_->seat() == nobody, venue_->code};
    for (int seat = 0; seat < max_players; ++seat)
      status.seats[seat] = {match_->roster().seats[seat].name, match_->roster().seats[seat].round_trip};
    status.watchers = match_->roster().watchers;
    const Current<OnlineStatus> showing(status);
    if (loop_.play(seconds)) return tell_news();
    leave({});
  }

  void show_room(int seat) {
    if (!venue_->is_room || (venue_->code == code_ && seat == seat_ && match_ == shown_match_)) return;
    code_ = venue_->code;
    link_ = code_.empty() ? "" : network_.link(code_);
    shown_match_ = match_;
    network_.show_room(code_, seat_ = seat, !match_);
  }

  void tell_news() {
    const Roster& now = match_->roster();
    const int own = match_->seat();
    if (std::exchange(told_seat_, own) != own) {
      own == nobody ? print("Watching the match")
                    : print("Playing as player ", own + 1, " of ", now.seat_count);
    }
    show_room(own);
    for (int seat = 0; seat < now.seat_count; ++seat) {
      const Roster::Seat& before = known_.seats[seat];
      const Roster::Seat& after = now.seats[seat];
      const bool left = after.peer == nobody && before.peer != nobody && venue_->leader != nobody;
      if (seat == own || (after.playing == before.playing && !left)) continue;
      const std::string& name = left ? before.name : after.name;
      const World::Scope speaking(match_->world(), loop_.host_.language);
      const std::string who =
          name.empty() ? own_words("Player {number}", {{"number", concat(seat + 1)}}) : name;
      const std::string news = concat(who, left            ? " left the match"
                                           : after.playing ? " has joined"
                                                           : " is away");
      print(news);
      if (app_) app_->notify(news);
    }
    known_ = now;
  }

  void leave(std::string notice) {
    const OnlineMatch* played = match_;
    if (match_) match_->part();
    if (played && notice.empty()) notice = played->trouble().value_or(Trouble{}).message;
    const bool goes_on = comes_back_ && !app_->has_quit() && !(played && played->ran_its_length());
    if (app_ && (goes_on || !played)) app_->open(nullptr);
    if (!code_.empty()) network_.show_room({}, nobody, false);
    match_ = nullptr;
    lobby_.reset();
    venue_.reset();
    loop_.stage_ = goes_on ? Stage::local : Stage::over;
    if (!goes_on) return;
    // The game starts afresh, as the match may have changed the saves.
    if (played) loop_.switch_to(loop_.host_.local_match(loop_.effects_));
    if (notice.empty()) return;
    print(notice);
    app_->notify(notice);
  }

  Loop& loop_;
  Network& network_;
  const Program& program_;
  App* app_;
  const bool comes_back_;
  const bool quick_;
  std::unique_ptr<Transport> transport_;
  std::unique_ptr<Venue> venue_;
  std::optional<Lobby> lobby_;
  OnlineMatch* match_ = nullptr;  // The loop owns it.
  double covered_ = 0;            // By `keep_up`, of the time since the last frame.

  // As the player was last told.
  std::string lobby_status_;
  std::string code_;
  std::string link_;
  int seat_ = nobody;
  const OnlineMatch* shown_match_ = nullptr;
  std::optional<int> told_seat_;
  Roster known_;
};

std::unique_ptr<Trip> start_trip(Loop& loop, Network& network, const Outbox::Online& request,
                                 bool comes_back) {
  return std::make_unique<OnlineTrip>(loop, network, request, comes_back);
}

}  // namespace reel::detail
