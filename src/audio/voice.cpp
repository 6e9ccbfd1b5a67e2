#include "audio/voice.hpp"

#include <reel/core/math.hpp>

namespace reel::detail {
namespace {

// The Catmull-Rom curve from b to c.
float interpolate(float a, float b, float c, float d, float t) {
  return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

}  // namespace

float Ramp::advance() { return level = approach(level, target, step); }

Voice::Voice(std::string_view name, SoundBytes bytes, const Settings& settings)
    : bytes_(std::move(bytes)),
      stream_(open_sound(name, *bytes_)),
      settings_(settings),
      step_(static_cast<double>(stream_->rate()) * settings.pitch / settings.device_rate) {
  for (int i = 1; i < window_size; ++i) shift_window();
}

// The window slides straight across a loop's joint, so the joint is as smooth as any other place.
void Voice::shift_window() {
  if (block_used_ == block_filled_ && silent_frames_ == 0) {
    block_used_ = 0;
    block_filled_ = stream_->read(block_.data(), block_size);
    if (block_filled_ == 0 && settings_.loop) {
      stream_->rewind();
      block_filled_ = stream_->read(block_.data(), block_size);
    }
  }
  const bool ended = block_filled_ == 0;
  if (ended) ++silent_frames_;
  window_ = {window_[1], window_[2], window_[3], ended ? StereoFrame{} : block_[block_used_++]};
}

void Voice::add_to(StereoFrame* out, int count) {
  const auto& [a, b, c, d] = window_;
  for (int i = 0; i < count && !finished(); ++i) {
    const auto t = static_cast<float>(phase_);
    const float level = fade.advance();
    out[i].left += interpolate(a.left, b.left, c.left, d.left, t) * level * settings_.gain.left;
    out[i].right += interpolate(a.right, b.right, c.right, d.right, t) * level * settings_.gain.right;
    phase_ += step_;
    while (phase_ >= 1) {
      phase_ -= 1;
      shift_window();
    }
  }
}

}  // namespace reel::detail
