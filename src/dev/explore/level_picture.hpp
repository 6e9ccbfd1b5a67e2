// A picture of a whole level, and where a player's place lies in it.
#pragma once

#include "assets/bitmap.hpp"
#include "dev/explore/visits.hpp"

namespace reel::detail {

struct LevelPicture {
  struct Missed {
    std::string name;
    Box box;  // In the picture.
  };

  Vec2 to_picture(Vec2 place) const { return place * scale + offset; }

  std::string title;
  Bitmap picture;
  float scale = 1;
  Vec2 offset;
  /// The map's objects that no visit came near.
  std::vector<Missed> missed;
};

/// Nothing if the game fails to draw it.
std::optional<LevelPicture> picture_level(Subject& subject, const LevelVisits& visits);

}  // namespace reel::detail
