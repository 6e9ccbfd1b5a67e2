// A framed box behind a menu, a speech or a score. `Canvas::panel` draws it.
#pragma once

#include <reel/assets/handles.hpp>
#include <reel/core/color.hpp>

namespace reel {

struct PanelStyle {
  /// A nine-patch: its corners keep their size and the rest stretches. With none, the colours are used.
  Image image;
  /// The size of the image's corners. 0 takes its nine-patch slice from Aseprite, or else a third of it.
  int corner = 0;
  Color fill = rgb(0x262b44);
  /// A rim inside the outline, lit from the top left.
  Color rim = rgb(0x5a6988);
  Color outline = rgb(0x181425);
};

}  // namespace reel
