#include "screens/play.hpp"

#include "bomber.hpp"
#include "rules/versus.hpp"

namespace bomber {

namespace {

Play begin(Mode mode, Level level, Theme theme, int number = 0, int humans = 1) {
  Play play{.mode = mode, .number = number, .level = std::move(level)};
  play.match = start_match(play.level, humans);
  play.stage = Stage::of(play.match, theme);
  return play;
}

Play begin_round(int round, int humans, Rng& rng) {
  return begin(Mode::versus, versus_level(rng), static_cast<Theme>(round % 3), round, humans);
}

void restart(Play& play, Tick& tick) {
  if (play.mode == Mode::versus) {
    const std::array wins = play.wins;
    play = begin_round(play.number + 1, play.match.humans(), tick.rng);
    play.wins = wins;
  } else {
    play = begin(play.mode, play.level, play.stage.theme, play.number);
  }
}

void advance(const Play& play, Bomber& game) {
  if (play.number + 1 < std::ssize(campaign)) {
    game.go(play_campaign(play.number + 1));
  } else {
    game.go(Ending{});
  }
}

/// The first of the people playing who has pressed the action.
std::optional<int> who_pressed(const Play& play, const Tick& tick, Name action) {
  for (int player = 0; player < play.people(); ++player) {
    if (tick.player(player).pressed(action)) return player;
  }
  return std::nullopt;
}

Commands read_commands(const Play& play, const Tick& tick) {
  Commands commands;
  for (int player = 0; player < play.match.humans(); ++player) {
    const Input& input = tick.player(player);
    commands[player] = {
        .held = {input.held("left"), input.held("right"), input.held("up"), input.held("down")},
        .bomb = input.pressed("bomb")};
  }
  return commands;
}

void open_pause_menu(Play& play, int pauser) {
  const bool playing = play.match.outcome == Outcome::playing;
  std::vector<MenuItem> items = {play.mode == Mode::versus ? "New round" : "Start again", "Options",
                                 "Quit to title"};
  if (playing || play.advances()) items.insert(items.begin(), playing ? "Resume" : "Go on");
  Menu menu = make_menu(playing ? "Paused" : "Menu", std::move(items));
  menu.style.backdrop = ink.faded(0.6f);
  play.pause_menu = std::move(menu);
  play.pauser = pauser;
}

void work_pause_menu(Play& play, Menu& menu, Tick& tick, Bomber& game) {
  menu.step(tick, tick.player(play.pauser));
  if (menu.chosen("Resume") || menu.cancelled()) {
    play.pause_menu.reset();
  } else if (menu.chosen("Go on")) {
    advance(play, game);
  } else if (menu.chosen("Options")) {
    tick.open_options();
  } else if (menu.chosen("Quit to title")) {
    tick.leave();
    game.go(title_screen(game.progress));
  } else if (menu.chosen()) {
    restart(play, tick);
  }
}

void conclude(Play& play, Tick& tick, Progress& progress) {
  const int winner = play.match.winner();
  const bool people_won = winner != nobody && (winner < play.match.humans() || play.match.humans() == 0);
  tick.play(people_won ? Sound("sounds/win.wav") : Sound("sounds/lose.wav"));
  if (winner == nobody || play.mode == Mode::custom) return;
  if (play.mode == Mode::versus) {
    ++play.wins[winner];
    return;
  }
  int& best = play.mode == Mode::classic ? progress.classic : progress.chapters[play.number];
  play.new_record = best <= 0 || play.match.arena.now < best;
  if (!play.new_record) return;
  best = play.match.arena.now;
  tick.save(progress_slot, progress);
}

}  // namespace

Play play_classic() {
  constexpr File file = "levels/classic.txt";
  return begin(Mode::classic, read_level(file.contents(), file.text()), Theme::meadow);
}

Play play_level(Level level) { return begin(Mode::custom, std::move(level), Theme::meadow); }

Play play_campaign(int chapter) {
  const File file = campaign[chapter].file;
  Level level = read_level(file.contents(), file.text(), Letters::campaign);
  level.kit = campaign_kit;
  return begin(Mode::chapter, std::move(level), campaign[chapter].theme, chapter);
}

Play play_versus(int humans, Rng& rng) { return begin_round(0, humans, rng); }

void Play::update(Tick& tick, Bomber& game) {
  if (const std::optional<int> player = who_pressed(*this, tick, "pause")) {
    tick.play("sounds/pause.wav");
    if (!pause_menu) return open_pause_menu(*this, *player);
    pause_menu.reset();
  }
  const bool playing = match.outcome == Outcome::playing;
  // One key is both `restart` and `accept`, and an open menu comes first.
  const bool menu_key = pause_menu && tick.player(pauser).pressed("accept");
  if (!playing && !menu_key && who_pressed(*this, tick, "restart")) {
    return advances() ? advance(*this, game) : restart(*this, tick);
  }
  if (pause_menu) return work_pause_menu(*this, *pause_menu, tick, game);

  if (match.arena.now == 0) tick.play("sounds/start.wav");
  match.step(read_commands(*this, tick), tick.rng);
  stage.update(tick, match);
  if (playing && match.outcome != Outcome::playing) conclude(*this, tick, game.progress);
}

std::string Play::status() const {
  return mode == Mode::chapter ? concat(match.status(), " level=", number + 1) : match.status();
}

Music Play::music() const {
  if (match.outcome != Outcome::playing) return {};
  return mode == Mode::versus ? Music("music/versus.ogg") : Music("music/play.ogg");
}

}  // namespace bomber
