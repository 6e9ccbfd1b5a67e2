// Finds the enemies and props at a place, so that a shot looks at a handful of them and not at thousands.
#pragma once

#include <algorithm>

#include "rules/run.hpp"

namespace horde {

/// Made afresh on each tick, once all have moved. It is no part of the state.
class Targets {
 public:
  struct Target {
    Vec2 at;
    float radius = 0;
    /// Into the run's props, or else its enemies.
    int index = 0;
    bool prop = false;
  };

  static constexpr float shot_radius = 3;

  explicit Targets(const Run& run);

  /// Calls `visit(target)` for each that a shot there touches, until it gives true.
  template <class Visit>
  void touching(Vec2 at, Visit visit) const {
    for (int link = first_.get(cell_at(at), none); link != none; link = links_[link].next) {
      const Target& target = links_[link].target;
      if (within(target, at, shot_radius) && visit(target)) return;
    }
  }

  /// Calls `visit(target)` once for each that reaches into a circle.
  template <class Visit>
  void around(Vec2 at, float radius, Visit visit) const {
    const Rect area = cells_under(at, radius);
    for (const Point cell : cells(area)) {
      for (int link = first_[cell]; link != none; link = links_[link].next) {
        const Target& target = links_[link].target;
        // It is listed in several cells, of which only the one nearest to its middle counts.
        const Point home = cell_at(target.at);
        const Point nearest{std::clamp(home.x, area.x, area.right() - 1),
                            std::clamp(home.y, area.y, area.bottom() - 1)};
        if (nearest == cell && within(target, at, radius)) visit(target);
      }
    }
  }

 private:
  static constexpr int none = -1;

  struct Link {
    Target target;
    int next = none;
  };

  static bool within(const Target& target, Vec2 at, float radius) {
    const Vec2 apart = target.at - at;
    return dot(apart, apart) < (target.radius + radius) * (target.radius + radius);
  }
  Rect cells_under(Vec2 at, float radius) const;
  void add(const Target& target);

  Grid<int> first_;
  std::vector<Link> links_;
};

}  // namespace horde
