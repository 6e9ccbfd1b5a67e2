#include <reel/core/markup.hpp>

#include "core/utf8.hpp"

namespace reel {

std::string escape_styled(std::string_view text) {
  constexpr char32_t first_isolate = 0x2066;
  constexpr char32_t isolate_by_content = 0x2068;
  constexpr char32_t end_of_isolate = 0x2069;
  std::string markup;
  detail::append_character(markup, isolate_by_content);
  while (!text.empty()) {
    const char32_t character = detail::take_character(text);
    // The text's own isolates could end ours early, or take its end for theirs.
    if (character >= first_isolate && character <= end_of_isolate) continue;
    if (character == '[') markup += '[';
    detail::append_character(markup, character);
  }
  detail::append_character(markup, end_of_isolate);
  return markup;
}

}  // namespace reel
