#include <algorithm>
#include <reel/draw/canvas.hpp>

#include "brawler.hpp"
#include "view/look.hpp"

namespace brawler {

namespace {

constexpr Vec2 menu_center = {192, 144};

int chosen_level(const Menu& menu) { return menu["Street"].value; }

void work_online_menu(Title& title, Menu& menu, Tick& tick) {
  menu.step(tick);
  if (menu.chosen("Host")) {
    tick.host_room(most_heroes,
                   Brawler::Options{.level = chosen_level(title.menu) + 1, .players = most_heroes});
  }
  if (menu.chosen("Join") && !menu["Join"].text.empty()) tick.join_room(menu["Join"].text);
  if (menu.cancelled() || menu.chosen("Back")) title.online.reset();
}

}  // namespace

Title title_screen(const Progress& progress) {
  std::vector<std::string> open;
  const int count = std::clamp(progress.cleared, 0, level_count() - 1) + 1;
  for (int level = 1; level <= count; ++level) open.push_back(concat(level));
  MenuItem street = MenuItem::choice("Street", open, progress.cleared < level_count() ? count - 1 : 0);
  street.enabled = count > 1;
  return {make_menu("", {"One player", "Two players", street, "Online", "Options", "Quit"}, menu_center)};
}

void Title::update(Tick& tick, Brawler& game) {
  tick.never_pause();
  menu["Two players"].enabled = tick.seats() > 1;
  if (online) return work_online_menu(*this, *online, tick);
  menu.step(tick);
  if (menu.chosen("One player")) game.go(Play{load_street(chosen_level(menu), std::vector<Purse>(1))});
  if (menu.chosen("Two players")) game.go(Play{load_street(chosen_level(menu), std::vector<Purse>(2))});
  if (menu.chosen("Online")) {
    online = make_menu("Online", {"Host", MenuItem::field("Join", "", 9), "Back"}, menu_center);
  }
  if (menu.chosen("Options")) tick.open_options();
  if (menu.chosen("Quit")) tick.quit();
}

void Title::draw(Canvas& canvas, const Progress& progress) const {
  canvas.draw("title.png");
  canvas.draw("logo.png", {92, 5 + round_int(sine(static_cast<float>(canvas.tick()) / 30) * 1.5f)});
  canvas.draw(online ? *online : menu);
  if (progress.best_score > 0) canvas.text(concat("Best ", progress.best_score), {5, 3}, lettering(gold));

  std::string hint;
  if (input_device() != InputDevice::touch) {
    hint = concat("Move [", direction_label(), "]   Choose [", key_label("accept"), "]   Pause [",
                  key_label("pause"), "]");
  }
  if (online) hint = "Host and send the link, or join by a code.";
  canvas.text(hint, {192, 203}, lettering(pale, Align::center));
}

}  // namespace brawler
