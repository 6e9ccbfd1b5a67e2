// Finds the name that somebody probably meant.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reel::detail {

/// "; did you mean 'NEAREST'?", or `otherwise` when nothing is known.
std::string suggestion(std::string_view wrong, const std::vector<std::string_view>& known,
                       std::string_view otherwise = {});

/// Whether `wrong` is `right` but for letter case and a slip of one letter, or of two in a longer text.
bool looks_misspelt(std::string_view wrong, std::string_view right);

/// Somebody's text made fit for a message: in quotes, cut short if long, control characters replaced.
std::string quote(std::string_view text);

}  // namespace reel::detail
