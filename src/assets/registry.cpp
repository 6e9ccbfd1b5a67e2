#include "assets/registry.hpp"

#include <atomic>
#include <reel/core/per_thread.hpp>

#include "core/part.hpp"

namespace reel::detail {
namespace {

struct OwnAssets {
  Assets assets;
  std::mutex loading;
  std::atomic<bool> loaded = false;
};

OwnAssets& own() {
  static OwnAssets instance;
  return instance;
}

std::weak_ptr<const Assets>& looked_at() { return per_thread<std::weak_ptr<const Assets>>(); }

}  // namespace

const Assets& own_assets() {
  OwnAssets& mine = own();
  if (const auto load = linked<OwnAssetsPart>().load; load && !mine.loaded) {
    const std::lock_guard lock(mine.loading);
    if (!mine.loaded) install_assets(load());
  }
  return mine.assets;
}

void install_assets(Pack pack) {
  own().assets.replace(std::move(pack));
  own().loaded = true;
}

void look_at_assets(const std::shared_ptr<const Assets>& assets) { looked_at() = assets; }

const Assets& assets_outside_a_game() {
  const std::shared_ptr<const Assets> other = looked_at().lock();
  return other ? *other : own_assets();
}

}  // namespace reel::detail
