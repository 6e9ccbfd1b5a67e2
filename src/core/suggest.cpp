#include "core/suggest.hpp"

#include <algorithm>
#include <reel/core/error.hpp>

namespace reel::detail {
namespace {

constexpr std::size_t longest_text = 120;

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  for (std::size_t column = 0; column < row.size(); ++column) row[column] = column;
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min(replaced, std::min(row[column], row[column - 1]) + 1);
    }
  }
  return row.back();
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

std::string quote(std::string_view text) {
  std::string out = "'";
  for (const char letter : text.substr(0, longest_text)) {
    out += static_cast<unsigned char>(letter) < ' ' ? '?' : letter;
  }
  return out.append(text.size() > longest_text ? "...'" : "'");
}

}  // namespace reel::detail
