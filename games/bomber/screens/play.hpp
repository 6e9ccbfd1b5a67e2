// The screen on which a match is played, with its pause menu and its result.
#pragma once

#include <reel/run/pause_menu.hpp>

#include "view/look.hpp"
#include "view/stage.hpp"

namespace bomber {

struct Bomber;

/// A `custom` level comes from a file, and keeps no best time.
enum class Mode : std::uint8_t { classic, custom, chapter, versus };

inline constexpr int result_drop_ticks = 12;
/// The result's buttons, which are high enough for a finger when the game is half its size.
inline constexpr Box play_on_button{middle - 184, 350, 180, 80};
inline constexpr Box menu_button{middle + 4, 350, 180, 80};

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
  PauseMenu pause;

  void update(Tick& tick, Bomber& game);
  void draw(Canvas& canvas, const Progress& progress) const;
  std::string status() const;
  Music music() const;

  /// Those whose input counts. With only bots in the arena, that is one who watches.
  int players() const { return std::max(1, match.humans()); }
  /// Ticks since the result began to drop in; negative before that.
  int result_age() const;
  /// Whether `restart` leads on to the campaign's next level.
  bool advances() const { return mode == Mode::chapter && match.outcome == Outcome::won; }
};

Play play_classic();
Play play_level(Level level);
Play play_campaign(int chapter);
Play play_versus(int humans, Rng& rng);

}  // namespace bomber
