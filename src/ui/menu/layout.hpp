// Where the parts of a menu lie. Updating and drawing both work it out from the menu, so they always agree.
#pragma once

#include <array>
#include <reel/run/menu.hpp>

namespace reel::detail {

bool is_selectable(const MenuItem& item);
/// In the player's language.
std::string_view shown_label(const MenuItem& item);
/// The nearest selectable item from `start` on, going by `step`; -1 if there is none.
int find_selectable(const Menu& menu, int start, int step);

/// The board of letters on which pads and fingers fill in a field: rows of characters, then four commands.
namespace board {
inline constexpr Point size{10, 5};
enum KeyIndex { capitals = 40, space, erase, done, key_count };

/// In cells.
Rect cells_of(int key);
int key_at(Point cell);
/// A translation can give the board another alphabet; keys past its end are spaces.
char32_t letter(int key, bool capital);
}  // namespace board

/// Under a finger, a menu is a sheet if that lets all of it show: notes are thin lines, and the other items
/// stand side by side in as many columns as it takes. Otherwise it scrolls, with its arrows at the side.
struct MenuLayout {
  /// `menu` must outlive this.
  MenuLayout(const Menu& menu, Point screen);

  Rect row(int index) const;
  /// The index of the item at a point, or -1.
  int row_at(Point point) const;
  /// The right end of a row, for its slider, choice or field.
  Rect control(int index) const;
  /// The groove of a slider.
  Rect track(int index) const;
  /// The strips that show, and scroll to, more rows.
  Rect above() const;
  Rect below() const;
  /// While editing, the text takes the list's first row and the board the rest.
  Rect board_key(int key) const;

  TextStyle text;
  int dot = 1;        // One pixel of the design.
  int fingertip = 0;  // 0 unless somebody plays by touch.
  int line_height = 0;
  int row_height = 0;  // Under a finger, more than a line's.
  int gutter = 0;      // At each end of a row.
  int control_width = 0;
  int number_width = 0;
  bool centered = true;  // Only while no item has a control or a remark.
  bool editing = false;
  int selected = -1;
  int first_row = 0;
  int rows = 0;  // How many items show.
  std::string_view title;
  Rect panel;
  Rect heading;
  Rect list;

 private:
  /// The items of a sheet that stand side by side.
  struct Line {
    int count = 0;
    int height = 0;
  };

  MenuLayout(const Menu& menu, Point screen, int fitting);

  int count() const { return static_cast<int>(menu_->items.size()); }
  int width_of(std::string_view words) const;
  int measure_rows();
  Point plan_board(Point room);
  Point plan_list(Point room);
  std::optional<Point> plan_sheet(Point room, int width);
  Line line_at(int first) const;
  void scroll();

  const Menu* menu_ = nullptr;
  bool cut_off_ = false;  // A row is wider than the screen.
  int cell_width_ = 0;    // Of the widest item that is not a note.
  int columns_ = 0;       // 0 unless it is a sheet.
  int arrow_height_ = 0;  // Above and below the list.
  int arrow_width_ = 0;   // Beside it.
};

}  // namespace reel::detail
