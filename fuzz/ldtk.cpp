// Any bytes as an LDtk project, beside t.png. What follows a zero byte is the level file a.ldtkl.
#include "map_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  const std::size_t end = bytes.find('\0');
  reel::fuzz::import_and_use_map(
      {{"w.ldtk", bytes.substr(0, end)}, {"a.ldtkl", end == std::string::npos ? "" : bytes.substr(end + 1)}});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
  return reel::fuzz::mutate_map(data, size, most, seed);
}
