// How text looks, and how much room it takes. `Canvas::text` draws it.
#pragma once

#include <array>
#include <cstdint>
#include <reel/assets/handles.hpp>
#include <reel/core/color.hpp>
#include <reel/core/markup.hpp>
#include <string>
#include <string_view>

namespace reel {

namespace detail {
/// Naming this links the font readers.
void link_fonts();
}  // namespace detail

/// A font and up to three fallbacks: `serif` or `{serif, chinese}`. Each character comes from the first that
/// has it, and then from the built-in font, which `Font{}` puts earlier.
class Fonts {
 public:
  constexpr Fonts() = default;
  constexpr Fonts(Font first, Font second = {}, Font third = {}, Font fourth = {})
      : list_{first, second, third, fourth}, readers_(detail::link_fonts) {}
  template <std::size_t Size>
  constexpr Fonts(const char (&path)[Size]) : Fonts(Font(path)) {}

  constexpr const std::array<Font, 4>& list() const { return list_; }

  template <class F>
  void fields(F&& field) {
    field("list", list_);
  }

 private:
  std::array<Font, 4> list_{};
  [[maybe_unused]] void (*readers_)() = nullptr;  // So a browser game that names no font carries none.
};

enum class Align : std::uint8_t { left, center, right };
enum class VerticalAlign : std::uint8_t { top, middle, bottom };

struct TextStyle {
  /// The built-in pixel font by default.
  Fonts font;
  /// In pixels, up to 512. 0 is the font's own: 8 for the built-in one, whose lines are then 11 apart, and 16
  /// for TrueType. Pixel fonts take the nearest whole multiple of their own size.
  float size = 0;
  Color color = colors::white;
  /// Whether the position is the left end, the middle or the right end of each line.
  Align align = Align::left;
  VerticalAlign vertical = VerticalAlign::top;
  /// Lines break to fit this width; at 0 they break only at `\n`.
  float wrap = 0;
  /// Pixels added between lines.
  float line_gap = 0;
  /// It fades with `color`, and so does the shadow.
  Color outline = colors::clear;
  /// Falls down and to the right.
  Color shadow = colors::clear;
  /// The share of its characters that shows, from 0 to 1, for speech. Each has its place in the whole text.
  float reveal = 1;
};

/// The width of the widest line and the height of all lines of UTF-8 text, without outline and shadow.
/// The same on every platform, so `update` may ask.
Vec2 text_size(std::string_view text, const TextStyle& style = {});
/// The same for what `Canvas::styled_text` draws.
Vec2 styled_text_size(std::string_view markup, const TextStyle& style = {});
/// The characters that `Canvas::styled_text` shows and `reveal` counts, with U+FFFC for each icon.
std::string without_markup(std::string_view markup);

/// Whether its first letter is of a script that is written from the right, such as Arabic or Hebrew.
/// Tags and escaped text do not count.
bool reads_right_to_left(std::string_view text);

}  // namespace reel
