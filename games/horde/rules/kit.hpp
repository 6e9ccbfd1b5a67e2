// What a hero owns: items in slots, and boons. The cards that add to it are dealt here too.
#pragma once

#include <array>
#include <reel/core/rng.hpp>

#include "rules/tables.hpp"

namespace horde {

struct Item {
  /// A row of gear.csv.
  int gear = 0;
  /// Or how many, of a supply. With 0, there is no item.
  int rank = 0;

  bool empty() const { return rank <= 0; }
};

/// The slots, in order: hands for weapons, then charms, the belt for a supply, and the bag for anything.
inline constexpr int hand_slots = 3;
inline constexpr int belt_slot = 5;
inline constexpr int first_bag_slot = 6;
inline constexpr int slot_count = 14;

struct Kit {
  std::array<Item, slot_count> slots{};
  std::vector<Item> boons;

  int rank_of(int gear) const;
  /// Raises the rank of what is owned already. Anything new is worn if there is room, and else goes in the
  /// bag.
  void add(int gear);
  /// Whether each of the two slots takes what the other holds.
  bool can_swap(int first, int second) const;
  void swap_slots(int first, int second);
  /// Uses up one of the supplies on the belt. Another kind from the bag follows the last.
  void spend_supply();
  /// The sum over the boons and the charms that are worn.
  float bonus(Effect effect) const;
};

bool slot_takes(int slot, const Item& item);

/// Three different rows of gear.csv: weapons and boons, for as long as there are some to improve.
std::vector<int> deal_cards(const Kit& kit, Rng& rng);
/// A charm or a supply.
int draw_treasure(const Kit& kit, Rng& rng);

}  // namespace horde
