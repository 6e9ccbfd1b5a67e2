// The widgets of one tick or frame, laid out for one screen. It is scratch, made afresh each time.
#pragma once

#include <memory>
#include <reel/ui/widgets.hpp>
#include <string>
#include <vector>

namespace reel::detail {

/// How a node is laid out or drawn. A control is a row of these: a slider is a text, a track and a text.
enum class WidgetShape : std::uint8_t {
  stack,
  column,
  row,
  flow,
  grid,
  text,
  picture,
  space,
  bar,
  lever,
  track,
  words,
  entry,
  own
};
/// What it does. One that is `still` can only be looked at, for its tooltip, or scrolled.
enum class WidgetRole : std::uint8_t {
  none,
  still,
  button,
  toggle,
  slider,
  choice,
  field,
  tab,
  no,
  yes,
  own
};
/// A `quiet` one is drawn only when it has the focus.
enum class WidgetSkin : std::uint8_t { none, panel, button, tab, quiet, well };

/// A piece of the tree's text.
struct WidgetWords {
  int start = 0;
  int size = 0;
  float scale = 1;
  bool styled = false;
};

/// Null until `use_styled_text`, so that a game without it carries none of this.
struct WidgetMarkup {
  Vec2 (*size)(std::string_view, const TextStyle&) = nullptr;
  std::string (*strip)(std::string_view) = nullptr;
  void (*draw)(Canvas&, std::string_view, Point, const TextStyle&) = nullptr;
};

/// Nodes name each other by index, with -1 for none. A parent comes before its children.
struct WidgetNode {
  WidgetShape shape = WidgetShape::column;
  WidgetRole role = WidgetRole::none;
  WidgetSkin skin = WidgetSkin::none;
  WidgetSteering steering = WidgetSteering::none;
  WidgetId id;
  int parent = -1;
  int first = -1;
  int last = -1;
  int next = -1;
  int owner = -1;  // The nearest node that takes the focus, from itself up.
  int part = -1;   // A control's track, words or entry; a tab's page; the icon of what is dragged.
  int level = 0;   // 0, or which dialog it is in.

  bool hidden = false;
  bool enabled = true;
  bool selected = false;
  bool draggable = false;
  bool takes_drops = false;
  bool scrolls = false;
  bool square = false;
  bool framed = false;  // It lies on a skin.
  bool holds_focusable = false;
  bool focusable = false;

  WidgetWords text;
  WidgetWords tooltip;
  WidgetIcon icon;
  const OwnWidget* own = nullptr;
  std::optional<Color> color;
  double value = 0;  // Of a text, how much of it shows.
  double low = 0;
  double high = 0;
  double step = 1;
  int count = 0;  // A grid's columns, a list's rows, a field's characters or a choice's words.

  // In screen pixels.
  WidgetAnchor anchor = WidgetAnchor::usual;
  Align align = Align::left;
  int grow = 0;
  int gap = 0;
  int gutter = 0;  // For a list's scroll bar.
  Point padding;
  Point wanted;
  Point content;  // What a leaf shows, unwrapped.
  Point natural;
  int least_height = 0;
  Rect local;  // In its parent, unscrolled and unmirrored.
  int overflow = 0;
  int offset = 0;
  Rect box;
  Rect clip;

  bool is_list() const { return scrolls && skin == WidgetSkin::well; }
  Rect visible() const { return box.intersection(clip); }
};

class WidgetTree {
 public:
  /// For `for (WidgetNode& child : tree.children(node))`.
  struct Children {
    WidgetNode* nodes;
    int at;

    Children begin() const { return *this; }
    int end() const { return -1; }
    bool operator!=(int last) const { return at != last; }
    void operator++() { at = nodes[at].next; }
    WidgetNode& operator*() const { return nodes[at]; }
  };

  void clear();
  /// Asks the source for its widgets, and lays them out.
  void build(const WidgetActivity& state, const WidgetScreen& shape, WidgetSource source);
  void set_theme(const WidgetTheme& given);

  WidgetNode& operator[](int index) { return nodes[index]; }
  const WidgetNode& operator[](int index) const { return nodes[index]; }
  int count() const { return static_cast<int>(nodes.size()); }
  Children children(const WidgetNode& parent) { return {nodes.data(), parent.first}; }

  /// Keeps them in the player's language.
  WidgetWords keep(std::string_view words, const WidgetOptions& options);
  std::string_view words(WidgetWords kept) const {
    return std::string_view(text_).substr(kept.start, kept.size);
  }
  Point measure(WidgetWords kept, int wrap = 0) const;
  /// With the theme's size scaled for them.
  void write(Canvas& canvas, WidgetWords kept, Point at, TextStyle look) const;

  /// Whether it shows and no dialog is in front of it.
  bool live(const WidgetNode& node) const { return !node.hidden && node.level == front; }
  /// The live node of that id.
  int find(WidgetId id) const;
  /// The one that is being carried, even from a tab that has closed since.
  int find_carried() const;
  /// Whether it is `outer` or lies in it.
  bool inside(int node, int outer) const;
  /// The nearest from `node` up that has more than it can show, or that takes drops.
  int scroller_of(int node) const;
  int drop_target_of(int node) const;
  /// The frontmost live node at a point, not counting bare containers.
  int at(Point point) const;

  std::vector<WidgetNode> nodes;  // The first is the screen.
  std::vector<std::unique_ptr<OwnWidget>> owned;
  const WidgetActivity* activity = nullptr;
  WidgetScreen screen;
  Rect area;
  WidgetTheme theme;
  TextStyle style;
  WidgetMarkup markup;
  int dot = 1;
  int line_height = 0;
  int front = 0;  // The highest level.

  // While it is built.
  int adding_to = 0;
  int open_tabs = -1;
  int unnamed = 0;

 private:
  void inherit();
  void find_focusable();
  void check_ids();

  std::string text_;
  std::vector<int> named_;
};

}  // namespace reel::detail
