#include <algorithm>
#include <bit>
#include <reel/core/error.hpp>
#include <reel/run/input.hpp>

#include "input/frames.hpp"
#include "input/input_use.hpp"
#include "input/settings.hpp"

namespace reel {
namespace {

using detail::InputFrame;

Vec2 at_most_one_long(Vec2 vector) { return dot(vector, vector) > 1 ? vector.normalized() : vector; }

float share_pressed(const InputFrame& frame, int action) {
  return static_cast<float>(detail::amount_of(frame, action)) / detail::fully_pressed;
}

Vec2 place_of(const InputFrame& frame, int finger) {
  return Vec2{frame.fingers[finger].x, frame.fingers[finger].y} / 4;
}

// The middle of some fingers, and how far they lie from it in all.
struct Hand {
  Hand(const InputFrame& frame, unsigned fingers) {
    for (int finger = 0; finger < max_fingers; ++finger) {
      if (fingers >> finger & 1) middle += place_of(frame, finger);
    }
    middle = middle / static_cast<float>(std::max(std::popcount(fingers), 1));
    for (int finger = 0; finger < max_fingers; ++finger) {
      if (fingers >> finger & 1) spread += distance(middle, place_of(frame, finger));
    }
  }

  Vec2 middle;
  float spread = 0;
};

}  // namespace

float Input::amount(Name action) const {
  const std::uint32_t wanted = bit(action);
  if (wanted == 0) return 0;
  const int index = std::countr_zero(wanted);
  if (index > detail::action_down || (now_.stick_x == 0 && now_.stick_y == 0))
    return share_pressed(now_, index);
  const Vec2 stick = direction();
  const float along = index <= detail::action_right ? stick.x : stick.y;
  return std::max(0.0f, index == detail::action_left || index == detail::action_up ? -along : along);
}

Vec2 Input::direction() const {
  detail::note_use(detail::use_directions);
  if (now_.stick_x != 0 || now_.stick_y != 0) return at_most_one_long(Vec2{now_.stick_x, now_.stick_y} / 127);
  return at_most_one_long(
      {share_pressed(now_, detail::action_right) - share_pressed(now_, detail::action_left),
       share_pressed(now_, detail::action_down) - share_pressed(now_, detail::action_up)});
}

Vec2 Input::aim() const {
  detail::note_use(detail::use_aim);
  return at_most_one_long(Vec2{now_.aim_x, now_.aim_y} / 127);
}

Vec2 Input::aim(Vec2 from) const {
  const Vec2 stick = aim();
  return stick == Vec2{} && now_.status.points ? (exact_pointer() - from).normalized() : stick;
}

char32_t Input::typed() const {
  detail::note_use(detail::use_text);
  return now_.typed;
}

int Input::finger_count() const { return std::popcount(now_.fingers_down); }

Input::Finger Input::finger(int index) const {
  detail::note_use(1U << detail::action_click);
  check(index >= 0 && index < max_fingers, "there is no finger ", index, "; they count from 0 to ",
        max_fingers - 1);
  const bool down = (now_.fingers_down >> index & 1) != 0;
  const bool was_down = (before_.fingers_down >> index & 1) != 0;
  const Vec2 place = place_of(down ? now_ : before_, index);
  return {down, down && !was_down, was_down && !down, place,
          was_down ? place - place_of(before_, index) : Vec2{}};
}

Vec2 Input::drag() const {
  detail::note_use(1U << detail::action_click);
  const unsigned stayed = now_.fingers_down & before_.fingers_down;
  if (stayed != 0) return Hand(now_, stayed).middle - Hand(before_, stayed).middle;
  if ((before_.held >> detail::action_click & 1) == 0 || now_.fingers_down != 0) return {};
  return exact_pointer() - Vec2{before_.pointer_x, before_.pointer_y} -
         Vec2{before_.pointer_part_x, before_.pointer_part_y} / 256;
}

float Input::pinch() const {
  const unsigned stayed = now_.fingers_down & before_.fingers_down;
  const float before = Hand(before_, stayed).spread;
  const float now = Hand(now_, stayed).spread;
  return before > 0 && now > 0 ? now / before : 1;
}

Vec2 Input::pinch_center() const {
  return now_.fingers_down != 0 ? Hand(now_, now_.fingers_down).middle : exact_pointer();
}

std::uint32_t Input::bit(Name action) const {
  const std::uint32_t found = actions_ ? 1U << detail::action_index(action, *actions_) : 0;
  detail::note_use(found);
  return found;
}

Input Input::merged(const std::array<Input, max_players>& players) {
  Input all = players[0];
  std::uint32_t pressed = 0;
  int most_busy = 0;
  for (const Input& one : players) {
    detail::add_presses(all.now_, one.now_);
    all.before_.held |= one.before_.held;
    pressed |= one.now_.held & ~one.before_.held;
    if (all.now_.wheel == 0) all.now_.wheel = one.now_.wheel;
    if (all.now_.typed == 0) all.now_.typed = one.now_.typed;
    all.now_.status.absent = all.now_.status.absent && one.now_.status.absent;
    all.now_.status.fingertip = std::max(all.now_.status.fingertip, one.now_.status.fingertip);
    // There is one pointer: that of whoever is doing the most with theirs.
    const bool clicks = ((one.now_.held | one.before_.held) >> detail::action_click & 1) != 0;
    const int busy = clicks || one.now_.fingers_down != 0 ? 3
                     : one.pointer_moved()                ? 2
                     : one.pointer() != Vec2{}            ? 1
                                                          : 0;
    if (busy <= most_busy) continue;
    most_busy = busy;
    detail::copy_places(all.now_, one.now_);
    detail::copy_places(all.before_, one.before_);
    // It points at what they see.
    all.now_.screen = one.now_.screen;
    all.now_.language = one.now_.language;
  }
  all.before_.held &= ~pressed;
  return all;
}

}  // namespace reel
