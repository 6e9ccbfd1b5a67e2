// What must hold of a map before anything indexes or divides with its numbers.
#pragma once

#include <functional>

#include "assets/map_data.hpp"

namespace reel::detail {

/// The size of an image in the pack; zero if there is none.
using ImageSizes = std::function<Point(Name)>;
/// Whether a map can be queried and drawn without harm. Ask it of every imported or decoded map.
bool map_is_sound(const MapData& map, const ImageSizes& images);

}  // namespace reel::detail
