// How every menu of the game looks and sounds.
#pragma once

#include "view/view.hpp"

namespace foxtrot {

inline MenuStyle menu_style(Color backdrop = colors::clear) {
  return {.panel = {.image = "panel.png", .corner = 8},
          .backdrop = backdrop,
          .move_sound = "sounds/menu_move.wav",
          .accept_sound = "sounds/menu_select.wav",
          .back_sound = "sounds/menu_back.wav"};
}

inline constexpr Transition diamonds{.curtain = Curtain::diamonds, .time = 600ms, .color = ink};

}  // namespace foxtrot
