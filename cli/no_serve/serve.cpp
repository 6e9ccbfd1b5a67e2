// Stands in for cli/serve where there is no Boost.
#include <reel/core/error.hpp>

#include "../commands.hpp"

namespace reel::cli {

void serve(const ServeOptions&) {
  fail(
      "this 'reel' was built without Boost, which 'serve' needs; install Boost 1.81 or later and build it "
      "again");
}

}  // namespace reel::cli
