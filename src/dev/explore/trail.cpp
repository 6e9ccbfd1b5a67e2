#include "dev/explore/trail.hpp"

#include <utility>

namespace reel::detail {
namespace {

Moves moves_between(const Waypoint* first, const Waypoint& last) {
  Moves backwards;
  for (const Waypoint* at = &last; at != first; at = at->parent.get())
    backwards.insert(backwards.end(), at->moves.rbegin(), at->moves.rend());
  return {backwards.rbegin(), backwards.rend()};
}

}  // namespace

Waypoint::Waypoint(std::shared_ptr<Waypoint> from, Moves way, std::shared_ptr<std::atomic<int>> count)
    : parent(std::move(from)), moves(std::move(way)), tick(length_of(moves)), count_(std::move(count)) {
  moves.shrink_to_fit();
  *count_ += static_cast<int>(moves.size()) + 2;
  if (!parent) return;
  tick += parent->tick;
  feats = parent->feats;
}

// In a loop, as a long way would use up the stack.
Waypoint::~Waypoint() {
  *count_ -= static_cast<int>(moves.size()) + 2;
  while (parent.use_count() == 1) parent = std::shared_ptr<Waypoint>(std::move(parent->parent));
}

Moves Waypoint::whole_way() const { return moves_between(nullptr, *this); }

std::shared_ptr<Waypoint> Trail::add(std::shared_ptr<Waypoint> parent, Moves moves) {
  return std::make_shared<Waypoint>(std::move(parent), std::move(moves), count_);
}

void Trail::keep(const std::shared_ptr<Waypoint>& waypoint, std::shared_ptr<const World> world,
                 std::size_t bytes) {
  if (waypoint->world) return;
  waypoint->world = std::move(world);
  if (!waypoint->parent) return;
  // Lists have room to spare, and the heap has gaps.
  bytes += bytes / 4 + 512;
  kept_.emplace_back(waypoint, bytes);
  for (bytes_ += bytes; bytes_ > most_bytes_ && kept_.size() > 1; kept_.pop_front()) {
    const std::shared_ptr<Waypoint> oldest = kept_.front().first.lock();
    if (oldest && std::exchange(oldest->lately_used, false)) {
      kept_.push_back(kept_.front());
      continue;
    }
    if (oldest) oldest->world.reset();
    bytes_ -= kept_.front().second;
  }
}

std::pair<std::shared_ptr<const World>, Moves> Trail::way_to(Waypoint& waypoint) {
  Waypoint* nearest = &waypoint;
  while (!nearest->world) nearest = nearest->parent.get();
  nearest->lately_used = true;
  return {nearest->world, moves_between(nearest, waypoint)};
}

}  // namespace reel::detail
