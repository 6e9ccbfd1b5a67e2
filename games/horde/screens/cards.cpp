// The three cards of a level gained.
#include <reel/run/languages.hpp>
#include <reel/run/tick.hpp>

#include "screens/pages.hpp"
#include "view/look.hpp"

namespace horde {

namespace {

constexpr int card_width = 124;

Rect share_of_screen(Rect area, const Run& run, int player) {
  const int sharers = run.heroes_present();
  if (!run.tethered || sharers < 2) return area;
  int place = 0;
  for (int other = 0; other < player; ++other) place += run.heroes[other].present ? 1 : 0;
  const int columns = area.width > area.height ? 2 : 1;
  const int rows = (sharers + columns - 1) / columns;
  const Point size{area.width / columns, area.height / rows};
  return {area.x + place % columns * size.x, area.y + place / columns * size.y, size.x, size.y};
}

/// A star for each rank that the card would bring it to.
std::string stars(int rank) {
  if (rank == 1) return tr("New!");
  std::string text;
  for (int star = 0; star < rank; ++star) text += "★";
  return text;
}

void lay_out_tall(WidgetLayout& ui, const Gear& gear, int rank) {
  ui.image(icon_at(gear.icon), {.width = 48, .height = 48});
  ui.heading(gear.name.text(), {.align = Align::center});
  ui.label(stars(rank), {.align = Align::center, .color = rank == 1 ? lime : flame});
  ui.label(describe(gear, rank), {.width = card_width - 20, .height = 44, .align = Align::center});
}

void lay_out_wide(WidgetLayout& ui, const Gear& gear, int rank, int width, bool cramped) {
  const int icon = cramped ? 16 : 32;
  ui.row({.gap = 6}, [&] {
    ui.image(icon_at(gear.icon), {.width = icon, .height = icon});
    ui.column({.anchor = WidgetAnchor::center, .gap = 0}, [&] {
      ui.row([&] {
        ui.heading(gear.name.text(), {.grow = 1});
        ui.label(stars(rank), {.color = rank == 1 ? lime : flame});
      });
      ui.label(cramped ? tr(gear.text) : describe(gear, rank), {.width = width - icon - 6});
    });
  });
}

}  // namespace

std::string describe(const Gear& gear, int rank) {
  if (gear.kind != GearKind::weapon) return tr(gear.text);
  const Weapon& weapon = weapon_named(gear.name);
  return concat(tr(gear.text), "\n",
                tr("{count} × {damage} damage",
                   {{"count", weapon.count_at(rank)}, {"damage", weapon.damage_at(rank)}}));
}

void CardsPage::layout(WidgetLayout& ui) const {
  const Hero& hero = run.heroes[player];
  const Rect area = share_of_screen(ui.area(), run, player);
  const bool shared = area != ui.area();
  WidgetTheme theme = theme_for(ui.area().size());
  const Point room{area.width / theme.scale, area.height / theme.scale};
  const bool tall = room.x >= 3 * card_width + 30 && room.y >= 200;
  const bool cramped = !tall && room.y < 230;
  if (!cramped) {
    theme.button = {.image = "card.png", .corner = 8};
    theme.focused = theme.pressed = {.image = "card_lit.png", .corner = 8};
  }
  ui.set_theme(theme);
  ui.set_area(area);

  const auto cards = [&] {
    for (int card = 0; card < std::ssize(hero.offer); ++card) {
      const Gear& gear = gear_at(hero.offer[card]);
      const int rank = std::min(gear.most, hero.kit.rank_of(hero.offer[card]) + 1);
      ui.card({"card", card}, {.padding = cramped ? 3 : 10}, [&] {
        if (tall) return lay_out_tall(ui, gear, rank);
        lay_out_wide(ui, gear, rank, std::min(room.x, 260) - (cramped ? 16 : 34), cramped);
      });
    }
  };
  ui.column({.gap = cramped ? 2 : 6}, [&] {
    if (shared) {
      ui.label(tr("Player {number}", {{"number", player + 1}}),
               {.align = Align::center, .color = mix(player_colors[player], colors::white, 0.4f)});
    } else {
      ui.heading(tr("Level {number}", {{"number", run.rank - hero.cards_owed + 1}}),
                 {.align = Align::center, .text_scale = 2});
      ui.label("Choose a card", {.align = Align::center, .color = cream});
    }
    tall ? ui.row({.gap = 8}, cards) : ui.column({.gap = cramped ? 2 : 4}, cards);
  });
}

void work_cards(Seat& seat, Run& run, int player, Tick& tick) {
  if (seat.age < deaf_ticks) return;
  seat.widgets.step(tick, CardsPage{run, player});
  const std::optional<int> card = seat.widgets.chosen("card");
  if (!card) return;
  run.take_card(player, *card);
  seat.page = Page::none;
}

}  // namespace horde
