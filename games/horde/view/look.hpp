// The colours, lettering and frames that all screens share.
#pragma once

#include <array>
#include <reel/draw/canvas.hpp>
#include <reel/run/input.hpp>
#include <reel/ui/widget_parts.hpp>

namespace horde {

using namespace reel;

inline constexpr Point screen_size{480, 270};

inline constexpr Color ink = rgb(0x181425);
inline constexpr Color night = rgb(0x2c2a4e);
inline constexpr Color slate = rgb(0x767e9e);
inline constexpr Color pale = rgb(0xb2bcd2);
inline constexpr Color cream = rgb(0xfff0b4);
inline constexpr Color gold = rgb(0xffcc42);
inline constexpr Color flame = rgb(0xf2822c);
inline constexpr Color blood = rgb(0xd63a48);
inline constexpr Color sky = rgb(0x8cd6f2);
inline constexpr Color lime = rgb(0xaadc62);
inline constexpr std::array<Color, max_players> player_colors{blood, rgb(0x3c8ae0), rgb(0x5cb450),
                                                              rgb(0x9450b8)};

/// The buttons that choose also fire and dash, so what opens in a fight ignores them for this long.
inline constexpr int deaf_ticks = 24;

/// From the back to the front. What is above `light_layer` shines by itself.
enum Layer : std::uint8_t { ground_layer, actor_layer, light_layer, glow_layer, hud_layer };

/// An upright screen is narrow in the hand, so everything on it is drawn twice as large.
constexpr int zoom_for(Point screen) { return screen.y * 4 > screen.x * 5 ? 2 : 1; }

inline WidgetIcon icon_at(int index) { return {"icons.png", index, {16, 16}}; }

inline TextStyle lettering(Color color, Align align = Align::left, float size = 0) {
  return {.size = size, .color = color, .align = align, .outline = ink};
}

inline WidgetTheme theme_for(Point screen) {
  return {.scale = zoom_for(screen),
          .panel = {.image = "panel.png", .corner = 8},
          .button = {.fill = night, .rim = rgb(0x474a70)},
          .focused = {.fill = rgb(0x7a2442), .rim = flame},
          .pressed = {.fill = rgb(0x4c2a32), .rim = rgb(0x8a4e3a)},
          .tooltip = {.fill = ink, .rim = gold},
          .text = pale,
          .focused_text = cream,
          .accent = gold,
          .padding = 9,
          .move_sound = "sounds/menu_move.wav",
          .accept_sound = "sounds/menu_select.wav",
          .back_sound = "sounds/menu_back.wav"};
}

/// Enlarges what follows by `zoom_for`, and gives the safe area in those larger pixels.
inline Box begin_overlay(Canvas& canvas) {
  const auto zoom = static_cast<float>(zoom_for(canvas.size()));
  const Box safe = canvas.safe_area();
  canvas.set_view({.center = Vec2(canvas.size()) / (2 * zoom), .zoom = zoom});
  canvas.set_layer(hud_layer);
  return {Vec2((safe.position() / zoom).round()), Vec2((safe.size() / zoom).floor())};
}

/// Shows a place in the middle of the safe area, which touch controls can move far from the screen's.
inline View safe_view(const Canvas& canvas, Vec2 place, float zoom) {
  const Vec2 shift = Vec2(canvas.size()) / 2 - Box(canvas.safe_area()).center();
  return {.center = place + Vec2((shift / zoom).round()), .zoom = zoom};
}

/// A number that seems random but is always the same for one cell.
constexpr int scatter(Point cell) {
  const unsigned mixed =
      (static_cast<unsigned>(cell.x) * 7349U + static_cast<unsigned>(cell.y) * 91573U) ^ 61U;
  return static_cast<int>((mixed * (mixed * 15731U + 789221U)) >> 12 & 0xffffU);
}

}  // namespace horde
