// Turns a game's struct into the table of functions that the runner calls. Not for games to use.
#pragma once

#include <reel/core/state.hpp>
#include <reel/run/tick.hpp>
#include <string>

namespace reel {

class Canvas;
class Speakers;

namespace detail {

/// How to make, copy and destroy values of one type.
struct Lifetime {
  const Type* type;
  void* (*create)();
  void* (*copy)(const void* from);
  void (*assign)(void* to, const void* from);
  void (*destroy)(void* value);
};

template <class T>
Lifetime lifetime_of() {
  return {&type_of<T>(), []() -> void* { return new T{}; },
          [](const void* from) -> void* { return new T(as<T>(from)); },
          [](void* to, const void* from) { *static_cast<T*>(to) = as<T>(from); },
          [](void* value) { delete static_cast<T*>(value); }};
}

struct NoOptions {};

template <class Game>
struct OptionsOf {
  using type = NoOptions;
};
template <class Game>
requires requires { typename Game::Options; }
struct OptionsOf<Game> {
  using type = typename Game::Options;
};

struct GameTable {
  Lifetime state;
  Lifetime options;
  void (*start)(void* game, Tick& tick, const void* options) = nullptr;
  void (*update)(void* game, Tick& tick) = nullptr;
  void (*draw)(const void* game, Canvas& canvas) = nullptr;
  std::string (*status)(const void* game) = nullptr;
  Music (*music)(const void* game) = nullptr;
  void (*sound)(const void* game, Speakers& speakers) = nullptr;
  int (*players)(const void* game) = nullptr;
  std::array<bool, max_players> (*joined)(const void* game) = nullptr;
  void (*link_sound)() = nullptr;
  std::string (*broken_rule)(const void* game) = nullptr;
  std::uint64_t (*situation)(const void* game) = nullptr;
};

/// Naming these links the small mixer and the full one.
void link_sound();
void link_speakers();

template <class Game>
GameTable make_game_table() {
  using Options = typename OptionsOf<Game>::type;
  static_assert(std::is_copy_assignable_v<Game>,
                "a game must be copyable: take pointers, references and const members out of its state");
  GameTable table{lifetime_of<Game>(), lifetime_of<Options>()};
  if constexpr (requires(Game & game, Tick & tick) { game.update(tick); }) {
    table.update = [](void* game, Tick& tick) { static_cast<Game*>(game)->update(tick); };
  } else {
    static_assert(sizeof(Game) == 0, "a game needs the member void update(Tick& tick)");
  }
  if constexpr (requires(const Game& game, Canvas& canvas) { game.draw(canvas); }) {
    table.draw = [](const void* game, Canvas& canvas) { as<Game>(game).draw(canvas); };
  } else {
    static_assert(
        sizeof(Game) == 0,
        "draw must be const: write void draw(Canvas& canvas) const, and change the state in update");
  }
  if constexpr (requires(Game & game, Tick & tick, const Options& options) { game.start(tick, options); }) {
    table.start = [](void* game, Tick& tick, const void* options) {
      static_cast<Game*>(game)->start(tick, as<Options>(options));
    };
  } else if constexpr (!std::is_same_v<Options, NoOptions>) {
    static_assert(sizeof(Game) == 0,
                  "a game with Options needs the member void start(Tick& tick, const Options& options)");
  } else if constexpr (requires(Game & game, Tick & tick) { game.start(tick); }) {
    table.start = [](void* game, Tick& tick, const void*) { static_cast<Game*>(game)->start(tick); };
  } else if constexpr (requires { &Game::start; }) {
    static_assert(!std::is_member_function_pointer_v<decltype(&Game::start)>,
                  "this start would never be called: write void start(Tick& tick), or give it another name");
  }
  // These are tested on a game that is not const, so that a missing `const` is an error and not ignored.
  if constexpr (requires(Game & game) { game.status(); }) {
    table.status = [](const void* game) -> std::string { return as<Game>(game).status(); };
  }
  if constexpr (requires(Game & game) { game.music(); }) {
    table.music = [](const void* game) -> Music { return as<Game>(game).music(); };
    table.link_sound = link_sound;
  }
  if constexpr (requires(Game & game, Speakers & speakers) { game.sound(speakers); }) {
    table.sound = [](const void* game, Speakers& speakers) { as<Game>(game).sound(speakers); };
    table.link_sound = link_speakers;
  }
  if constexpr (requires(Game & game, std::array<bool, max_players> joined) { joined = game.players(); }) {
    table.joined = [](const void* game) -> std::array<bool, max_players> { return as<Game>(game).players(); };
  } else if constexpr (requires(Game & game) { game.players(); }) {
    table.players = [](const void* game) -> int { return as<Game>(game).players(); };
  }
#ifndef __EMSCRIPTEN__  // Only exploring asks for these.
  if constexpr (requires(const Game& game, std::string words) { words = std::string(game.broken_rule()); }) {
    table.broken_rule = [](const void* game) { return std::string(as<Game>(game).broken_rule()); };
  }
  if constexpr (requires(const Game& game) { game.explored_situation(); }) {
    table.situation = [](const void* game) { return state_hash(as<Game>(game).explored_situation()); };
  }
#endif
  return table;
}

template <class Game>
const GameTable& game_table() {
  static const GameTable table = make_game_table<Game>();
  return table;
}

}  // namespace detail
}  // namespace reel
