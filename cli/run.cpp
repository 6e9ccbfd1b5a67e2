#include <reel/core/error.hpp>

#include "commands.hpp"
#include "platform/native/exec.hpp"
#include "platform/native/files.hpp"
#include "project.hpp"

namespace reel::cli {

void run_game(const RunOptions& options) {
  const std::filesystem::path folder = game_folder(options.folder);
  build(folder, "build");
  const std::filesystem::path note = folder / "build/reel_game.txt";
  if (!std::filesystem::exists(note)) fail(folder.string(), ": its CMakeLists.txt never calls reel_add_game");
  std::vector<std::string> command{detail::read_file(note)};
  command.insert(command.end(), options.flags.begin(), options.flags.end());
  detail::become(command);
}

}  // namespace reel::cli
