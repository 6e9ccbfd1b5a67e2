#include <cstdio>
#include <cstdlib>
#include <reel/core/error.hpp>

#include "commands.hpp"
#include "project.hpp"

namespace reel::cli {
namespace {

bool is_on_path(const char* program) {
  const char* path = std::getenv("PATH");
  for (std::string_view rest = path ? path : ""; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    std::error_code ignored;
    if (std::filesystem::exists(std::filesystem::path(folder) / program, ignored)) return true;
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
  }
  return false;
}

}  // namespace

void ship(const ShipOptions& options) {
  const std::filesystem::path folder = game_folder(options.folder);
  if (options.web && !is_on_path("emcmake")) {
    fail("a browser build needs Emscripten 3.1.6 or newer on PATH. On Debian: sudo apt install emscripten");
  }
  const std::filesystem::path dist = folder / "dist";
  std::filesystem::create_directories(dist);
  build(folder, options.web ? "build-web" : "build-ship", {"-DREEL_SHIP=" + dist.string()},
        options.web ? "emcmake" : "");
  std::puts(concat("It is in ", std::filesystem::canonical(dist).string()).c_str());
}

}  // namespace reel::cli
