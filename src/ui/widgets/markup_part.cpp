// Styled text on widgets, which calls for the markup and font readers.
#include <reel/draw/canvas.hpp>

#include "ui/widgets/tree.hpp"

namespace reel {

void WidgetLayout::use_styled_text() {
  tree_.markup = {styled_text_size, without_markup,
                  [](Canvas& canvas, std::string_view markup, Point at, const TextStyle& style) {
                    canvas.styled_text(markup, at, style);
                  }};
}

}  // namespace reel
