#include "audio/mixer.hpp"

#include <algorithm>
#include <map>
#include <reel/core/math.hpp>
#include <vector>
#ifndef __EMSCRIPTEN__
#include <mutex>
#endif

#include "assets/registry.hpp"
#include "audio/voice.hpp"

namespace reel::detail {
namespace {

#ifdef __EMSCRIPTEN__
struct Mutex {};  // A browser mixes on the game's thread.
struct Lock {
  explicit Lock(Mutex&) {}
};
#else
using Mutex = std::mutex;
using Lock = std::lock_guard<std::mutex>;
#endif

using Voices = std::vector<std::unique_ptr<Voice>>;

constexpr float quick_fade_seconds = 0.01f;

// A NaN gives `otherwise`.
float within(float value, float low, float high, float otherwise) {
  if (value >= low) return std::min(value, high);
  return value < low ? low : otherwise;
}

/// Turns the whole mix down as far as its peaks need, and slowly up again, where clipping would crackle.
class Limiter {
 public:
  explicit Limiter(int rate) : release_(1 - 1 / (release_seconds * static_cast<float>(rate))) {}

  StereoFrame apply(StereoFrame frame) {
    peak_ = std::max({absolute(frame.left), absolute(frame.right), peak_ * release_, knee});
    const float over = peak_ - knee;
    const float gain = (knee + room * over / (over + room)) / peak_;
    return {frame.left * gain, frame.right * gain};
  }

 private:
  static constexpr float knee = 0.8f;  // Anything quieter passes untouched.
  static constexpr float room = 0.19f;
  static constexpr float release_seconds = 0.25f;

  float release_;
  float peak_ = knee;
};

class VoiceMixer final : public Mixer {
 public:
  explicit VoiceMixer(int rate) : rate_(rate), limiter_(rate) {
    music_volume_.step = effects_volume_.step = step_for(quick_fade_seconds);
  }

  void play(Sound sound, const SoundOptions& options) override {
    if (sound.empty()) return;
    const float volume = within(options.volume, 0, 16, 0);
    const float pan = within(options.pan, -1, 1, 0);
    const Voice::Settings settings{
        .device_rate = rate_,
        .pitch = within(options.pitch, 1.0f / 16, 16, 1),
        .gain = {volume * std::min(1.0f, 1 - pan), volume * std::min(1.0f, 1 + pan)}};
    auto voice = std::make_unique<Voice>(sound.text(), effect_bytes(sound), settings);
    if (volume == 0) return;
    voice->fade.step = step_for(quick_fade_seconds);

    const Lock lock(mutex_);
    drop_finished(effects_);
    effects_.push_back(std::move(voice));
    // The list is oldest first, so all but its last `max_voices` are on their way out.
    if (effects_.size() > max_voices) effects_[effects_.size() - max_voices - 1]->fade.target = 0;
    if (effects_.size() > 2 * max_voices) effects_.erase(effects_.begin() + max_voices - 1);
  }

  void set_music(Music music) override {
    if (music == music_ && !reloaded_) return;
    music_ = music;
    reloaded_ = false;

    // Only this thread changes the list, and a voice's bytes never change, so looking needs no lock.
    Voice* wanted = nullptr;
    std::unique_ptr<Voice> fresh;
    if (!music.empty()) {
      const std::string& file = find_file(music);
      for (const auto& track : tracks_) {
        if (*track->bytes() == file) wanted = track.get();
      }
      fresh = std::make_unique<Voice>(music.text(),
                                      wanted ? wanted->bytes() : std::make_shared<std::string>(file),
                                      Voice::Settings{.device_rate = rate_, .loop = true});
    }

    const Lock lock(mutex_);
    if (wanted && wanted->finished()) wanted = nullptr;
    for (const auto& track : tracks_) track->fade.target = track.get() == wanted ? 1 : 0;
    drop_finished(tracks_);
    if (fresh && !wanted) {
      // Out of silence there is nothing to fade from, and the first beat should be heard.
      fresh->fade = {.level = tracks_.empty() ? 1.0f : 0.0f, .step = step_for(cross_fade_seconds)};
      tracks_.push_back(std::move(fresh));
    }
  }

  void set_volumes(float music, float effects) override {
    const Lock lock(mutex_);
    music_volume_.target = within(music, 0, 1, 0);
    effects_volume_.target = within(effects, 0, 1, 0);
    if (!started_) {
      music_volume_.level = music_volume_.target;
      effects_volume_.level = effects_volume_.target;
    }
  }

  void reload() override {
    effect_bytes_.clear();
    reloaded_ = true;
  }

  void mix(float* interleaved_stereo, int frames) override {
    constexpr int block_size = 256;
    const Lock lock(mutex_);
    started_ = true;
    for (; frames > 0; frames -= block_size) {
      const int count = std::min(frames, block_size);
      StereoFrame music[block_size];
      StereoFrame effects[block_size];
      for (const auto& track : tracks_) track->add_to(music, count);
      for (const auto& effect : effects_) effect->add_to(effects, count);
      for (int i = 0; i < count; ++i) {
        const float music_gain = music_volume_.advance();
        const float effects_gain = effects_volume_.advance();
        const StereoFrame out =
            limiter_.apply({music[i].left * music_gain + effects[i].left * effects_gain,
                            music[i].right * music_gain + effects[i].right * effects_gain});
        *interleaved_stereo++ = out.left;
        *interleaved_stereo++ = out.right;
      }
    }
  }

 private:
  float step_for(float seconds) const { return 1 / (seconds * static_cast<float>(rate_)); }

  // Runs on the game's thread, so that the audio thread never frees memory.
  static void drop_finished(Voices& voices) {
    std::erase_if(voices, [](const auto& voice) { return voice->finished(); });
  }

  // Starting a Vorbis decoder takes too long to do for every shot, so short effects are decoded once.
  const SoundBytes& effect_bytes(Sound sound) {
    constexpr int max_decoded_frames = 1 << 18;
    SoundBytes& bytes = effect_bytes_[sound.hash()];
    if (!bytes) {
      const std::string& file = find_file(sound);
      std::string decoded = is_ogg(file) ? to_wav(*open_ogg(sound.text(), file), max_decoded_frames) : "";
      bytes = std::make_shared<std::string>(decoded.empty() ? std::string(file) : std::move(decoded));
    }
    return bytes;
  }

  const int rate_;
  std::map<std::uint64_t, SoundBytes> effect_bytes_;
  Music music_;
  bool reloaded_ = false;

  Mutex mutex_;  // Guards all that follows.
  Voices effects_;
  Voices tracks_;
  Ramp music_volume_;
  Ramp effects_volume_;
  Limiter limiter_;
  bool started_ = false;
};

}  // namespace

std::unique_ptr<Mixer> make_mixer(int rate) { return std::make_unique<VoiceMixer>(rate); }

}  // namespace reel::detail
