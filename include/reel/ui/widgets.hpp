// Interfaces that lay themselves out, worked by mouse, touch, keys and pads. reel.hpp does not include this.
//
//   Widgets widgets;
//   void layout(WidgetLayout& ui) const { ui.panel([&] { ui.button("play", "Play"); }); }
//   void update(Tick& tick) { widgets.step(tick, *this);  if (widgets.chosen("play")) start(); }
//   void draw(Canvas& canvas) const { canvas.draw(widgets, *this); }
#pragma once

#include <optional>
#include <reel/ui/widget_activity.hpp>
#include <reel/ui/widget_layout.hpp>
#include <string>

namespace reel {

namespace detail {
/// Borrows a struct that has `void layout(WidgetLayout&) const`, or a lambda that takes the same.
class WidgetSource {
 public:
  template <class Source, class = std::enable_if_t<!std::is_same_v<Source, WidgetSource>>>
  WidgetSource(const Source& source) : source_(&source), call_(call<Source>) {}
  void operator()(WidgetLayout& layout) const { call_(source_, layout); }

 private:
  template <class Source>
  static void call(const void* source, WidgetLayout& layout) {
    const Source& it = *static_cast<const Source*>(source);
    if constexpr (requires { it.layout(layout); }) {
      it.layout(layout);
    } else if constexpr (requires { it(layout); }) {
      it(layout);
    } else {
      static_assert(sizeof(Source) == 0,
                    "widgets come from a struct with `void layout(WidgetLayout&) const`, or from a lambda "
                    "that takes a WidgetLayout&");
    }
  }

  const void* source_;
  void (*call_)(const void*, WidgetLayout&);
};
}  // namespace detail

/// The indexes of the two widgets of a drag and drop.
struct WidgetDrop {
  int from = 0;
  int to = 0;
};

/// What the player is doing with an interface, by ids. It holds no labels and no layout.
struct Widgets {
  static constexpr int any_player = -1;

  /// Who works it, from 0, on their own screen and in their own language.
  int player = 0;
  /// For a HUD: the directions, `accept` and `back` are left to the game, unless a dialog or field is open.
  bool pointer_only = false;
  detail::WidgetActivity activity;

  /// Takes one tick's input, and plays the theme's sounds.
  void step(Tick& tick, detail::WidgetSource source);
  /// The same where there is no Tick, as in an options screen. Gives the sound to play, if any.
  Sound step(const Input& input, detail::WidgetSource source);
  /// In screen pixels, whatever the canvas's view, on the theme's layer.
  void draw(Canvas& canvas, detail::WidgetSource source) const;

  /// These tell of the last step, and give the index in the widget's id.
  /// A button, card, slot or tab was pressed, a field finished, or a question answered with yes.
  std::optional<int> chosen(Name name) const;
  std::optional<int> changed(Name name) const;
  /// A question was answered with no, or the player left a dialog.
  std::optional<int> declined(Name name) const;
  /// One of `from` was dropped on one of `to`; or, if `to` is `{}`, outside all widgets.
  std::optional<WidgetDrop> dropped(Name from, Name to) const;
  /// `back` was pressed with nothing to close or put down.
  bool cancelled() const;

  /// If the last step changed this widget, puts its value into a bool, a number, an enum or a string, or
  /// updates a widget of your own, and is true.
  template <class Value>
  bool read(WidgetId id, Value& value) const {
    if (id.empty() || activity.news.changed != id) return false;
    if constexpr (detail::TakesWidgetUse<Value>) {
      value.update(activity.news.use);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      value = activity.news.text;
    } else if constexpr (std::is_floating_point_v<Value>) {
      value = static_cast<Value>(activity.news.number);
    } else {
      static_assert(std::is_integral_v<Value> || std::is_enum_v<Value>,
                    "read takes a bool, a number, an enum, a std::string, or a widget of your own that has "
                    "`void update(const WidgetUse&)`");
      const double number = activity.news.number;
      value = static_cast<Value>(static_cast<std::int64_t>(number + (number < 0 ? -0.5 : 0.5)));
    }
    return true;
  }

  /// Each is empty if there is none.
  WidgetId focused() const { return activity.focus; }
  WidgetId carried() const { return activity.carried; }
  /// Whether a field is open. Keys may be letters then: a game should ignore its own actions.
  bool editing() const { return activity.editing != detail::WidgetEditing::no; }
  /// Whether the pointer is over a widget or busy with one, so that the game can ignore its click.
  bool has_pointer() const { return activity.covered; }

  /// Moves the focus there, and scrolls to it.
  void set_focus(WidgetId id);
  /// Brings a row of a list to its top, or as near as it goes.
  void scroll_to(WidgetId list, int row);
  /// The open one of some tabs; empty until they have been stepped.
  Name tab(Name tabs) const;
  void set_tab(Name tabs, Name tab);
  /// Shows the dialog or question of that name. An index comes back from `opened`, `chosen` and `declined`.
  void open(WidgetId dialog);
  std::optional<int> opened(Name dialog) const;
  /// Closes the dialog in front.
  void close();

  /// The part of a widget that shows on the screen of the last step, or an empty box.
  Box box_of(WidgetId id, detail::WidgetSource source) const;
};

}  // namespace reel
