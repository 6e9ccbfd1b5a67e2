#include "assets/map_file.hpp"

#include "assets/map_data.hpp"
#include "core/encode.hpp"

namespace reel::detail {

std::string encode_map(const MapData& map) { return encode(value_of(map)); }

std::shared_ptr<const MapData> decode_map(std::string_view bytes, const Pack& pack) {
  auto map = std::make_shared<MapData>();
  return decode(bytes, value_of(*map)) && map_is_sound(*map, pack) ? map : nullptr;
}

}  // namespace reel::detail
