#include "brawler.hpp"

#include "view/look.hpp"

namespace brawler {

Config config() {
  return {.title = "Night Shift",
          .size = screen_size,
          .actions = {{"attack", {Key::j, Key::f, Key::pad_x}, {Key::period, Key::keypad1}},
                      {"jump", {Key::k, Key::g, Key::space, Key::pad_a}, {Key::slash, Key::keypad2}},
                      {"pause", {Key::escape, Key::pad_start}}},
          .background = ink,
          .id = "reel-brawler",
          .icon = "icon.png",
          .help = {{"level", "Start on this street, from 1"},
                   {"players", "Start with 1 or 2 heroes"},
                   {"stroll", "Walk a street in peace, to look it over"}}};
}

void Brawler::start(Tick& tick, const Options& options) {
  progress = tick.load<Progress>(progress_slot);
  if (!options.level && !options.players && !options.stroll) return scenes.cut_to(title_screen(progress));

  const int level = options.level.value_or(1);
  const int heroes = options.players.value_or(1);
  if (level < 1 || level > level_count()) {
    fail("--level: there is no level '", level, "'; they go from 1 to ", level_count());
  }
  if (heroes < 1 || heroes > most_heroes)
    fail("--players: '", heroes, "' cannot play; give 1 or ", most_heroes);
  Play play{load_street(level - 1, std::vector<Purse>(heroes))};
  play.street.stroll = options.stroll;
  scenes.cut_to(std::move(play));
}

void Brawler::update(Tick& tick) { scenes.step(tick, *this); }

void Brawler::draw(Canvas& canvas) const { scenes.draw(canvas, progress); }

void Brawler::go_to_title(Tick& tick) {
  tick.leave();
  go(title_screen(progress));
}

}  // namespace brawler
