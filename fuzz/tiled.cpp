// Any bytes as a Tiled map in XML or JSON, beside t.png. Each zero byte begins another file for it to name.
#include "map_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  std::map<std::string, std::string> files;
  for (const char* key : {rest.starts_with('{') ? "m.tmj" : "m.tmx", "t.tsx", "a.tx", "p.tiled-project"}) {
    const std::size_t end = std::min(rest.find('\0'), rest.size());
    if (end > 0 || files.empty()) files[key] = rest.substr(0, end);
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  reel::fuzz::import_and_use_map(std::move(files));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
  return reel::fuzz::mutate_map(data, size, most, seed);
}
