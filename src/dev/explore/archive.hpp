// Keeps one way to each situation, and chooses where to go on from.
//
// No one meaning of "situation" suits every game, so it keeps many, each a View: a place; the value of one
// number; one number and a place; all that has been earned together. A state is kept if it is new in any of
// them. Views that lead to new places or new records get more of the time.
#pragma once

#include <reel/core/rng.hpp>
#include <unordered_map>

#include "dev/explore/avatar.hpp"
#include "dev/explore/habits.hpp"
#include "dev/explore/trail.hpp"

namespace reel::detail {

class Archive {
 public:
  struct Choice {
    std::shared_ptr<Waypoint> waypoint;
    int view = -1;
  };
  struct News {
    /// Whether it needs a waypoint for `keep`.
    bool is_wanted = false;
    bool is_new = false;
    /// A place never stood on, or something never earned.
    bool is_progress = false;
    bool is_feat = false;
  };

  Archive(const Habits& habits, std::shared_ptr<Waypoint> start, bool has_hint);

  Choice choose(Rng& rng);
  /// After a run from a choice.
  void reward(const Choice& choice, bool made_progress);

  /// `before` is of the state one move earlier.
  News see(const Survey& survey, const Survey& before, int tick);
  /// Puts it wherever the last `see` wanted it.
  void keep(const std::shared_ptr<Waypoint>& waypoint);

  /// Forgets the places, if they have come to mean something else.
  void set_avatars(std::vector<Avatar> avatars);
  const std::vector<Avatar>& avatars() const { return avatars_; }
  /// Draws the mixed views anew.
  void reshuffle(Rng& rng);
  /// Forgets the better-trodden half of each large view.
  void thin_out();
  int situations() const { return situations_; }

 private:
  struct Entry {
    std::uint64_t key = 0;
    std::shared_ptr<Waypoint> waypoint;
    float tries = 0;
    double value = 0;
  };
  struct View {
    enum class Kind { place, value, value_and_place, earned, earned_and_place, handy, mixed, hint };

    Kind kind = Kind::place;
    /// For a place, the player.
    int slot = 0;
    std::vector<int> mix;
    float promise = 0.3f;
    double lowest = 1e300;
    double highest = -1e300;
    std::vector<Entry> entries;
    std::unordered_map<std::uint64_t, int> indices;
  };

  View& view_of(View::Kind kind, int slot = 0);
  bool see(View& view, std::uint64_t key, double value = 0);
  void see_value(int slot, const Survey::Reading& reading, std::optional<std::uint64_t> cell);
  std::optional<std::uint64_t> cell_in(const Survey& survey, const Survey& before, int player) const;
  bool has_few_values(int slot);
  float weight_of(const View& view) const;
  float appeal_of(const View& view, const Entry& entry, bool greedy) const;
  void forget(View& view);

  const Habits& habits_;
  std::shared_ptr<Waypoint> start_;
  bool has_hint_;
  std::vector<Avatar> avatars_;
  std::deque<View> views_;
  std::vector<std::array<int, 8>> view_indices_;  // By slot and kind; 0 is none, so they count from 1.
  int situations_ = 0;

  // Of the last `see`.
  int tick_ = 0;
  News news_;
  std::vector<Entry*> wanting_;
};

}  // namespace reel::detail
