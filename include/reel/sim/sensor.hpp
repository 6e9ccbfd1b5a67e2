// Tells what has entered a place and what has left it since the last look.
#pragma once

#include <algorithm>
#include <reel/sim/overlaps.hpp>
#include <span>
#include <vector>

namespace reel {

/// Plain state, so it is rewound with the game. `Key` names a thing: an Id, a number, or an Overlap of two.
/// Its lists are in rising order.
template <class Key>
class Sensor {
 public:
  /// Takes all that is inside now, in any order: from `Overlaps::find`, `overlapping` or a list.
  template <class Keys>
  void sense(const Keys& keys) {
    detail::Borrowed<std::vector<Key>> now;
    for (const Key& key : keys) now->push_back(key);
    std::sort(now->begin(), now->end());
    now->erase(std::unique(now->begin(), now->end()), now->end());
    subtract(*now, inside_, entered_);
    subtract(inside_, *now, left_);
    inside_ = *now;
  }
  /// Looks for a pool's objects in an area. One that has been removed has left.
  template <class T>
  void sense(const Box& area, const Pool<T>& pool) {
    detail::Borrowed<std::vector<Key>> keys;
    for (const auto entry : pool.entries()) {
      if (area.overlaps(detail::box_of(entry.object))) keys->push_back(entry.id);
    }
    sense(*keys);
  }

  std::span<const Key> entered() const { return entered_; }
  std::span<const Key> exited() const { return left_; }
  /// Its name in 0.1.
  std::span<const Key> left() const { return left_; }
  std::span<const Key> inside() const { return inside_; }
  bool contains(const Key& key) const { return std::binary_search(inside_.begin(), inside_.end(), key); }

  template <class F>
  void fields(F&& field) {
    field("inside", inside_);
    field("entered", entered_);
    field("left", left_);
  }
  bool valid() const { return std::is_sorted(inside_.begin(), inside_.end()); }

 private:
  static void subtract(const std::vector<Key>& from, const std::vector<Key>& known, std::vector<Key>& rest) {
    rest.clear();
    std::set_difference(from.begin(), from.end(), known.begin(), known.end(), std::back_inserter(rest));
  }

  std::vector<Key> inside_;
  std::vector<Key> entered_;
  std::vector<Key> left_;
};

}  // namespace reel
