#include "screens/play.hpp"

#include <algorithm>
#include <reel/run/languages.hpp>

#include "horde.hpp"
#include "view/run_view.hpp"

namespace horde {

namespace {

constexpr int cheering_ticks = 240;
constexpr int mourning_ticks = 130;

Play play_of(const Party& party, Run run, const Tick& tick) {
  Play play{.party = party, .run = std::move(run)};
  play.effects.begin(play.run, tick);
  return play;
}

Controls read_controls(const Input& input, Vec2 on_screen) {
  Controls controls{.present = input.connected(),
                    .move = input.direction(),
                    .aim = input.aim(),
                    .dash = input.pressed("dash"),
                    .use = input.pressed("use")};
  // Two thumbs are busy with the sticks, so on a touch screen the hero fires unasked and there is no button.
  if (input.device() == InputDevice::touch) {
    controls.fire = true;
  } else if (input.connected()) {
    controls.fire = controls.aim != Vec2{} || input.held("fire");
    controls.aim = input.aim(on_screen);
  }
  return controls;
}

PartyControls read_party(const Play& play, const Tick& tick) {
  PartyControls all;
  for (int player = 0; player < max_players; ++player) {
    const Input& input = tick.player(player);
    const Position hero = play.run.heroes[player].disc.position - shot_height;
    if (play.seats[player].page == Page::none && !play.run.choosing()) {
      all[player] = read_controls(input, play.effects.cameras[player].to_screen(hero));
    } else {
      // A hero whose player is busy online holds the ground.
      all[player] = {.present = input.connected(), .fire = play.run.heroes[player].joined};
    }
  }
  return all;
}

void work_pause(Play& play, int player, Tick& tick, Horde& game) {
  Seat& seat = play.seats[player];
  Widgets& widgets = seat.widgets;
  const bool asking = widgets.opened("sure").has_value();
  widgets.step(tick, play.pause_page());
  if (widgets.chosen("options")) tick.open_options(player);
  if (widgets.chosen("give up")) widgets.open("sure");
  if (widgets.chosen("leave")) tick.drop_player(player);
  if (widgets.chosen("save")) {
    save_run(tick, play.run);
    game.go(title_screen(tick));
  }
  if (widgets.chosen("sure")) play.run.outcome = Outcome::lost;
  if (widgets.chosen("resume") || widgets.cancelled() || (!asking && tick.player(player).pressed("pause")))
    seat.page = Page::none;
}

/// Cards come before the other pages, and a seat with no hero in the world has none.
void turn_page(Play& play, int player) {
  Seat& seat = play.seats[player];
  const Hero& hero = play.run.heroes[player];
  const bool dealt = !hero.offer.empty();
  if (!hero.present || play.run.outcome != Outcome::playing || (seat.page == Page::cards && !dealt)) {
    seat.page = Page::none;
  } else if (dealt && seat.page != Page::cards) {
    seat.open(Page::cards, player);
  }
}

void offer_pages(Play& play, int player, Tick& tick, bool interrupted) {
  const Run& run = play.run;
  if (!run.heroes[player].present || run.outcome != Outcome::playing || run.choosing() || play.paused())
    return;
  const Input& input = tick.player(player);
  const bool pause = input.pressed("pause") || (interrupted && !play.party.apart);
  if (!pause && !input.pressed("bag")) return;
  play.seats[player].open(pause ? Page::pause : Page::bag, player);
  tick.play("sounds/pause.wav");
}

void work_seats(Play& play, Tick& tick, Horde& game) {
  const bool interrupted = tick.interrupted();
  for (int player = 0; player < max_players; ++player) {
    Seat& seat = play.seats[player];
    if (!tick.player(player).connected()) {
      seat.page = Page::none;
      continue;
    }
    if (seat.page != Page::none) ++seat.age;
    switch (seat.page) {
      case Page::none: offer_pages(play, player, tick, interrupted); break;
      case Page::cards: work_cards(seat, play.run, player, tick); break;
      case Page::bag: work_bag(seat, play.run.heroes[player].kit, player, tick); break;
      case Page::pause: work_pause(play, player, tick, game); break;
    }
  }
}

void descend(const Play& play, Tick& tick, Horde& game) {
  Run next = play.run;
  next.enter_floor(next.level + 1);
  if (play.party.saved) save_run(tick, next);
  game.go(play_of(play.party, std::move(next), tick), Curtain::iris);
}

void wind_down(Play& play, Tick& tick, Horde& game) {
  const Run& run = play.run;
  const bool won = run.outcome == Outcome::won;
  if (++play.ticks_since_outcome == 1) {
    tick.play(won ? Sound("sounds/win.wav") : Sound("sounds/lose.wav"));
    if (run.crowd == 0) close_run(tick, run, play.party);
  }
  if (play.ticks_since_outcome < (won ? cheering_ticks : mourning_ticks)) return;
  const Tally tally{won, run.level, run.age, run.kills, run.rank, run.status()};
  won ? game.go(ending(play.party, tally)) : game.go(Results{play.party, tally});
}

int party_size(const Run& run) {
  int size = max_players;
  while (size > 1 && !run.heroes[size - 1].joined) --size;
  return size;
}

void draw_patience(Canvas& canvas, const Run& run, bool waiting) {
  const auto kept = canvas.scope();
  const Box area = begin_overlay(canvas);
  const std::string seconds = concat((run.patience_left() + ticks_per_second - 1) / ticks_per_second);
  canvas.text(seconds, {area.right() - 4, area.y + 3}, lettering(cream, Align::right));
  if (waiting)
    canvas.text(tr("Waiting for the other players"), area.center().floor(), lettering(cream, Align::center));
}

}  // namespace

Play start_play(const Party& party, Tick& tick, int level, int crowd) {
  Run run = new_run(tick.rng.bits(), party.players, level, crowd);
  run.tethered = !party.apart;
  if (party.saved) save_run(tick, run);
  return play_of(party, std::move(run), tick);
}

Play resume_play(Run run, const Tick& tick) {
  const Party party{.players = party_size(run), .saved = true};
  Play play = play_of(party, std::move(run), tick);
  play.run.heroes[0].present = true;
  play.seats[0].open(Page::pause, 0);
  return play;
}

bool Play::paused() const {
  return !party.apart && std::any_of(seats.begin(), seats.end(), [](const Seat& seat) {
    return seat.page == Page::bag || seat.page == Page::pause;
  });
}

void Play::update(Tick& tick, Horde& game) {
  // The press that closes a page is not also a dash or a shot.
  const bool was_paused = paused();
  const PartyControls controls = was_paused ? PartyControls{} : read_party(*this, tick);
  work_seats(*this, tick, game);
  effects.moving = false;
  if (!was_paused && !paused()) {
    run.step(controls);
    effects.update(run, tick);
    party.players = party_size(run);
  }
  for (int player = 0; player < max_players; ++player) turn_page(*this, player);
  effects.follow(run, tick);
  if (run.descending) descend(*this, tick, game);
  if (run.outcome != Outcome::playing) wind_down(*this, tick, game);
}

void Play::draw(Canvas& canvas) const {
  const int viewer = online_status().player;
  const bool covered = paused() || run.choosing() || seats[viewer].page != Page::none;
  draw_run(canvas, run, effects, viewer);
  if (!run.choosing()) draw_hud(canvas, run, effects, viewer);
  if (!covered) return draw_advice(canvas, run, effects, viewer);

  canvas.set_layer(hud_layer);
  canvas.fill(ink.faded(0.6f));
  if (run.choosing() && run.heroes_present() > 1)
    draw_patience(canvas, run, party.apart && seats[viewer].page == Page::none);
  for (int player = 0; player < max_players; ++player) {
    const Seat& seat = seats[player];
    if (party.apart && player != viewer) continue;
    if (seat.page == Page::cards) canvas.draw(seat.widgets, CardsPage{run, player});
    if (seat.page == Page::bag) canvas.draw(seat.widgets, BagPage{run.heroes[player].kit, seat.widgets});
    if (seat.page == Page::pause) canvas.draw(seat.widgets, pause_page());
  }
}

void Play::sound(Speakers& speakers) const {
  if (paused() || run.choosing()) speakers.bus("music", {.low_pass = 900});
  if (!paused()) sound_run(speakers, run, effects);
}

Music Play::music() const {
  if (run.outcome != Outcome::playing) return {};
  return run.boss.health > 0 ? Music("music/boss.ogg") : Music("music/play.ogg");
}

}  // namespace horde
