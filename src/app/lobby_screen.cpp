#include "app/lobby_screen.hpp"

#include <reel/run/menu.hpp>

#include "session/languages.hpp"
#include "session/screenshot.hpp"

namespace reel::detail {
namespace {

class LobbyScreen final : public Overlay {
 public:
  LobbyScreen(Lobby& lobby, const std::string& link, CopyText copy)
      : lobby_(lobby), link_(link), copy_(copy) {
    menu_.style.backdrop = colors::black.faded(0.85f);
    menu_.style.layer = overlay_layer;
  }

  bool update(App& app, const Input& input) override {
    const World::Scope scope(app.driver().world(), app.language());
    fill_in();
    menu_.step(input, input.screen());
    if (menu_.changed("Name")) {
      lobby_.set_name(menu_["Name"].text);
      app.settings.name = lobby_.list.own.name;
      app.store_settings();
    }
    if (menu_.chosen("Copy link")) {
      copy_(link_.c_str());
      app.notify(link_);
    }
    if (menu_.chosen("Start")) lobby_.start_now();
    return !menu_.cancelled() && !menu_.chosen("Cancel");
  }

  void draw(Canvas& canvas, const App&) const override { menu_.draw(canvas); }

 private:
  MenuItem seat_row(int index) const {
    const Roster::Seat& seat = lobby_.roster.seats[index];
    if (seat.peer == nobody) return MenuItem::button(concat(index + 1), "-", false);
    const std::string name =
        seat.name.empty() ? own_words("Player {number}", {{"number", concat(index + 1)}}) : seat.name;
    return MenuItem::button(
        concat(index + 1, "  ",
               index == lobby_.roster.own_seat ? own_words("{name} (you)", {{"name", name}}) : name),
        seat.peer == lobby_.venue.leader ? own_words("host") : concat(seat.round_trip, " ms"));
  }

  // The rows that do something come first, so that they keep their places as the seats fill.
  void fill_in() {
    const std::string& code = lobby_.venue.code;
    menu_.title = code.empty()
                      ? own_words("Online")
                      : own_words("Room {code}", {{"code", code.substr(0, 4) + " " + code.substr(4)}});
    menu_.items.clear();
    if (lobby_.venue.is_room) menu_.items.push_back(MenuItem::button("Copy link", {}, !link_.empty()));
    menu_.items.push_back(MenuItem::button("Start", {}, lobby_.hosts()));
    menu_.items.push_back(MenuItem::field("Name", lobby_.list.own.name, longest_name));
    menu_.items.emplace_back("Cancel");
    for (int seat = 0; seat < lobby_.roster.seat_count; ++seat) menu_.items.push_back(seat_row(seat));
    menu_.items.push_back(MenuItem::note(notice_words(lobby_.status())));
    if (!link_.empty() && !std::exchange(had_link_, true) && !menu_.editing()) menu_.selected = 0;
  }

  Lobby& lobby_;
  const std::string& link_;
  CopyText copy_;
  Menu menu_;
  bool had_link_ = false;
};

}  // namespace

std::unique_ptr<Overlay> make_lobby_screen(Lobby& lobby, const std::string& link, CopyText copy) {
  return std::make_unique<LobbyScreen>(lobby, link, copy);
}

}  // namespace reel::detail
