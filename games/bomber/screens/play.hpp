// The screen on which a match is played, with its pause menu and its result.
#pragma once

#include <optional>

#include "view/look.hpp"
#include "view/stage.hpp"

namespace bomber {

struct Bomber;

/// A `custom` level comes from a file, and keeps no best time.
enum class Mode : std::uint8_t { classic, custom, chapter, versus };

struct Play {
  Mode mode = Mode::classic;
  /// The campaign's level or Versus's round, from 0.
  int number = 0;
  Level level;
  Match match;
  Stage stage;
  /// Rounds of Versus, for each player.
  std::array<int, max_players> wins{};
  bool new_record = false;
  std::optional<Menu> pause_menu;
  /// The player who works the pause menu.
  int pauser = 0;

  void update(Tick& tick, Bomber& game);
  void draw(Canvas& canvas, const Progress& progress) const;
  std::string status() const;
  Music music() const;

  /// Those whose input counts. With only bots in the arena, that is one who watches.
  int people() const { return std::max(1, match.humans()); }
  /// Whether `restart` leads on to the campaign's next level.
  bool advances() const { return mode == Mode::chapter && match.outcome == Outcome::won; }
};

Play play_classic();
Play play_level(Level level);
Play play_campaign(int chapter);
Play play_versus(int humans, Rng& rng);

}  // namespace bomber
