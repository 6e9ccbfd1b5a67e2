// Assets are named by their path inside the game's assets folder: `constexpr Image coin = "coin.png";`.
// A handle is a plain value that may be state. A misspelt one is reported at first use.
#pragma once

#include <reel/core/name.hpp>
#include <string_view>

namespace reel {

namespace detail {
struct Handle : Name {
  using Name::Name;
  constexpr Handle() = default;
  constexpr explicit Handle(Name path) : Name(path) {}
};
}  // namespace detail

/// A PNG, JPEG, Aseprite file or sheet JSON.
struct Image : detail::Handle {
  using Handle::Handle;
};

/// A short WAV or Ogg effect.
struct Sound : detail::Handle {
  using Handle::Handle;
};

/// A WAV or Ogg track, decoded as it plays. The empty handle is silence.
struct Music : detail::Handle {
  using Handle::Handle;
};

/// A TrueType or bitmap font. The empty handle is the built-in pixel font.
struct Font : detail::Handle {
  using Handle::Handle;
};

/// A Tiled map or an LDtk project.
struct Map : detail::Handle {
  using Handle::Handle;
};

/// Any other file.
struct File : detail::Handle {
  using Handle::Handle;

  /// The file's exact contents; `text_lines` splits them.
  std::string_view contents() const;
};

}  // namespace reel
