#include "screens/title.hpp"

#include "bomber.hpp"

namespace bomber {

namespace {

Menu page_menu(std::string title, std::vector<MenuItem> items) {
  Menu menu = make_menu(std::move(title), std::move(items));
  menu.center = Vec2{middle, 315};
  return menu;
}

std::string best_text(int best) { return best > 0 ? clock_text(ticks(best), 1) : ""; }

Menu chapters_menu(const Progress& progress) {
  Menu menu = page_menu("Campaign", {});
  for (int chapter = 0; chapter < std::ssize(campaign); ++chapter) {
    const bool unlocked = progress.unlocked(chapter);
    menu.items.push_back(MenuItem::button(concat(chapter + 1, "  ", campaign[chapter].name),
                                          unlocked ? best_text(progress.chapters[chapter]) : "locked",
                                          unlocked));
    if (unlocked) menu.selected = chapter;
  }
  menu.items.emplace_back("Back");
  menu.center = Vec2{middle, 350};
  menu.width = 360;
  return menu;
}

/// Only as many as have something to play with.
MenuItem people_choice(int people, const Tick& tick) {
  std::vector<std::string> counts;
  for (int count = 0; count <= tick.seats(); ++count) counts.push_back(concat(count));
  return MenuItem::choice("People", std::move(counts), people);
}

Menu versus_menu(const Tick& tick) {
  return page_menu("Versus",
                   {"Start", people_choice(1, tick), MenuItem::note("Bots take the other corners."), "Back"});
}

Menu online_menu() {
  return page_menu("Online Versus", {"Host", "Quick match", MenuItem::choice("People", {"2", "3", "4"}),
                                     MenuItem::field("Join", "", 9), "Back"});
}

void work_main_menu(Title& title, Tick& tick, Bomber& game) {
  const auto open = [&](Page page, Menu menu) {
    title.page = page;
    title.submenu = std::move(menu);
  };
  Menu& menu = title.main_menu;
  menu.step(tick);
  if (menu.chosen("Classic")) game.go(play_classic());
  if (menu.chosen("Campaign")) open(Page::chapters, chapters_menu(game.progress));
  if (menu.chosen("Versus")) open(Page::versus, versus_menu(tick));
  if (menu.chosen("Online")) open(Page::online, online_menu());
  if (menu.chosen("Options")) tick.open_options();
  if (menu.chosen("Quit")) tick.quit();
}

void work_online_menu(const Menu& menu, Tick& tick) {
  const int people = 2 + menu["People"].value;
  if (menu.chosen("Host")) tick.host_room(people, Bomber::Options{.versus = people});
  if (menu.chosen("Quick match")) tick.quick_match(people, Bomber::Options{.versus = people});
  if (menu.chosen("Join") && !menu["Join"].text.empty()) tick.join_room(menu["Join"].text);
}

/// What the page or the item under the cursor is about.
std::string_view caption(const Title& title) {
  constexpr std::array<std::string_view, 6> of_main_menu = {
      "Three bombs against two imps.", "Nine levels, from meadow to ice.", "Four in an arena that closes in.",
      "Versus with friends far away.", "Sound, screen and keys.",          "See you soon."};
  switch (title.page) {
    case Page::main: return of_main_menu[title.main_menu.selected];
    case Page::chapters: return "Clear a level to unlock the next.";
    case Page::versus:
      return input_device() == InputDevice::touch ? "Each pad adds a player."
                                                  : "Two share a keyboard. Pads add more.";
    case Page::online: break;
  }
  return "Host and send the link, or join by a code.";
}

}  // namespace

Title title_screen(const Progress& progress) {
  const std::string cleared = concat(progress.levels_cleared(), '/', campaign.size());
  return {.main_menu =
              page_menu("", {MenuItem::button("Classic", best_text(progress.classic)),
                             MenuItem::button("Campaign", cleared), "Versus", "Online", "Options", "Quit"})};
}

void Title::update(Tick& tick, Bomber& game) {
  tick.never_pause();
  if (page == Page::main) return work_main_menu(*this, tick, game);
  if (page == Page::versus) submenu["People"] = people_choice(submenu["People"].value, tick);
  submenu.step(tick);
  const std::optional<int> chosen = submenu.chosen();
  if (submenu.cancelled() || submenu.chosen("Back")) {
    page = Page::main;
  } else if (page == Page::chapters && chosen) {
    game.go(play_campaign(*chosen));
  } else if (page == Page::versus && submenu.chosen("Start")) {
    game.go(play_versus(submenu["People"].value, tick.rng));
  } else if (page == Page::online) {
    work_online_menu(submenu, tick);
  }
}

void Title::draw(Canvas& canvas) const {
  canvas.draw(Image("title.png"));
  canvas.draw(Image("logo.png"), {100, 50 + round_int(3 * sine(static_cast<float>(canvas.tick()) / 25))});
  // A menu is taller under a finger, and the campaign's leaves no room for a caption.
  const bool touch = input_device() == InputDevice::touch;
  if (!touch || page != Page::chapters)
    canvas.text(caption(*this), {middle, touch ? 160 : 170}, lettering(16));
  if (page == Page::main) {
    canvas.text(controls_text(0), {middle, touch ? 450 : 424}, lettering(16, gold));
    if (!touch)
      canvas.text(concat("Choose [", key_label("accept"), "]   Pause [", key_label("pause"), "]"),
                  {middle, 448}, lettering(16));
  }
  canvas.draw(page == Page::main ? main_menu : submenu);
}

}  // namespace bomber
