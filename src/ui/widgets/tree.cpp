#include "ui/widgets/tree.hpp"

#include <algorithm>
#include <reel/core/error.hpp>
#include <reel/draw/canvas.hpp>
#include <tuple>

#include "core/words.hpp"
#include "input/fingertip.hpp"
#include "ui/widgets/arrange.hpp"
#include "ui/widgets/scrolling.hpp"

namespace reel::detail {

void WidgetTree::clear() {
  nodes.clear();
  owned.clear();
  text_.clear();
  front = adding_to = unnamed = 0;
  open_tabs = -1;
  markup = {};
}

void WidgetTree::build(const WidgetActivity& state, const WidgetScreen& shape, WidgetSource source) {
  activity = &state;
  screen = shape;
  screen.fingertip = std::clamp(shape.fingertip, 0, 255);  // It may come from a damaged save.
  area = shape.safe;
  set_theme({});
  nodes.push_back({.shape = WidgetShape::stack});
  WidgetLayout layout(*this);
  source(layout);
  inherit();
  check_ids();
  arrange_widgets(*this);
  recall_scrolls(*this);
  find_focusable();
}

void WidgetTree::set_theme(const WidgetTheme& given) {
  theme = given;
  dot = theme.scale > 0  ? theme.scale
        : theme.size > 0 ? std::max(1, round_int(theme.size / 8))
                         : fitting_scale_of(screen.size, screen.fingertip);
  style = {.font = theme.font, .size = theme.size > 0 ? theme.size : 8.0f * static_cast<float>(dot)};
  if (theme.size <= 0 && !theme.font.list()[0].empty()) style.size = std::max(style.size, 12.0f);
  style.color = theme.text;
  line_height = measure({}).y;
}

WidgetWords WidgetTree::keep(std::string_view words, const WidgetOptions& options) {
  check(options.text_scale > 0 && options.text_scale <= 64,
        "a widget's text_scale is above 0 and at most 64");
  if (!words.empty() && !options.verbatim) words = translated(words);
  const WidgetWords kept{static_cast<int>(text_.size()), static_cast<int>(words.size()), options.text_scale,
                         markup.size && !options.verbatim};
  text_ += words;
  return kept;
}

Point WidgetTree::measure(WidgetWords kept, int wrap) const {
  TextStyle look = style;
  look.size *= kept.scale;
  look.wrap = static_cast<float>(wrap);
  return (kept.styled ? markup.size(words(kept), look) : text_size(words(kept), look)).round();
}

void WidgetTree::write(Canvas& canvas, WidgetWords kept, Point at, TextStyle look) const {
  look.size *= kept.scale;
  if (kept.styled) return markup.draw(canvas, words(kept), at, look);
  canvas.text(words(kept), at, look);
}

void WidgetTree::inherit() {
  for (int index = 1; index < count(); ++index) {
    WidgetNode& node = nodes[index];
    const WidgetNode& parent = nodes[node.parent];
    node.hidden = node.hidden || parent.hidden;
    node.enabled = node.enabled && parent.enabled;
    node.framed = parent.framed || (node.skin != WidgetSkin::none && node.skin != WidgetSkin::quiet);
    node.level = std::max(node.level, parent.level);
    if (node.tooltip.size == 0) node.tooltip = parent.tooltip;
    front = std::max(front, node.level);
  }
}

void WidgetTree::check_ids() {
  named_.clear();
  for (int index = 1; index < count(); ++index) {
    if (!nodes[index].hidden && !nodes[index].id.name.empty()) named_.push_back(index);
  }
  const auto key = [this](int index) {
    return std::tuple(nodes[index].id.name.hash(), nodes[index].id.index, nodes[index].level);
  };
  std::sort(named_.begin(), named_.end(), [&](int a, int b) { return key(a) < key(b); });
  const auto twin =
      std::adjacent_find(named_.begin(), named_.end(), [&](int a, int b) { return key(a) == key(b); });
  if (twin == named_.end()) return;
  const WidgetId id = nodes[*twin].id;
  raise_mistake(concat("two widgets have the id '", id.name, "' and the index ", id.index,
                       "; give each an index of its own, as in {\"", id.name, "\", index}"));
}

// A disabled control can be visited if its tooltip may say why.
void WidgetTree::find_focusable() {
  for (int index = count() - 1; index > 0; --index) {
    WidgetNode& node = nodes[index];
    if (!live(node)) continue;
    if (node.role == WidgetRole::still) {
      node.focusable =
          !node.holds_focusable && (node.tooltip.size > 0 || node.overflow > 0 || node.takes_drops);
    } else if (node.role != WidgetRole::none) {
      node.focusable = node.enabled || node.tooltip.size > 0 || node.id == activity->carried;
    }
    if (node.focusable || node.holds_focusable) nodes[node.parent].holds_focusable = true;
  }
  for (int index = 1; index < count(); ++index)
    nodes[index].owner = nodes[index].focusable ? index : nodes[nodes[index].parent].owner;
}

int WidgetTree::find(WidgetId id) const {
  for (int index = 1; index < count() && !id.empty(); ++index) {
    if (nodes[index].id == id && live(nodes[index])) return index;
  }
  return -1;
}

int WidgetTree::find_carried() const {
  for (int index = 1; index < count() && !activity->carried.empty(); ++index) {
    const WidgetNode& node = nodes[index];
    if (node.id == activity->carried && node.draggable && node.level == front) return index;
  }
  return -1;
}

bool WidgetTree::inside(int node, int outer) const {
  while (node > outer) node = nodes[node].parent;
  return node == outer;
}

int WidgetTree::scroller_of(int node) const {
  while (node >= 0 && nodes[node].overflow == 0) node = nodes[node].parent;
  return node;
}

int WidgetTree::drop_target_of(int node) const {
  while (node >= 0 && !nodes[node].takes_drops) node = nodes[node].parent;
  return node >= 0 && nodes[node].enabled ? node : -1;
}

int WidgetTree::at(Point point) const {
  for (int index = count() - 1; index > 0; --index) {
    const WidgetNode& node = nodes[index];
    const bool solid = node.skin != WidgetSkin::none || node.role != WidgetRole::none;
    if (solid && live(node) && node.box.contains(point) && node.clip.contains(point)) return index;
  }
  return -1;
}

}  // namespace reel::detail
