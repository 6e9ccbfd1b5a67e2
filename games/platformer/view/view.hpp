// Draws a level and what lies over it.
#pragma once

#include "view/effects.hpp"

namespace foxtrot {

inline constexpr Color ink = rgb(0x181425);
inline constexpr Color gold = rgb(0xfee761);
inline constexpr TextStyle caption{.align = Align::center, .outline = ink};

void draw_level(Canvas& canvas, const Level& level, const Effects& effects);
/// The hero of another attempt at the level, seen through.
void draw_ghost(Canvas& canvas, const Level& level, const Camera& camera);
/// A level with no effects, as it plays itself.
void draw_demo(Canvas& canvas, const Level& level);
/// Lights all that has been drawn so far, if the map has an `ambient` colour.
void light_level(Canvas& canvas, const Level& level);
/// Hearts, coins, the clock, the level's title at the start, and the words of a sign.
void draw_hud(Canvas& canvas, const Level& level);
/// A line that names the player's keys or buttons.
void draw_controls(Canvas& canvas);

}  // namespace foxtrot
