// Notices a list or a text that only ever gets longer.
#pragma once

#include "dev/explore/survey.hpp"

namespace reel::detail {

/// One that is longer at each of eleven looks, a minute apart, by 200 in all and with no sign of slowing, has
/// no bound.
class GrowthWatch {
 public:
  static constexpr int ticks_between_looks = 60 * ticks_per_second;

  explicit GrowthWatch(const SlotTable& slots) : slots_(slots) {}

  /// Returns whether to look again.
  bool look(const Survey& survey) {
    if (looks_++ == 0) {
      for (const int slot : survey.present) {
        if (slots_.at(slot).is_length) lengths_[slot];
      }
    }
    for (auto& [slot, lengths] : lengths_)
      lengths.push_back(survey.find(slot) ? survey.readings[slot].sum : -1);
    std::erase_if(lengths_,
                  [&](const auto& one) { return looks_ > 1 && one.second.back() <= one.second[looks_ - 2]; });
    return !lengths_.empty() && looks_ < all_looks;
  }

  /// Empty if there is none.
  std::string culprit() const {
    for (const auto& [slot, lengths] : lengths_) {
      if (looks_ < all_looks) break;
      const double early = lengths[all_looks / 2] - lengths.front();
      const double late = lengths.back() - lengths[all_looks / 2];
      if (early + late >= 200 && 2 * late >= early)
        return concat(slots_.at(slot).path, " grows without bound: by ", early + late, " in ten minutes");
    }
    return {};
  }

 private:
  static constexpr int all_looks = 11;

  const SlotTable& slots_;
  std::map<int, std::vector<double>> lengths_;
  int looks_ = 0;
};

}  // namespace reel::detail
