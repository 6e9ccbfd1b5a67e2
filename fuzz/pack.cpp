// Any bytes as a pack. A whole pack is a good seed: its body is sealed again, so that changes to it get
// past the checksum.
#include "core/bytes.hpp"
#include "sprite_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace reel::detail;
  constexpr std::size_t before_body = 20;
  constexpr std::size_t after_body = 8;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const auto read = [](std::string_view file) {
    if (auto pack = reel::fuzz::unless_refused([&] { return read_pack(file, "a.pack"); })) {
      reel::fuzz::use_sprites(std::move(*pack));
    }
  };
  read(bytes);
  if (size >= before_body + after_body) {
    read(seal(pack_format, bytes.substr(before_body, size - before_body - after_body)));
  }
  return 0;
}
