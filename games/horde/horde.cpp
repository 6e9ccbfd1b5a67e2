#include "horde.hpp"

namespace horde {

namespace {

constexpr int largest_crowd = 20000;

void check_range(std::string_view flag, std::optional<int> value, int most) {
  if (value && (*value < 1 || *value > most)) fail(flag, ": '", *value, "' is not from 1 to ", most);
}

}  // namespace

Config config() {
  return {
      .title = "Emberdeep",
      .size = screen_size,
      .actions = {{"fire", {Key::mouse_left, Key::f, Key::pad_right_trigger}, {Key::period}},
                  {"dash", {Key::space, Key::mouse_right, Key::pad_left_trigger, Key::pad_a}, {Key::slash}},
                  {"use", {Key::e, Key::pad_right_bumper, Key::pad_x}, {Key::comma}},
                  {"bag", {Key::tab, Key::pad_y}, {Key::m}},
                  {"pause", {Key::escape, Key::pad_start}},
                  // A second player at the keyboard has cards to choose too.
                  {"accept", {Key::enter, Key::space, Key::pad_a}, {Key::period}}},
      .background = ink,
      .scaling = Scaling::expand,
      .id = "reel-emberdeep",
      .icon = "icon.png",
      .help = {{"level", "Start on this floor, from 1; the fourth is the boss's"},
               {"crowd", "Keep this many enemies alive round heroes who take no harm"},
               {"players", "Start with 1 to 4 heroes"},
               {"apart", "For online play: each player has a view and menus of their own"}},
      .translations = "languages",
      .fallback_fonts = Font("cyrillic.fnt"),
      .online = {.players = max_players}};
}

void Horde::start(Tick& tick, const Options& options) {
  check_tables();
  check_range("--level", options.level, level_count());
  check_range("--crowd", options.crowd, largest_crowd);
  check_range("--players", options.players, max_players);
  const Party party{.players = options.players.value_or(1), .apart = options.apart};
  if (options.level || options.crowd) {
    scenes.cut_to(start_play(party, tick, options.level.value_or(1), options.crowd.value_or(0)));
  } else if (options.players || options.apart) {
    scenes.cut_to(opening(party));
  } else {
    scenes.cut_to(title_screen(tick));
  }
}

void Horde::update(Tick& tick) { scenes.step(tick, *this); }

void Horde::draw(Canvas& canvas) const { canvas.draw(scenes); }

void Horde::sound(Speakers& speakers) const {
  scenes.sound(speakers);
  if (!scenes.is<Play>()) speakers.loop("sounds/torch.wav", {.volume = 0.25f, .id = -1, .fade = 500ms});
}

std::string Horde::broken_rule() const {
  const Play* play = scenes.find<Play>();
  if (play == nullptr) return {};
  const Run& run = play->run;
  const auto in_rock = [&](Vec2 place) { return run.dungeon.solid(cell_at(place)); };
  for (const Hero& hero : run.heroes) {
    if (hero.present && in_rock(hero.disc.position)) return "a hero is inside a wall";
    if (hero.health < 0 || hero.health > hero.most_health()) return "a hero's health is out of range";
  }
  for (const Enemy& enemy : run.enemies) {
    if (in_rock(enemy.disc.position)) return "an enemy is inside a wall";
  }
  for (const Prop& prop : run.props) {
    if (in_rock(run.physics[prop.body].position)) return "a prop is inside a wall";
  }
  return {};
}

}  // namespace horde
