// The pages that one player can have open over a run: cards, the bag and the pause menu.
#pragma once

#include <reel/ui/widgets.hpp>

#include "rules/run.hpp"

namespace horde {

enum class Page : std::uint8_t { none, cards, bag, pause };

struct Seat {
  Page page = Page::none;
  /// Ticks since the page opened.
  int age = 0;
  Widgets widgets;

  void open(Page next, int player) { *this = {.page = next, .widgets = {.player = player}}; }
};

/// Heroes who share a screen each get a part of it.
struct CardsPage {
  const Run& run;
  int player = 0;

  void layout(WidgetLayout& ui) const;
};

struct BagPage {
  const Kit& kit;
  const Widgets& widgets;

  void layout(WidgetLayout& ui) const;
};

struct PausePage {
  bool apart = false;
  bool can_save = false;

  void layout(WidgetLayout& ui) const;
};

/// What a card or a tooltip says of gear at a rank, in the player's language.
std::string describe(const Gear& gear, int rank);

/// Each takes one tick of the player's input, and closes the page when it is done with.
void work_cards(Seat& seat, Run& run, int player, Tick& tick);
void work_bag(Seat& seat, Kit& kit, int player, Tick& tick);

}  // namespace horde
