// The cheapest way to a goal from every cell at once, for many seekers of one goal.
#pragma once

#include <cstdint>
#include <reel/sim/path.hpp>
#include <span>
#include <vector>

namespace reel {

/// A plain value of five bytes a cell. Its ways cost what `find_path`'s do.
class FlowField {
 public:
  /// Leads every cell to `goal`. It does nothing if the grid, goal and options are as last time, so call it
  /// on every tick. A goal that is barred or outside the grid cannot be reached.
  void aim(const PathGrid& grid, Point goal, const PathOptions& options = {}) {
    aim(grid, std::span<const Point>(&goal, 1), options);
  }
  /// Leads every cell to the goal that is cheapest to reach from it.
  void aim(const PathGrid& grid, std::span<const Point> goals, const PathOptions& options = {});

  /// A barred cell reaches the goal if a step out of it does.
  bool reaches(Point cell) const { return cost(cell) >= 0; }
  /// The step to a neighbour, for `GridMover::go`; {0, 0} on a goal or where there is no way.
  Point direction(Point cell) const;
  /// Of the whole way; -1 where there is none.
  float cost(Point cell) const { return contains(cell) ? costs_[cell.y * size_.x + cell.x] : -1; }

  template <class F>
  void fields(F&& field) {
    field("size", size_);
    field("key", key_);
    field("directions", directions_);
    field("costs", costs_);
  }
  bool valid() const;

 private:
  bool contains(Point cell) const { return Rect{0, 0, size_.x, size_.y}.contains(cell); }

  Point size_;
  std::uint64_t key_ = 0;  // A hash of what it was last aimed with.
  std::vector<std::uint8_t> directions_;
  std::vector<float> costs_;
};

}  // namespace reel
