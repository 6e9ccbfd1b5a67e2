// A user's game folder, and the builds of it that `reel` keeps there.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace reel::cli {

/// The folder above the one that holds this program: an installed tree, or Reel's build folder.
std::filesystem::path reel_home();

/// Absolute. Fails unless it has a CMakeLists.txt.
std::filesystem::path game_folder(const std::string& typed);

/// Configures `folder/build_name` unless that is done, then builds it, showing progress. Fails if either
/// does. `launcher` goes before `cmake`, and `settings` after it.
void build(const std::filesystem::path& folder, const std::string& build_name,
           const std::vector<std::string>& settings = {}, const std::string& launcher = {});

}  // namespace reel::cli
