#include "screens/title.hpp"

#include <algorithm>
#include <reel/assets/library.hpp>
#include <reel/run/languages.hpp>

#include "horde.hpp"

namespace horde {

namespace {

constexpr int menu_width = 150;
constexpr int fewest_together = 2;

std::size_t language_index(const std::vector<GameLanguage>& all, Name tag) {
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const GameLanguage& one) { return one.tag == tag; });
  return found == all.end() ? 0 : static_cast<std::size_t>(found - all.begin());
}

void lay_out_main(WidgetLayout& ui, const Title& title) {
  const std::vector<GameLanguage> languages = game_languages();
  if (title.saved_level > 0)
    ui.button("continue", "Continue", {.remark = tr("Floor {number}", {{"number", title.saved_level}})});
  ui.button("new", "New run");
  ui.button("together", "Play together");
  ui.button("language", "Language", {.remark = languages[language_index(languages, title.language)].name});
  ui.row([&] {
    ui.button("options", "Options", {.grow = 1});
    ui.button("quit", "Quit", {.grow = 1});
  });
}

void lay_out_together(WidgetLayout& ui, const Title& title) {
  ui.choice("friends", "Heroes", title.friends, {"2", "3", "4"});
  const bool seated = fewest_together + title.friends <= title.seats;
  ui.button(
      "here", "On this screen",
      {.tooltip = translatable("Two can share a keyboard. Each pad adds a player."), .enabled = seated});
  ui.button("host", "Invite by link");
  ui.field("code", "Join by code", title.code, 9);
  ui.button("back", "Back");
}

void work_main(Title& title, Tick& tick, Horde& game) {
  Widgets& widgets = title.widgets;
  if (widgets.chosen("continue")) {
    if (std::optional<Run> run = load_run(tick)) game.go(resume_play(std::move(*run), tick));
  }
  if (widgets.chosen("new") && title.saved_level > 0) {
    widgets.open({"replace", 1});
  } else if (widgets.chosen("new")) {
    game.go(opening({.saved = true}));
  }
  if (widgets.chosen("together")) title.together = true;
  if (widgets.chosen("language")) {
    const std::vector<GameLanguage> all = game_languages();
    tick.set_language(all[(language_index(all, title.language) + 1) % all.size()].tag, 0);
  }
  if (widgets.chosen("options")) tick.open_options(0);
  if (widgets.chosen("quit")) tick.quit();
}

void work_together(Title& title, Tick& tick, Horde& game) {
  Widgets& widgets = title.widgets;
  widgets.read("friends", title.friends);
  widgets.read("code", title.code);
  const int players = fewest_together + title.friends;
  if (widgets.chosen("here") && title.saved_level > 0) {
    widgets.open({"replace", players});
  } else if (widgets.chosen("here")) {
    game.go(opening({.players = players, .saved = true}));
  }
  if (widgets.chosen("host")) tick.host_room(players, Horde::Options{.players = players, .apart = true});
  if (widgets.chosen("code") && !title.code.empty()) tick.join_room(title.code);
  if (widgets.chosen("back") || widgets.cancelled()) {
    title.together = false;
    widgets.set_focus("together");
  }
}

}  // namespace

Title title_screen(const Tick& tick) {
  const std::optional<Run> run = load_run(tick);
  return {
      .language = tick.input.language(), .saved_level = run ? run->level : 0, .records = load_records(tick)};
}

void draw_backdrop(Canvas& canvas) {
  const auto kept = canvas.scope();
  const Vec2 size = canvas.size();
  const auto zoom = static_cast<float>(zoom_for(canvas.size()));
  canvas.set_view(safe_view(canvas, Vec2(screen_size) / 2, zoom));
  canvas.draw(Image("title.png"));
  canvas.reset_view();
  const float time = static_cast<float>(canvas.tick() % 216000) + canvas.fraction();
  for (int ember = 0; ember < 60; ++ember) {
    const auto luck = static_cast<float>(scatter({ember, 1}) % 1000) / 1000;
    const auto place = static_cast<float>(scatter({ember, 2}) % 1000) / 1000;
    const float risen = wrap(time * (0.001f + 0.0015f * luck) + 7 * luck, 1.0f);
    const Vec2 at{size.x * place + 12 * sine(time / 50 + 40 * luck), size.y * (1 - risen)};
    const float side = zoom * (ember % 5 == 0 ? 2.0f : 1.0f);
    canvas.rectangle(Box{at, {side, side}}, mix(gold, blood, risen).faded(1 - risen));
  }
}

void Title::layout(WidgetLayout& ui) const {
  ui.set_theme(theme_for(ui.area().size()));
  ui.column({.anchor = WidgetAnchor::fill}, [&] {
    ui.space();
    ui.image({"logo.png"});
    ui.space({.grow = 3});
    ui.panel({.anchor = WidgetAnchor::center, .width = menu_width},
             [&] { together ? lay_out_together(ui, *this) : lay_out_main(ui, *this); });
    if (records.most_kills > 0) {
      ui.label(
          tr("Most slain: {kills}   Wins: {wins}", {{"kills", records.most_kills}, {"wins", records.wins}}),
          {.align = Align::center});
    }
    ui.space();
  });
  ui.question("replace", "Give up the saved run?");
}

void Title::update(Tick& tick, Horde& game) {
  tick.never_pause();
  language = tick.input.language();
  seats = tick.seats();
  widgets.step(tick, *this);
  if (const auto players = widgets.chosen("replace")) game.go(opening({.players = *players, .saved = true}));
  together ? work_together(*this, tick, game) : work_main(*this, tick, game);
}

void Title::draw(Canvas& canvas) const {
  draw_backdrop(canvas);
  canvas.draw(widgets, *this);
}

std::string Title::status() const { return concat("title saved=", saved_level, " wins=", records.wins); }

}  // namespace horde
