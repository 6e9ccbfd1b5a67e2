// The pause menu.
#include "screens/pages.hpp"
#include "view/look.hpp"

namespace horde {

void PausePage::layout(WidgetLayout& ui) const {
  ui.set_theme(theme_for(ui.area().size()));
  ui.panel({.width = 160}, [&] {
    if (apart) {
      ui.heading("The fight goes on!", {.align = Align::center});
    } else {
      ui.heading("Paused", {.align = Align::center, .text_scale = 2});
    }
    ui.button("resume", "Continue");
    ui.button("options", "Options");
    if (can_save) ui.button("save", "Save and leave");
    if (apart) {
      ui.button("leave", "Leave the room");
    } else {
      ui.button("give up", "Give up");
    }
  });
  ui.question("sure", "End this run?");
}

}  // namespace horde
