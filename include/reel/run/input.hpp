// What one player does on one tick, as named actions.
#pragma once

#include <array>
#include <cstdint>
#include <reel/core/geometry.hpp>
#include <reel/core/name.hpp>
#include <reel/run/keys.hpp>
#include <string>
#include <vector>

namespace reel {

inline constexpr int max_players = 4;
inline constexpr int max_fingers = 5;

/// An action and its default keys: `{"jump", {Key::space, Key::pad_a}}`. One with no pad button gets a free
/// one. Every game has `left right up down accept back click`; listing one of those replaces its keys.
struct Action {
  Name name;
  std::vector<Key> keys;
  /// For the second of two players on one keyboard. They work for a lone player too.
  std::vector<Key> second_keys;
};

/// The mouse counts as the keyboard.
enum class InputDevice : std::uint8_t { keyboard, pad, touch };

/// What a player presses for an action, as "Space", "Pad A", "Cross" or a touch button's label: by their own
/// bindings, their keyboard's layout and the device that they last used. For hints in `draw`; `update` must
/// not ask, as the answer differs between machines. The same goes for the next three.
std::string key_label(Name action, int player = 0);
/// "WASD", "Arrows", "Left stick".
std::string direction_label(int player = 0);
std::string aim_label(int player = 0);
InputDevice input_device(int player = 0);
/// What is printed on a key or button.
std::string key_label(Key key);

namespace detail {
class Speaking;

/// A player's screen in game pixels, and the margins of its safe area. With no width, it is the
/// first player's, whose own then stays as it was.
struct ScreenShape {
  std::int16_t width = 0;
  std::int16_t height = 0;
  std::int16_t left = 0;
  std::int16_t top = 0;
  std::int16_t right = 0;
  std::int16_t bottom = 0;

  Rect safe_area() const { return {left, top, width - left - right, height - top - bottom}; }
  friend bool operator==(const ScreenShape&, const ScreenShape&) = default;
};

/// An action that is pressed part-way, in 200ths. With no amount, it is unused.
struct Pull {
  std::uint8_t action = 0;
  std::uint8_t amount = 0;

  friend bool operator==(const Pull&, const Pull&) = default;
};

/// In quarters of a game pixel.
struct FingerPlace {
  std::int16_t x = 0;
  std::int16_t y = 0;

  friend bool operator==(const FingerPlace&, const FingerPlace&) = default;
};

/// What a player's devices are. Scripts and 0.1's replays have the defaults.
struct DeviceStatus {
  InputDevice device = InputDevice::keyboard;
  bool absent = false;
  bool points = false;  // They aim with the pointer.
  std::uint8_t fingertip = 0;
  // Only the first player's frame has these.
  std::uint8_t seats = 0;  // 0 is all.
  bool interrupted = false;

  friend bool operator==(const DeviceStatus&, const DeviceStatus&) = default;
};

/// One player's input on one tick, as replays and packets carry it.
struct InputFrame {
  std::uint32_t held = 0;  // A bit for each action.
  std::int8_t stick_x = 0;
  std::int8_t stick_y = 0;
  std::int8_t wheel = 0;
  std::int16_t pointer_x = 0;
  std::int16_t pointer_y = 0;
  char32_t typed = 0;
  std::uint8_t pointer_part_x = 0;  // In 256ths of a pixel.
  std::uint8_t pointer_part_y = 0;
  ScreenShape screen;
  std::int8_t aim_x = 0;
  std::int8_t aim_y = 0;
  std::array<Pull, 4> pulls{};
  std::array<FingerPlace, max_fingers> fingers{};
  std::uint8_t fingers_down = 0;  // A bit for each.
  DeviceStatus status;
  std::uint32_t language = 0;  // A hash of its tag. 0 stands in as a screen with no width does.

  friend bool operator==(const InputFrame&, const InputFrame&) = default;
};
}  // namespace detail

class Tape;
class Tick;

class Input {
 public:
  /// Nothing held, and every action known.
  Input() = default;
  Input(const std::vector<Action>& actions, const detail::InputFrame& now, const detail::InputFrame& before)
      : actions_(&actions), now_(now), before_(before) {}

  bool held(Name action) const { return (now_.held & bit(action)) != 0; }
  /// Held on this tick and not on the one before.
  bool pressed(Name action) const { return (now_.held & ~before_.held & bit(action)) != 0; }
  bool released(Name action) const { return (~now_.held & before_.held & bit(action)) != 0; }
  bool any_pressed() const { return (now_.held & ~before_.held) != 0; }
  /// How far it is pressed, from 0 to 1: a trigger's pull, or the stick's lean for a direction.
  /// A key gives 0 or 1. A trigger is `held` from half way.
  float amount(Name action) const;

  /// From the stick or the four direction actions; at most 1 long.
  Vec2 direction() const;
  /// From the right stick or a second touch stick; at most 1 long, and zero at rest.
  Vec2 aim() const;
  /// The same, but for a player at the mouse it is 1 long, and points from `from` on the screen to the
  /// pointer.
  Vec2 aim(Vec2 from) const;

  /// The mouse or finger, in the game's screen pixels. Its button is the action `click`.
  Vec2 pointer() const { return {now_.pointer_x, now_.pointer_y}; }
  /// The same with its fraction of a pixel, for what is drawn at the window's resolution.
  Vec2 exact_pointer() const { return pointer() + Vec2{now_.pointer_part_x, now_.pointer_part_y} / 256; }
  bool pointer_moved() const { return pointer() != Vec2{before_.pointer_x, before_.pointer_y}; }
  /// Notches turned; positive is away from the user.
  int wheel() const { return now_.wheel; }
  /// The character typed, `\b` for backspace, or 0. Fast typing is spread over the next ticks.
  char32_t typed() const;

  struct Finger {
    bool down = false;
    bool pressed = false;
    bool released = false;
    /// In the game's screen pixels.
    Vec2 position;
    /// Since the last tick.
    Vec2 moved;
  };
  /// From 0 to 4. A finger takes the lowest free number, and keeps it until it lifts.
  Finger finger(int index) const;
  /// How many are down.
  int finger_count() const;
  /// How far the fingers together, or the mouse with its left button down, moved on this tick.
  Vec2 drag() const;
  /// By what factor the fingers spread on this tick; 1 with fewer than two.
  float pinch() const;
  /// The middle of the fingers, or else the pointer.
  Vec2 pinch_center() const;

  /// The one that this player last used.
  InputDevice device() const { return now_.status.device; }
  /// False while no device plays for this player.
  bool connected() const { return !now_.status.absent; }
  /// How many game pixels a finger needs to hit something; 0 unless the player is on a touch screen.
  int fingertip_size() const { return now_.status.fingertip; }

  /// This player's screen, in game pixels. Only with `Scaling::expand` is it other than the game's size.
  Point screen() const { return {now_.screen.width, now_.screen.height}; }
  /// The part of it that no notch or rounded corner hides.
  Rect safe_area() const { return now_.screen.safe_area(); }
  /// This player's language, as "de" or "pt-BR": one of those that the game has.
  Name language() const;

 private:
  friend class Tape;
  friend class Tick;
  friend class detail::Speaking;

  static Input merged(const std::array<Input, max_players>& players);
  std::uint32_t bit(Name action) const;

  const std::vector<Action>* actions_ = nullptr;
  detail::InputFrame now_;
  detail::InputFrame before_;
};

}  // namespace reel
