#include <algorithm>
#include <reel/core/enum_name.hpp>
#include <reel/draw/canvas.hpp>

#include "brawler.hpp"
#include "view/look.hpp"

namespace brawler {

namespace {

constexpr int banner_ticks = 150;
constexpr int teaching_ticks = 480;
constexpr int cheering_ticks = 240;
constexpr int mourning_ticks = 60;
constexpr Vec2 middle = Vec2(screen_size) / 2;

int total_score(const Street& street) {
  int score = 0;
  for (const Hero& hero : street.heroes) score += hero.purse.score;
  return score;
}

Menu pause_menu(const Street& street, const Tick& tick) {
  std::vector<MenuItem> items = {"Resume"};
  if (street.heroes.size() == most_heroes) {
    items.push_back(MenuItem::confirm("Player 2 leaves", "Mika's lives and score will be lost."));
  } else if (tick.seats() > 1) {
    items.emplace_back("Add player 2");
  }
  items.emplace_back("Options");
  items.push_back(MenuItem::confirm("Give up", "This street will be lost."));
  return make_menu("Paused", std::move(items), middle, ink.faded(0.6f));
}

void obey(const Menu& menu, Play& play, Tick& tick, Brawler& game) {
  if (menu.chosen("Try again")) {
    game.go(Play{load_street(play.street.map.level_index(), std::vector<Purse>(play.street.heroes.size()))});
  } else if (menu.chosen("Give up")) {
    game.go_to_title(tick);
  } else if (menu.chosen("Add player 2") || menu.chosen("Player 2 leaves")) {
    play.players() == 1 ? play.street.join() : play.street.leave();
    play.pause = {};
  }
}

void keep_progress(const Street& street, Tick& tick, Progress& progress) {
  progress.best_score = std::max(progress.best_score, total_score(street));
  if (street.outcome == Outcome::won)
    progress.cleared = std::max(progress.cleared, street.map.level_index() + 1);
  tick.save(progress_slot, progress);
}

void go_on(const Play& play, Brawler& game) {
  const int next = play.street.map.level_index() + 1;
  if (next == level_count()) return game.go(Ending{total_score(play.street), play.status()});
  std::vector<Purse> purses;
  // A new street brings one more life, so a player who was out is back in.
  for (const Hero& hero : play.street.heroes) purses.push_back({hero.purse.lives + 1, hero.purse.score});
  game.go(Play{load_street(next, purses)});
}

/// Slides in, stays, and slides out at `length`.
void draw_banner(Canvas& canvas, std::string_view heading, std::string_view line, int age, int length) {
  if (age <= 0 || age >= length) return;
  const float entering = std::max(0, 12 - age);
  const float leaving = std::max(0, age - (length - 12));
  const float x = middle.x + 3 * (entering * entering - leaving * leaving);
  const auto kept = canvas.scope();
  canvas.set_layer(20);
  canvas.rectangle({0, 58, screen_size.x, 40}, ink.faded(0.75f * (1 - (entering + leaving) / 12)));
  canvas.text(heading, {x, 61}, lettering(gold, Align::center, 16));
  canvas.text(line, {x, 84}, lettering(colors::white, Align::center));
}

/// A line for each hero, along the bottom.
void draw_controls(Canvas& canvas, const Street& street, int layer) {
  const auto kept = canvas.scope();
  canvas.set_layer(layer);
  const int heroes = static_cast<int>(street.heroes.size());
  const int top = screen_size.y - 11 * heroes - 3;
  canvas.rectangle({0, top, screen_size.x, screen_size.y - top}, ink.faded(0.7f));
  for (int hero = 0; hero < heroes; ++hero) {
    const std::string who = heroes > 1 ? concat(role_of(street.heroes[hero].fighter.kind).name, "   ") : "";
    canvas.text(who + controls_text(hero), {middle.x, top + 11 * hero + 2}, lettering(pale, Align::center));
  }
}

}  // namespace

void Play::update(Tick& tick, Brawler& game) {
  const bool playing = street.outcome == Outcome::playing;
  const auto open = [&] {
    // Whatever the players do next, even close the game, a record stands.
    if (total_score(street) > game.progress.best_score) keep_progress(street, tick, game.progress);
    tick.play("sounds/pause.wav");
    return pause_menu(street, tick);
  };
  if (!playing) tick.never_pause();
  if (playing && pause.step(tick, open, most_heroes)) {
    if (pause.menu) obey(*pause.menu, *this, tick, game);
    return;
  }
  if (defeat_menu) {
    defeat_menu->step(tick, tick.any_player());
    obey(*defeat_menu, *this, tick, game);
  }
  if (playing && (tick.player(1).pressed("attack") || tick.player(1).pressed("jump"))) street.join();

  street.step({tick.player(0), tick.player(1)}, tick.rng);
  effects.update(street, tick);
  if (street.outcome == Outcome::playing) return;

  if (++ticks_since_outcome == 1) {
    tick.play(street.outcome == Outcome::won ? Sound("sounds/win.wav") : Sound("sounds/lose.wav"));
    keep_progress(street, tick, game.progress);
  }
  if (street.outcome == Outcome::won && ticks_since_outcome == cheering_ticks) go_on(*this, game);
  if (street.outcome == Outcome::lost && ticks_since_outcome == mourning_ticks) {
    defeat_menu = make_menu("Knocked out", {"Try again", "Give up"}, middle, ink.faded(0.5f));
  }
}

void Play::draw(Canvas& canvas) const {
  draw_street(canvas, street, effects);
  draw_hud(canvas, street, effects);
  const std::optional<Menu>& menu = pause.menu ? pause.menu : defeat_menu;
  if (menu) menu->draw(canvas);
  // A hero who drops in is shielded, and may be a newcomer.
  const bool teaching = street.age < teaching_ticks ||
                        (street.heroes.size() > 1 && street.heroes[1].fighter.shielded.running());
  if (street.outcome == Outcome::playing && (menu || teaching))
    draw_controls(canvas, street, MenuStyle{}.layer);
  if (menu) return;
  const std::string number = concat("Street ", street.map.level_index() + 1);
  if (street.outcome == Outcome::won) {
    draw_banner(canvas, number + " is clear!", concat("Score ", total_score(street)),
                ticks_since_outcome - 60, cheering_ticks);
  } else {
    const std::string title = street.map.properties()["title"].as_text(street.map.level().name.text());
    draw_banner(canvas, title, number, street.age, banner_ticks);
  }
}

std::string Play::status() const {
  const Fighter& first = street.heroes[0].fighter;
  return concat(enum_name(street.outcome), " x=", round_int(first.body.position.x),
                " view=", round_int(street.camera.box().x), " enemies=", street.enemies_left(),
                " health=", first.health, " level=", street.map.level_index() + 1,
                " heroes=", street.heroes.size(), " score=", total_score(street));
}

Music Play::music() const {
  if (street.outcome != Outcome::playing) return {};
  return street.boss() != nullptr ? Music("music/boss.ogg") : Music("music/play.ogg");
}

}  // namespace brawler
