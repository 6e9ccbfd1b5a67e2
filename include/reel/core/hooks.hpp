// Finds out whether a state or a scene has an `update`, `enter`, `exit` or `draw` in any form, so that one
// which cannot be called is a mistake rather than silence. Not for games to use.
#pragma once

#include <type_traits>

namespace reel::detail {

struct HookNames {
  int update, enter, exit, draw;
};
struct NoHooks {};

/// A name is ambiguous in this if `State` has it too, whether as a template or as several overloads.
template <class State>
struct HookProbe : HookNames,
                   std::conditional_t<std::is_class_v<State> && !std::is_final_v<State>, State, NoHooks> {};

// A plain field of such a name, as a level's `exit`, is not a hook. Compilers for Windows give a
// member function a size too, so that is asked first.
// clang-format off
template <class State>
concept HasUpdate = std::is_class_v<State> && (std::is_member_function_pointer_v<decltype(&State::update)> ||
    (!requires { sizeof(State::update); } && (requires { &State::update; } || !requires { &HookProbe<State>::update; })));
template <class State>
concept HasEnter = std::is_class_v<State> && (std::is_member_function_pointer_v<decltype(&State::enter)> ||
    (!requires { sizeof(State::enter); } && (requires { &State::enter; } || !requires { &HookProbe<State>::enter; })));
template <class State>
concept HasExit = std::is_class_v<State> && (std::is_member_function_pointer_v<decltype(&State::exit)> ||
    (!requires { sizeof(State::exit); } && (requires { &State::exit; } || !requires { &HookProbe<State>::exit; })));
template <class State>
concept HasDraw = std::is_class_v<State> && (std::is_member_function_pointer_v<decltype(&State::draw)> ||
    (!requires { sizeof(State::draw); } && (requires { &State::draw; } || !requires { &HookProbe<State>::draw; })));
// clang-format on

/// False while a replay from 0.1 plays, which passed over a hook that was not one plain function.
bool calls_every_hook();

}  // namespace reel::detail
