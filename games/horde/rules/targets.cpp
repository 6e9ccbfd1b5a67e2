#include "rules/targets.hpp"

#include "rules/parts.hpp"

namespace horde {

Targets::Targets(const Run& run) : first_(run.dungeon.rock.size(), none) {
  links_.reserve(5 * (run.enemies.size() + run.props.size()));
  for (int index = 0; index < std::ssize(run.props); ++index)
    add({run.physics[run.props[index].body].position, prop_radius, index, true});
  for (int index = 0; index < std::ssize(run.enemies); ++index)
    add({run.enemies[index].disc.position, run.enemies[index].disc.radius, index, false});
}

Rect Targets::cells_under(Vec2 at, float radius) const {
  const Point low = cell_at(at - Vec2{radius, radius});
  const Point high = cell_at(at + Vec2{radius, radius});
  const int left = std::max(low.x, 0);
  const int top = std::max(low.y, 0);
  return {left, top, std::min(high.x + 1, first_.width()) - left,
          std::min(high.y + 1, first_.height()) - top};
}

void Targets::add(const Target& target) {
  for (const Point cell : cells(cells_under(target.at, target.radius + shot_radius))) {
    int& first = first_[cell];
    links_.push_back({target, first});
    first = static_cast<int>(links_.size()) - 1;
  }
}

}  // namespace horde
