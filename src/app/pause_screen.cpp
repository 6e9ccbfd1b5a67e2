#include "app/pause_screen.hpp"

#include <reel/draw/text.hpp>

#include "core/words.hpp"
#include "input/fingertip.hpp"

namespace reel::detail {
namespace {

class PauseScreen final : public Overlay {
 public:
  // Not a direction, which may still be held from before. The touch controls stay as they were.
  bool update(App&, const Input& input) override {
    const InputUse unnoted;
    const Current<InputUse> noting(unnoted);
    const bool steers =
        input.pressed("left") || input.pressed("right") || input.pressed("up") || input.pressed("down");
    return steers || !input.any_pressed();
  }

  // Only a band, so that whoever is editing the game's art still sees it.
  void draw(Canvas& canvas, const App& app) const override {
    const InputDevice device = app.devices.holding().device;
    const Point screen = canvas.size();
    const int scale = fitting_scale_of(screen, current_fingertip());
    canvas.rectangle(Box{0, screen.y / 2 - 15 * scale, screen.x, 30 * scale}, colors::black.faded(0.8f));
    canvas.text(
        device == InputDevice::touch ? own_words("Paused\nTap to go on")
        : device == InputDevice::pad ? own_words("Paused\nPress a button to go on")
                                     : own_words("Paused\nClick or press Enter to go on"),
        Vec2(screen) / 2,
        {.size = static_cast<float>(8 * scale), .align = Align::center, .vertical = VerticalAlign::middle});
  }
};

}  // namespace

std::unique_ptr<Overlay> make_pause_screen() { return std::make_unique<PauseScreen>(); }

}  // namespace reel::detail
