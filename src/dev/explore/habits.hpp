// What each number of the state does, which tells whether a change in it is news.
#pragma once

#include "dev/explore/survey.hpp"

namespace reel::detail {

enum class Nature {
  /// It has never changed.
  still,
  /// It changes by itself, as a clock or a wandering enemy does.
  restless,
  /// A player can change it almost at will: a pause menu, the way one faces, a dial.
  handy,
  /// It changes only now and then, when something was achieved or lost: a key, a door, a score.
  earned,
};

class Habits {
 public:
  struct Habit {
    Slot slot;
    Nature nature = Nature::still;
    /// Whether it nearly always goes one way: 1 for up, -1 for down, or else 0.
    int trend = 0;

    int moves = 0;
    int changes = 0;
    int rises = 0;
    int falls = 0;
    int idle_moves = 0;
    int idle_changes = 0;
    int repeats = 0;  // Changes on the move after a change.
    std::array<int, 32> changes_on_press{};
  };

  explicit Habits(const SlotTable& slots) : slots_(slots) {}

  /// `changed` holds the slots that changed on the move before, and then those of this one. `pressed` has a
  /// bit for each action that this move began to hold.
  void learn(const Survey& before, const Survey& after, bool idle, std::uint32_t pressed,
             std::vector<int>& changed);

  const Habit& of(int slot) const { return habits_[slot]; }
  /// Makes sure that `of` knows all its slots.
  void meet(const Survey& survey);

 private:
  void judge(Habit& habit) const;

  const SlotTable& slots_;
  std::vector<Habit> habits_;
  std::array<int, 32> presses_{};
  int moves_ = 0;
};

}  // namespace reel::detail
