#include "bomber.hpp"

#include <algorithm>
#include <reel/run/tick.hpp>

namespace bomber {

Config config() {
  return {.title = "Bomber",
          .size = screen_size,
          .actions = {{"bomb", {Key::space, Key::pad_a}, {Key::period, Key::keypad0}},
                      {"pause", {Key::escape, Key::pad_start}},
                      {"restart", {Key::enter, Key::pad_y}}},
          .background = ink,
          .id = "reel-bomber",
          .icon = "icon.png",
          .help = {{"level", "Play 'classic', or a level from a text file"},
                   {"campaign", concat("Play a level of the campaign, from 1 to ", campaign.size())},
                   {"versus", "Play a round for 0 to 4 people, with bots in the other corners"}}};
}

void Bomber::start(Tick& tick, const Options& options) {
  progress = tick.load<Progress>(progress_slot);
  const std::string& level = options.level.name();
  if (!level.empty() + options.campaign.has_value() + options.versus.has_value() > 1) {
    fail("give only one of --level, --campaign and --versus");
  }
  if (level == "classic") {
    scenes.cut_to(play_classic());
  } else if (!level.empty()) {
    scenes.cut_to(play_level(read_level(options.level.contents(), level)));
  } else if (const std::optional<int> number = options.campaign) {
    if (*number < 1 || *number > std::ssize(campaign)) {
      fail("--campaign: there is no level '", *number, "'; they go from 1 to ", campaign.size());
    }
    scenes.cut_to(play_campaign(*number - 1));
  } else if (const std::optional<int> humans = options.versus) {
    if (*humans < 0 || *humans > max_players) {
      fail("--versus: '", *humans, "' people cannot play; give a number from 0 to ", max_players);
    }
    scenes.cut_to(play_versus(*humans, tick.rng));
  } else {
    scenes.cut_to(title_screen(progress));
  }
}

void Bomber::update(Tick& tick) { scenes.step(tick, *this); }

void Bomber::draw(Canvas& canvas) const { canvas.draw(scenes, progress); }

}  // namespace bomber
