// The tree of the ways that a search has gone, with snapshots for as many as fit in memory.
#pragma once

#include <atomic>
#include <deque>
#include <memory>

#include "dev/explore/moves.hpp"
#include "session/world.hpp"

namespace reel::detail {

struct Waypoint {
  Waypoint(std::shared_ptr<Waypoint> from, Moves way, std::shared_ptr<std::atomic<int>> count);
  ~Waypoint();
  Waypoint(const Waypoint&) = delete;
  Waypoint& operator=(const Waypoint&) = delete;

  /// From the start of the game.
  Moves whole_way() const;

  std::shared_ptr<Waypoint> parent;
  Moves moves;
  int tick = 0;
  /// How many things were earned on the way that no way had earned together before.
  int feats = 0;
  /// Null if it has been let go. The first waypoint's never is.
  std::shared_ptr<const World> world;
  bool lately_used = false;

 private:
  std::shared_ptr<std::atomic<int>> count_;
};

class Trail {
 public:
  explicit Trail(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  std::shared_ptr<Waypoint> add(std::shared_ptr<Waypoint> parent, Moves moves);
  /// Gives it a snapshot, and lets go of those that have not been used for longest to make room.
  void keep(const std::shared_ptr<Waypoint>& waypoint, std::shared_ptr<const World> world, std::size_t bytes);
  /// The nearest snapshot on the way to it, and the moves from there.
  static std::pair<std::shared_ptr<const World>, Moves> way_to(Waypoint& waypoint);

  /// How many moves all its waypoints hold, with two more for each.
  int size() const { return *count_; }

 private:
  std::size_t most_bytes_;
  std::size_t bytes_ = 0;
  std::deque<std::pair<std::weak_ptr<Waypoint>, std::size_t>> kept_;
  std::shared_ptr<std::atomic<int>> count_ = std::make_shared<std::atomic<int>>(0);
};

}  // namespace reel::detail
