// Finds the names of an enum's values, by which saves follow them. Not for games to use.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <reel/core/compiler.hpp>
#include <string_view>
#include <type_traits>
#include <utility>

namespace reel::detail {

template <auto Value>
constexpr const char* spell_value() {
  return REEL_SIGNATURE;
}

/// The name at the end of a compiler's spelling of a value; empty for a bare number.
constexpr std::string_view value_name(std::string_view spelling) {
  spelling.remove_suffix(spelling.ends_with(']') ? 1 : std::string_view(">(void)").size());
  std::size_t start = spelling.size();
  const char* letters = spelling.data();
  while (letters[start - 1] != ':' && letters[start - 1] != ' ' && letters[start - 1] != '<') {
    if (letters[--start] == ')') return {};
  }
  return letters[start] >= '0' && letters[start] <= '9' ? std::string_view() : spelling.substr(start);
}

// A static_cast past the last value of a plain enum is no constant.
template <class Enum, std::size_t Number>
inline constexpr std::string_view name_of_value =
    value_name(spell_value<REEL_BIT_CAST(Enum, static_cast<std::underlying_type_t<Enum>>(Number))>());

/// Numbers are tried from 0, eight at a time, until none of the eight has a name.
template <class Enum, std::size_t First = 0, std::size_t... I>
constexpr std::size_t named_span(std::index_sequence<I...> eight) {
  constexpr std::size_t most = sizeof(Enum) > 1                                 ? 1024
                               : std::is_signed_v<std::underlying_type_t<Enum>> ? 128
                                                                                : 256;
  if constexpr (First == most || (name_of_value<Enum, First + I>.empty() && ...)) {
    return First;
  } else {
    return named_span<Enum, First + sizeof...(I)>(eight);
  }
}

template <class Enum, std::size_t... I>
constexpr auto join_names(std::index_sequence<I...>) {
  std::array<char, (1 + ... + (name_of_value<Enum, I>.size() + 1))> joined{};
  char* at = joined.data();
  char* end = at;
  for (const std::string_view name : {name_of_value<Enum, I>..., std::string_view()}) {
    for (const char letter : name) *at++ = letter;
    if (!name.empty()) end = at + 1;
    *at++ = ',';
  }
  *end = 0;
  return joined;
}

/// Each name and a comma, by number: `enum { a, b, d = 3 }` gives "a,b,,d,".
template <class Enum>
inline constexpr auto enum_names =
    join_names<Enum>(std::make_index_sequence<named_span<Enum>(std::make_index_sequence<8>{})>{});

/// Takes the first name off such a list.
constexpr std::string_view take_name(std::string_view& names) {
  const std::string_view name = names.substr(0, names.find(','));
  names.remove_prefix(name.size() < names.size() ? name.size() + 1 : names.size());
  return name;
}

/// Empty past the end of the list.
constexpr std::string_view name_at(std::string_view names, std::uint64_t number) {
  for (; number > 0 && !names.empty(); --number) take_name(names);
  return take_name(names);
}

}  // namespace reel::detail
