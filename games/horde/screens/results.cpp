#include "screens/results.hpp"

#include <reel/draw/filters.hpp>
#include <reel/run/languages.hpp>

#include "horde.hpp"

namespace horde {

namespace {

void lay_out_figure(WidgetLayout& ui, int icon, std::string_view what, const std::string& figure) {
  ui.row([&] {
    ui.image(icon_at(icon));
    ui.label(what, {.anchor = WidgetAnchor::left, .grow = 1});
    ui.label(figure, {.anchor = WidgetAnchor::right, .color = cream, .verbatim = true});
  });
}

}  // namespace

void Results::layout(WidgetLayout& ui) const {
  ui.set_theme(theme_for(ui.area().size()));
  ui.panel({.width = 200}, [&] {
    ui.heading(tally.won ? translatable("The fire is home") : translatable("Your lamp goes out"),
               {.align = Align::center, .text_scale = 2});
    ui.label(floor_at(tally.level).name.text(), {.align = Align::center});
    lay_out_figure(ui, 8, translatable("Time"), clock_text(ticks(tally.age)));
    lay_out_figure(ui, 13, translatable("Slain"), concat(tally.kills));
    lay_out_figure(ui, 15, translatable("Level"), concat(tally.rank));
    ui.button("again", "New run");
    ui.button("title", party.apart ? translatable("Close the room") : translatable("To the title"));
  });
}

void Results::update(Tick& tick, Horde& game) {
  tick.never_pause();
  if (game.scenes.age() < deaf_ticks) return;
  widgets.step(tick, *this);
  if (widgets.chosen("again")) game.go(start_play(party, tick));
  if (!widgets.chosen("title")) return;
  tick.leave();
  game.go(title_screen(tick));
}

void Results::draw(Canvas& canvas) const {
  draw_backdrop(canvas);
  if (!tally.won) canvas.grade({.brightness = 0.8f, .saturation = 0.2f});
  canvas.draw(widgets, *this);
}

}  // namespace horde
