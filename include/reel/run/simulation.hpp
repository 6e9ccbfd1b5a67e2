// Runs a game inside a test, with no window and no real saves. Copying one is a snapshot.
// Any number may run at once, each on a thread of its own.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <reel/audio/speakers.hpp>
#include <reel/core/grid.hpp>
#include <reel/run/config.hpp>
#include <reel/run/game_table.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace reel {

struct ReplayOptions {
  /// Fail also if its hashes cannot be checked, as when the game's state has gained a field since.
  bool strict = false;
};

namespace detail {
class AnySimulation {
 public:
  AnySimulation(const GameTable& game, const Config& config, const void* options, std::uint64_t seed,
                std::string_view assets);
  AnySimulation(const AnySimulation& other);
  AnySimulation& operator=(const AnySimulation& other);
  ~AnySimulation();

  /// Sets the input for later steps, in the format of `--script`; its ticks count from the start of the game.
  void script(std::string_view text);
  /// Runs ticks with the script's input, or none.
  void step(int count = 1);
  /// Runs ticks with these actions held by one player, from 0, on top of the script's.
  void hold(std::initializer_list<Name> actions, int count = 1, int player = 0);
  /// Puts the pointer at a place on the screen, where it stays. Runs no tick; `hold({"click"})` then drags.
  void point_at(Vec2 place, int player = 0);
  /// Points there and runs two ticks: one with `click` down and one with it up.
  void click(Vec2 place, int player = 0);
  /// These run no tick either, and last until they are called again. A stick is at most 1 long.
  void lean(Vec2 stick, int player = 0);
  void aim(Vec2 stick, int player = 0);
  /// Presses it from 0 to 1, as a trigger does; the action is held from half way.
  void set_amount(Name action, float amount, int player = 0);
  /// Puts a finger down, or moves it. Finger 0 is the pointer too, and holds `click`.
  void touch(int finger, Vec2 place, int player = 0);
  void lift(int finger, int player = 0);
  /// For `Input::device`, `Input::fingertip_size` and the hints in a screenshot.
  void set_device(InputDevice device, int player = 0, int fingertip_size = 20);
  /// For `Tick::seats`. The players past them are not connected.
  void set_seats(int count);
  /// Runs one tick on which `Tick::interrupted` is true.
  void interrupt();
  /// Runs one tick in which the wheel turns.
  void turn_wheel(int notches, int player = 0);
  /// Runs one tick for each character of UTF-8 text.
  void type(std::string_view text, int player = 0);
  /// Gives a player a window of that many real pixels from the next tick on; `screenshot` shows the first
  /// player's. `safe` is the part of it that no notch hides.
  void resize(Point window, Rect safe = {}, int player = 0);
  /// Gives a player the nearest of the game's languages to `tag`, from the next tick on.
  void set_language(Name tag, int player = 0);
  /// Starts again and plays a whole replay, given as its file's bytes. Fails if it diverges.
  void replay(std::string_view bytes, const ReplayOptions& options = {});

  /// As the game has changed them. While an options screen of its own is open, input goes there, and the
  /// game's ticks wait.
  const PlayerSettings& settings() const;
  /// Runs one tick of that screen, with this for `SettingsTick::pressed`.
  void press_key(Key key);

  /// How many ticks have run.
  int tick() const;
  /// As in the last line of a headless run.
  std::uint64_t hash() const;
  std::string status() const;
  /// What the last tick played.
  std::vector<Sound> sounds() const;
  /// What `music()` and `sound()` say now, on that player's machine.
  Soundscape soundscape(int player = 0) const;
  /// The frame that the CPU renderer draws, `fraction` of the way through the last tick.
  Grid<Color> screenshot(float fraction = 1) const;

 protected:
  void* state() const;

 private:
  struct Parts;
  Parts* parts_;
};
}  // namespace detail

template <class Game>
class Simulation : public detail::AnySimulation {
 public:
  /// `assets` names a folder or a pack to use instead of the program's own.
  explicit Simulation(const Config& config = {}, const typename detail::OptionsOf<Game>::type& options = {},
                      std::uint64_t seed = 0, std::string_view assets = {})
      : AnySimulation(detail::game_table<Game>(), config, &options, seed, assets) {}

  Game& game() { return *static_cast<Game*>(state()); }
  const Game& game() const { return *static_cast<const Game*>(state()); }
};

}  // namespace reel
