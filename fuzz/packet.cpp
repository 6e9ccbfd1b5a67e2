// Any bytes as a packet give nothing, or a packet that survives being written and read again.
#include <reel/core/error.hpp>

#include "net/protocol.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace reel::detail;
  if (const auto packet = read_packet({data, size})) {
    const std::string bytes = write_packet(*packet);
    const auto again = read_packet(bytes);
    reel::check(again && write_packet(*again) == bytes, "a packet changed on its way through");
  }
  return 0;
}
