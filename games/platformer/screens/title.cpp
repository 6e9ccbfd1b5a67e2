// The screens before and after the levels.
#include "platformer.hpp"
#include "screens/style.hpp"

namespace foxtrot {
namespace {

constexpr Vec2 menu_center{160, 120};
constexpr int ending_wait = 120;
constexpr int demo_wait = 6 * ticks_per_second;

Menu main_menu(const Progress& progress) {
  const bool begun =
      progress.next_level() > 1 && progress.next_level() <= static_cast<int>(level_files().size());
  return {.items = {begun ? "Continue" : "Play", "Levels", "Options", "Quit"},
          .center = menu_center,
          .width = 88,
          .style = menu_style()};
}

Menu level_menu(const Progress& progress) {
  Menu menu{.center = menu_center, .width = 200, .rows = 6, .style = menu_style()};
  for (const Name file : level_files()) {
    const Best* best = progress.best(file);
    const Level level = load_level(Map{file});
    const bool open = best != nullptr || static_cast<int>(menu.items.size()) < progress.next_level();
    const std::string record =
        best ? concat(best->coins, "/", level.coins_in_all(), "  ", clock_text(ticks(best->time), 1)) : "";
    menu.items.push_back(MenuItem::button(level_title(level.map), open ? record : "locked", open));
  }
  menu.items.emplace_back("Back");
  return menu;
}

}  // namespace

void Title::enter(Tick& /*tick*/, Platformer& game) { menu = main_menu(game.progress); }

void Title::update(Tick& tick, Platformer& game) {
  tick.never_pause();
  idle = tick.input.any_pressed() || tick.input.pointer_moved() ? 0 : idle + 1;
  if (!demo && idle >= demo_wait)
    demo = {load_level(Map{level_files()[0]}), {Tape::from_script(tick, "demo.txt")}};
  if (demo) demo->step(tick);
  if (demo && (demo->attempt.tape.finished() || demo->level.outcome != Outcome::playing)) {
    demo.reset();
    idle = 0;
  }
  menu.step(tick);
  const std::optional<int> chosen = menu.chosen();
  if (choosing_level) {
    if (menu.cancelled() || menu.chosen("Back")) {
      choosing_level = false;
      menu = main_menu(game.progress);
    } else if (chosen) {
      game.scenes.go(Play{.number = *chosen + 1}, diamonds);
    }
  } else if (chosen == 0) {
    game.scenes.go(Play{.number = menu.items[0].label == "Play" ? 1 : game.progress.next_level()}, diamonds);
  } else if (menu.chosen("Levels")) {
    choosing_level = true;
    menu = level_menu(game.progress);
  } else if (menu.chosen("Options")) {
    tick.open_options();
  } else if (menu.chosen("Quit")) {
    tick.quit();
  }
}

void Title::draw(Canvas& canvas) const {
  demo ? draw_demo(canvas, demo->level) : canvas.draw(Image{"title.png"});
  canvas.draw(Image{"logo.png"}, {48, 8 + 2 * sine(static_cast<float>(canvas.tick()) / 30)});
  canvas.draw(menu);
  if (!choosing_level) draw_controls(canvas);
}

void Ending::enter(Tick& tick, Platformer& game) {
  Best total;
  int coins = 0;
  for (const Name file : level_files()) {
    coins += load_level(Map{file}).coins_in_all();
    if (const Best* best = game.progress.best(file))
      total = {total.coins + best->coins, total.time + best->time};
  }
  summary = concat(total.coins, " of ", coins, " coins in ", clock_text(ticks(total.time), 1));
  tick.play("sounds/win.wav");
}

void Ending::update(Tick& tick, Platformer& game) {
  if (++age > ending_wait && tick.input.any_pressed()) game.scenes.go(Title{}, diamonds);
}

void Ending::draw(Canvas& canvas) const {
  canvas.draw(Image{"ending.png"});
  canvas.text("Home at last!", {160, 14},
              {.size = 16, .color = gold, .align = Align::center, .outline = ink});
  canvas.text(summary, {160, 40}, caption);
  if (age <= ending_wait) return;
  const std::string way_out =
      input_device() == InputDevice::touch ? "Tap to go on." : "Press " + key_label("jump") + ".";
  canvas.text("Thank you for playing. " + way_out, {160, 164}, caption);
}

}  // namespace foxtrot
