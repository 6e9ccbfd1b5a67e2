// The peer of the `paths` case: Boost.Graph's A*.
#pragma once

#include <memory>
#include <reel/sim/path.hpp>

namespace reel::bench {

class BoostPaths {
 public:
  /// Builds the graph, which is not timed.
  explicit BoostPaths(const PathGrid& grid);
  ~BoostPaths();

  /// Finds the path's cells and returns its length, or -1 if there is no way.
  double find(Point from, Point to);

 private:
  struct Search;
  std::unique_ptr<Search> search_;
};

}  // namespace reel::bench
