// A file of its own, so that the linker takes the importers and the inspector only into games that call this.
#include "inspect/inspector.hpp"
#include "platform/native/game_assets.hpp"

namespace reel::detail {

/// Called before `main` by the source that `reel_add_game` writes.
bool develop_from(const char* asset_folder) {
  development() = {asset_folder, import_folder, open_inspector};
  return true;
}

}  // namespace reel::detail
