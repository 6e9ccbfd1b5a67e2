// A whole exploration: the search, and then the shortening of what it found.
#pragma once

#include "dev/explore/shrink.hpp"

namespace reel::detail {

SearchResult mount_expedition(Subject& subject, const ExploreOptions& options,
                              const std::function<bool(const SearchProgress&)>& tell);

}  // namespace reel::detail
