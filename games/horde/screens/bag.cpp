// The inventory.
#include <reel/run/languages.hpp>
#include <reel/run/tick.hpp>

#include "screens/pages.hpp"
#include "view/look.hpp"

namespace horde {

namespace {

constexpr int bag_icon = 14;

std::string tooltip_of(const Item& item) {
  const Gear& gear = gear_at(item.gear);
  return concat(tr(gear.name), "\n", describe(gear, item.rank));
}

void lay_out_slots(WidgetLayout& ui, const BagPage& page, int first, int end) {
  const WidgetId carried = page.widgets.carried();
  for (int slot = first; slot < end; ++slot) {
    const Item& item = page.kit.slots[slot];
    const bool takes = carried.name != "slot" || page.kit.can_swap(carried.index, slot);
    if (item.empty()) {
      ui.slot({"slot", slot}, {}, {.enabled = takes});
    } else {
      ui.slot({"slot", slot}, icon_at(gear_at(item.gear).icon),
              {.remark = concat(item.rank), .tooltip = tooltip_of(item), .enabled = takes});
    }
  }
}

void lay_out_worn(WidgetLayout& ui, const BagPage& page, std::string_view label, int first, int end) {
  ui.row({.gap = 0}, [&] {
    ui.label(label, {.anchor = WidgetAnchor::left, .width = 58});
    lay_out_slots(ui, page, first, end);
  });
}

/// A click or a double press moves an item to the first slot of the other side that is free for it.
void move_across(Kit& kit, int from) {
  const bool worn = from < first_bag_slot;
  for (int to = worn ? first_bag_slot : 0; to < (worn ? slot_count : first_bag_slot); ++to) {
    const bool free = kit.slots[to].empty() || to == belt_slot;
    if (free && kit.can_swap(from, to)) return kit.swap_slots(from, to);
  }
}

}  // namespace

void BagPage::layout(WidgetLayout& ui) const {
  WidgetTheme theme = theme_for(ui.area().size());
  theme.well = {.image = "slot.png", .corner = 4};
  ui.set_theme(theme);
  ui.panel({.gap = 5}, [&] {
    ui.row({.anchor = WidgetAnchor::center}, [&] {
      ui.image(icon_at(bag_icon));
      ui.heading("Bag", {.text_scale = 2});
    });
    ui.flow({.gap = 12}, [&] {
      ui.column([&] {
        lay_out_worn(ui, *this, translatable("Weapons"), 0, hand_slots);
        lay_out_worn(ui, *this, translatable("Charms"), hand_slots, belt_slot);
        lay_out_worn(ui, *this, translatable("Belt"), belt_slot, first_bag_slot);
      });
      ui.column([&] {
        // With no gaps, a drop cannot fall between two slots.
        ui.grid(4, {.anchor = WidgetAnchor::center, .gap = 0},
                [&] { lay_out_slots(ui, *this, first_bag_slot, slot_count); });
        ui.label("Only what you wear works.", {.width = 104, .align = Align::center, .color = slate});
      });
    });
    if (!kit.boons.empty()) {
      ui.grid(6, {.anchor = WidgetAnchor::center}, [&] {
        for (int boon = 0; boon < std::ssize(kit.boons); ++boon) {
          const Item& item = kit.boons[boon];
          // Disabled slots would be dimmed, so these are buttons that do nothing.
          ui.button({"boon", boon}, concat(item.rank),
                    {.icon = icon_at(gear_at(item.gear).icon), .tooltip = tooltip_of(item)});
        }
      });
    }
    ui.button("close", "Back");
  });
}

void work_bag(Seat& seat, Kit& kit, int player, Tick& tick) {
  Widgets& widgets = seat.widgets;
  widgets.step(tick, BagPage{kit, widgets});
  if (const auto drop = widgets.dropped("slot", "slot")) kit.swap_slots(drop->from, drop->to);
  // A finger taps to read the tooltip, which must not move the item.
  const bool touch = tick.player(player).device() == InputDevice::touch;
  if (const auto slot = widgets.chosen("slot"); slot && !touch && !kit.slots[*slot].empty())
    move_across(kit, *slot);
  if (widgets.chosen("close") || widgets.cancelled() || tick.player(player).pressed("bag"))
    seat.page = Page::none;
}

}  // namespace horde
