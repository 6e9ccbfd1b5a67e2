// What Reel can do with any state: plain structs, numbers, enums, strings, names, standard containers,
// optionals and variants. A class with constructors or private parts lists its members:
//
//   template <class F> void fields(F&& field) { field("left", left_); }
//
// and may add `bool valid() const`, which a value read from a file must pass.
#pragma once

#include <cstdint>
#include <optional>
#include <reel/core/type.hpp>
#include <string>

namespace reel {

namespace detail {
std::uint64_t hash_value(Value value, std::uint64_t seed = 0);
std::string dump_value(Value value);
std::optional<std::string> diff_values(Value first, Value second);
}  // namespace detail

/// The same on every platform for the same values.
template <class State>
std::uint64_t state_hash(const State& state) {
  return detail::hash_value(detail::value_of(state));
}

/// One line of JSON, with field names.
template <class State>
std::string state_json(const State& state) {
  return detail::dump_value(detail::value_of(state));
}

/// The first field that differs, as `enemies[1].health: 3 != 2`, or nothing if they are equal.
template <class State>
std::optional<std::string> state_difference(const State& first, const State& second) {
  return detail::diff_values(detail::value_of(first), detail::value_of(second));
}

}  // namespace reel
