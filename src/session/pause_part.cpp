#include <algorithm>
#include <reel/run/pause_menu.hpp>

namespace reel {
namespace {

std::optional<int> who_paused(const Tick& tick, int players) {
  for (int player = 0; player < std::min(players, max_players); ++player) {
    if (tick.player(player).pressed("pause")) return player;
  }
  return std::nullopt;
}

// Online, the options open on that player's machine.
int who_chose(const Tick& tick) {
  for (int player = 0; player < max_players; ++player) {
    const Input& input = tick.player(player);
    if (input.pressed("accept") || input.pressed("click") || input.released("click")) return player;
  }
  return 0;
}

}  // namespace

bool PauseMenu::step(Tick& tick) {
  return step(tick, [] {
    return Menu{
        .title = "Paused", .items = {"Resume", "Options"}, .style = {.backdrop = colors::black.faded(0.5f)}};
  });
}

void PauseMenu::draw(Canvas& canvas) const {
  if (menu) menu->draw(canvas);
}

bool PauseMenu::is_asked_for(const Tick& tick, int players) {
  const bool interrupted = tick.interrupted();
  const std::optional<int> presser = who_paused(tick, players);
  if (presser || interrupted) player = presser.value_or(0);
  return presser || interrupted;
}

bool PauseMenu::work(Tick& tick, int players) {
  tick.never_pause();
  // One key is often both `pause` and `back`, and an open question or field comes first.
  if (!menu->editing() && who_paused(tick, players)) {
    if (!menu->style.back_sound.empty()) tick.play(menu->style.back_sound);
    menu.reset();
    return false;
  }
  menu->step(tick, tick.any_player());
  if (menu->chosen("Options")) tick.open_options(who_chose(tick));
  if (menu->chosen("Resume") || menu->cancelled()) menu.reset();
  return true;
}

}  // namespace reel
