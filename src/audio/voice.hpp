// One sound as it plays: decoded, brought to the device's rate, and faded.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "audio/stream.hpp"

namespace reel::detail {

using SoundBytes = std::shared_ptr<const std::string>;

/// A level that moves toward its target a frame at a time, since a jump would click.
struct Ramp {
  float level = 1;
  float target = 1;
  float step = 1;

  float advance();
};

class Voice {
 public:
  struct Settings {
    int device_rate = 0;
    float pitch = 1;
    StereoFrame gain{1, 1};
    bool loop = false;
  };

  Voice(std::string_view name, SoundBytes bytes, const Settings& settings);

  /// Adds the next frames to what `out` holds.
  void add_to(StereoFrame* out, int count);
  bool fading_out() const { return fade.target == 0; }
  bool finished() const { return silent_frames_ >= window_size || (fading_out() && fade.level == 0); }
  const SoundBytes& bytes() const { return bytes_; }

  Ramp fade;

 private:
  static constexpr int window_size = 4;
  static constexpr int block_size = 256;

  void shift_window();

  SoundBytes bytes_;
  std::unique_ptr<SoundStream> stream_;
  Settings settings_;
  double step_;       // Source frames to a device frame.
  double phase_ = 0;  // How far the next device frame lies past window_[1].
  std::array<StereoFrame, window_size> window_{};
  std::array<StereoFrame, block_size> block_{};
  int block_used_ = 0;
  int block_filled_ = 0;
  int silent_frames_ = 0;  // Shifted in since the end.
};

}  // namespace reel::detail
