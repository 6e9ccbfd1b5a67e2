#include "core/suggest.hpp"

#include <algorithm>
#include <reel/core/error.hpp>
#include <reel/core/text_lines.hpp>

namespace reel::detail {
namespace {

constexpr std::size_t longest_text = 120;

// Counts letters added, dropped or changed, and neighbours swapped.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  const std::size_t width = to.size() + 1;
  std::vector<std::size_t> table((from.size() + 1) * width);
  for (std::size_t at = 0; at < table.size(); ++at) {
    const std::size_t row = at / width;
    const std::size_t column = at % width;
    std::size_t& edits = table[at] = row + column;
    if (row == 0 || column == 0) continue;
    const std::size_t changed = table[at - width - 1] + (from[row - 1] == to[column - 1] ? 0 : 1);
    edits = std::min(changed, std::min(table[at - 1], table[at - width]) + 1);
    if (row > 1 && column > 1 && from[row - 1] == to[column - 2] && from[row - 2] == to[column - 1]) {
      edits = std::min(edits, table[at - 2 * width - 2] + 1);
    }
  }
  return table.back();
}

}  // namespace

std::string suggestion(std::string_view wrong, const std::vector<std::string_view>& known,
                       std::string_view otherwise) {
  if (known.empty()) return std::string(otherwise);
  std::string_view nearest;
  std::size_t least = std::string_view::npos;
  for (const std::string_view name : known) {
    const std::size_t distance = edit_distance(wrong.substr(0, longest_text), name.substr(0, longest_text));
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return concat("; did you mean ", quote(nearest), "?");
}

bool looks_misspelt(std::string_view wrong, std::string_view right) {
  const std::size_t slips = right.size() < 8 ? 1 : 2;
  if (wrong.size() > right.size() + slips || right.size() > wrong.size() + slips) return false;
  return edit_distance(lower_case(wrong.substr(0, longest_text)),
                       lower_case(right.substr(0, longest_text))) <= slips;
}

std::string quote(std::string_view text) {
  std::string out = "'";
  for (const char letter : text.substr(0, longest_text)) {
    out += static_cast<unsigned char>(letter) < ' ' ? '?' : letter;
  }
  return out.append(text.size() > longest_text ? "...'" : "'");
}

}  // namespace reel::detail
