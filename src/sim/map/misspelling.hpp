// Speaks up about a name that finds nothing in a map, where finding nothing is no error.
#pragma once

#include <reel/sim/tile_map.hpp>

namespace reel::detail {

/// Once, if no level of the file has that name and one has a name very like it.
void warn_if_misspelt(const TileMap& map, Name name, bool is_layer);

}  // namespace reel::detail
