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

std::string leave_label(const Play& play) { return concat("Player ", play.match.humans(), " leaves"); }

Menu pause_menu(const Play& play, Tick& tick) {
  tick.play("sounds/pause.wav");
  const bool playing = play.match.outcome == Outcome::playing;
  const bool versus = play.mode == Mode::versus;
  std::vector<MenuItem> items;
  if (playing || play.advances()) items.emplace_back(playing ? "Resume" : "Go on");
  const char* again = versus ? "New round" : "Start again";
  const char* loss = versus ? "This round will be lost." : "This attempt will be lost.";
  items.push_back(playing ? MenuItem::confirm(again, loss) : again);
  if (play.match.humans() > 1)
    items.push_back(MenuItem::confirm(leave_label(play), "A bot takes that place."));
  items.emplace_back("Options");
  if (versus) loss = "The score will be lost.";
  items.push_back(playing || versus ? MenuItem::confirm("Quit to title", loss) : "Quit to title");

  Menu menu = make_menu(playing ? "Paused" : "Menu", std::move(items));
  menu.style.backdrop = ink.faded(0.6f);
  return menu;
}

void obey(Play& play, Tick& tick, Bomber& game) {
  const PauseMenu& pause = play.pause;
  if (pause.chosen("Go on")) {
    advance(play, game);
  } else if (pause.chosen("Quit to title")) {
    tick.leave();
    game.go(title_screen(game.progress));
  } else if (pause.chosen(leave_label(play))) {
    play.match.replace_last_human();
    play.pause = {};
  } else if (pause.chosen("New round") || pause.chosen("Start again")) {
    restart(play, tick);
  }
}

bool is_clicked(const Play& play, const Tick& tick, const Box& button) {
  const Input input = tick.any_player();
  return !play.pause.menu && play.result_age() >= result_drop_ticks && input.pressed("click") &&
         button.contains(input.pointer());
}

bool wants_to_play_on(const Play& play, const Tick& tick) {
  // One key is both `restart` and `accept`, and an open menu comes first.
  if (play.pause.menu && tick.any_player().pressed("accept")) return false;
  for (int player = 0; player < play.players(); ++player) {
    // A finger has the result's own button, and needs no touch control for `restart`.
    const Input& input = tick.player(player);
    if (input.device() != InputDevice::touch && input.pressed("restart")) return true;
  }
  return is_clicked(play, tick, play_on_button);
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
  const bool playing = match.outcome == Outcome::playing;
  if (!playing && wants_to_play_on(*this, tick))
    return advances() ? advance(*this, game) : restart(*this, tick);
  const auto make_pause_menu = [&] { return pause_menu(*this, tick); };
  if (is_clicked(*this, tick, menu_button)) {
    pause = {make_pause_menu()};
    return;
  }
  if (pause.step(tick, make_pause_menu, players())) return obey(*this, tick, game);

  if (match.arena.now == 0) tick.play("sounds/start.wav");
  if (playing) match.step(read_commands(*this, tick), tick.rng);
  stage.update(tick, match);
  if (playing && match.outcome != Outcome::playing) conclude(*this, tick, game.progress);
}

int Play::result_age() const {
  // It waits for the last blast to be seen.
  return match.outcome == Outcome::playing ? -1 : stage.clock - match.arena.now - 40;
}

std::string Play::status() const {
  return mode == Mode::chapter ? concat(match.status(), " level=", number + 1) : match.status();
}

Music Play::music() const {
  if (match.outcome != Outcome::playing) return {};
  return mode == Mode::versus ? Music("music/versus.ogg") : Music("music/play.ogg");
}

}  // namespace bomber
