#include <reel/core/grid.hpp>
#include <reel/core/per_thread.hpp>
#include <reel/core/rng.hpp>
#include <reel/sim/flow_field.hpp>

#include "sim/path/path_steps.hpp"

namespace reel {

namespace detail {

/// Dijkstra's search outward from the goals. No step costs under 1, so cells whose costs have the same whole
/// part cannot better one another, and a ring of lists, one for each whole cost, takes the place of a heap.
class FlowSearch {
 public:
  static constexpr std::uint64_t unreached = ~std::uint64_t{0};
  static constexpr std::uint8_t no_direction = 8;

  static std::uint64_t key_of(const PathGrid& grid, std::span<const Point> goals, Diagonals rule) {
    std::uint64_t key = Rng(grid.key_ + static_cast<int>(rule)).bits();
    for (const Point goal : goals) {
      if (grid.open(goal)) key = Rng(key + grid.index(goal)).bits();
    }
    return key;
  }

  void spread(const PathGrid& grid, std::span<const Point> goals, Diagonals rule) {
    costs_.assign(grid.costs_.size(), unreached);
    directions_.assign(grid.costs_.size(), no_direction);
    for (const Point goal : goals) {
      if (!grid.open(goal)) continue;
      costs_[grid.index(goal)] = 0;
      offer(grid.index(goal));
    }
    for (std::uint64_t whole = 0; waiting_ > 0; ++whole) {
      std::vector<int>& list = ring_[whole % ring_.size()];
      for (const int index : list) {
        if (costs_[index] / straight_cost == whole) lead_into(grid, index, rule);
      }
      waiting_ -= list.size();
      list.clear();
    }
  }

  std::uint64_t cost(const PathGrid& grid, Point cell) const { return costs_[grid.index(cell)]; }
  std::uint8_t direction(const PathGrid& grid, Point cell) const { return directions_[grid.index(cell)]; }

 private:
  void offer(int index) {
    ring_[costs_[index] / straight_cost % ring_.size()].push_back(index);
    ++waiting_;
  }

  void lead_into(const PathGrid& grid, int index, Diagonals rule) {
    const std::uint8_t* ground = grid.costs_.data();
    const int direction_count = rule == Diagonals::never ? 4 : 8;
    for (int direction = 0; direction < direction_count; ++direction) {
      const Point step = step_directions[direction];
      const int from = index - step.y * grid.stride() - step.x;
      const bool diagonal = direction >= 4;
      const std::uint64_t cost = costs_[index] + ground[index] * (diagonal ? diagonal_cost : straight_cost);
      if (cost >= costs_[from]) continue;
      if (diagonal && !allows(rule, ground[from + step.x] != 0, ground[index - step.x] != 0)) continue;
      const bool listed = costs_[from] / straight_cost == cost / straight_cost;
      costs_[from] = cost;
      directions_[from] = static_cast<std::uint8_t>(direction);
      if (ground[from] != 0 && !listed) offer(from);
    }
  }

  std::vector<std::uint64_t> costs_;
  std::vector<std::uint8_t> directions_;
  std::array<std::vector<int>, 512> ring_;  // Longer than the dearest step.
  std::size_t waiting_ = 0;
};

}  // namespace detail

void FlowField::aim(const PathGrid& grid, std::span<const Point> goals, const PathOptions& options) {
  using detail::FlowSearch;
  const std::uint64_t key = FlowSearch::key_of(grid, goals, options.diagonals);
  if (key == key_) return;
  key_ = key;
  size_ = grid.size();
  auto& search = detail::per_thread<FlowSearch>();
  search.spread(grid, goals, options.diagonals);
  directions_.clear();
  costs_.clear();
  for (const Point cell : cells({0, 0, size_.x, size_.y})) {
    const std::uint64_t cost = search.cost(grid, cell);
    directions_.push_back(search.direction(grid, cell));
    costs_.push_back(cost == FlowSearch::unreached ? -1 : static_cast<float>(cost) / detail::straight_cost);
  }
}

Point FlowField::direction(Point cell) const {
  if (!contains(cell)) return {};
  const std::size_t direction = directions_[cell.y * size_.x + cell.x];
  return direction < detail::step_directions.size() ? detail::step_directions[direction] : Point{};
}

bool FlowField::valid() const {
  return size_.x >= 0 && size_.y >= 0 && static_cast<std::uint64_t>(size_.x) * size_.y == costs_.size() &&
         directions_.size() == costs_.size();
}

}  // namespace reel
