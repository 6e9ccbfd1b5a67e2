// Splits a text file into lines the way people really save them, for level files and other small formats.
#pragma once

#include <reel/core/grid.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace reel {

struct TextLine {
  /// From 1, for messages.
  int number = 0;
  /// Without its line end or trailing spaces and tabs; it may be empty.
  std::string_view text;
};

/// Takes LF, CRLF and CR, and skips a UTF-8 byte order mark. Fails, naming `file`, on UTF-16 or binary data.
std::vector<TextLine> text_lines(std::string_view text, std::string_view file);

/// A level that is typed as one ASCII character for each cell. Empty lines are left out, and short ones are
/// filled with spaces. Fails as `text_lines` does, and on more than 4,096 rows or columns.
Grid<char> text_grid(std::string_view text, std::string_view file);

/// The runs of characters between spaces and tabs.
std::vector<std::string_view> words(std::string_view line);

/// With ASCII letters in lower case.
std::string lower_case(std::string_view text);

}  // namespace reel
