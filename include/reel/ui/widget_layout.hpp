// Says which widgets there are, afresh from the game's state, for each tick and each frame.
#pragma once

#include <initializer_list>
#include <reel/ui/widget_parts.hpp>
#include <span>
#include <string>
#include <string_view>

namespace reel {

class Canvas;

namespace detail {
class WidgetTree;

/// A borrowed lambda that adds a container's children.
class WidgetContent {
 public:
  template <class Add>
  requires std::is_invocable_v<const Add&> WidgetContent(const Add& add)
      : add_(&add), call_([](const void* it) { (*static_cast<const Add*>(it))(); }) {}
  void operator()() const { call_(add_); }

 private:
  const void* add_;
  void (*call_)(const void*);
};

struct OwnWidget {
  virtual ~OwnWidget() = default;
  virtual void draw(Canvas& canvas, const WidgetView& view) const = 0;
};

template <class Thing>
struct OwnWidgetOf final : OwnWidget {
  explicit OwnWidgetOf(const Thing& given) : thing(given) {}
  void draw(Canvas& canvas, const WidgetView& view) const override { thing.draw(canvas, view); }
  Thing thing;
};

template <class Thing>
concept TakesWidgetUse = requires(Thing& thing, const WidgetUse& use) {
  thing.update(use);
};
}  // namespace detail

/// What is added outside any container lies on the screen's safe area, at its anchor. Text is copied at once,
/// and translated if the game has it in the player's language.
class WidgetLayout {
  using Content = detail::WidgetContent;

 public:
  explicit WidgetLayout(detail::WidgetTree& tree) : tree_(tree) {}
  WidgetLayout(const WidgetLayout&) = delete;
  WidgetLayout& operator=(const WidgetLayout&) = delete;

  /// Before the first widget.
  void set_theme(const WidgetTheme& theme);
  /// From here on, words may have the tags of `Canvas::styled_text`. A field's text never has.
  void use_styled_text();
  /// Lays out in this part of the screen, as for one side of a split screen.
  void set_area(Rect area);
  /// The safe area of the screen that this layout is for, or what `set_area` gave.
  Rect area() const;

  void column(const WidgetOptions& options, Content content);
  void row(const WidgetOptions& options, Content content);
  /// A row where there is room for one, and otherwise a column.
  void flow(const WidgetOptions& options, Content content);
  /// Cells of one size. It has fewer columns where that many do not fit; 0 is as many as do.
  void grid(int columns, const WidgetOptions& options, Content content);
  /// Its children lie over each other, each at its anchor.
  void stack(const WidgetOptions& options, Content content);
  /// A framed column, which scrolls if the screen is too small for it.
  void panel(const WidgetOptions& options, Content content);
  /// A column that scrolls.
  void list(WidgetId id, const WidgetOptions& options, Content content);
  /// A button with a column of widgets on it.
  void card(WidgetId id, const WidgetOptions& options, Content content);
  /// Holds only `tab`s, and is as large as the largest.
  void tabs(Name id, const WidgetOptions& options, Content content);
  void tab(Name id, std::string_view label, const WidgetOptions& options, Content content);
  /// A panel over all else, from `Widgets::open` until `close`, `back` or a click outside it.
  void dialog(Name id, const WidgetOptions& options, Content content);
  /// A dialog with No and Yes. It is `chosen` on a yes.
  void question(Name id, std::string_view text);

  void column(Content content) { column({}, content); }
  void row(Content content) { row({}, content); }
  void flow(Content content) { flow({}, content); }
  void grid(int columns, Content content) { grid(columns, {}, content); }
  void stack(Content content) { stack({}, content); }
  void panel(Content content) { panel({}, content); }
  void list(WidgetId id, Content content) { list(id, {}, content); }
  void card(WidgetId id, Content content) { card(id, {}, content); }
  void tabs(Name id, Content content) { tabs(id, {}, content); }
  void tab(Name id, std::string_view label, Content content) { tab(id, label, {}, content); }
  void dialog(Name id, Content content) { dialog(id, {}, content); }

  void label(std::string_view text, const WidgetOptions& options = {});
  /// A label in the accent colour.
  void heading(std::string_view text, const WidgetOptions& options = {});
  void image(const WidgetIcon& icon, const WidgetOptions& options = {});
  /// `share` is from 0 to 1.
  void bar(float share, const WidgetOptions& options = {});
  /// Takes the room that is left over, which pushes its neighbours apart.
  void space(const WidgetOptions& options = {.grow = 1});

  void button(WidgetId id, std::string_view label, const WidgetOptions& options = {});
  /// A square that takes drops, and can be dragged while its icon has an image.
  void slot(WidgetId id, const WidgetIcon& icon, const WidgetOptions& options = {});

  /// These show a value of the game's. `Widgets::read` puts what the player did back into it.
  void toggle(WidgetId id, std::string_view label, bool on, const WidgetOptions& options = {});
  void slider(WidgetId id, std::string_view label, double value, double low, double high, double step = 1,
              const WidgetOptions& options = {});
  void choice(WidgetId id, std::string_view label, int index, std::initializer_list<std::string_view> words,
              const WidgetOptions& options = {});
  void choice(WidgetId id, std::string_view label, int index, std::span<const std::string> words,
              const WidgetOptions& options = {});
  void field(WidgetId id, std::string_view label, std::string_view text, int most_characters = 16,
             const WidgetOptions& options = {});

  /// Adds a copy of a widget of your own: a struct with `Point size() const` and
  /// `void draw(Canvas&, const WidgetView&) const`. To be worked, it has `void update(const WidgetUse&)`, and
  /// perhaps a `static constexpr WidgetSteering steering`.
  template <class Thing>
  void add(WidgetId id, const Thing& thing, const WidgetOptions& options = {}) {
    std::optional<WidgetSteering> steering;
    if constexpr (detail::TakesWidgetUse<Thing>) steering = WidgetSteering::none;
    if constexpr (requires { Thing::steering; }) steering = Thing::steering;
    const Point size = thing.size();
    add_own(id, new detail::OwnWidgetOf<Thing>(thing), size, steering, options);
  }

 private:
  void add_own(WidgetId id, detail::OwnWidget* owned, Point size, std::optional<WidgetSteering> steering,
               const WidgetOptions& options);

  detail::WidgetTree& tree_;
};

}  // namespace reel
