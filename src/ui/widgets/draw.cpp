// How widgets look.
#include <algorithm>
#include <reel/core/borrowed.hpp>
#include <reel/draw/canvas.hpp>

#include "core/current.hpp"
#include "input/fingertip.hpp"
#include "ui/menu/controls.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/focus.hpp"
#include "ui/widgets/scrolling.hpp"

namespace reel {
namespace {

using namespace detail;

constexpr int widest_tooltip = 130;
constexpr float dimmed = 0.35f;

Rect inset(Rect box, int by) { return {box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by}; }
Rect band(Rect box, int height) { return {box.x, box.y + (box.height - height) / 2, box.width, height}; }

class WidgetPainter {
 public:
  WidgetPainter(Canvas& canvas, const Widgets& widgets, WidgetTree& tree)
      : canvas_(canvas),
        tree_(tree),
        theme_(tree.theme),
        activity_(widgets.activity),
        dot_(tree.dot),
        focus_(find_focus(tree)),
        carried_(tree.find_carried()),
        own_screen_(tree.screen.size == activity_.screen.size) {
    const bool hud = widgets.pointer_only && tree.front == 0 && !widgets.editing();
    const bool touched = activity_.hovering || activity_.rest > 0 || activity_.grip == WidgetGrip::slide;
    const bool by_finger =
        activity_.screen.size == Point{} ? tree.screen.fingertip > 0 : activity_.hand == WidgetHand::finger;
    lit_ = (hud || by_finger) && !touched ? -1 : focus_;
    // Whoever watches on a screen of another shape sees what is being worked.
    if (focus_ >= 0 && (activity_.shown != activity_.focus || (!own_screen_ && lit_ >= 0)))
      reveal_widget(tree, focus_);
  }

  void draw() {
    for (int level = 0; level <= tree_.front; ++level) {
      if (level > 0) canvas_.fill(theme_.backdrop);
      for (int index = 1; index < tree_.count(); ++index) {
        const WidgetNode& node = tree_[index];
        if (node.hidden || node.level != level || node.visible().empty()) continue;
        const Canvas::Scope kept = canvas_.scope();
        canvas_.clip(node.clip);
        draw_node(index, node.box);
      }
    }
    if (focus_ < 0) return;
    const WidgetNode& node = tree_[focus_];
    if (carried_ >= 0) {
      draw_carried();
    } else if (activity_.editing == WidgetEditing::on_board && node.role == WidgetRole::field) {
      draw_letter_board(canvas_, tree_, focus_);
    } else if (activity_.rest >= tooltip_delay && node.tooltip.size > 0 && !node.visible().empty()) {
      draw_tooltip(node);
    }
  }

 private:
  bool is_held(int index) const {
    if (index < 0 || index != focus_ || !tree_[index].enabled) return false;
    const bool gripped = activity_.gripped == tree_[index].id;
    return activity_.engaged || (gripped && activity_.grip == WidgetGrip::slide) ||
           (gripped && activity_.grip == WidgetGrip::press &&
            (activity_.hovering || activity_.grip_age == 0));
  }
  bool is_lit(const WidgetNode& node) const { return lit_ >= 0 && node.owner == lit_; }
  // What is being carried leaves a trace where it was.
  bool is_dim(int index) const {
    return !lifted_ && (!tree_[index].enabled || (carried_ >= 0 && tree_.inside(index, carried_)));
  }

  void frame(Rect box, const PanelStyle& style) { canvas_.panel(box, style, dot_); }
  const PanelStyle& or_button(const PanelStyle& style) const {
    return style.image.empty() && !theme_.button.image.empty() ? theme_.button : style;
  }

  void ring(Rect box, Color color) {
    canvas_.rectangle({box.x + dot_, box.y, box.width - 2 * dot_, dot_}, color);
    canvas_.rectangle({box.x + dot_, box.bottom() - dot_, box.width - 2 * dot_, dot_}, color);
    canvas_.rectangle({box.x, box.y + dot_, dot_, box.height - 2 * dot_}, color);
    canvas_.rectangle({box.right() - dot_, box.y + dot_, dot_, box.height - 2 * dot_}, color);
  }

  void draw_node(int index, Rect box) {
    const WidgetNode& node = tree_[index];
    draw_skin(index, box);
    if (node.overflow > 0) draw_scroll_bar(node);
    const bool sunk = node.owner >= 0 && tree_[node.owner].skin == WidgetSkin::button && is_held(node.owner);
    const Rect inner{box.x + node.padding.x, box.y + node.padding.y + (sunk ? dot_ : 0),
                     box.width - 2 * node.padding.x, box.height - 2 * node.padding.y};
    switch (node.shape) {
      case WidgetShape::text: draw_text(index, inner); break;
      case WidgetShape::picture: draw_picture(index, inner); break;
      case WidgetShape::bar: draw_groove(node, band(inner, node.content.y), node.value); break;
      case WidgetShape::lever: draw_lever(node, band(inner, node.content.y)); break;
      case WidgetShape::track: draw_track(node, band(inner, node.content.y)); break;
      case WidgetShape::words: draw_words(index, inner); break;
      case WidgetShape::entry: draw_entry(index, band(inner, node.content.y)); break;
      case WidgetShape::own: draw_own(index, inner); break;
      default: break;
    }
    if (index != lit_ || lifted_) return;
    const bool has_own_look =
        !theme_.focused.image.empty() && (node.skin == WidgetSkin::button || node.skin == WidgetSkin::tab);
    if (!has_own_look) ring(node.skin == WidgetSkin::none ? inset(box, -2 * dot_) : box, theme_.accent);
  }

  void draw_skin(int index, Rect box) {
    const WidgetNode& node = tree_[index];
    const bool lit = index == lit_;
    const bool down = is_held(index) || !node.enabled || (node.skin == WidgetSkin::tab && !node.selected);
    switch (node.skin) {
      case WidgetSkin::none: return;
      case WidgetSkin::panel:
        if (theme_.panel.image.empty())
          draw_rounded(canvas_, Box(box).moved({dot_, 2 * dot_}), dot_, colors::black.faded(0.3f));
        return frame(box, theme_.panel);
      case WidgetSkin::quiet:
        if (lit) draw_rounded(canvas_, box, dot_, theme_.focused_text.faded(0.1f));
        return;
      case WidgetSkin::well: frame(box, theme_.well); break;
      default: frame(box, down ? or_button(theme_.pressed) : lit ? or_button(theme_.focused) : theme_.button);
    }
    if (node.skin == WidgetSkin::tab && node.selected) {
      canvas_.rectangle({box.x + 2 * dot_, box.bottom() - 2 * dot_, box.width - 4 * dot_, dot_},
                        theme_.accent);
    } else if (node.selected || (lit && node.square)) {
      draw_rounded(canvas_, inset(box, dot_), dot_, theme_.focused_text.faded(0.1f));
      if (node.selected) ring(inset(box, 2 * dot_), theme_.accent);
    }
  }

  void draw_scroll_bar(const WidgetNode& node) {
    const ScrollBar bar = scroll_bar_of(tree_, node);
    const bool held = activity_.grip == WidgetGrip::scroll_bar && activity_.gripped_list == node.id;
    canvas_.rectangle(bar.groove, theme_.shadow.faded(0.6f));
    canvas_.rectangle(bar.thumb, held ? theme_.accent : mix(theme_.text, theme_.disabled, 0.5f));
  }

  TextStyle style_of(int index) const {
    const WidgetNode& node = tree_[index];
    TextStyle style = tree_.style;
    style.color = is_dim(index) ? theme_.disabled
                                : node.color.value_or(is_lit(node) ? theme_.focused_text : theme_.text);
    (node.framed && !tree_[node.parent].square ? style.shadow : style.outline) = theme_.shadow;
    return style;
  }

  Align mirrored(Align align) const {
    return theme_.right_to_left ? static_cast<Align>(2 - static_cast<int>(align)) : align;
  }

  // At the top of `area`.
  void write(WidgetWords words, Rect area, TextStyle style, Align align) {
    style.align = align;
    tree_.write(canvas_, words, {area.x + area.width * static_cast<int>(align) / 2, area.y}, style);
  }

  void draw_text(int index, Rect box) {
    const WidgetNode& node = tree_[index];
    const WidgetWords words = node.text;
    TextStyle style = style_of(index);
    style.reveal = static_cast<float>(node.value);
    int height = node.content.y;
    if (node.content.x > box.width) {
      style.wrap = static_cast<float>(std::max(1, box.width));
      height = tree_.measure(words, std::max(1, box.width)).y;
    }
    write(words, band(box, height), style, mirrored(node.align));
  }

  // Pixel art grows by whole numbers, unless it was given a size.
  void draw_picture(int index, Rect box) {
    const WidgetNode& node = tree_[index];
    const Vec2 own = Vec2(node.content) / static_cast<float>(dot_);
    if (box.empty() || own.x <= 0 || own.y <= 0) return;
    float zoom = std::min(static_cast<float>(box.width) / own.x, static_cast<float>(box.height) / own.y);
    if (zoom > 1 && node.wanted == Point{}) zoom = static_cast<float>(floor_int(zoom));
    const Point size = (own * zoom).round();
    canvas_.draw(node.icon.image, {box.x + (box.width - size.x) / 2, box.y + (box.height - size.y) / 2},
                 {.frame = node.icon.frame,
                  .frame_size = node.icon.frame_size,
                  .size = size,
                  .tint = node.color.value_or(colors::white),
                  .alpha = is_dim(index) ? dimmed : 1});
  }

  // Anything above nothing shows, and anything short of full leaves a gap.
  void draw_groove(const WidgetNode& node, Rect box, double share) {
    frame(box, theme_.well);
    Rect filled = inset(box, dot_);
    if (share <= 0 || filled.width <= 2 * dot_) return;
    if (share < 1)
      filled.width = std::clamp(static_cast<int>(share * filled.width), dot_, filled.width - dot_);
    if (!theme_.filling.image.empty() && !node.color && node.enabled) return frame(filled, theme_.filling);
    const Color color = node.enabled ? node.color.value_or(theme_.accent) : theme_.disabled;
    canvas_.rectangle(filled, color);
    canvas_.rectangle({filled.x, filled.y, filled.width, dot_}, mix(color, colors::white, 0.4f));
    canvas_.rectangle({filled.x, filled.bottom() - dot_, filled.width, dot_},
                      mix(color, colors::black, 0.25f));
  }

  void draw_knob(const WidgetNode& node, Rect box) {
    frame(box, or_button(node.enabled ? theme_.focused : theme_.pressed));
    if (is_held(node.owner)) canvas_.rectangle(inset(box, 2 * dot_), theme_.accent);
  }

  void draw_lever(const WidgetNode& node, Rect box) {
    box.width = std::min(box.width, node.content.x);
    draw_groove(node, inset(box, dot_), node.value);
    draw_knob(node, {node.value > 0 ? box.right() - box.height : box.x, box.y, box.height, box.height});
  }

  void draw_track(const WidgetNode& node, Rect box) {
    const int knob = 7 * dot_;
    const int along = static_cast<int>(node.value * (box.width - knob));
    draw_groove(node, band(box, 5 * dot_), (along + knob / 2.0) / std::max(1, box.width));
    draw_knob(node, {box.x + along, box.y, knob, box.height});
  }

  void draw_words(int index, Rect box) {
    const Color arrows = is_lit(tree_[index]) ? theme_.accent : theme_.disabled;
    const int middle = box.y + box.height / 2;
    draw_arrow(canvas_, {box.x + 2 * dot_, middle}, {-1, 0}, dot_, arrows);
    draw_arrow(canvas_, {box.right() - 2 * dot_, middle}, {1, 0}, dot_, arrows);
    write(tree_[index].text, band(box, tree_.line_height), style_of(index), Align::center);
  }

  // A text too long for the field shows its end, where the caret is.
  void draw_entry(int index, Rect box) {
    const WidgetWords words = tree_[index].text;
    frame(box, theme_.well);
    const Canvas::Scope kept = canvas_.scope();
    canvas_.clip(inset(box, 2 * dot_));
    const int width = tree_.measure(words).x;
    const int lead = std::min(4 * dot_, box.width - 5 * dot_ - width);
    Rect line = band(box, tree_.line_height);
    line.x = theme_.right_to_left ? box.right() - lead - width : box.x + lead;
    write(words, line, style_of(index), Align::left);
    const bool open = activity_.editing == WidgetEditing::in_place && tree_[index].owner == focus_;
    if (!open || activity_.keys.age > blink_ticks) return;
    const int caret = theme_.right_to_left ? line.x - 2 * dot_ : line.x + width + dot_;
    canvas_.rectangle({caret, line.y + dot_, dot_, line.height - 2 * dot_}, theme_.accent);
  }

  void draw_own(int index, Rect box) {
    const Canvas::Scope kept = canvas_.scope();
    tree_[index].own->draw(
        canvas_, {box, index == lit_, is_held(index), tree_[index].enabled, dot_, style_of(index), theme_});
  }

  // Its icon, or else all of it: at the pointer and clear of a finger, or over the corner of the focus.
  void draw_carried() {
    const int shown = tree_[carried_].part >= 0 && tree_[tree_[carried_].part].shape == WidgetShape::picture
                          ? tree_[carried_].part
                          : carried_;
    const Rect from = tree_[shown].box;
    const Rect over = tree_[focus_].box;
    Point middle{over.x + over.width / 2 + 4 * dot_, over.y + over.height / 2 - 6 * dot_};
    if (own_screen_ && activity_.hand != WidgetHand::keys)
      middle =
          activity_.pointer - Point{0, activity_.hand == WidgetHand::finger ? tree_.screen.fingertip / 2 : 0};
    const Vec2 shift = middle - Point{from.x + from.width / 2, from.y + from.height / 2};
    lifted_ = true;
    for (int index = shown; index < tree_.count(); ++index) {
      if (!tree_.inside(index, shown)) continue;
      const Rect box = tree_[index].box;
      draw_node(index, {box.x + round_int(shift.x), box.y + round_int(shift.y), box.width, box.height});
    }
  }

  // Beside a list, whose other rows it would hide. Otherwise below the widget, or above it where a hand
  // would hide that or there is no room.
  Rect place_tooltip(const WidgetNode& node, Point size) const {
    const Rect room = tree_.screen.safe;
    const Rect widget = node.visible();
    if (const WidgetNode& list = tree_[node.parent]; list.is_list()) {
      const int y =
          std::max(room.y, std::min(widget.y + (widget.height - size.y) / 2, room.bottom() - size.y));
      if (list.box.right() + size.x <= room.right()) return {list.box.right(), y, size.x, size.y};
      if (list.box.x - size.x >= room.x) return {list.box.x - size.x, y, size.x, size.y};
    }
    const int above = widget.y - dot_ - size.y;
    const int below = widget.bottom() + dot_;
    const bool up =
        above >= room.y && (activity_.hand == WidgetHand::finger || below + size.y > room.bottom());
    const int x = std::min(widget.x + (widget.width - size.x) / 2, room.right() - size.x);
    return {std::max(room.x, x), std::max(room.y, std::min(up ? above : below, room.bottom() - size.y)),
            size.x, size.y};
  }

  void draw_tooltip(const WidgetNode& node) {
    const WidgetWords words = node.tooltip;
    const std::size_t title_end = tree_.words(words).find('\n');
    const Point padding = Point{5, 4} * dot_;
    const int wrap = std::max(1, std::min(widest_tooltip * dot_, tree_.screen.safe.width - 2 * padding.x));
    const Point size = tree_.measure(words, wrap);
    const Rect box = place_tooltip(node, size + padding * 2);
    frame(box, theme_.tooltip);
    TextStyle style = tree_.style;
    style.wrap = static_cast<float>(wrap);
    Rect area{box.x + padding.x, box.y + padding.y, size.x, size.y};
    if (title_end == std::string_view::npos) return write(words, area, style, mirrored(Align::left));
    const WidgetWords title{words.start, static_cast<int>(title_end), 1, words.styled};
    const WidgetWords body{words.start + title.size + 1, words.size - title.size - 1, 1, words.styled};
    style.color = theme_.accent;
    write(title, area, style, mirrored(Align::left));
    area.y += size.y - tree_.measure(body, wrap).y;
    style.color = theme_.text;
    write(body, area, style, mirrored(Align::left));
  }

  Canvas& canvas_;
  WidgetTree& tree_;
  const WidgetTheme& theme_;
  const WidgetActivity& activity_;
  const int dot_;
  const int focus_;
  const int carried_;
  const bool own_screen_;  // It is of the shape on which the widgets are worked.
  int lit_ = -1;           // The focus, if it shows.
  bool lifted_ = false;    // What is carried is being drawn.
};

}  // namespace

void Widgets::draw(Canvas& canvas, WidgetSource source) const {
  const int fingertip = activity.screen.size == Point{} ? current_fingertip() : activity.screen.fingertip;
  Borrowed<WidgetTree> tree;
  tree->build(activity, {canvas.size(), canvas.safe_area(), fingertip}, source);
  const Canvas::Scope kept = canvas.scope();
  canvas.reset_view();
  canvas.set_layer(tree->theme.layer);
  WidgetPainter(canvas, *this, *tree).draw();
}

}  // namespace reel
