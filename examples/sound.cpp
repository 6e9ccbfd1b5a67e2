// Sound: effects leave through the tick, and the music that plays is part of the state.
//   Left, Right, Click   Strike a bar
//   Enter, Space         Change the music
#include <reel/reel.hpp>
using namespace reel;

constexpr Sound note = "sounds/note.wav";
constexpr Music day_music = "music/day.ogg";
constexpr Music night_music = "music/night.ogg";

constexpr std::array<float, 8> scale{0, 2, 4, 7, 9, 12, 14, 16};  // Semitones above the file's own pitch.
constexpr int bar_count = scale.size();

Box bar(int index) {
  const float height = 90 - 2.5f * scale[index];
  return {36 + 32 * index, 90 - height / 2, 24, height};
}

struct Xylophone {
  int chosen = 0;
  float glow = 0;
  bool night = false;

  void strike(Tick& tick, int index) {
    chosen = wrap(index, bar_count);
    glow = 1;
    tick.play(note, {.pitch = power(2, scale[chosen] / 12), .pan = bar(chosen).center().x / 160 - 1});
  }

  void update(Tick& tick) {
    glow = approach(glow, 0, 0.05f);
    if (tick.input.pressed("left")) strike(tick, chosen - 1);
    if (tick.input.pressed("right")) strike(tick, chosen + 1);
    if (tick.input.pressed("accept")) night = !night;
    for (int index = 0; index < bar_count; ++index) {
      if (tick.input.pressed("click") && bar(index).contains(tick.input.pointer())) strike(tick, index);
    }
  }

  // A change cross-fades.
  Music music() const { return night ? night_music : day_music; }

  void draw(Canvas& canvas) const {
    canvas.fill(night ? rgb(0x1a1c2c) : rgb(0x3b5dc9));
    for (int index = 0; index < bar_count; ++index) {
      const Color wood = index == chosen ? rgb(0xffcd75) : rgb(0xef7d57);
      canvas.rectangle(bar(index), index == chosen ? mix(wood, colors::white, glow) : wood);
    }
    canvas.text("Left, right or click: play a note\nSpace: change the music", {160, 148},
                {.align = Align::center});
  }
};

int main(int argc, char** argv) { return run<Xylophone>(argc, argv, {.title = "Sound", .size = {320, 180}}); }
