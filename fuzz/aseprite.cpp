// Any bytes as an Aseprite file: they import or fail with a message, and what imports survives a pack.
#include "core/bytes.hpp"
#include "sprite_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace reel::detail;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  // A large canvas within the limits is only slow, and the time is better spent on other inputs.
  Reader header(bytes);
  header.take(8);
  const std::uint64_t width = header.fixed(2);
  const std::uint64_t pixels = width * header.fixed(2);
  if (pixels > 128 * 128 && pixels <= most_pixels) return 0;
  reel::fuzz::import_and_use({{"a.aseprite", bytes}});
  return 0;
}
