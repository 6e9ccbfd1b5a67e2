// Characters in and out of UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace reel::detail {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character of `text`, which must not be empty. Broken bytes give the replacement.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
void remove_last_character(std::string& text);
bool is_utf8(std::string_view text);
int count_characters(std::string_view text);

}  // namespace reel::detail
