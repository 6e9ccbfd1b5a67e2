// The commands of `reel`, one to a file. Each fails with an Error, which main prints as status 2.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dev/import/importer.hpp"
#include "dev/relay/switchboard.hpp"

namespace reel::cli {

/// A file as an editor saved it, a pack, or one asset inside a pack.
struct Subject {
  std::string file;
  std::string asset;

  /// The key is empty for a whole pack.
  detail::ImportedFile open() const;
  /// For messages.
  std::string name() const { return asset.empty() ? file : file + ": " + asset; }
};

struct NewOptions {
  std::string folder;
  std::string start = "platformer";
};
void new_game(const NewOptions& options);

struct RunOptions {
  bool optimised = false;
  std::string folder = ".";
  std::vector<std::string> flags;
};
void run_game(const RunOptions& options);

struct CompareOptions {
  std::string replay;
  std::string folder = ".";
};
void compare(const CompareOptions& options);

struct ShipOptions {
  std::string folder = ".";
  bool web = false;
  bool windows = false;
};
void ship(const ShipOptions& options);

struct RenderOptions {
  Subject subject;
  std::string output;
  std::optional<std::string> view;
  bool no_objects = false;
  std::optional<std::string> level;
  std::optional<std::string> layer;
  std::optional<std::string> frame;
};
void render(const RenderOptions& options);

struct IconOptions {
  Subject subject;
  std::string output;
};
void icon(const IconOptions& options);

struct InfoOptions {
  Subject subject;
  bool json = false;
};
void info(const InfoOptions& options);

struct PackOptions {
  std::string folder;
  std::string output;
  bool quiet = false;
  std::optional<std::string> page_words;
  std::vector<std::string> only{""};
  bool split = false;
};
void pack(const PackOptions& options);
/// JSON for web/reel/words.js; empty for a game with no translations.
std::string page_words(const detail::Pack& pack);

struct LanguagesOptions {
  std::vector<std::string> sources;
  std::optional<std::string> assets;
  std::optional<std::string> translations;
  std::optional<std::string> base;
  std::vector<std::string> fonts;
  bool own = false;
  std::optional<std::string> template_file;
};
/// Returns whether nothing is missing.
bool languages(const LanguagesOptions& options);

struct ServeOptions {
  std::string folder;
  std::string bind = "127.0.0.1";
  int port = 7777;
  bool behind_proxy = false;
  std::optional<std::string> letter;
  std::vector<std::string> others;
  int rooms = detail::RelayLimits{}.rooms;
  int connections = detail::RelayLimits{}.connections;
  int connections_an_address = detail::RelayLimits{}.connections_an_address;
};
void serve(const ServeOptions& options);

struct WatchOptions {
  std::string target;
  std::string build = "build";
  std::vector<std::string> flags;
};
void watch(const WatchOptions& options);

}  // namespace reel::cli
