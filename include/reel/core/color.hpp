// Colours.
#pragma once

#include <cstdint>
#include <reel/core/geometry.hpp>

namespace reel {

/// Eight bits a channel, not premultiplied.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  friend constexpr bool operator==(Color, Color) = default;
  /// The same colour at `alpha`, from 0 to 1, of its opacity.
  constexpr Color faded(float alpha) const {
    const float share = alpha > 0 ? (alpha < 1 ? alpha : 1) : 0;
    return {r, g, b, static_cast<std::uint8_t>(round_int(static_cast<float>(a) * share))};
  }
};

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

constexpr Color mix(Color from, Color to, float amount) {
  const float share = amount > 0 ? (amount < 1 ? amount : 1) : 0;
  const auto channel = [share](float a, float b) {
    return static_cast<std::uint8_t>(round_int(mix(a, b, share)));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

namespace colors {
inline constexpr Color clear{0, 0, 0, 0};
inline constexpr Color black = rgb(0x000000);
inline constexpr Color white = rgb(0xffffff);
inline constexpr Color gray = rgb(0x8b93a6);
inline constexpr Color red = rgb(0xe0403a);
inline constexpr Color orange = rgb(0xf28c28);
inline constexpr Color yellow = rgb(0xffd84a);
inline constexpr Color green = rgb(0x54b84c);
inline constexpr Color blue = rgb(0x3c7fe0);
inline constexpr Color purple = rgb(0x8a4fc4);
}  // namespace colors

}  // namespace reel
