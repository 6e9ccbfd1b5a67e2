// Reads any state as numbers. All items of a list share their fields' slots, so a state of any size has a few
// hundred of them.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <reel/sim/camera.hpp>
#include <reel/sim/tile_map.hpp>

#include "session/world.hpp"

namespace reel::detail {

struct Slot {
  /// As `scenes.scene.state.Play.enemies[].health`.
  std::string path;
  bool is_real = false;
  bool is_position = false;
  /// The length of a list or a text.
  bool is_length = false;
  /// Which alternative a variant holds, outside any list.
  bool is_scene = false;
  /// Part of a timer, an animation, a camera or the like, which is never news.
  bool is_quiet = false;
  bool in_menu = false;
  bool in_status = false;
};

/// Numbers the slots, for all the workers of a search.
class SlotTable {
 public:
  int add(const Slot& slot);
  Slot at(int number) const;
  /// -1 if there is none.
  int find(const std::string& path) const;

 private:
  mutable std::mutex mutex_;
  std::vector<Slot> slots_;
  std::map<std::string, int> numbers_;
};

struct Survey {
  struct Reading {
    static constexpr int listed = 8;

    /// How many items have the field; 0 if it is not in the state just now.
    int count = 0;
    double sum = 0;
    std::uint64_t hash = 0;  // Of all the values, in their order.
    std::array<float, listed> first{};
  };

  const Reading* find(int slot) const {
    return slot >= 0 && slot < std::ssize(readings) && readings[slot].count > 0 ? &readings[slot] : nullptr;
  }

  /// By slot; and the slots that have any.
  std::vector<Reading> readings;
  std::vector<int> present;
  /// About how much memory the state takes.
  std::size_t bytes = 0;
  /// The same for states in one scene on one map.
  std::uint64_t level = 0;
  /// What the game's `explored_situation` gives.
  std::uint64_t situation = 0;
  /// Whether the status says that the player has lost.
  bool is_lost = false;
  std::vector<int> not_numbers;
  /// The slot of a Body, if one is far outside the world; otherwise -1.
  int stray_body = -1;
  /// These point into the state: the first of each that is outside any list.
  Camera* camera = nullptr;
  const TileMap* map = nullptr;
};

/// For one thread.
class Surveyor {
 public:
  explicit Surveyor(SlotTable& slots);
  ~Surveyor();
  Surveyor(const Surveyor&) = delete;
  Surveyor& operator=(const Surveyor&) = delete;

  struct Nudge {
    int slot = -1;
    int item = 0;
    double amount = 0;
  };

  void read(const World& world, Survey& survey);
  /// Reads it, and changes one number on the way.
  void nudge(World& world, Survey& survey, const Nudge& change) {
    nudge_ = change;
    read(world, survey);
    nudge_ = {};
  }

 private:
  struct Branch;

  std::unique_ptr<Branch> grow(const Type& type, Slot slot, bool in_list);
  void walk(Branch& branch, void* at);
  void walk_items(Branch& branch, Value value);
  void note(int slot, double value);
  void read_status(const std::string& status);
  void find_stray_body(Point screen);

  SlotTable& slots_;
  std::unique_ptr<Branch> root_;
  std::map<std::string, int, std::less<>> status_slots_;
  Survey* survey_ = nullptr;
  std::vector<std::pair<int, Box>> bodies_;
  bool has_camera_ = false;
  Nudge nudge_;
};

}  // namespace reel::detail
