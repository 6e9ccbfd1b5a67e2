// What menus and widgets do alike: held directions, typing, and small shapes.
#pragma once

#include <reel/run/menu.hpp>

namespace reel::detail {

/// A letter key is often an action too, and the runner may deliver the two this many ticks apart.
inline constexpr int typing_echo = 6;
inline constexpr int blink_ticks = 30;

/// The direction that was pressed on this tick, or is held and repeats.
Point read_direction(const Input& input, MenuActivity& activity);

inline bool edits_text(char32_t typed) { return typed == '\b' || (typed >= ' ' && typed != 0x7F); }
/// Adds a character, or for `\b` removes one. Gives whether the text changed.
bool edit_text(std::string& text, char32_t character, int most_characters);

/// With a dot off each corner.
void draw_rounded(Canvas& canvas, const Box& box, int dot, Color color);
void draw_arrow(Canvas& canvas, Point middle, Point way, int dot, Color color);

}  // namespace reel::detail
