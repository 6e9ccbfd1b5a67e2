#include "sim/map/misspelling.hpp"

#include <algorithm>
#include <span>

#include "assets/registry.hpp"
#include "core/bytes.hpp"
#include "core/suggest.hpp"
#include "sim/map/map_access.hpp"

namespace reel::detail {

void warn_if_misspelt(const TileMap& map, Name name, bool is_layer) {
  const std::uint64_t key = mix_hash(mix_hash(map.file().hash(), name.hash()), is_layer ? 1 : 2);
  current_assets().derived(key, [&] {
    std::vector<Name> known;
    for (const LevelData& level : MapAccess::data(map).contents) {
      for (const LayerData& layer : level.layers) {
        if (is_layer) known.push_back(layer.name);
        for (const MapObject& object : is_layer ? std::span<const MapObject>() : layer.objects) {
          known.insert(known.end(), {object.name, object.type});
          known.insert(known.end(), object.tags.begin(), object.tags.end());
        }
      }
    }
    const auto is_like = [&](Name other) {
      return !other.empty() && looks_misspelt(name.text(), other.text());
    };
    const auto like = std::find_if(known.begin(), known.end(), is_like);
    if (like != known.end() && std::count(known.begin(), known.end(), name) == 0)
      warn(map.file(), ": there is no ", is_layer ? "layer '" : "object '", name, "'; did you mean '", *like,
           "'?");
    return std::make_shared<bool>();
  });
}

}  // namespace reel::detail
