// Writing and reading the little-endian bytes that all of Reel's binary formats are made of.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace reel::detail {

struct Writer {
  std::string bytes;

  void byte(std::uint8_t value) { bytes += static_cast<char>(value); }
  void fixed(std::uint64_t value, int size);
  /// Seven bits a byte, so small numbers are short.
  void natural(std::uint64_t value);
  void integer(std::int64_t value);
  /// A length, then the bytes.
  void text(std::string_view value);
};

/// Never reads outside its bytes: once a read runs out, `ok()` stays false and every read gives zero.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  std::uint8_t byte() { return static_cast<std::uint8_t>(fixed(1)); }
  std::uint64_t fixed(int size);
  std::uint64_t natural();
  std::int64_t integer();
  std::string_view take(std::uint64_t size);
  std::string_view text() { return take(natural()); }
  /// The length of a list whose items take a byte or more each, so it cannot exceed what is left.
  std::size_t count();

  void reject() {
    ok_ = false;
    rest_ = {};
  }
  bool ok() const { return ok_; }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  bool ok_ = true;
};

/// Folds a value into a running hash. Stored files hold these hashes, so this can never change.
constexpr std::uint64_t mix_hash(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15 + 0x632be59bd9b4e019;
  return hash ^ (hash >> 29);
}
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t hash = 0);
/// Sixteen digits.
std::string hex(std::uint64_t value);

/// A stored format: eight bytes of magic, a version, a length, the body, and a checksum of the body.
struct Format {
  std::string_view magic;
  const char* noun;  // "replay", for messages.
  std::uint32_t version;
};

std::string seal(const Format& format, std::string_view body);

struct Unsealed {
  std::string_view body;
  std::uint32_t version = 0;
  bool newer = false;   // From a later release, so not damaged: leave the file alone.
  std::string problem;  // Empty if all is well.
};
Unsealed unseal(const Format& format, std::string_view file);

}  // namespace reel::detail
