#include "project.hpp"

#include <reel/core/error.hpp>
#include <thread>

#include "platform/native/child.hpp"

namespace reel::cli {
namespace {

namespace fs = std::filesystem;

bool succeeds(std::vector<std::string> command) {
  detail::Child child(std::move(command));
  while (!child.status()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return child.status() == 0;
}

}  // namespace

fs::path reel_home() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

fs::path game_folder(const std::string& typed) {
  std::error_code ignored;
  if (!fs::exists(fs::path(typed) / "CMakeLists.txt", ignored)) {
    fail(fs::absolute(typed).lexically_normal().string(),
         ": there is no CMakeLists.txt here; 'reel new DIR' starts a game");
  }
  return fs::canonical(typed);
}

void build(const fs::path& folder, const std::string& build_name, const std::vector<std::string>& settings,
           const std::string& launcher) {
  const fs::path output = folder / build_name;
  if (!fs::exists(output / "Makefile") && !fs::exists(output / "build.ninja")) {
    std::vector<std::string> command{"cmake",
                                     "-S",
                                     folder,
                                     "-B",
                                     output,
                                     "-DCMAKE_BUILD_TYPE=Release",
                                     "--no-warn-unused-cli",
                                     "-Dreel_DIR=" + (reel_home() / "lib/cmake/reel").string()};
    command.insert(command.end(), settings.begin(), settings.end());
    if (!launcher.empty()) command.insert(command.begin(), launcher);
    if (!succeeds(command)) fail(folder.string(), ": CMake could not set the game up; its message is above");
  }
  if (!succeeds({"cmake", "--build", output, "--parallel",
                 concat(std::max(1U, std::thread::hardware_concurrency()))})) {
    fail(folder.string(), ": the game did not build; the first error above says why");
  }
}

}  // namespace reel::cli
