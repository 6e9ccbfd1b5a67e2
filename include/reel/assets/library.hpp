// Questions about the loaded assets. They never change during a run, so `update` may ask.
#pragma once

#include <reel/assets/handles.hpp>
#include <reel/core/geometry.hpp>
#include <string_view>
#include <vector>

namespace reel {

/// A picture's size, or the untrimmed size of a sprite's first frame.
Point image_size(Image image);

bool asset_exists(Name path);

/// The paths that begin and end with the given texts, in order, with numbers by value: 2 before 10.
std::vector<Name> list_assets(std::string_view prefix = {}, std::string_view suffix = {});

}  // namespace reel
