#include <reel/run/tape.hpp>
#include <reel/run/tick.hpp>

#include "input/frames.hpp"
#include "input/script.hpp"

namespace reel {
namespace {

using detail::InputFrame;

std::string packed_frame(const InputFrame& frame) {
  detail::Writer out;
  write_frame(out, frame, {});
  return std::move(out.bytes);
}

InputFrame unpacked_frame(std::string_view bytes) {
  detail::Reader in(bytes);
  const InputFrame frame = read_frame(in, {});
  return in.ok() ? frame : InputFrame{};
}

// From the numbers that the actions had when it was recorded to those that they have now.
InputFrame renumbered(const InputFrame& recorded, const std::vector<Name>& then,
                      const std::vector<Action>& now) {
  InputFrame frame = recorded;
  frame.held = 0;
  frame.pulls = {};
  for (int old = 0; old < std::ssize(then); ++old) {
    const int amount = amount_of(recorded, old);
    for (int action = 0; amount > 0 && action < std::ssize(now); ++action) {
      if (now[action].name == then[old]) press(frame, action, amount, (recorded.held >> old & 1) != 0);
    }
  }
  return frame;
}

}  // namespace

Tape Tape::from_script(const Tick& tick, File script) {
  const std::vector<Action>& actions = *tick.input.actions_;
  const detail::InputTrack track = detail::read_script(script.contents(), script.text(), actions);
  Tape tape;
  for (const Action& action : actions) tape.actions_.push_back(action.name);
  for (const detail::InputTrack::Change& change : track.changes) {
    tape.length_ = change.tick;
    tape.add(change.frames[0]);
  }
  return tape;
}

void Tape::add(const InputFrame& frame) {
  const InputFrame last = unpacked_frame(last_);
  if (frame == last) return;
  detail::Writer out{std::move(changes_)};
  out.natural(length_ - last_change_);
  write_frame(out, frame, last);
  changes_ = std::move(out.bytes);
  last_ = packed_frame(frame);
  last_change_ = length_;
}

void Tape::record(const Input& input) {
  if (actions_.empty() && input.actions_) {
    for (const Action& action : *input.actions_) actions_.push_back(action.name);
  }
  InputFrame frame = input.now_;
  frame.language = 0;  // The same play makes the same tape in any language.
  add(frame);
  ++length_;
}

Input Tape::play(const Tick& tick) {
  const std::vector<Action>& actions = *tick.input.actions_;
  const InputFrame before = unpacked_frame(now_);
  InputFrame frame = finished() ? InputFrame{} : before;
  detail::Reader in(std::string_view(changes_).substr(read_));
  if (!finished() && in.natural() == static_cast<std::uint64_t>(played_ - now_since_)) {
    if (const InputFrame next = read_frame(in, before); in.ok()) {
      frame = next;
      now_since_ = played_;
      read_ = static_cast<int>(changes_.size() - in.rest().size());
    }
  }
  if (frame != before) now_ = packed_frame(frame);
  played_ += finished() ? 0 : 1;
  if (frame.screen.width == 0) frame.screen = tick.input.now_.screen;
  return {actions, renumbered(frame, actions_, actions), renumbered(before, actions_, actions)};
}

void Tape::rewind() {
  played_ = now_since_ = read_ = 0;
  now_.clear();
}

bool Tape::valid() const {
  return actions_.size() <= 32 && last_change_ >= 0 && last_change_ <= length_ && length_ < 1 << 30 &&
         now_since_ >= 0 && now_since_ <= played_ && played_ <= length_ && read_ >= 0 &&
         read_ <= std::ssize(changes_);
}

}  // namespace reel
