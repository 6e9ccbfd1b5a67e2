#include "dev/explore/habits.hpp"

#include <algorithm>
#include <bit>

namespace reel::detail {

void Habits::meet(const Survey& survey) {
  while (habits_.size() < survey.readings.size())
    habits_.push_back({slots_.at(static_cast<int>(habits_.size()))});
}

void Habits::learn(const Survey& before, const Survey& after, bool idle, std::uint32_t pressed,
                   std::vector<int>& changed) {
  meet(after);
  // Halving keeps the counts in range however long the search runs.
  if (++moves_ % (1 << 24) == 0) {
    for (int& count : presses_) count /= 2;
    for (Habit& habit : habits_) {
      for (int* count : {&habit.moves, &habit.changes, &habit.rises, &habit.falls, &habit.idle_moves,
                         &habit.idle_changes, &habit.repeats})
        *count /= 2;
      for (int& count : habit.changes_on_press) count /= 2;
    }
  }
  for (std::uint32_t left = pressed; left != 0; left &= left - 1) ++presses_[std::countr_zero(left)];
  const std::vector<int> earlier = std::move(changed);
  changed.clear();
  for (const int slot : after.present) {
    Habit& habit = habits_[slot];
    const Survey::Reading* old = before.find(slot);
    if (habit.slot.is_quiet || !old) continue;
    const Survey::Reading& now = after.readings[slot];
    ++habit.moves;
    habit.idle_moves += idle ? 1 : 0;
    // The fields of a list that has grown or shrunk have not changed: its length has.
    if (old->hash != now.hash && old->count == now.count) {
      changed.push_back(slot);
      ++habit.changes;
      habit.rises += now.sum > old->sum ? 1 : 0;
      habit.falls += now.sum < old->sum ? 1 : 0;
      habit.idle_changes += idle ? 1 : 0;
      habit.repeats += std::binary_search(earlier.begin(), earlier.end(), slot) ? 1 : 0;
      for (std::uint32_t left = pressed; left != 0; left &= left - 1)
        ++habit.changes_on_press[std::countr_zero(left)];
      judge(habit);
    } else if (habit.changes > 0 && habit.moves % 256 == 0) {
      judge(habit);
    }
  }
  std::sort(changed.begin(), changed.end());
}

void Habits::judge(Habit& habit) const {
  const int turns = habit.rises + habit.falls;
  habit.trend = 6 * habit.rises >= 5 * turns && habit.rises > 0   ? 1
                : 6 * habit.falls >= 5 * turns && habit.falls > 0 ? -1
                                                                  : 0;
  const bool is_sure = habit.changes >= 6;
  const bool lingers = habit.idle_changes > 0 && 2 * habit.repeats > habit.changes;
  bool answers_a_press = false;
  for (std::size_t action = 0; action < presses_.size(); ++action)
    answers_a_press = answers_a_press || 4 * habit.changes_on_press[action] > presses_[action] + 8;
  if (is_sure && (lingers || (habit.idle_changes >= 3 && 5 * habit.idle_changes > habit.idle_moves))) {
    habit.nature = Nature::restless;
  } else if (habit.slot.in_menu ||
             (is_sure && (answers_a_press || (habit.trend == 0 && 40 * habit.changes > habit.moves)))) {
    habit.nature = Nature::handy;
  } else {
    habit.nature = Nature::earned;
  }
}

}  // namespace reel::detail
