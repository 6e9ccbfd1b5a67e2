#include <algorithm>
#include <bit>
#include <limits>
#include <memory>
#include <reel/core/per_thread.hpp>
#include <reel/sim/overlaps.hpp>

#include "core/inline.hpp"
#include "sim/overlap/box_grid.hpp"

namespace reel {

namespace detail {

namespace {

BoxEdges edges_of(const Box& box) { return {box.x, box.y, box.right(), box.bottom()}; }

/// False for a box with a NaN in it, or one that lies wholly at infinity.
bool can_overlap(const BoxEdges& box) {
  constexpr float endless = std::numeric_limits<float>::infinity();
  return box.left < endless && box.top < endless && box.right > -endless && box.bottom > -endless;
}

/// Calls `visit(number, number)` for each bit of the list.
template <class Visit>
void for_each_hit(const BoxGrid& grid, const HitList& list, Visit visit) {
  for (const Hits& hits : list.hits()) {
    std::uint32_t bits = hits.bits;
    do {
      if (bits == 0) REEL_UNREACHABLE();  // Which spares the count a test.
      visit(hits.number, grid.number_at(hits.first + std::countr_zero(bits)));
      bits &= bits - 1;
    } while (bits != 0);
  }
}

}  // namespace

/// Grids of rising cell size: each takes the boxes that were too large for the one before.
class BroadPhase {
 public:
  /// Those not in use on this thread.
  static std::vector<std::unique_ptr<BroadPhase>>& spares() {
    return per_thread<std::vector<std::unique_ptr<BroadPhase>>>();
  }

  void clear() {
    boxes_.clear();
    filters_.clear();
    count_ = 0;
    sorted_count_ = 0;
    grid_count_ = 0;
  }

  int add(const Box& box, OverlapFilter filter) {
    const BoxEdges edges = edges_of(box);
    if (can_overlap(edges)) boxes_.emplace_back() = {edges, count_};
    if (filter.layers != OverlapFilter{}.layers || filter.mask != OverlapFilter{}.mask) {
      filters_.resize(count_);
      filters_.push_back(filter);
    }
    return count_++;
  }

  int add(std::span<const Box> boxes) {
    const std::size_t before = boxes_.size();
    boxes_.resize(before + boxes.size());
    NumberedBox* out = boxes_.data() + before;
    int number = count_;
    for (const Box& box : boxes) {
      const BoxEdges edges = edges_of(box);
      if (can_overlap(edges)) *out++ = {edges, number};
      ++number;
    }
    boxes_.resize(out - boxes_.data());
    return std::exchange(count_, number);
  }

  std::span<const Overlap<int>> pairs() {
    sort_into_grids();
    const bool filtered = !filters_.empty();
    if (filtered) filters_.resize(count_);
    pairs_.clear();
    const auto keep = [&](int a, int b) {
      if (filtered && !(meets(a, filters_[b].mask) && meets(b, filters_[a].mask))) return;
      pairs_.emplace_back() = {a < b ? a : b, a < b ? b : a};
    };
    for (const BoxGrid& grid : grids()) {
      hits_.clear();
      grid.find_pairs(hits_);
      for (const NumberedBox& box : grid.larger()) grid.find(box, hits_);
      for_each_hit(grid, hits_, keep);
    }
    sort_pairs();
    if (grid_count_ > 1) pairs_.erase(std::unique(pairs_.begin(), pairs_.end()), pairs_.end());
    return pairs_;
  }

  void find(const BoxEdges& area, std::uint32_t mask, std::vector<int>& found) {
    if (!can_overlap(area)) return;
    // A few late boxes are tried one by one, so that adding between queries does not sort all anew.
    const std::size_t late = boxes_.size() - sorted_count_;
    if (late > 16 && late * late > sorted_count_) sort_into_grids();
    for (const BoxGrid& grid : grids()) {
      hits_.clear();
      grid.find({area, 0}, hits_);
      for_each_hit(grid, hits_, [&](int, int number) {
        if (meets(number, mask)) found.push_back(number);
      });
    }
    for (const NumberedBox& box : std::span(boxes_).subspan(sorted_count_)) {
      const BoxEdges& edges = box.edges;
      if (edges.left < area.right && area.left < edges.right && edges.top < area.bottom &&
          area.top < edges.bottom && meets(box.number, mask)) {
        found.push_back(box.number);
      }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
  }

 private:
  std::span<const BoxGrid> grids() const { return {grids_.data(), grid_count_}; }

  bool meets(std::size_t number, std::uint32_t mask) const {
    return ((number < filters_.size() ? filters_[number] : OverlapFilter{}).layers & mask) != 0;
  }

  void sort_into_grids() {
    if (sorted_count_ == boxes_.size()) return;
    sorted_count_ = boxes_.size();
    grid_count_ = 0;
    for (std::span<const NumberedBox> rest = boxes_; !rest.empty(); rest = grids_[grid_count_++].larger()) {
      if (grids_.size() == grid_count_) grids_.emplace_back();
      grids_[grid_count_].build(rest);
    }
  }

  /// Two stable counting sorts.
  void sort_pairs() {
    places_.assign(count_, {});
    for (const Overlap<int> pair : pairs_) {
      ++places_[pair.first].first;
      ++places_[pair.second].second;
    }
    Overlap<std::uint32_t> total;
    for (auto& place : places_) {
      place = std::exchange(total, {total.first + place.first, total.second + place.second});
    }
    by_second_.resize(pairs_.size());
    for (const Overlap<int> pair : pairs_) by_second_[places_[pair.second].second++] = pair;
    for (const Overlap<int> pair : by_second_) pairs_[places_[pair.first].first++] = pair;
  }

  int count_ = 0;
  std::vector<NumberedBox> boxes_;
  std::vector<OverlapFilter> filters_;  // By number. Boxes past its end have the default.
  std::size_t sorted_count_ = 0;
  std::vector<BoxGrid> grids_;
  std::size_t grid_count_ = 0;
  HitList hits_;
  std::vector<Overlap<int>> pairs_;
  std::vector<Overlap<int>> by_second_;
  std::vector<Overlap<std::uint32_t>> places_;
};

}  // namespace detail

Overlaps::Overlaps() {
  auto& spares = detail::BroadPhase::spares();
  if (spares.empty()) spares.push_back(std::make_unique<detail::BroadPhase>());
  boxes_ = spares.back().release();
  spares.pop_back();
}

Overlaps::~Overlaps() {
  boxes_->clear();
  detail::BroadPhase::spares().emplace_back(boxes_);
}

int Overlaps::add(const Box& box, OverlapFilter filter) { return boxes_->add(box, filter); }

int Overlaps::add(std::span<const Box> boxes) { return boxes_->add(boxes); }

std::span<const Overlap<int>> Overlaps::pairs() { return boxes_->pairs(); }

Overlaps::Found Overlaps::find(const Box& area, std::uint32_t mask) {
  Found found;
  boxes_->find(detail::edges_of(area), mask, *found.numbers_);
  return found;
}

}  // namespace reel
