// An options screen of the game's own, and a key that mutes. Neither can change what a replay does.
//   Space   Hop
//   Esc     Open the options
//   M       Mute
#include <reel/reel.hpp>
using namespace reel;

struct OwnOptions {
  Menu menu{.title = "Options", .style = {.backdrop = colors::black.faded(0.7f)}};
  bool listening = false;
  std::string remark;

  bool update(SettingsTick& tick) {
    PlayerSettings& settings = tick.settings;
    if (listening && tick.pressed != Key::none) {
      remark = tick.rebind("hop", tick.input.device() == InputDevice::pad ? KeySet::pad : KeySet::keyboard,
                           tick.pressed)
                   .remark;
      listening = false;
      return true;
    }
    menu.items = {MenuItem::slider("Volume", round_int(settings.effect_volume * 10), 0, 10),
                  MenuItem::toggle("Fullscreen", settings.fullscreen),
                  MenuItem::button("Hop", listening ? "Press it" : key_label("hop")), "Back"};
    menu.step(tick.input, tick.screen);
    if (menu.changed("Volume")) {
      settings.effect_volume = static_cast<float>(menu["Volume"].value) / 10;
      tick.sound = "sounds/note.wav";
    }
    if (menu.changed("Fullscreen")) settings.fullscreen = menu["Fullscreen"].on();
    if (menu.chosen("Hop")) listening = true;
    return !menu.cancelled() && !menu.chosen("Back");
  }

  void draw(Canvas& canvas) const {
    canvas.draw(menu);
    canvas.text(remark, {160, 165}, {.align = Align::center});
  }
};

struct Hopper {
  Countdown hop;

  void update(Tick& tick) {
    hop.step();
    if (tick.input.pressed("hop")) {
      hop.start(200ms);
      tick.play("sounds/note.wav");
    }
    if (tick.input.pressed("back")) tick.open_options(OwnOptions{});
    if (tick.input.pressed("mute")) {
      tick.change_settings(
          [](PlayerSettings& settings) { settings.effect_volume = settings.effect_volume > 0 ? 0 : 1; });
    }
  }

  void draw(Canvas& canvas) const {
    canvas.draw(Image("bunny.png"), {147, hop.running() ? 70 : 90});
    canvas.text(concat(key_label("hop"), ": hop   ", key_label("back"), ": options   ", key_label("mute"),
                       player_settings().effect_volume > 0 ? ": mute" : ": sound on"),
                {4, 4});
  }
};

int main(int argc, char** argv) {
  return run<Hopper>(argc, argv,
                     {.title = "Options",
                      .size = {320, 180},
                      .actions = {{"hop", {Key::space}}, {"mute", {Key::m}}},
                      .background = rgb(0x3e8948)});
}
