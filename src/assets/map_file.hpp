// A map as the bytes that a pack file holds.
#pragma once

#include "assets/pack.hpp"

namespace reel::detail {

std::string encode_map(const MapData& map);
/// Null if the bytes are damaged, or the map does not fit the images that `pack` holds by now.
std::shared_ptr<const MapData> decode_map(std::string_view bytes, const Pack& pack);

}  // namespace reel::detail
