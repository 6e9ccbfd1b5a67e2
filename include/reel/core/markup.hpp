// Puts text that someone else wrote, such as a player's name, among the tags of `Canvas::styled_text`.
#pragma once

#include <string>
#include <string_view>

namespace reel {

/// Markup that shows exactly `text`. Its brackets start no tag, and its direction of writing does not spread
/// to the sentence around it: each `[` is doubled, and the whole stands between U+2068 and U+2069.
std::string escape_styled(std::string_view text);

}  // namespace reel
