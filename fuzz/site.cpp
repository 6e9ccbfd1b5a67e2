// No address means a file outside the folder, or leads to another site.
#include "dev/relay/site.hpp"

#include <reel/core/error.hpp>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const std::filesystem::path folder = std::filesystem::canonical(__FILE__).parent_path();
  const reel::detail::SiteAnswer answer = reel::detail::find_in_site(folder, {data, size});
  reel::check(answer.status != 200 || answer.file.string().starts_with(folder.string() + "/"),
              "a file from outside");
  reel::check(answer.status != 301 ||
                  (answer.location.starts_with("./") && answer.location.find('\n') == std::string::npos),
              "a way out");
  return 0;
}
