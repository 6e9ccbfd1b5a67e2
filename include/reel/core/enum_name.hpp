// The name of an enum's value, for a status line or a label. reel.hpp leaves this header out, as other
// libraries have an `enum_name` too.
#pragma once

#include <reel/core/enum_names.hpp>

namespace reel {

/// As the source spells it: "won". It is empty for a number with no name, a negative one, and one that lies
/// beyond a gap of eight.
template <class Enum>
requires std::is_enum_v<Enum>
constexpr std::string_view enum_name(Enum value) {
  return detail::name_at(detail::enum_names<Enum>.data(), static_cast<std::uint64_t>(value));
}

}  // namespace reel
