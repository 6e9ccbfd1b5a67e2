#include <algorithm>
#include <cstdio>
#include <map>
#include <random>
#include <reel/core/error.hpp>
#include <reel/core/text_lines.hpp>

#include "commands.hpp"
#include "core/bytes.hpp"
#include "core/suggest.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "project.hpp"

namespace reel::cli {
namespace {

namespace fs = std::filesystem;
using detail::to_text;

std::string cpp_literal(const std::string& text) {
  std::string out = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') out += '\\';
    out += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return out + '"';
}

void fill_in(std::string& source, std::string_view stand_in, const std::string& text) {
  source.replace(source.find(stand_in), stand_in.size(), text);
}

// Saves are kept under it, so two games of one name must not share it.
std::string fresh_id(const std::string& name) {
  std::string id;
  for (const char letter : lower_case(name)) {
    if (id.size() < 16 && ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')))
      id += letter;
  }
  std::random_device chance;
  return concat(id.empty() ? "game" : id, "-",
                detail::hex(std::uint64_t{chance()} << 32 | chance()).substr(4));
}

fs::path starter_folder(const std::string& start) {
  if (start != "platformer" && start != "top-down" && start != "physics") {
    fail("--start takes platformer, top-down or physics, not ", detail::quote(start));
  }
  return reel_home() / "share/reel/starters" / start;
}

}  // namespace

void new_game(const NewOptions& options) {
  fs::path folder = fs::absolute(detail::to_path(options.folder)).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  const std::string name = to_text(folder.filename());
  std::string file_name = name;
  std::replace_if(file_name.begin(), file_name.end(), upsets_cmake, '_');

  const fs::path starter = starter_folder(options.start);
  std::map<fs::path, std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter)) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(starter)] = detail::read_file(to_text(entry.path()));
  }
  fill_in(files.at("main.cpp"), "\"starter\"", cpp_literal(fresh_id(name)));
  fill_in(files.at("main.cpp"), "\"Starter\"", cpp_literal(name));
  fill_in(files.at("CMakeLists.txt"), "\"Starter\"", concat('"', file_name, '"'));

  for (const auto& [file, bytes] : files) {
    if (fs::exists(fs::symlink_status(folder / file))) {
      fail(to_text(folder / file), " is there already, so nothing was written; choose another folder");
    }
  }
  for (const auto& [file, bytes] : files) {
    fs::create_directories((folder / file).parent_path());
    detail::write_file(to_text(folder / file), bytes);
    print("wrote ", to_text(file));
  }
  std::puts(
      concat("Made ", name, ". In that folder, 'reel run' plays it and 'reel ship' packs it for players.")
          .c_str());
}

}  // namespace reel::cli
