// What the mouse or a finger does to widgets.
#include <algorithm>
#include <cstdlib>

#include "ui/widgets/arrange.hpp"
#include "ui/widgets/scrolling.hpp"
#include "ui/widgets/step.hpp"

namespace reel::detail {
namespace {

// A finger that has rested this long picks a thing up, rather than scroll the list that it is in.
constexpr int long_press = 18;
constexpr float glide_friction = 0.94f;
constexpr float fastest_glide = 8192;

class PointerInput {
 public:
  explicit PointerInput(WidgetStep& step)
      : step_(step),
        activity_(step.activity),
        tree_(step.tree),
        input_(step.input),
        at_(input_.pointer().floor()) {}

  void run() {
    const bool pressed = input_.pressed("click");
    const bool released = input_.released("click");
    if (pressed || input_.pointer_moved() || input_.wheel() != 0) {
      const bool touches = input_.finger_count() > 0 || input_.device() == InputDevice::touch;
      if (pressed || activity_.grip == WidgetGrip::none)
        activity_.hand = touches ? WidgetHand::finger : WidgetHand::mouse;
    }
    const bool busy = activity_.grip != WidgetGrip::none && (released || input_.held("click"));
    if (!busy) let_go();
    turn_wheel();
    if (pressed) {
      press();
    } else if (busy) {
      drag();
      if (released) release();
    } else {
      glide();
      if (!input_.held("click")) hover();
    }
    activity_.covered = tree_.front > 0 || tree_.at(at_) >= 0 || (busy && !pressed);
    activity_.pointer = at_;
  }

 private:
  bool by_finger() const { return activity_.hand == WidgetHand::finger; }
  int target() const {
    const int node = tree_.at(at_);
    return node < 0 ? -1 : tree_[node].owner;
  }

  // The pointer does not scroll what it points at into view, or the list would run away under it.
  void point_at(int node) {
    step_.move_focus(node);
    activity_.shown = activity_.focus;
  }

  // The release was missed, as when the game was saved in the middle of a drag.
  void let_go() {
    if (activity_.grip == WidgetGrip::carry) activity_.carried = {};
    activity_.grip = WidgetGrip::none;
  }

  void turn_wheel() {
    if (input_.wheel() == 0) return;
    activity_.glide = 0;
    for (int list = tree_.scroller_of(tree_.at(at_)); list >= 0;
         list = tree_.scroller_of(tree_[list].parent)) {
      if (scroll_by(tree_, list, -input_.wheel() * scroll_step(tree_, list))) return;
    }
  }

  void glide() {
    if (!(absolute(activity_.glide) < fastest_glide)) activity_.glide = 0;
    if (activity_.glide == 0) return;
    const bool moved = scroll_by(tree_, tree_.find(activity_.gripped_list), round_int(activity_.glide));
    activity_.glide = moved ? activity_.glide * glide_friction : 0;
  }

  void hover() {
    if (activity_.hand != WidgetHand::mouse) return;
    const int node = target();
    const bool moved = input_.pointer_moved() || input_.wheel() != 0;
    if (node >= 0 && moved) point_at(node);
    const bool over = node >= 0 && node == step_.focus;
    if (over != activity_.hovering) activity_.rest = over ? 1 : 0;
    activity_.hovering = over;
  }

  bool on_track(int node, Point point) const {
    if (node < 0 || tree_[node].role != WidgetRole::slider || !tree_[node].enabled) return false;
    const Rect track = tree_[tree_[node].part].box;
    return point.x >= track.x - 3 * tree_.dot && point.x < track.right() + 3 * tree_.dot;
  }

  bool on_scroll_bar(int list) const {
    return list >= 0 && !by_finger() &&
           Box(scroll_bar_of(tree_, tree_[list]).groove).grown(static_cast<float>(tree_.dot)).contains(at_);
  }

  void press() {
    const int hit = tree_.at(at_);
    const int node = target();
    const int list = tree_.scroller_of(hit);
    const bool gliding =
        absolute(activity_.glide) >= 2 && list >= 0 && tree_[list].id == activity_.gripped_list;
    activity_.glide = 0;
    activity_.rest = 0;
    if (hit < 0 && tree_.front == 0 && activity_.carried.empty()) return;
    activity_.grip = gliding ? WidgetGrip::scroll : WidgetGrip::press;
    activity_.gripped = node >= 0 ? tree_[node].id : WidgetId{};
    activity_.gripped_list = list >= 0 ? tree_[list].id : WidgetId{};
    activity_.grip_at = at_;
    activity_.grip_age = 0;
    if (gliding) return;
    if (on_scroll_bar(list)) return grab_scroll_bar(list);
    if (!activity_.carried.empty()) activity_.grip = WidgetGrip::carry;
    if (node < 0) return;
    point_at(node);
    activity_.hovering = !by_finger();
    activity_.rest = by_finger() ? 1 : 0;
    if (activity_.grip != WidgetGrip::press || !tree_[node].enabled) return;
    // A finger on a slider may yet mean to scroll past it.
    const bool own = tree_[node].role == WidgetRole::own && !tree_[node].draggable;
    if (!own && (!on_track(node, at_) || (by_finger() && list >= 0))) return;
    activity_.grip = WidgetGrip::slide;
    slide(node);
  }

  // From here on, `grip_at.y` is where on the thumb it is held.
  void grab_scroll_bar(int list) {
    const Rect thumb = scroll_bar_of(tree_, tree_[list]).thumb;
    const bool on_thumb = at_.y >= thumb.y && at_.y < thumb.bottom();
    activity_.grip = WidgetGrip::scroll_bar;
    activity_.grip_at.y = on_thumb ? at_.y - thumb.y : thumb.height / 2;
    if (!on_thumb) drag_scroll_bar(list);
  }

  void drag_scroll_bar(int list) {
    const ScrollBar bar = scroll_bar_of(tree_, tree_[list]);
    const int travel = std::max(1, bar.groove.height - bar.thumb.height);
    const std::int64_t along = std::clamp(at_.y - activity_.grip_at.y - bar.groove.y, 0, travel);
    scroll_by(tree_, list, static_cast<int>(along * tree_[list].overflow / travel) - tree_[list].offset);
  }

  void slide(int node) {
    const WidgetNode& control = tree_[node];
    activity_.rest = 0;
    if (control.role == WidgetRole::slider) {
      const Rect track = tree_[control.part].box;
      const int knob = 7 * tree_.dot;
      const int along = at_.x - track.x - knob / 2;
      step_.slide(node, static_cast<double>(along) / std::max(1, track.width - knob));
    } else if (control.role == WidgetRole::own) {
      const Vec2 inside = input_.exact_pointer() - control.box.position();
      const Vec2 size{std::max(1, control.box.width), std::max(1, control.box.height)};
      step_.use(node,
                {.pointer = Vec2{inside.x / size.x, inside.y / size.y}, .pressed = input_.pressed("click")});
    }
  }

  bool strayed() const {
    const Point moved = at_ - activity_.grip_at;
    return std::max(std::abs(moved.x), std::abs(moved.y)) >
           std::max(3 * tree_.dot, tree_.screen.fingertip / 5);
  }

  // A press that has moved becomes a scroll, a drag or a slide.
  void decide(int node, int list) {
    const Point moved = at_ - activity_.grip_at;
    const bool upright = std::abs(moved.y) > std::abs(moved.x);
    const bool lifts = node >= 0 && tree_[node].draggable && tree_[node].enabled;
    activity_.rest = 0;
    if (list >= 0 && upright && (!lifts || (by_finger() && activity_.grip_age < long_press))) {
      activity_.grip = WidgetGrip::scroll;
      activity_.pointer = activity_.grip_at;
    } else if (lifts) {
      activity_.grip = WidgetGrip::carry;
      step_.pick_up(node);
    } else if (on_track(node, activity_.grip_at)) {
      activity_.grip = WidgetGrip::slide;
    }
  }

  void drag_list(int list) {
    const int pixels = activity_.pointer.y - at_.y;
    const float speed = by_finger() ? static_cast<float>(pixels) : 0;
    if (!input_.released("click")) activity_.glide = mix(activity_.glide, speed, 0.5f);
    while (list >= 0 && pixels != 0 && !scroll_by(tree_, list, pixels))
      list = tree_.scroller_of(tree_[list].parent);
  }

  // Near its ends a list scrolls, and a tab opens, so that a thing can be carried anywhere.
  void carry() {
    for (int list = tree_.scroller_of(tree_.at(at_)); list >= 0;
         list = tree_.scroller_of(tree_[list].parent)) {
      const Rect window = window_of(tree_, tree_[list]);
      const int edge = std::min(tree_.line_height, window.height / 4);
      const int way = at_.y < window.y + edge ? -1 : at_.y >= window.bottom() - edge ? 1 : 0;
      if (scroll_by(tree_, list, 2 * way * tree_.dot)) break;
    }
    const int node = target();
    activity_.hovering = node >= 0;
    if (node < 0) return;
    point_at(node);
    if (tree_[node].role == WidgetRole::tab && !tree_[node].selected) step_.activate(node);
  }

  void drag() {
    const int node = tree_.find(activity_.gripped);
    const int list = tree_.find(activity_.gripped_list);
    if (activity_.grip == WidgetGrip::press && strayed()) decide(node, list);
    activity_.grip_age = std::min(activity_.grip_age, tooltip_delay) + 1;
    if (activity_.grip == WidgetGrip::press)
      activity_.hovering = node >= 0 && (node == target() || !strayed());
    if (activity_.grip == WidgetGrip::scroll) drag_list(list);
    if (activity_.grip == WidgetGrip::scroll_bar && list >= 0 && input_.pointer_moved())
      drag_scroll_bar(list);
    if (activity_.grip == WidgetGrip::slide && node >= 0 && tree_[node].enabled) slide(node);
    if (activity_.grip == WidgetGrip::carry && !activity_.carried.empty()) carry();
  }

  void drop() {
    const int hit = tree_.at(at_);
    activity_.rest = 0;
    activity_.hovering = false;
    if (hit >= 0 &&
        step_.drop_on(tree_[hit].owner >= 0 ? std::max(tree_[hit].owner, tree_.drop_target_of(hit)) : hit))
      return;
    if (hit < 0) activity_.news.dropped = activity_.carried;
    step_.put_back();
  }

  // Under a finger, a tooltip comes by a long press, or by a tap on what is there to be looked at.
  void click(int node) {
    const WidgetNode& control = tree_[node];
    const bool tells = by_finger() && control.tooltip.size > 0;
    if (tells && activity_.rest >= tooltip_delay) return;
    activity_.rest = 0;
    if (on_track(node, at_)) return slide(node);
    if (control.role == WidgetRole::choice && control.enabled) {
      const Rect words = tree_[control.part].box;
      return step_.adjust(
          node, {at_.x >= words.x - 3 * tree_.dot && at_.x < words.x + words.width / 2 ? -1 : 1, 0});
    }
    step_.activate(node);
    if (tells && (control.draggable || !control.enabled || control.role == WidgetRole::still))
      activity_.rest = tooltip_delay;
  }

  // A click acts on release, so that it can still become a drag, or be taken back.
  void release() {
    const WidgetGrip grip = activity_.grip;
    activity_.grip = WidgetGrip::none;
    const bool still_on_it = activity_.hovering;
    if (by_finger()) activity_.hovering = false;
    if (grip == WidgetGrip::carry && !activity_.carried.empty()) drop();
    const int node = tree_.find(activity_.gripped);
    if (grip == WidgetGrip::slide && node >= 0 && node == target()) {
      const WidgetNode& control = tree_[node];
      if (control.enabled && control.steering == WidgetSteering::none) activity_.news.chosen = control.id;
    }
    if (grip != WidgetGrip::press) return;
    if (node >= 0 && still_on_it) click(node);
    if (tree_.front > 0 && node < 0 && tree_.at(at_) < 0 && tree_.at(activity_.grip_at) < 0)
      step_.decline_dialog();
  }

  WidgetStep& step_;
  WidgetActivity& activity_;
  WidgetTree& tree_;
  const Input& input_;
  const Point at_;
};

}  // namespace

void follow_pointer(WidgetStep& step) { PointerInput(step).run(); }

}  // namespace reel::detail
