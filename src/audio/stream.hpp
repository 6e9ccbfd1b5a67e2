// A sound file being decoded, a little at a time.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace reel::detail {

struct StereoFrame {
  float left = 0;
  float right = 0;
};

/// Reads from bytes that must outlive it.
class SoundStream {
 public:
  virtual ~SoundStream() = default;

  /// Frames a second.
  virtual int rate() const = 0;
  /// Returns how many frames it wrote: 0 only at the end. Mono goes to both sides.
  virtual int read(StereoFrame* frames, int count) = 0;
  virtual void rewind() = 0;
};

/// Tells WAV from Ogg by the contents. Each of these fails, naming `name`, on a file that it cannot play.
std::unique_ptr<SoundStream> open_sound(std::string_view name, std::string_view bytes);
std::unique_ptr<SoundStream> open_wav(std::string_view name, std::string_view bytes);
std::unique_ptr<SoundStream> open_ogg(std::string_view name, std::string_view bytes);

bool is_ogg(std::string_view bytes);
/// Fails unless every page is whole and has the right checksum, which the decoder does not see to.
void check_ogg_pages(std::string_view name, std::string_view bytes);
void check_sound_layout(std::string_view name, long long channels, long long rate);

/// The rest of a stream as a WAV file, or nothing if that is longer than `max_frames`.
std::string to_wav(SoundStream& stream, int max_frames);

}  // namespace reel::detail
