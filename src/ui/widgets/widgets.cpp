// What a game asks of its widgets between steps, and tells them.
#include <algorithm>
#include <reel/core/borrowed.hpp>
#include <reel/core/error.hpp>
#include <reel/ui/widgets.hpp>

#include "input/input_use.hpp"
#include "input/settings.hpp"
#include "ui/widgets/step.hpp"

namespace reel {
namespace {

std::optional<int> index_if_named(WidgetId id, Name name) {
  if (name.empty() || id.name != name) return std::nullopt;
  return id.index;
}

void end_gestures(detail::WidgetActivity& activity) {
  activity.carried = {};
  activity.grip = detail::WidgetGrip::none;
  activity.hovering = false;
  activity.glide = 0;
}

}  // namespace

Sound Widgets::step(const Input& input, detail::WidgetSource source) {
  return detail::step_widgets(*this, input, input.fingertip_size(), source);
}

std::optional<int> Widgets::chosen(Name name) const { return index_if_named(activity.news.chosen, name); }
std::optional<int> Widgets::changed(Name name) const { return index_if_named(activity.news.changed, name); }
std::optional<int> Widgets::declined(Name name) const { return index_if_named(activity.news.declined, name); }

std::optional<WidgetDrop> Widgets::dropped(Name from, Name to) const {
  const detail::WidgetNews& news = activity.news;
  if (from.empty() || news.dropped.name != from || news.dropped_on.name != to) return std::nullopt;
  return WidgetDrop{news.dropped.index, news.dropped_on.index};
}

bool Widgets::cancelled() const {
  detail::note_use(1U << detail::action_back);
  return activity.news.cancelled;
}

void Widgets::set_focus(WidgetId id) {
  activity.shown = {};
  if (id == activity.focus) return;
  activity.focus = id;
  activity.engaged = false;
  activity.editing = detail::WidgetEditing::no;
  activity.rest = 0;
}

void Widgets::scroll_to(WidgetId list, int row) {
  std::erase_if(activity.scrolls, [&](const detail::WidgetScroll& kept) { return kept.list == list; });
  if (row > 0) activity.scrolls.push_back({list, row});
  activity.shown = activity.focus;
}

Name Widgets::tab(Name tabs) const {
  for (const detail::WidgetTab& kept : activity.tabs) {
    if (kept.tabs == tabs) return kept.open;
  }
  return {};
}

void Widgets::set_tab(Name tabs, Name tab) {
  for (detail::WidgetTab& kept : activity.tabs) {
    if (kept.tabs != tabs) continue;
    kept.open = tab;
    return;
  }
  activity.tabs.push_back({tabs, tab});
}

void Widgets::open(WidgetId dialog) {
  check(!dialog.name.empty(), "name the dialog to open");
  for (detail::WidgetDialog& kept : activity.dialogs) {
    if (kept.id.name != dialog.name) continue;
    kept.id = dialog;
    return;
  }
  activity.dialogs.push_back({dialog, activity.focus, activity.focus_order});
  end_gestures(activity);
  set_focus({});
  activity.focus_order = 0;
}

std::optional<int> Widgets::opened(Name dialog) const {
  for (const detail::WidgetDialog& kept : activity.dialogs) {
    if (kept.id.name == dialog) return kept.id.index;
  }
  return std::nullopt;
}

void Widgets::close() {
  if (activity.dialogs.empty()) return;
  end_gestures(activity);
  set_focus(activity.dialogs.back().focus_behind);
  activity.shown = activity.focus;
  activity.focus_order = activity.dialogs.back().order_behind;
  activity.dialogs.pop_back();
  // The next dialog's panel will have the same number, and must not start scrolled.
  const auto in_dialog = [](const detail::WidgetScroll& kept) {
    return kept.list.name.empty() && kept.list.index < 0;
  };
  if (activity.dialogs.empty()) std::erase_if(activity.scrolls, in_dialog);
}

Box Widgets::box_of(WidgetId id, detail::WidgetSource source) const {
  if (activity.screen.size == Point{}) return {};
  detail::Borrowed<detail::WidgetTree> tree;
  tree->build(activity, activity.screen, source);
  const int node = tree->find(id);
  return node < 0 || (*tree)[node].visible().empty() ? Rect{} : (*tree)[node].visible();
}

}  // namespace reel
