#include "core/utf8.hpp"

namespace reel::detail {
namespace {

bool continues(char byte) { return (byte & 0xC0) == 0x80; }
bool is_character(char32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }
int bytes_after_first(char32_t code) { return code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3; }

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (first < 0x80) return first;
  if (first < 0xC0 || first > 0xF7) return replacement_character;
  const int more = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
  char32_t code = first & (0x3F >> more);
  for (int taken = 0; taken < more; ++taken) {
    if (text.empty() || !continues(text.front())) return replacement_character;
    code = code << 6 | (text.front() & 0x3F);
    text.remove_prefix(1);
  }
  return is_character(code) && bytes_after_first(code) == more ? code : replacement_character;
}

void append_character(std::string& text, char32_t character) {
  const char32_t code = is_character(character) ? character : replacement_character;
  int more = bytes_after_first(code);
  text += static_cast<char>(more == 0 ? code : (0xFF80 >> more) | code >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (code >> 6 * more & 0x3F));
}

void remove_last_character(std::string& text) {
  while (!text.empty() && continues(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const bool spelt_out = text.starts_with("\xEF\xBF\xBD");
    if (take_character(text) == replacement_character && !spelt_out) return false;
  }
  return true;
}

int count_characters(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

}  // namespace reel::detail
