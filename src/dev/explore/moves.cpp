#include "dev/explore/moves.hpp"

#include <algorithm>

#include "input/frames.hpp"
#include "input/settings.hpp"

namespace reel::detail {

Frames Move::frames(int age) const {
  Frames all{};
  for (int player = 0; player < max_players; ++player) {
    const Hand& hand = hands[player];
    InputFrame& frame = all[player];
    frame.held = hand.held | (age % 6 < 2 ? hand.tapped : 0);
    frame.pointer_x = hand.pointer_x;
    frame.pointer_y = hand.pointer_y;
    frame.status.points = hand.pointer_x != 0 || hand.pointer_y != 0;
    if ((frame.held >> action_click & 1) != 0) put_finger(frame, 0, {hand.pointer_x, hand.pointer_y});
    frame.aim_x = hand.aim_x;
    frame.aim_y = hand.aim_y;
    if (age > 0) continue;
    frame.wheel = hand.wheel;
    frame.typed = static_cast<unsigned char>(hand.typed);
  }
  return all;
}

int length_of(const Moves& moves) {
  int ticks = 0;
  for (const Move& move : moves) ticks += move.ticks;
  return ticks;
}

Moves cut_short(Moves moves, int ticks) {
  for (Move& move : moves) ticks -= move.ticks = std::min(move.ticks, ticks);
  std::erase_if(moves, [](const Move& move) { return move.ticks == 0; });
  return moves;
}

}  // namespace reel::detail
