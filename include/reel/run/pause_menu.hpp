// A menu that stops the game. It opens on the game's action "pause", and when the window loses focus:
//
//   if (pause.step(tick)) return;   // The first line of update.
//   canvas.draw(pause);
//
// reel.hpp leaves this header out, as many games have a `PauseMenu` of their own.
#pragma once

#include <optional>
#include <reel/run/menu.hpp>
#include <reel/run/tick.hpp>

namespace reel {

struct PauseMenu {
  /// There while the game is paused. The game may set or reset it too.
  std::optional<Menu> menu;
  /// Who paused, from 0. Anybody works the menu.
  int player = 0;

  /// True on each tick on which the game should stand still. That includes the one on which "Resume" or
  /// `back` closes the menu, so that the press is not a jump too. "Options" shows the ready options screen.
  bool step(Tick& tick);
  /// The same with the Menu that `make()` gives as it opens. Only the first `players` can pause.
  template <class Make>
  bool step(Tick& tick, const Make& make, int players = max_players) {
    if (menu) return work(tick, players);
    if (!is_asked_for(tick, players)) return false;
    menu = make();
    return true;
  }
  void draw(Canvas& canvas) const;

  /// For the game's own items, as `Menu::chosen`.
  bool chosen(std::string_view label) const { return menu && menu->chosen(label); }

 private:
  bool is_asked_for(const Tick& tick, int players);
  bool work(Tick& tick, int players);
};

}  // namespace reel
