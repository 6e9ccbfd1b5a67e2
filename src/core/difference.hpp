// The first field in which two values differ.
#pragma once

#include <optional>
#include <reel/core/type.hpp>
#include <string>

namespace reel::detail {

/// Writes a number, a text or an optional.
using Speller = std::string (*)(Value value);

/// With three decimals, which spares a browser's download printf and strtod.
std::string spell_roughly(Value value);

std::optional<std::string> first_difference(Value first, Value second, Speller spell);

}  // namespace reel::detail
