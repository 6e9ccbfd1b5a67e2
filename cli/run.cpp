#include "commands.hpp"
#include "os/exec.hpp"
#include "os/paths.hpp"
#include "project.hpp"

namespace reel::cli {

void run_game(const RunOptions& options) {
  std::vector<std::string> command{
      detail::to_text(build_to_run(game_folder(options.folder), options.optimised))};
  command.insert(command.end(), options.flags.begin(), options.flags.end());
  detail::become(command);
}

}  // namespace reel::cli
