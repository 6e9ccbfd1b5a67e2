#include "rules/kit.hpp"

#include <algorithm>

namespace horde {

namespace {

constexpr std::size_t hand_of_cards = 3;

bool is_treasure(const Gear& gear) { return gear.kind == GearKind::charm || gear.kind == GearKind::supply; }

/// In a random order, with what can still be improved first.
std::vector<int> shuffled_gear(const Kit& kit, Rng& rng, bool treasure_first) {
  std::vector<int> rows(gear_table->size());
  for (int row = 0; row < std::ssize(rows); ++row) rows[row] = row;
  rng.shuffle(rows);
  const auto place = [&](int row) {
    const Gear& gear = gear_at(row);
    return (kit.rank_of(row) >= gear.most ? 2 : 0) + (is_treasure(gear) == treasure_first ? 0 : 1);
  };
  std::stable_sort(rows.begin(), rows.end(), [&](int a, int b) { return place(a) < place(b); });
  return rows;
}

template <class Items>
auto* find_item(Items& items, int gear) {
  const auto found = std::find_if(items.begin(), items.end(),
                                  [&](const Item& item) { return !item.empty() && item.gear == gear; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

bool slot_takes(int slot, const Item& item) {
  if (item.empty() || slot >= first_bag_slot) return true;
  const GearKind kind = gear_at(item.gear).kind;
  if (slot < hand_slots) return kind == GearKind::weapon;
  return kind == (slot == belt_slot ? GearKind::supply : GearKind::charm);
}

int Kit::rank_of(int gear) const {
  const Item* item = gear_at(gear).kind == GearKind::boon ? find_item(boons, gear) : find_item(slots, gear);
  return item != nullptr ? item->rank : 0;
}

void Kit::add(int gear) {
  const bool boon = gear_at(gear).kind == GearKind::boon;
  if (Item* owned = boon ? find_item(boons, gear) : find_item(slots, gear)) {
    owned->rank = std::min(owned->rank + 1, gear_at(gear).most);
    return;
  }
  const Item item{gear, 1};
  if (boon) return boons.push_back(item);
  for (int slot = 0; slot < slot_count; ++slot) {
    if (!slots[slot].empty() || !slot_takes(slot, item)) continue;
    slots[slot] = item;
    return;
  }
}

bool Kit::can_swap(int first, int second) const {
  return slot_takes(first, slots[second]) && slot_takes(second, slots[first]);
}

void Kit::swap_slots(int first, int second) {
  if (can_swap(first, second)) std::swap(slots[first], slots[second]);
}

void Kit::spend_supply() {
  if (--slots[belt_slot].rank > 0) return;
  slots[belt_slot] = {};
  for (int slot = first_bag_slot; slot < slot_count && slots[belt_slot].empty(); ++slot)
    swap_slots(slot, belt_slot);
}

float Kit::bonus(Effect effect) const {
  const std::vector<Gear>& table = *gear_table;
  float sum = 0;
  const auto count = [&](const Item& item) {
    if (table[item.gear].effect == effect) sum += table[item.gear].amount * static_cast<float>(item.rank);
  };
  for (const Item& boon : boons) count(boon);
  for (int slot = hand_slots; slot < belt_slot; ++slot) count(slots[slot]);
  return sum;
}

std::vector<int> deal_cards(const Kit& kit, Rng& rng) {
  std::vector<int> rows = shuffled_gear(kit, rng, false);
  rows.resize(std::min(rows.size(), hand_of_cards));
  return rows;
}

int draw_treasure(const Kit& kit, Rng& rng) { return shuffled_gear(kit, rng, true).front(); }

}  // namespace horde
