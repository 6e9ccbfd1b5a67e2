#include "assets/registry.hpp"

#include <algorithm>
#include <reel/assets/library.hpp>
#include <reel/core/error.hpp>

#include "assets/map_file.hpp"
#include "core/suggest.hpp"

namespace reel {
namespace detail {
namespace {

struct Entry {
  Name path;
  const SpriteData* image = nullptr;
  std::shared_ptr<const MapData>* map = nullptr;  // Holds null until a stored map is decoded.
  const std::string* file = nullptr;
};

struct Registry {
  Pack pack;
  std::map<std::uint64_t, Entry> entries;  // By the hash of the path.
  std::uint32_t generation = 0;

  Entry& entry(const std::string& path) {
    const Name name(path);
    Entry& found = entries[name.hash()];
    found.path = name;
    return found;
  }
};

Registry& registry() {
  static Registry instance;
  return instance;
}

Pack (*first_loader)() = nullptr;

const std::map<std::uint64_t, Entry>& loaded_entries() {
  if (registry().generation == 0 && first_loader) install_assets(first_loader());
  return registry().entries;
}

template <class Asset>
Asset& find(Name path, Asset* Entry::*kind, const char* kind_name) {
  const auto& entries = loaded_entries();
  const auto found = entries.find(path.hash());
  if (found != entries.end() && found->second.*kind) return *(found->second.*kind);
  if (found != entries.end())
    fail("the asset '", path, "' is not ", kind_name, "; use the handle of its own kind");
  std::vector<std::string_view> known;
  for (const auto& [hash, entry] : entries) {
    if (entry.*kind) known.push_back(entry.path.text());
  }
  fail("'", path, "' is missing from the assets folder", suggestion(path.text(), known, "; save it there"));
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// Pads every number to one width, so that plain text order puts 2 before 10.
std::string natural_key(std::string_view path) {
  constexpr std::size_t width = 20;
  std::string key;
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (is_digit(path[at]) && (at == 0 || !is_digit(path[at - 1]))) {
      std::size_t digits = 0;
      while (at + digits < path.size() && is_digit(path[at + digits])) ++digits;
      key.append(width - std::min(digits, width), '0');
    }
    key += path[at];
  }
  return key.append(1, '\0').append(path);
}

}  // namespace

SpriteData SpriteData::from_bitmap(Bitmap picture) {
  const Point size{picture.width, picture.height};
  return {.bitmap = std::move(picture), .frames = {{.source = {0, 0, size.x, size.y}, .size = size}}};
}

void install_assets(Pack pack) {
  Registry& current = registry();
  current.pack = std::move(pack);
  current.entries.clear();
  ++current.generation;
  for (const auto& [path, image] : current.pack.images) current.entry(path).image = &image;
  for (const auto& [path, stored] : current.pack.stored_maps) current.pack.maps.try_emplace(path);
  for (auto& [path, map] : current.pack.maps) current.entry(path).map = &map;
  for (const auto& [path, file] : current.pack.files) current.entry(path).file = &file;
}

void load_assets_on_demand(Pack (*load)()) { first_loader = load; }

const Pack& installed_assets() { return registry().pack; }
std::uint32_t assets_generation() { return registry().generation; }

const SpriteData& find_image(Name path) { return find(path, &Entry::image, "an image"); }

const MapData& find_map(Name path) {
  std::shared_ptr<const MapData>& map = find(path, &Entry::map, "a map");
  if (map) return *map;
  Pack& pack = registry().pack;
  const std::string key(path.text());
  map = decode_map(pack.stored_maps[key], pack);
  if (!map) fail("the pack is damaged: the map '", path, "' is malformed");
  pack.stored_maps.erase(key);
  return *map;
}

const std::string& find_file(Name path) { return find(path, &Entry::file, "a sound, font or plain file"); }

}  // namespace detail

std::string_view File::contents() const { return detail::find_file(*this); }

Point image_size(Image image) { return detail::find_image(image).frames.front().size; }

bool asset_exists(Name path) { return detail::loaded_entries().contains(path.hash()); }

std::vector<Name> list_assets(std::string_view prefix, std::string_view suffix) {
  std::map<std::string, Name> ordered;
  for (const auto& [hash, entry] : detail::loaded_entries()) {
    const std::string_view path = entry.path.text();
    if (path.starts_with(prefix) && path.ends_with(suffix)) ordered[detail::natural_key(path)] = entry.path;
  }
  std::vector<Name> paths;
  paths.reserve(ordered.size());
  for (const auto& [key, path] : ordered) paths.push_back(path);
  return paths;
}

}  // namespace reel
