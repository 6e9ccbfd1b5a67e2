// A level with its pause menu, and the menu that follows winning or losing.
#include <reel/core/enum_name.hpp>

#include "platformer.hpp"
#include "screens/style.hpp"

namespace foxtrot {
namespace {

Menu pause_menu(Tick& tick) {
  tick.play("sounds/pause.wav");
  constexpr const char* loss = "This attempt will be lost.";
  return {.title = "Paused",
          .items = {"Resume", MenuItem::confirm("Start again", loss), "Options",
                    MenuItem::confirm("Title screen", loss)},
          .style = menu_style(ink.faded(0.55f))};
}

Menu outcome_menu(const Level& level) {
  if (level.outcome == Outcome::lost) {
    return {.title = "Out of hearts",
            .items = {"Start again", "Title screen"},
            .style = menu_style(ink.faded(0.55f))};
  }
  const std::string coins = concat(level.coins_taken, " of ", level.coins_in_all(), " coins");
  return {.title = level.coins.empty() ? "Every coin!" : "Level clear!",
          .items = {MenuItem::note(concat(coins, " in ", clock_text(ticks(level.time), 1))), "Go on",
                    "Start again", "Title screen"},
          .center = Vec2{120, 72},
          .style = menu_style(),
          .selected = 1};
}

void obey(const Menu& menu, Platformer& game, int number) {
  if (menu.chosen("Start again")) game.scenes.go(Play{.number = number}, diamonds);
  if (menu.chosen("Title screen")) game.scenes.go(Title{}, diamonds);
  if (!menu.chosen("Go on")) return;
  if (number < static_cast<int>(level_files().size())) {
    game.scenes.go(Play{.number = number + 1}, diamonds);
  } else {
    game.scenes.go(Ending{}, {.time = 1500ms, .color = ink});
  }
}

}  // namespace

void Play::enter(Tick& tick, Platformer& /*game*/) {
  level = load_level(Map{level_files()[number - 1]});
  if (const Name slot = ghost_slot(level.map.file()); tick.has_save(slot))
    ghost = {level, tick.load<Attempt>(slot)};
  effects.step(tick, level);
}

void Play::update(Tick& tick, Platformer& game) {
  const bool playing = level.outcome == Outcome::playing;
  if (!playing) tick.never_pause();
  if (playing && pause.step(
                     tick, [&] { return pause_menu(tick); }, 1))
    return pause.menu ? obey(*pause.menu, game, number) : attempt.resume(level, tick.input);
  if (menu) {
    menu->step(tick);
    obey(*menu, game, number);
  }

  attempt.step(level, tick.input);
  if (ghost) ghost->step(tick);
  effects.step(tick, level);
  if (until_menu.step()) menu = outcome_menu(level);
  if (!playing || level.outcome == Outcome::playing) return;
  until_menu.start(level.outcome == Outcome::won ? 1500ms : 500ms);
  if (level.outcome == Outcome::won) {
    if (!ghost || attempt.tape.length() < ghost->attempt.tape.length())
      tick.save(ghost_slot(level.map.file()), attempt);
    game.progress.record(level);
    tick.save("progress", game.progress);
  }
}

void Play::draw(Canvas& canvas) const {
  draw_level(canvas, level, effects);
  if (ghost) draw_ghost(canvas, ghost->level, level.camera);
  draw_hud(canvas, level);
  if (menu) menu->draw(canvas);
  if (!pause.menu) return;
  canvas.draw(pause);
  const auto kept = canvas.scope();
  canvas.set_layer(pause.menu->style.layer);
  draw_controls(canvas);
}

std::string Play::status() const {
  const Point at = level.hero.body.position.round();
  return concat(enum_name(level.outcome), " level=", number, " x=", at.x, " y=", at.y,
                " coins=", level.coins_taken, " hearts=", level.hero.hearts);
}

Music Play::music() const {
  if (level.outcome != Outcome::playing) return {};
  return Music{level.map.properties()["music"].as_name("music/play.ogg")};
}

}  // namespace foxtrot
