#include <algorithm>
#include <reel/core/error.hpp>
#include <reel/core/text_lines.hpp>

namespace reel {

std::vector<TextLine> text_lines(std::string_view text, std::string_view file) {
  if (text.find('\0') != std::string_view::npos) {
    fail(file, ": this is UTF-16 or binary data; save it as UTF-8 text");
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<TextLine> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end);
    lines.push_back({static_cast<int>(lines.size()) + 1, line.substr(0, line.find_last_not_of(" \t") + 1)});
    text.remove_prefix(end);
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

Grid<char> text_grid(std::string_view text, std::string_view file) {
  constexpr std::size_t most = 4096;
  std::vector<TextLine> rows = text_lines(text, file);
  std::erase_if(rows, [](const TextLine& row) { return row.text.empty(); });
  if (rows.size() > most) fail(file, ":", rows[most].number, ": a grid has at most ", most, " rows");
  std::size_t width = 0;
  for (const TextLine& row : rows) {
    if (row.text.size() > most) fail(file, ":", row.number, ": a grid has at most ", most, " columns");
    if (std::any_of(row.text.begin(), row.text.end(),
                    [](char mark) { return mark == '\t' || (mark & 0x80) != 0; }))
      fail(file, ":", row.number,
           ": a tab or a letter outside ASCII is not one cell wide; use plain characters");
    width = std::max(width, row.text.size());
  }
  Grid<char> grid({static_cast<int>(width), static_cast<int>(rows.size())}, ' ');
  for (std::size_t y = 0; y < rows.size(); ++y)
    std::copy(rows[y].text.begin(), rows[y].text.end(),
              grid.begin() + static_cast<std::ptrdiff_t>(y * width));
  return grid;
}

std::vector<std::string_view> words(std::string_view line) {
  std::vector<std::string_view> found;
  for (std::size_t start = line.find_first_not_of(" \t"); start != std::string_view::npos;) {
    const std::size_t end = line.find_first_of(" \t", start);
    found.push_back(line.substr(start, end - start));
    start = line.find_first_not_of(" \t", end);
  }
  return found;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lowered;
}

}  // namespace reel
