// A run as a film with its sound, by way of ffmpeg.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "core/log.hpp"
#include "core/part.hpp"
#include "dev/explore/command.hpp"
#include "os/child.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/places.hpp"
#include "session/screenshot.hpp"
#include "session/soundscape.hpp"

namespace reel::detail {
namespace {

constexpr int film_rate = 48'000;
constexpr int least_film_height = 720;

// Writes the sound as raw floats, and gives the largest that the game's screen gets.
Point record_sound(Driver& run, Outbox& effects, const std::string& path) {
  const MixerFactory full = linked<SpeakersPart>().make;
  const MixerFactory make = full ? full : linked<SoundPart>().make;
  const std::unique_ptr<Mixer> mixer = make ? make(film_rate) : nullptr;
  const Settings& settings = run.world().program().default_settings;
  if (mixer) mixer->set_volumes(settings.music_volume, settings.effect_volume);
  std::ofstream file(to_path(path), std::ios::binary);
  std::vector<float> samples(2 * film_rate / ticks_per_second);
  Soundscape soundscape;
  Point largest{1, 1};
  for (; !run.finished() && !effects.quit; effects.sounds.clear()) {
    run.advance({}, effects);
    const World& world = run.world();
    largest = {std::max<int>(largest.x, world.screen().width),
               std::max<int>(largest.y, world.screen().height)};
    if (mixer) {
      if (const auto describe = linked<SpeakersPart>().describe) {
        describe(world, 0, soundscape);
        mixer->declare(soundscape, false);
      } else {
        mixer->set_music(world.music());
      }
      for (const Outbox::Play& play : effects.sounds) mixer->play(play.sound, play.options, play.place);
      mixer->mix(samples.data(), film_rate / ticks_per_second);
    }
    file.write(reinterpret_cast<const char*>(samples.data()),
               static_cast<std::streamsize>(samples.size() * sizeof(float)));
  }
  if (!file.flush()) fail(path, ": cannot write it");
  return largest;
}

void enlarge_into(Bitmap& film, const Bitmap& frame, Rect place) {
  std::fill(film.pixels.begin(), film.pixels.end(), Pixel{});
  for (int y = std::max(place.y, 0); y < std::min(place.bottom(), film.height); ++y) {
    const Pixel* row =
        &frame.pixels[static_cast<std::size_t>((y - place.y) * frame.height / place.height) * frame.width];
    for (int x = std::max(place.x, 0); x < std::min(place.right(), film.width); ++x)
      film.pixels[static_cast<std::size_t>(y) * film.width + x] =
          row[(x - place.x) * frame.width / place.width];
  }
}

struct ScratchFile {
  std::string path;
  ~ScratchFile() {
    std::error_code ignored;
    std::filesystem::remove(to_path(path), ignored);
  }
};

}  // namespace

int run_video(Launch& launch) {
  const std::string& name = launch.flags.video;
  if (find_on_path("ffmpeg").empty())
    fail("--video needs ffmpeg on PATH. On Debian: sudo apt install ffmpeg");
  const ScratchFile sound{unused_path(name + "-sound", ".raw")};
  Outbox effects;
  const std::unique_ptr<Driver> heard = launch.local_match(effects);
  if (heard->finished()) fail("--video: the run has no ticks");
  const Point screen = record_sound(*heard, effects, sound.path);
  if (heard->trouble()) return launch.finish(*heard, make_cpu_renderer().get());

  // Whole pixels, and an even size, as the usual codecs need.
  const int scale = (least_film_height + std::min(screen.x, screen.y) - 1) / std::min(screen.x, screen.y);
  Bitmap film = Bitmap::blank({(screen.x * scale + 1) / 2 * 2, (screen.y * scale + 1) / 2 * 2});
  // With `file:`, no name is taken for an option or a protocol.
  Child ffmpeg({"ffmpeg",
                "-v",
                "error",
                "-y",
                "-f",
                "rawvideo",
                "-pixel_format",
                "rgb0",
                "-video_size",
                concat(film.width, "x", film.height),
                "-framerate",
                concat(ticks_per_second),
                "-i",
                "pipe:0",
                "-f",
                "f32le",
                "-ar",
                concat(film_rate),
                "-ac",
                "2",
                "-i",
                "file:" + sound.path,
                "-pix_fmt",
                "yuv420p",
                "file:" + name},
               Child::Input::piped);
  const std::unique_ptr<Renderer> renderer = make_cpu_renderer();
  DrawList list;
  const std::unique_ptr<Driver> seen = launch.local_match(effects);
  for (bool is_read = true; is_read && seen->world().tick() < heard->world().tick(); effects.clear()) {
    const LogCapture silence;
    seen->advance({}, effects);
    const ScreenFit fit =
        fit_recorded_screen(launch.program.config, {{film.width, film.height}}, seen->world().screen());
    record_frame(seen->world(), list, 1, fit);
    renderer->render(list);
    enlarge_into(film, renderer->pixels(), fit.picture);
    is_read =
        ffmpeg.write({reinterpret_cast<const char*>(film.pixels.data()), film.pixels.size() * sizeof(Pixel)});
  }
  if (ffmpeg.finish() != 0) fail(name, ": ffmpeg could not make it; its messages are above");
  return launch.finish(*seen, renderer.get());
}

}  // namespace reel::detail
