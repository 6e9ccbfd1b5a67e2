// A stretch of one player's input as plain state: record it, keep it in a save, and play it to a second copy
// of the rules for a ghost or a demo.
#pragma once

#include <reel/assets/handles.hpp>
#include <reel/run/input.hpp>
#include <string>
#include <vector>

namespace reel {

class Tape {
 public:
  /// The first player's part of a script in the format of `--script`, up to its last tick.
  static Tape from_script(const Tick& tick, File script);

  /// Adds one tick. Only changes take room: a few bytes each.
  void record(const Input& input);
  /// The next tick's input, which is good until `update` returns. Past the end nothing is held. An action
  /// that the game no longer has is left out.
  Input play(const Tick& tick);
  void rewind();

  /// In ticks: how long it is, and how much of it has been played.
  int length() const { return length_; }
  int played() const { return played_; }
  bool finished() const { return played_ >= length_; }

  template <class F>
  void fields(F&& field) {
    field("actions", actions_);
    field("changes", changes_);
    field("length", length_);
    field("last", last_);
    field("last_change", last_change_);
    field("played", played_);
    field("now", now_);
    field("now_since", now_since_);
    field("read", read_);
  }
  bool valid() const;

 private:
  void add(const detail::InputFrame& frame);

  std::vector<Name> actions_;
  std::string changes_;  // For each: the ticks since the one before, and the frame as a replay has it.
  int length_ = 0;
  std::string last_;  // The last frame that was recorded.
  int last_change_ = 0;
  int played_ = 0;
  std::string now_;  // The last frame that was played.
  int now_since_ = 0;
  int read_ = 0;  // Bytes of `changes_`.
};

}  // namespace reel
