#include "project.hpp"

#include <algorithm>
#include <reel/core/error.hpp>
#include <thread>

#include "core/bytes.hpp"
#include "os/child.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/places.hpp"

namespace reel::cli {
namespace {

namespace fs = std::filesystem;
using detail::to_path;
using detail::to_text;

bool succeeds(std::vector<std::string> command) {
  detail::Child child(std::move(command));
  while (!child.status()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return child.status() == 0;
}

fs::path cache_folder() {
  const std::string cache = detail::user_cache_home();
  if (cache.empty()) fail("set HOME or XDG_CACHE_HOME, or move the game to a folder with a plainer name");
  return to_path(cache);
}

}  // namespace

bool upsets_cmake(char letter) {
  constexpr std::string_view syntax = "\"\\;$#:|<>*?%[]`";
  return static_cast<unsigned char>(letter) < ' ' || syntax.find(letter) != std::string_view::npos;
}

fs::path reel_home() { return to_path(detail::own_program()).parent_path().parent_path(); }

fs::path game_folder(const std::string& typed) {
  std::error_code ignored;
  if (!fs::exists(to_path(typed) / "CMakeLists.txt", ignored)) {
    fail(to_text(fs::absolute(to_path(typed)).lexically_normal()),
         ": there is no CMakeLists.txt here; 'reel new DIR' starts a game");
  }
  fs::path path = fs::canonical(to_path(typed));
  const std::string below_drive = to_text(path.relative_path());
  if (std::none_of(below_drive.begin(), below_drive.end(), upsets_cmake)) return path;
  fs::path link = cache_folder() / "reel" / detail::hex(detail::hash_bytes(to_text(path)));
  fs::create_directories(link.parent_path());
  if (!fs::is_symlink(link)) fs::create_directory_symlink(path, link);
  return link;
}

std::vector<std::string> configuring(const fs::path& folder, const std::string& build_name) {
  return {"cmake",
          "-S",
          to_text(folder),
          "-B",
          to_text(folder / to_path(build_name)),
          "-DCMAKE_BUILD_TYPE=Release",
          "--no-warn-unused-cli",
          "-Dreel_DIR=" + to_text(reel_home() / "lib/cmake/reel")};
}

fs::path first_game(const fs::path& build_folder) {
  const fs::path note = build_folder / "reel_game.txt";
  if (!fs::exists(note)) fail(to_text(build_folder), ": its project never calls reel_add_game");
  return to_path(detail::read_file(to_text(note)));
}

void build(const fs::path& folder, const std::string& build_name, const std::vector<std::string>& settings,
           const std::string& launcher) {
  const fs::path output = folder / build_name;
  if (!fs::exists(output / "Makefile") && !fs::exists(output / "build.ninja")) {
    std::vector<std::string> command = configuring(folder, build_name);
    command.insert(command.end(), settings.begin(), settings.end());
    if (!launcher.empty()) command.insert(command.begin(), launcher);
    if (!succeeds(command)) fail(to_text(folder), ": CMake could not set the game up; its message is above");
  }
  if (!succeeds({"cmake", "--build", to_text(output), "--config", "Release", "--parallel",
                 concat(std::max(1U, std::thread::hardware_concurrency()))})) {
    fail(to_text(folder), ": the game did not build; the first error above says why");
  }
}

std::filesystem::path build_to_run(const std::filesystem::path& folder, bool optimised) {
  const std::string name = optimised ? "build-optimised" : "build";
  build(folder, name, {optimised ? "-DREEL_QUICK=OFF" : "-DREEL_QUICK=ON"});
  return first_game(folder / name);
}

}  // namespace reel::cli
