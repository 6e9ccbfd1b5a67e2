#include "dev/relay/site.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <reel/core/error.hpp>
#include <reel/core/text_lines.hpp>

#include "core/utf8.hpp"
#include "os/paths.hpp"

namespace reel::detail {
namespace {

std::optional<std::string> unescaped(std::string_view path) {
  std::string plain;
  for (std::size_t at = 0; at < path.size(); ++at) {
    auto byte = static_cast<unsigned char>(path[at]);
    if (byte == '%') {
      const std::string_view digits = path.substr(at + 1, 2);
      if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr != digits.data() + 2)
        return std::nullopt;
      at += 2;
    }
    // Windows reads the last two as parts of a path.
    if (byte < ' ' || byte == '\\' || byte == ':') return std::nullopt;
    plain += static_cast<char>(byte);
  }
  return plain;
}

std::string_view media_type(const std::filesystem::path& file) {
  constexpr std::pair<std::string_view, std::string_view> types[] = {{".html", "text/html; charset=utf-8"},
                                                                     {".js", "text/javascript"},
                                                                     {".css", "text/css"},
                                                                     {".wasm", "application/wasm"},
                                                                     {".json", "application/json"},
                                                                     {".png", "image/png"},
                                                                     {".jpg", "image/jpeg"},
                                                                     {".gif", "image/gif"},
                                                                     {".svg", "image/svg+xml"},
                                                                     {".ico", "image/x-icon"},
                                                                     {".txt", "text/plain; charset=utf-8"},
                                                                     {".zip", "application/zip"}};
  const std::string ending = lower_case(to_text(file.extension()));
  for (const auto& [known, type] : types) {
    if (ending == known) return type;
  }
  return "application/octet-stream";
}

}  // namespace

SiteAnswer find_in_site(const std::filesystem::path& folder, std::string_view target) {
  namespace fs = std::filesystem;
  const std::string_view typed = target.substr(0, target.find('?'));
  const std::optional<std::string> path = unescaped(typed);
  const auto is_control = [](unsigned char byte) { return byte <= ' '; };
  if (!path || !path->starts_with('/') || !is_utf8(*path) ||
      std::any_of(target.begin(), target.end(), is_control))
    return {400};
  if (folder.empty() || path->find("/.") != std::string::npos || path->find("//") != std::string::npos)
    return {404};

  std::error_code problem;
  const bool names_folder = path->ends_with('/');
  const fs::path file =
      fs::canonical(folder / to_path(path->substr(1) + (names_folder ? "index.html" : "")), problem);
  if (problem || std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first != folder.end())
    return {404};
  if (fs::is_regular_file(file, problem)) return {200, file, media_type(file)};
  if (names_folder || !fs::is_directory(file, problem)) return {404};
  // Relative, so that it holds behind a proxy too.
  return {.status = 301,
          .location = concat(".", typed.substr(std::min(typed.rfind('/'), typed.size())), "/",
                             target.substr(typed.size()))};
}

}  // namespace reel::detail
