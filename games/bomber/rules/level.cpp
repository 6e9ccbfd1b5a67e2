#include "rules/level.hpp"

#include <reel/core/text_lines.hpp>
#include <string>

namespace bomber {

namespace {

struct Row {
  int line = 0;
  /// In lower case.
  std::string cells;
};

/// Quotes the character at the start of `text`, which may take several bytes.
std::string describe(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first == ' ') return "' ' (a space)";
  if (first < ' ' || first == 0x7f) return concat("of character code ", static_cast<int>(first));
  std::size_t length = 1;
  while (length < 4 && length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  return concat("'", text.substr(0, length), "'");
}

/// The lines that hold cells, as a rectangle of known letters.
std::vector<Row> read_rows(std::string_view text, std::string_view file, Letters letters) {
  const std::string_view known = letters == Letters::classic ? ".W#PEwpe" : ".W#PESGBRFwpesgbrf";
  std::vector<Row> rows;
  for (const TextLine& line : text_lines(text, file)) {
    if (line.text.empty()) continue;
    const auto refuse = [&](const auto&... cause) { fail(file, ": line ", line.number, ": ", cause...); };
    std::string row(line.text.substr(line.text.find_first_not_of(" \t")));
    std::erase(row, '\t');
    if (const std::size_t stray = row.find_first_not_of(known); stray != std::string::npos) {
      refuse("unknown cell ", describe(std::string_view(row).substr(stray)), " in column ", stray + 1,
             "; a cell is . (ground), W (wall), # (block), P (player) or E (enemy)");
    }
    if (row.size() > max_level_side) {
      refuse("the row is ", row.size(), " cells wide; the limit is ", max_level_side);
    }
    if (rows.size() == max_level_side) refuse("too many rows; the limit is ", max_level_side);
    if (!rows.empty() && row.size() != rows[0].cells.size()) {
      refuse("ragged level: this row has ", row.size(), " cells, but the first row has ",
             rows[0].cells.size());
    }
    rows.push_back({line.number, lower_case(row)});
  }
  if (rows.empty()) fail(file, ": line 1: the level is empty; write one character a cell, such as P..W.E");
  return rows;
}

void place(Level& level, Point cell, char letter) {
  const auto hide = [&](Power power) {
    level.tiles[cell] = Tile::wall;
    level.power_ups.push_back({cell, power});
  };
  switch (letter) {
    case 'w': level.tiles[cell] = Tile::wall; break;
    case '#': level.tiles[cell] = Tile::block; break;
    case 'p': level.players.push_back(cell); break;
    case 'e': level.enemies.push_back({cell, Species::hunter}); break;
    case 's': level.enemies.push_back({cell, Species::wanderer}); break;
    case 'g': level.enemies.push_back({cell, Species::dodger}); break;
    case 'b': hide(Power::bomb); break;
    case 'r': hide(Power::range); break;
    case 'f': hide(Power::speed); break;
    default: break;
  }
}

}  // namespace

Level read_level(std::string_view text, std::string_view file, Letters letters) {
  const std::vector<Row> rows = read_rows(text, file, letters);
  Level level{.tiles = Grid<Tile>({static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size())})};
  for (const Point cell : level.tiles.cells()) {
    place(level, cell, rows[cell.y].cells[cell.x]);
    if (level.players.size() > 1) {
      fail(file, ": line ", rows[cell.y].line, ": a second player 'P', after the one on line ",
           rows[level.players[0].y].line, "; a level has exactly one");
    }
  }
  if (level.players.empty()) {
    fail(file, ": line ", rows.back().line, ": the level ends with no player; put one 'P' in it");
  }
  return level;
}

}  // namespace bomber
