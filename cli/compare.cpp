#include <reel/core/error.hpp>

#include "commands.hpp"
#include "os/exec.hpp"
#include "os/paths.hpp"
#include "project.hpp"

namespace reel::cli {

void compare(const CompareOptions& options) {
  if (!std::filesystem::is_regular_file(detail::to_path(options.replay)))
    fail(options.replay, ": there is no such file");
  const std::filesystem::path folder = game_folder(options.folder);
  const std::filesystem::path program = build_to_run(folder, true);
  ship({.folder = options.folder, .web = true});
  // The wasm lies in TARGET.web, and its site in web/TARGET.
  const std::filesystem::path site =
      folder / "build-web/web" / first_game(folder / "build-web").parent_path().stem();
  detail::become(
      {detail::to_text(program), "--replay", options.replay, "--compare-web", detail::to_text(site)});
}

}  // namespace reel::cli
