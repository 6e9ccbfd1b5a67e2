#include "dev/import/source.hpp"

#include <algorithm>
#include <reel/core/text_lines.hpp>

#include "core/suggest.hpp"
#include "dev/import/import.hpp"
#include "dev/import/line_ends.hpp"
#include "dev/import/sprite/aseprite.hpp"
#include "dev/import/sprite/png.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"

namespace reel::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_reference = 1024;
constexpr std::size_t most_warnings = 100;

// Files that were saved on Windows or macOS often name each other in the wrong case.
std::string hint_of_letter_case(const fs::path& missing) {
  std::error_code error;
  const std::string wanted = lower_case(to_text(missing.filename()));
  for (fs::directory_iterator entry(missing.parent_path(), error), end; entry != end;
       entry.increment(error)) {
    const std::string name = to_text(entry->path().filename());
    if (lower_case(name) == wanted && entry->exists(error)) {
      return concat("; letter case matters, and there is a ", quote(name));
    }
  }
  return {};
}

}  // namespace

std::string ending_of(std::string_view key) { return lower_case(to_text(to_path(key).extension())); }

Source::Source(Import& import, std::string key, const Source* referrer)
    : import_(&import), key_(std::move(key)), referrer_(referrer) {
  int chain = 0;
  for (const Source* link = referrer; link != nullptr; link = link->referrer_) {
    if (link->key_ == key_) fail("the file refers to itself");
    if (++chain >= longest_chain) fail("files name each other deeper than the limit of ", longest_chain);
  }
  if (import.cache) import.stamps[key_] = file_stamp(import.path_of(key_));
  bytes_ = with_plain_line_ends(read(), ending_of(key_));
}

std::string Source::read() const {
  if (import_->memory) {
    const auto found = import_->memory->find(key_);
    if (found == import_->memory->end()) fail("the file is missing");
    return found->second;
  }
  std::error_code error;
  const fs::path path = to_path(import_->path_of(key_));
  const fs::file_status status = fs::status(path, error);
  // What loads on Windows must load on Linux too.
  const bool is_misnamed = referrer_ && fs::is_regular_file(status) && !is_named_exactly(to_text(path));
  if (status.type() == fs::file_type::not_found || is_misnamed)
    fail("the file is missing", hint_of_letter_case(path));
  if (error) fail("cannot read it: ", error.message());
  if (!fs::is_regular_file(status))
    fail(fs::is_directory(status) ? "this is a folder" : "this is not a plain file");
  try {
    return read_file(to_text(path), largest_source);
  } catch (const Error& cause) {
    fail(std::string_view(cause.what()).substr(to_text(path).size() + std::string_view(": ").size()));
  }
}

std::string Source::name() const {
  return to_text((to_path(import_->folder) / to_path(key_)).lexically_normal());
}

std::string Source::resolve(std::string_view reference) const {
  if (reference.empty()) fail("it names a file with an empty path");
  if (reference.size() > longest_reference ||
      std::any_of(reference.begin(), reference.end(), [](unsigned char letter) { return letter < ' '; })) {
    fail(quote(reference), " cannot be a file's path");
  }
  std::string slashed(reference);
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  const fs::path whole =
      (to_path(import_->path_of(key_)).parent_path() / to_path(slashed)).lexically_normal();
  return to_text(whole.lexically_relative(to_path(import_->absolute)));
}

bool Source::exists(std::string_view reference) const {
  if (reference.empty()) return false;
  const std::string key = resolve(reference);
  std::error_code error;
  return import_->memory ? import_->memory->contains(key)
                         : fs::is_regular_file(to_path(import_->path_of(key)), error);
}

std::string Source::nearby(std::string_view ending) const {
  const std::ptrdiff_t steps = key_.starts_with("../") ? 0 : std::count(key_.begin(), key_.end(), '/') + 1;
  std::string up;
  for (std::ptrdiff_t step = 0; step <= steps; ++step, up += "../") {
    std::set<std::string> names;
    if (import_->memory) {
      for (const auto& [key, bytes] : *import_->memory) names.insert(to_text(to_path(key).filename()));
    } else {
      std::error_code error;
      for (fs::directory_iterator entry(to_path(import_->path_of(resolve(up + "."))), error), end;
           entry != end; entry.increment(error)) {
        names.insert(to_text(entry->path().filename()));
      }
    }
    for (const std::string& name : names) {
      if (name.ends_with(ending) && !name.starts_with("._") && exists(up + name)) return up + name;
    }
  }
  return {};
}

std::string Source::load_image(std::string_view reference) const {
  std::string key = resolve(reference);
  if (!import_->pack.images.contains(key) && (is_sound_file(key) || !import_->recall(key)))
    open(reference).import_as_image();
  return key;
}

void Source::import_as_image() const {
  const std::string ending = ending_of(key_);
  SpriteData sprite = ending == ".ase" || ending == ".aseprite"
                          ? import_aseprite(*this)
                          : SpriteData::from_bitmap(decode_straight(*this, bytes_));
  if (import_->premultiplies) premultiply_all(sprite.bitmap);
  add_sprite(key_, std::move(sprite));
}

void Source::add_file(const std::string& key, std::string bytes) const {
  import_->pack.files[key] = std::move(bytes);
}

void Source::add_image(const std::string& key, Bitmap picture) const {
  add_sprite(key, SpriteData::from_bitmap(std::move(picture)));
}

const SpriteData& Source::image(const std::string& key) const { return import_->pack.images.at(key); }

void Source::check_size(std::string_view what, std::int64_t width, std::int64_t height) const {
  if (width <= 0 || height <= 0) fail(what, " has no pixels: its size is ", width, "x", height);
  if (width > longest_side || height > longest_side || width * height > most_pixels) {
    fail(what, " is ", width, "x", height, ", past the limit of ", longest_side, " pixels a side and ",
         most_pixels, " in all");
  }
}

std::string Source::message(const std::string& cause) const {
  std::string text = concat(name(), ": ", cause);
  for (const Source* link = referrer_; link != nullptr; link = link->referrer_) {
    text += concat(link == referrer_ ? " (named by " : ", named by ", link->name());
  }
  return referrer_ ? text + ")" : text;
}

void Source::warn_once(const std::string& cause) const {
  std::set<std::string>& said = import_->warnings;
  if (said.size() >= most_warnings || !said.insert(concat(key_, ": ", cause)).second) return;
  reel::warn(message(cause));
  if (said.size() == most_warnings) reel::warn("that makes ", most_warnings, " warnings; no more are shown");
}

}  // namespace reel::detail
