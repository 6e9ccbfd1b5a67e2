// Widgets stepped by a tick, which lets them make sound, and so calls for the mixer.
#include <algorithm>
#include <reel/run/tick.hpp>
#include <reel/ui/widgets.hpp>

#include "ui/widgets/step.hpp"

namespace reel {
namespace {

// Shared widgets follow one player at a time, as each points on a screen of their own. Whoever is in the
// middle of a drag or a word keeps them; otherwise a press counts for more than a moving mouse.
int busiest_player(const Tick& tick, const Widgets& widgets) {
  const int last = std::clamp(widgets.activity.worker, 0, max_players - 1);
  if (widgets.activity.grip != detail::WidgetGrip::none ||
      (widgets.editing() && tick.player(last).connected()))
    return last;
  const auto effort = [&](int player) {
    const Input& input = tick.player(player);
    return input.any_pressed() || input.wheel() != 0 ? 2 : input.pointer_moved() ? 1 : 0;
  };
  int busiest = last;
  for (int player = 0; player < max_players; ++player) {
    if (effort(player) > effort(busiest)) busiest = player;
  }
  return busiest;
}

}  // namespace

void Widgets::step(Tick& tick, detail::WidgetSource source) {
  const bool shared = player == any_player;
  activity.worker = shared ? busiest_player(tick, *this) : player;
  const Input& input = tick.player(activity.worker);
  const Sound sound =
      detail::step_widgets(*this, input, (shared ? tick.any_player() : input).fingertip_size(), source);
  if (!sound.empty()) tick.play(sound);
}

}  // namespace reel
