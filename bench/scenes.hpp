// The pictures and scenes that the drawing cases give to both sides.
#pragma once

#include <array>
#include <reel/core/rng.hpp>
#include <string>

#include "render/renderer.hpp"

namespace reel::bench {

inline constexpr Point screen{1280, 720};
inline constexpr Color backdrop = rgb(0x20303c);
inline constexpr int sprite_side = 32;
inline constexpr std::array<Image, 8> sprite_images{"0", "1", "2", "3", "4", "5", "6", "7"};

inline constexpr int tile_side = 16;
/// Rows of 16 tiles: opaque ones, then ones with clear parts and soft edges.
inline constexpr Image tile_sheet = "tiles";
inline constexpr int tiles_in_row = 16;

/// The sprites are discs with a soft rim two pixels wide, whose insides have this opacity.
void install_pictures(float opacity = 1);

struct Sprite {
  Point at;
  float angle = 0;
  int image = 0;
};

/// Sprites that are scattered anew for each frame, some of them over the screen's edges.
class Crowd {
 public:
  Crowd(int count, bool rotated) : sprites(count), rotated_(rotated) {}

  void scatter();
  void record(detail::DrawList& list, Sampling sampling = Sampling::nearest) const;

  std::vector<Sprite> sprites;

 private:
  bool rotated_;
  Rng rng_;
};

struct Tolerance {
  int level = 0;     // By how much a channel may differ.
  double share = 0;  // The share of the pixels that may differ by more.
};

/// Empty if the colours agree.
std::string difference(const detail::Bitmap& ours, const detail::Bitmap& theirs, Tolerance tolerance);

}  // namespace reel::bench
