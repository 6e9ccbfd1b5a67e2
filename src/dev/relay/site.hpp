// Which file of a game's web folder an address means.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace reel::detail {

struct SiteAnswer {
  /// 200 with a file, 301 with a location, 400 or 404.
  int status = 404;
  std::filesystem::path file;
  std::string_view type;
  std::string location;
};

/// `folder` is canonical. No hidden file is given, nor any outside it, even by way of a link.
SiteAnswer find_in_site(const std::filesystem::path& folder, std::string_view target);

}  // namespace reel::detail
