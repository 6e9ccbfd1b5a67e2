// A user's game folder, and the builds of it that `reel` keeps there.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace reel::cli {

/// The folder above the one that holds this program: an installed tree, or Reel's build folder.
std::filesystem::path reel_home();

/// Whether CMake or make would take this character of a path for syntax.
bool upsets_cmake(char letter);

/// Absolute, and by way of a link in the user's cache folder if its own path would upset CMake.
/// Fails unless it has a CMakeLists.txt.
std::filesystem::path game_folder(const std::string& typed);

/// The command that sets a game up in `folder/build_name`, against this very Reel.
std::vector<std::string> configuring(const std::filesystem::path& folder, const std::string& build_name);

/// The program of the first game that a build folder's project adds.
std::filesystem::path first_game(const std::filesystem::path& build_folder);

/// Configures `folder/build_name` unless that is done, then builds it, showing progress. Fails if either
/// does. `launcher` goes before `cmake`, and `settings` after it.
void build(const std::filesystem::path& folder, const std::string& build_name,
           const std::vector<std::string>& settings = {}, const std::string& launcher = {});

/// Builds the game for this machine, quickly or for top speed, and gives its program.
std::filesystem::path build_to_run(const std::filesystem::path& folder, bool optimised);

}  // namespace reel::cli
