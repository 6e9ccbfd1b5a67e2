// All that `update` may read from outside, and the outbox through which its effects leave.
#pragma once

#include <array>
#include <cstdint>
#include <reel/assets/handles.hpp>
#include <reel/audio/sound.hpp>
#include <reel/core/rng.hpp>
#include <reel/core/time.hpp>
#include <reel/core/type.hpp>
#include <reel/run/input.hpp>
#include <reel/run/settings.hpp>
#include <string_view>
#include <vector>

namespace reel {

namespace detail {
class World;

/// Gives one save with the best of both, or nothing if either cannot be loaded whole.
using SaveMerge = std::string (*)(std::string_view ours, std::string_view theirs);
std::string merge_saves(std::string_view ours, std::string_view theirs, Value first, Value second,
                        void (*merge)(void* first, const void* second));

template <class State>
constexpr SaveMerge save_merge() {
  if constexpr (requires(State & first, const State& second) { first.merge_save(second); }) {
    return [](std::string_view ours, std::string_view theirs) {
      State first{};
      State second{};
      return merge_saves(ours, theirs, value_of(first), value_of(second), [](void* into, const void* other) {
        static_cast<State*>(into)->merge_save(as<State>(other));
      });
    };
  } else {
    return nullptr;
  }
}
}  // namespace detail

struct HostOptions {
  /// Two to four, the host among them.
  int players = 2;
  /// `[ADDRESS:]PORT` to listen on.
  std::string_view address = "7777";
};

class Tick {
  detail::World& world_;
  std::array<Input, max_players> players_;

 public:
  Tick(detail::World& world, const std::array<Input, max_players>& players);
  Tick(const Tick&) = delete;
  Tick& operator=(const Tick&) = delete;

  /// From 0.
  const int number;
  /// The first player's.
  const Input& input;
  /// Seeded by `--seed`, and rewound with the game.
  Rng& rng;
  /// The game's size in pixels. With `Scaling::expand` it is the first player's screen, from tick 0 on.
  const Point screen;

  /// From 0 to 3.
  const Input& player(int index) const;
  /// All the players as one, for a menu that any of them can work.
  Input any_player() const { return Input::merged(players_); }
  /// How many people have a device here, from 1 to 4: one for touch or two for a keyboard, and one for each
  /// pad.
  int seats() const;
  /// Whether the window has just lost focus, or left fullscreen. The runner pauses a local game then, unless
  /// the game asked this on the tick before: it is taken to pause by itself.
  bool interrupted() const;
  /// Keeps the runner from pausing on the next tick, as on a title screen.
  void never_pause() const { static_cast<void>(interrupted()); }

  /// A tick that runs again does not repeat a sound.
  void play(Sound sound, const SoundOptions& options = {});
  /// Plays it at a place in the world, to be heard from wherever `Speakers::listen` says.
  void play_at(Sound sound, Vec2 place, const SoundOptions& options = {});
  /// `strength` is from 0 to 1.
  void rumble(int player_index, float strength, Duration time);
  void quit();
  /// Shows the ready options screen: volumes, the window and keys. No ticks run while it is open. Online,
  /// this and the next two need the player on whose machine they happen, and the match goes on.
  void open_options(int player_index = -1);
  /// Shows a screen of the game's own: a copyable struct with `bool update(SettingsTick&)`, which is false to
  /// close, and `void draw(Canvas&) const`. It is no part of the game's state, nor of replays.
  template <class Screen>
  requires std::is_class_v<Screen>
  void open_options(Screen options, int player_index = -1) {
    use_settings(new detail::SettingsScreen<Screen>(std::move(options)), detail::SettingsUse::screen,
                 player_index);
  }
  /// Calls `change(PlayerSettings&)` after the tick, so it must capture by value.
  template <class Change>
  void change_settings(Change change, int player_index = -1) {
    use_settings(new detail::SettingsChange<Change>(std::move(change)), detail::SettingsUse::change,
                 player_index);
  }
  /// Changes a player's language from the next tick on, and remembers it. No tag means the system's.
  void set_language(Name tag, int player_index = -1);

  /// Stores any state under a name of letters, digits, `-` and `_`. If it has
  /// `void merge_save(const State& other)`, that adds what another window has saved meanwhile.
  template <class State>
  void save(Name slot, const State& state) {
    save_value(slot, detail::value_of(state), detail::save_merge<State>());
  }
  /// What was last saved. Fields that the save lacks, or all if there is none, keep their defaults.
  template <class State>
  State load(Name slot) const {
    State state{};
    if (!load_value(slot, detail::value_of(state))) state = State{};
    return state;
  }
  bool has_save(Name slot) const;
  /// In alphabetical order.
  std::vector<Name> save_slots() const;
  void delete_save(Name slot);

  /// Opens a room for 2 to 4 at the game's relay, and shows its link. The match starts the game anew for
  /// everybody, with `options`, the game's own Options. When it ends or cannot start, play goes on from here.
  template <class Options>
  void host_room(int players, const Options& options) {
    open_room(players, detail::value_of(options), false);
  }
  void host_room(int players) { open_room(players, {}, false); }
  /// The same with strangers who ask for just that, and with no saves.
  template <class Options>
  void quick_match(int players, const Options& options) {
    open_room(players, detail::value_of(options), true);
  }
  void quick_match(int players) { open_room(players, {}, true); }
  /// Takes a room's code or its whole link. With no seat free, the player watches.
  void join_room(std::string_view code);
  void watch_room(std::string_view code);

  /// For desktops with no relay: waits on a port for guests, then starts the game as `host_room` does.
  template <class Options>
  void host(const HostOptions& settings, const Options& options) {
    host_value(settings, detail::value_of(options));
  }
  /// Joins the match at `ADDRESS:PORT`.
  void join(std::string_view address);
  /// Ends an online match for all; offline it does nothing.
  void leave();
  /// That player's machine leaves it, and the rest play on.
  void drop_player(int player_index);

 private:
  void save_value(Name slot, detail::Value state, detail::SaveMerge merge);
  bool load_value(Name slot, detail::Value state) const;
  void use_settings(detail::SettingsUser* user, detail::SettingsUse use, int player_index);
  void host_value(const HostOptions& settings, detail::Value options);
  void open_room(int players, detail::Value options, bool quick);
};

/// Whether `Tick::host` and `Tick::join` work here: a browser has only rooms. For `draw` only.
bool can_play_online();
/// The same, by a truer name.
inline bool can_play_by_address() { return can_play_online(); }

}  // namespace reel
