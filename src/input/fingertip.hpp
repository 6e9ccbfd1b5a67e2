// How large a thing must be to take a tap, as `Current<Fingertip>`, while a game or an overlay runs or draws.
#pragma once

#include <algorithm>

#include "core/current.hpp"
#include "input/input_track.hpp"

namespace reel::detail {

/// It comes from the recorded input of the last tick that ran, so a tap is judged by the picture that it was
/// aimed at. With several players it is the largest, as they all see one picture.
struct Fingertip {
  /// In the game's pixels; 0 when nobody plays by touch.
  int size = 0;
};

inline Fingertip largest_fingertip(const Frames& frames) {
  Fingertip largest;
  for (const InputFrame& frame : frames) largest.size = std::max<int>(largest.size, frame.status.fingertip);
  return largest;
}

inline int current_fingertip() {
  const Fingertip* finger = Current<Fingertip>::get();
  return finger ? finger->size : 0;
}

/// How large Reel's own lettering is: 1 at 320x180, and a screen a little short of the next multiple has room
/// for that too. An upright phone is narrow but tall, so there the letters grow with the finger.
inline int fitting_scale_of(Point screen, int fingertip) {
  const int across = std::max((screen.x + 80) / 320, std::min(screen.x / 240, fingertip / 20));
  return std::max(1, std::min(across, (screen.y + 45) / 180));
}

}  // namespace reel::detail
