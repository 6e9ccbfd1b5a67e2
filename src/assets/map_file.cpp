#include "assets/map_file.hpp"

#include "assets/map_check.hpp"
#include "core/encode.hpp"

namespace reel::detail {

std::string encode_map(const MapData& map) { return encode(value_of(map)); }

std::shared_ptr<const MapData> decode_map(std::string_view bytes, const Pack& pack) {
  auto map = std::make_shared<MapData>();
  const auto image_size = [&](Name image) {
    const auto found = pack.images.find(std::string(image.text()));
    return found == pack.images.end() || found->second.frames.empty() ? Point{}
                                                                      : found->second.frames.front().size;
  };
  return decode(bytes, value_of(*map)) && map_is_sound(*map, image_size) ? map : nullptr;
}

}  // namespace reel::detail
