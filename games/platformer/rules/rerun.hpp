// An attempt at a level, recorded so that it can be run again: as the ghost of the best time, or as the
// title's demo.
#pragma once

#include <reel/run/tape.hpp>

#include "rules/level.hpp"

namespace foxtrot {

PlatformerControls controls(const Input& input);

struct Attempt {
  Tape tape;
  /// The places on the tape that only closed the pause menu.
  std::vector<int> resumes;

  void step(Level& level, const Input& input);
  void resume(Level& level, const Input& input);
  void merge_save(const Attempt& other) {
    if (other.tape.length() < tape.length()) *this = other;
  }
};

struct Rerun {
  Level level;
  Attempt attempt;

  void step(const Tick& tick);
};

/// Where a level's fastest attempt is saved.
Name ghost_slot(Name level_file);

}  // namespace foxtrot
