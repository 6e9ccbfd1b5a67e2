// The importers, the inspector, live assets and exploring, for a game in development.
#include "core/part.hpp"
#include "dev/explore/command.hpp"
#include "dev/import/importer.hpp"
#include "dev/inspect/inspector.hpp"

namespace reel::detail {
namespace {

const char* replay_player = "";

int examine(Launch& launch) {
  return launch.flags.explore          ? run_exploration(launch)
         : !launch.flags.video.empty() ? run_video(launch)
                                       : run_web_comparison(launch, replay_player);
}

}  // namespace

bool find_replay_player_at(const char* path) { return (replay_player = path) != nullptr; }

/// Called before `main` by the source that `reel_use_assets` writes. The library's own parts may be linked
/// later than a game's static objects ask about assets, so this links the loader too.
bool develop_from(const char* asset_folder) {
  return link_part(ImportPart{asset_folder, import_folder}) &&
         link_part(ToolsPart{open_inspector, examine}) && link_part(OwnAssetsPart{load_own_assets});
}

}  // namespace reel::detail
