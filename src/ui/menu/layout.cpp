#include "ui/menu/layout.hpp"

#include <algorithm>
#include <reel/core/error.hpp>

#include "core/utf8.hpp"
#include "core/words.hpp"
#include "input/fingertip.hpp"
#include "ui/menu/controls.hpp"

namespace reel::detail {

using ItemKind = MenuItem::Kind;

bool is_selectable(const MenuItem& item) { return item.enabled && item.kind != ItemKind::note; }

std::string_view shown_label(const MenuItem& item) { return translated(item.caption()); }

int find_selectable(const Menu& menu, int start, int step) {
  for (int index = start; index >= 0 && index < static_cast<int>(menu.items.size()); index += step) {
    if (is_selectable(menu.items[index])) return index;
  }
  return -1;
}

Rect board::cells_of(int key) {
  constexpr std::array<int, 5> starts{0, 2, 5, 7, 10};
  if (key < capitals) return {key % size.x, key / size.x, 1, 1};
  return {starts[key - capitals], size.y - 1, starts[key - capitals + 1] - starts[key - capitals], 1};
}

int board::key_at(Point cell) {
  int key = 0;
  while (key < done && !cells_of(key).contains(cell)) ++key;
  return key;
}

char32_t board::letter(int key, bool capital) {
  std::string_view letters = capital ? own_words("1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.:-_")
                                     : own_words("1234567890abcdefghijklmnopqrstuvwxyz.:-_");
  char32_t letter = ' ';
  for (; key >= 0; --key) letter = letters.empty() ? ' ' : take_character(letters);
  return letter;
}

// Rows do not wrap, so the letters grow for a finger only while the longest still fits.
MenuLayout::MenuLayout(const Menu& menu, Point screen) {
  int fitting = fitting_scale_of(screen, current_fingertip());
  do {
    *this = MenuLayout(menu, screen, fitting);
  } while (cut_off_ && fitting-- > fitting_scale_of(screen, 0));
}

MenuLayout::MenuLayout(const Menu& menu, Point screen, int fitting)
    : fingertip(current_fingertip()), menu_(&menu) {
  text = {.font = menu.style.font,
          .size = menu.style.size > 0 ? menu.style.size : 8.0f * static_cast<float>(fitting)};
  if (menu.style.size <= 0 && !text.font.list()[0].empty()) text.size = std::max(text.size, 12.0f);
  dot = std::max(1, round_int(text.size / 8));
  line_height = round_int(text_size("", text).y) + 2 * dot;
  row_height = std::max(line_height, fingertip);
  gutter = 10 * dot;

  const int wanted = std::max(0, std::min(menu.selected, count() - 1));
  selected = find_selectable(menu, wanted, 1);
  if (selected < 0) selected = find_selectable(menu, wanted, -1);
  editing = menu.activity.editing && selected >= 0 && menu.items[selected].kind == ItemKind::field;
  title = editing ? shown_label(menu.items[selected]) : translated(menu.title);

  const int padding = 6 * dot;
  const int heading_height = title.empty() ? 0 : line_height + 4 * dot;
  const Point frame{2 * padding, 2 * padding + heading_height};
  const Point room = screen - frame - Point{0, fingertip > 0 ? 0 : 4 * dot};
  const Point needed = editing ? plan_board(room) : plan_list(room);
  const int least_width = std::max(needed.x + arrow_width_, width_of(title) + 2 * gutter) + frame.x;
  cut_off_ = !editing && least_width > screen.x;
  const int width = std::min(screen.x, std::max(round_int(menu.width), least_width));
  const int height = frame.y + needed.y + 2 * arrow_height_ + (editing ? 3 * dot : 0);
  const Point middle = menu.center.value_or(Vec2(screen) / 2).floor();
  panel = {std::max(0, std::min(middle.x - width / 2, screen.x - width)),
           std::max(0, std::min(middle.y - height / 2, screen.y - height)), width, height};
  heading = {panel.x + padding, panel.y + padding - dot, width - frame.x, heading_height};
  list = {heading.x, heading.bottom() + dot + arrow_height_, heading.width - arrow_width_, needed.y};
  scroll();
}

int MenuLayout::width_of(std::string_view words) const { return round_int(text_size(words, text).x); }

int MenuLayout::measure_rows() {
  int widest_note = 0;
  int widest = 0;
  int beside_control = 0;
  for (const MenuItem& item : menu_->items) {
    const int label = width_of(shown_label(item));
    const bool plain = item.kind == ItemKind::button || item.kind == ItemKind::note;
    if (!plain || !item.text.empty()) centered = false;
    if (item.kind == ItemKind::slider) {
      number_width = std::max({number_width, width_of(concat(item.low)), width_of(concat(item.high))});
      control_width = std::max(control_width, 56 * dot + number_width);
    }
    for (const std::string& choice : item.choices) {
      // Each half of a choice is a button.
      if (!plain)
        control_width = std::max({control_width, width_of(translated(choice)) + 16 * dot, 2 * fingertip});
    }
    if (item.kind == ItemKind::field) control_width = std::max(control_width, 76 * dot);
    if (item.kind == ItemKind::toggle) control_width = std::max(control_width, 18 * dot);
    if (!plain) beside_control = std::max(beside_control, label + gutter);
    int& most = item.kind == ItemKind::note ? widest_note : widest;
    most =
        std::max(most, label + (plain && !item.text.empty() ? gutter + width_of(translated(item.text)) : 0));
  }
  cell_width_ =
      std::max(std::max({widest, beside_control + control_width, 48 * dot}) + 2 * gutter, fingertip);
  return std::max(cell_width_, widest_note + 2 * gutter);
}

// Each plan gives the size of the list. The board cannot scroll, so its keys grow only as far as the screen
// lets them.
Point MenuLayout::plan_board(Point room) {
  rows = board::size.y + 1;
  row_height = std::clamp((room.y - 3 * dot) / rows, line_height, row_height);
  return {board::size.x * std::max(row_height + 3 * dot, fingertip), rows * row_height};
}

Point MenuLayout::plan_list(Point room) {
  const int width = measure_rows();
  rows = count();
  if (const std::optional<Point> sheet = fingertip > 0 ? plan_sheet(room, width) : std::nullopt)
    return *sheet;
  if (menu_->rows > 0) rows = std::min(menu_->rows, rows);
  if (rows < count() || rows * row_height > room.y) {
    if (fingertip > 0) arrow_width_ = fingertip;
    if (fingertip == 0) arrow_height_ = 7 * dot;
    rows = std::min(rows, std::max(1, (room.y - 2 * arrow_height_) / row_height));
  }
  return {width, rows * row_height};
}

// Columns are added until much of the screen is left for what lies behind the menu, such as a logo.
std::optional<Point> MenuLayout::plan_sheet(Point room, int width) {
  std::optional<Point> best;
  int best_columns = 0;
  for (columns_ = 1; columns_ == 1 || columns_ * cell_width_ <= room.x; ++columns_) {
    int height = 0;
    int lines = 0;
    for (int first = 0; first < count(); first += line_at(first).count, ++lines)
      height += line_at(first).height;
    if (height > room.y || (menu_->rows > 0 && lines > menu_->rows) || (best && height >= best->y)) continue;
    best = Point{std::max(width, columns_ * cell_width_), height};
    best_columns = columns_;
    if (5 * height <= 3 * room.y) break;
  }
  columns_ = best_columns;
  return best;
}

MenuLayout::Line MenuLayout::line_at(int first) const {
  int end = first;
  while (end < std::min(count(), first + columns_) && menu_->items[end].kind != ItemKind::note) ++end;
  return end == first ? Line{1, line_height} : Line{end - first, row_height};
}

void MenuLayout::scroll() {
  const Menu& menu = *menu_;
  const int last_start = std::max(0, count() - rows);
  first_row = menu.activity.first_row;
  if (editing) return;
  if (selected >= 0 && selected != menu.activity.shown) {
    // At either end, show the notes and disabled items that lie beyond.
    if (find_selectable(menu, selected + 1, 1) < 0) first_row = last_start;
    if (find_selectable(menu, selected - 1, -1) < 0) first_row = 0;
    first_row = std::clamp(first_row, selected - rows + 1, selected);
  }
  first_row = std::clamp(first_row, 0, last_start);
}

Rect MenuLayout::row(int index) const {
  if (columns_ == 0) return {list.x, list.y + (index - first_row) * row_height, list.width, row_height};
  int y = list.y;
  Line line = line_at(0);
  for (int first = 0; index >= line.count; line = line_at(first)) {
    index -= line.count;
    first += line.count;
    y += line.height;
  }
  const int left = list.width * index / line.count;
  return {list.x + left, y, list.width * (index + 1) / line.count - left, line.height};
}

int MenuLayout::row_at(Point point) const {
  for (int index = first_row; index < first_row + rows; ++index) {
    if (row(index).contains(point)) return index;
  }
  return -1;
}

Rect MenuLayout::control(int index) const {
  const Rect all = row(index);
  return {all.right() - gutter / 2 - control_width, all.y, control_width, all.height};
}

Rect MenuLayout::above() const {
  if (arrow_width_ > 0) return {list.right(), list.y, arrow_width_, list.height / 2};
  return {list.x, list.y - arrow_height_, list.width, arrow_height_};
}

Rect MenuLayout::below() const {
  if (arrow_width_ > 0) return {list.right(), above().bottom(), arrow_width_, list.height - list.height / 2};
  return {list.x, list.bottom(), list.width, arrow_height_};
}

Rect MenuLayout::track(int index) const {
  const Rect all = control(index);
  return {all.x + 2 * dot, all.y + (row_height - 3 * dot) / 2, all.width - number_width - 8 * dot, 3 * dot};
}

Rect MenuLayout::board_key(int key) const {
  const Rect span = board::cells_of(key);
  const int side = list.width / board::size.x;
  return {list.x + (list.width - side * board::size.x) / 2 + span.x * side,
          list.y + (span.y + 1) * row_height + 3 * dot, span.width * side, row_height};
}

}  // namespace reel::detail
