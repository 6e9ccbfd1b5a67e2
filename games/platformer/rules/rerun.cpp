#include "rules/rerun.hpp"

#include <algorithm>

namespace foxtrot {

PlatformerControls controls(const Input& input) {
  // Keys run at full speed even with up or down held, and a stick tilted a little down does not drop.
  const Vec2 direction = input.direction();
  return {.run = direction.x * 1.5f, .jump = input.held("jump"), .drop = direction.y > 0.7f};
}

void Attempt::step(Level& level, const Input& input) {
  const bool playing = level.outcome == Outcome::playing;
  if (playing) tape.record(input);
  level.step(playing ? controls(input) : PlatformerControls{});
}

// The key that chose Resume is the jump key too.
void Attempt::resume(Level& level, const Input& input) {
  resumes.push_back(tape.length());
  tape.record(input);
  level.hero.mover.jump_held = input.held("jump");
}

void Rerun::step(const Tick& tick) {
  Tape& tape = attempt.tape;
  while (!tape.finished() &&
         std::binary_search(attempt.resumes.begin(), attempt.resumes.end(), tape.played()))
    level.hero.mover.jump_held = tape.play(tick).held("jump");
  level.step(controls(tape.play(tick)));
}

Name ghost_slot(Name level_file) { return concat("ghost-", level_file.hash()); }

}  // namespace foxtrot
