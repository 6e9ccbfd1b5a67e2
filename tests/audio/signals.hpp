// Making known tones as files, and measuring what comes out of the mixer.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <reel/core/rng.hpp>

#include "core/bytes.hpp"
#include "support.hpp"

namespace reel::test {

using Signal = std::vector<float>;

inline Signal tone(double hertz, double seconds, int rate, double level = 0.5) {
  Signal samples(std::lround(seconds * rate));
  for (std::size_t i = 0; i < samples.size(); ++i)
    samples[i] = static_cast<float>(level * std::sin(2 * std::numbers::pi * hertz * i / rate));
  return samples;
}

/// No stretch of it is like another, so a slip of one sample shows.
inline Signal noise(int count, std::uint64_t seed = 1) {
  Rng rng(seed);
  Signal samples(count);
  for (float& sample : samples) sample = rng.real(-0.2f, 0.2f);
  return samples;
}

struct WavShape {
  int rate = 48000;
  int bits = 16;
  int channels = 1;
  int encoding = 1;  // 3 is floats.
  bool extensible = false;
  bool odd_chunk = false;  // Before the samples, with a byte of padding.
};

/// `samples` are interleaved.
inline std::string wav(const Signal& samples, const WavShape& shape = {}) {
  const int size = shape.bits / 8;
  detail::Writer out{"WAVEfmt "};
  out.fixed(shape.extensible ? 40 : 16, 4);
  out.fixed(shape.extensible ? 0xfffe : shape.encoding, 2);
  out.fixed(shape.channels, 2);
  out.fixed(shape.rate, 4);
  out.fixed(shape.rate * shape.channels * size, 4);
  out.fixed(shape.channels * size, 2);
  out.fixed(shape.bits, 2);
  if (shape.extensible) {
    out.fixed(22, 8);
    out.fixed(shape.encoding, 2);
    out.bytes.append(14, '\0');
  }
  if (shape.odd_chunk) out.bytes.append("note\3\0\0\0abc ", 12);
  out.bytes += "data";
  out.fixed(samples.size() * size, 4);
  for (const float sample : samples) {
    std::uint64_t bits = std::llround(std::ldexp(sample, shape.bits - 1)) + (size == 1 ? 128 : 0);
    const double wide = sample;
    if (shape.encoding == 3 && size == 4) std::memcpy(&bits, &sample, 4);
    if (shape.encoding == 3 && size == 8) std::memcpy(&bits, &wide, 8);
    out.fixed(bits, size);
  }
  detail::Writer file{"RIFF"};
  file.fixed(out.bytes.size(), 4);
  return file.bytes + out.bytes;
}

/// Floats, which come out as they went in.
inline std::string exact_wav(const Signal& samples) { return wav(samples, {.bits = 32, .encoding = 3}); }

/// Adds a sampler's chunk, whose loop includes the frame `last`.
inline std::string with_smpl(const std::string& file, std::uint32_t first, std::uint32_t last) {
  detail::Writer out{file.substr(8) + "smpl"};
  for (const std::uint32_t word : {60U, 0U, 0U, 20833U, 60U, 0U, 0U, 0U, 1U, 0U, 0U, 0U, first, last, 0U, 0U})
    out.fixed(word, 4);
  detail::Writer head{"RIFF"};
  head.fixed(out.bytes.size(), 4);
  return head.bytes + out.bytes;
}

/// By the reference encoder.
inline std::string ogg(const Signal& samples, const WavShape& shape = {},
                       const std::vector<std::string>& comments = {}) {
  const TempFolder folder;
  std::vector<std::string> command{"oggenc", "--quiet", "--quality=8", "--output=-"};
  for (const std::string& comment : comments) command.push_back("--comment=" + comment);
  command.push_back(folder.write("in.wav", wav(samples, shape)));
  const Outcome made = run_tool(command);
  EXPECT_EQ(made.status, 0) << "this test needs oggenc, from vorbis-tools: " << made.err;
  return made.out;
}

inline Signal channel(const Signal& stereo, int side) {
  Signal samples;
  for (std::size_t i = side; i < stereo.size(); i += 2) samples.push_back(stereo[i]);
  return samples;
}

inline Signal part(const Signal& samples, std::size_t first, std::size_t count) {
  first = std::min(first, samples.size());
  return {samples.data() + first, samples.data() + std::min(first + count, samples.size())};
}

inline float peak(const Signal& samples) {
  float most = 0;
  for (const float sample : samples) most = std::max(most, std::abs(sample));
  return most;
}

/// From the time between the first and the last rise through zero.
inline double pitch_of(const Signal& samples, int rate) {
  std::vector<double> rises;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    if (samples[i - 1] < 0 && samples[i] >= 0)
      rises.push_back(i - samples[i] / (samples[i] - samples[i - 1]));
  }
  return rises.size() < 2 ? 0 : (rises.size() - 1.0) * rate / (rises.back() - rises.front());
}

/// The amplitude of one frequency in the signal.
inline double level_at(const Signal& samples, double hertz, int rate) {
  double x = 0;
  double y = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    x += samples[i] * std::cos(2 * std::numbers::pi * hertz * i / rate);
    y += samples[i] * std::sin(2 * std::numbers::pi * hertz * i / rate);
  }
  return 2 * std::hypot(x, y) / samples.size();
}

/// Two samples of a sine predict the next; this is the worst miss, which a click or a gap makes large.
inline double worst_click(const Signal& samples, double hertz, int rate) {
  const double turn = 2 * std::cos(2 * std::numbers::pi * hertz / rate);
  double worst = 0;
  for (std::size_t i = 2; i < samples.size(); ++i)
    worst = std::max(worst, std::abs(samples[i] - turn * samples[i - 1] + samples[i - 2]));
  return worst;
}

/// The most that one sample differs from the last.
inline float largest_step(const Signal& samples) {
  float most = 0;
  for (std::size_t i = 1; i < samples.size(); ++i)
    most = std::max(most, std::abs(samples[i] - samples[i - 1]));
  return most;
}

/// Where two signals first differ, or -1.
inline int first_difference(const Signal& a, const Signal& b, float tolerance = 0) {
  const auto alike = [tolerance](float x, float y) { return std::abs(x - y) <= tolerance; };
  const auto [here, there] = std::mismatch(a.begin(), a.end(), b.begin(), b.end(), alike);
  return here == a.end() && there == b.end() ? -1 : static_cast<int>(here - a.begin());
}

/// The first `count` samples of an intro and its loop.
inline Signal looped(const Signal& samples, int start, int end, int count) {
  Signal out;
  for (int at = 0; static_cast<int>(out.size()) < count; at = at + 1 == end ? start : at + 1)
    out.push_back(samples[at]);
  return out;
}

struct Burst {
  std::size_t first = 0;
  std::size_t count = 0;
};

/// The stretches of sound between silences.
inline std::vector<Burst> bursts(const Signal& samples) {
  std::vector<Burst> found;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (std::abs(samples[i]) < 0.01f) continue;
    if (found.empty() || i > found.back().first + found.back().count + 100) found.push_back({i, 0});
    found.back().count = i + 1 - found.back().first;
  }
  return found;
}

/// The sample rate of the device in these tests.
inline constexpr int rate = 48000;

}  // namespace reel::test
