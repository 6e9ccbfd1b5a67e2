// Text: sizes, alignment, outline, shadow, wrapping and measuring.
//   Left, Right   Change the width
#include <algorithm>
#include <reel/reel.hpp>
using namespace reel;

constexpr Color ink = rgb(0x181425);
constexpr std::string_view story =
    "The quick brown fox jumps over the lazy dog, then sits in a café in Zürich with a piña colada.";

struct Page {
  float width = 150;

  void update(Tick& tick) { width = std::clamp(width + tick.input.direction().x, 100.0f, 280.0f); }

  void draw(Canvas& canvas) const {
    canvas.text("Reel writes", {160, 4},
                {.size = 24, .color = colors::yellow, .align = Align::center, .outline = ink, .shadow = ink});
    canvas.text("← left", {8, 44});
    canvas.text("♥ ★ ✓", {160, 44}, {.color = colors::orange, .align = Align::center});
    canvas.text("right →", {312, 44}, {.align = Align::right});

    const TextStyle speech{.align = Align::center, .vertical = VerticalAlign::middle, .wrap = width};
    canvas.panel(Box::around({160, 94}, text_size(story, speech)).grown(7));
    canvas.text(story, {160, 94}, speech);

    canvas.text(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789\n"
        "abcdefghijklmnopqrstuvwxyz !?.,:;'\"#$%&@()[]{}<>+-*/=\n"
        "ÀÉÎÕÜÅÇÑØÆ àéîõüåçñøæß ¿¡«»£€¥©°±½",
        {160, 176}, {.align = Align::center, .vertical = VerticalAlign::bottom, .shadow = ink});
  }
};

int main(int argc, char** argv) {
  return run<Page>(argc, argv, {.title = "Text", .size = {320, 180}, .background = rgb(0x3a4466)});
}
