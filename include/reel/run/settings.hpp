// What belongs to the player rather than to the game: volumes, the window, the dead zone and keys.
// They differ between machines, so `update` can change them but never read them.
#pragma once

#include <optional>
#include <reel/assets/handles.hpp>
#include <reel/run/config.hpp>
#include <string>
#include <utility>
#include <vector>

namespace reel {

class Canvas;

struct PlayerSettings {
  /// From 0 to 1.
  float music_volume = 0.8f;
  float effect_volume = 1;
  bool fullscreen = false;
  /// The seven actions that every game has and then the game's own, with the player's keys.
  std::vector<Action> bindings;
  /// From 0 to 0.9, in place of `Config::dead_zone`.
  std::optional<float> dead_zone;
  /// Of the window when it is not fullscreen; zero is the size that it first had. A browser ignores it.
  Point window_size;
  /// A tag such as "de"; empty follows the system. `update` sees the outcome as `Input::language`.
  std::string language;
  /// What the others see in an online match.
  std::string name;
};

/// For `draw` only.
const PlayerSettings& player_settings();

/// The three sets of keys that an action has.
enum class KeySet { keyboard, second_keyboard, pad };

std::vector<Key> keys_on(const Action& action, KeySet set);

struct Rebinding {
  bool done = false;
  /// For the player to read: why nothing changed, or what else did. Often empty.
  std::string remark;

  explicit operator bool() const { return done; }
};

/// What an options screen gets sixty times a second, in place of a Tick.
struct SettingsTick {
  /// Changes take effect at once, and are remembered.
  PlayerSettings& settings;
  const PlayerSettings& defaults;
  const Config& config;
  /// From every device, by the default keys, so that no choice of keys can lock the player in.
  const Input& input;
  /// The key or button that has just gone down, if any.
  Key pressed = Key::none;
  /// The screen's size in game pixels.
  Point screen;
  /// The largest `window_size` that fits the desktop; zero in a browser.
  Point largest_window;
  /// Set it to play a sound.
  Sound sound;

  /// Makes `key` the action's only one in the set. An action that had the key gets the old one instead.
  Rebinding rebind(Name action, KeySet set, Key key);
};

namespace detail {
/// An options screen, or a single change.
class SettingsUser {
 public:
  virtual ~SettingsUser() = default;

  virtual SettingsUser* copy() const = 0;
  /// Returns whether it goes on.
  virtual bool update(SettingsTick& tick) = 0;
  virtual void draw(Canvas&) const {}
};

enum class SettingsUse { change, screen, ready_screen };

template <class Screen>
struct SettingsScreen final : SettingsUser {
  explicit SettingsScreen(Screen given) : screen(std::move(given)) {}
  SettingsUser* copy() const override { return new SettingsScreen(screen); }
  bool update(SettingsTick& tick) override { return screen.update(tick); }
  void draw(Canvas& canvas) const override { screen.draw(canvas); }

  Screen screen;
};

template <class Change>
struct SettingsChange final : SettingsUser {
  explicit SettingsChange(Change given) : change(std::move(given)) {}
  SettingsUser* copy() const override { return new SettingsChange(change); }
  bool update(SettingsTick& tick) override {
    change(tick.settings);
    return false;
  }

  Change change;
};
}  // namespace detail

}  // namespace reel
