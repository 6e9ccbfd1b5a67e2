#include <reel/core/error.hpp>
#include <reel/core/grid.hpp>
#include <reel/core/per_thread.hpp>
#include <reel/core/rng.hpp>
#include <reel/sim/path.hpp>

#include "sim/path/path_search.hpp"

namespace reel {

namespace {

bool fits(Point size) {
  return size.x >= 0 && size.y >= 0 && size.x <= PathGrid::max_side && size.y <= PathGrid::max_side;
}

/// A cell's share of the grid's key. Cells as they start have none, so a new grid needs no hashing.
std::uint64_t share_of_key(int index, int cost) {
  return cost == 1 ? 0 : Rng(static_cast<std::uint64_t>(index) << 8 | cost).bits();
}

}  // namespace

PathGrid::PathGrid(Point size) : size_(size) {
  check(fits(size), "a PathGrid's sides must be from 0 to ", max_side, " cells, not ", size.x, "x", size.y);
  costs_.assign(static_cast<std::size_t>(stride()) * (size.y + 2), 0);
  bits_.assign(first_column_byte() + row_bytes(size.y) * (size.x + 2) + bit_padding, 0);
  for (const Point cell : cells({0, 0, size.x, size.y})) {
    costs_[index(cell)] = 1;
    flip_bits(cell);
  }
  key_ = Rng(~static_cast<std::uint64_t>(size.x << 16 | size.y)).bits();
}

void PathGrid::set_cost(Point cell, int new_cost) {
  check(contains(cell), "cell (", cell.x, ",", cell.y, ") is outside the ", size_.x, "x", size_.y,
        " PathGrid; test contains(cell) first");
  check(new_cost >= 0 && new_cost <= max_cost, "a cell's cost must be from 1 to ", max_cost,
        ", or 0 to bar it, not ", new_cost);
  const int at = index(cell);
  key_ ^= share_of_key(at, costs_[at]) ^ share_of_key(at, new_cost);
  dear_cells_ += (new_cost > 1 ? 1 : 0) - (costs_[at] > 1 ? 1 : 0);
  if ((new_cost == 0) != (costs_[at] == 0)) flip_bits(cell);
  costs_[at] = static_cast<std::uint8_t>(new_cost);
}

void PathGrid::flip_bits(Point cell) {
  const Point at = cell + Point{1, 1};
  bits_[bit_padding + at.y * row_bytes(size_.x) + at.x / 8] ^= 1 << at.x % 8;
  bits_[first_column_byte() + at.x * row_bytes(size_.y) + at.y / 8] ^= 1 << at.y % 8;
}

bool PathGrid::valid() const {
  if (costs_.empty()) return size_ == Point{};
  if (!fits(size_) || costs_.size() != static_cast<std::size_t>(stride()) * (size_.y + 2)) return false;
  PathGrid rebuilt(size_);
  for (const Point cell : cells({0, 0, size_.x, size_.y})) rebuilt.set_cost(cell, cost(cell));
  return rebuilt.key_ == key_ && rebuilt.costs_ == costs_ && rebuilt.bits_ == bits_ &&
         rebuilt.dear_cells_ == dear_cells_;
}

Point Path::step(int left) const {
  return detail::step_directions[steps_[left - 1] % detail::step_directions.size()];
}

Point Path::next() const {
  check(!empty(), "this Path has no next cell; test empty() first");
  return *begin();
}

Point Path::take() {
  at_ = next();
  steps_.pop_back();
  return at_;
}

void Path::clear() {
  at_ = {};
  steps_.clear();
  cost_ = 0;
}

bool find_path(const PathGrid& grid, Point from, Point to, Path& path, const PathOptions& options) {
  path.clear();
  if (!grid.contains(from) || !grid.open(to)) return false;
  if (from == to) return true;
  auto& search = detail::per_thread<detail::PathSearch>();
  return search.find(grid, from, to, options.diagonals, path);
}

}  // namespace reel
