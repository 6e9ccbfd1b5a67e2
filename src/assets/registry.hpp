// The pack that the running game uses, and the lookup of handles in it.
#pragma once

#include <reel/assets/handles.hpp>

#include "assets/pack.hpp"

namespace reel::detail {

/// Replaces the current assets. References from the `find_` functions last until the next call.
void install_assets(Pack pack);
/// `load` gives the assets if a handle is used before any are installed.
void load_assets_on_demand(Pack (*load)());
const Pack& installed_assets();
/// Changes with every `install_assets`, so that caches built from assets know when to start again.
std::uint32_t assets_generation();

/// Each of these fails on a missing asset, and suggests the nearest name.
const SpriteData& find_image(Name path);
const MapData& find_map(Name path);
const std::string& find_file(Name path);

}  // namespace reel::detail
