#include "rules/tables.hpp"

#include <reel/core/error.hpp>

namespace horde {

namespace {

template <class Row>
int row_named(const Data<std::vector<Row>>& table, Name name) {
  const std::vector<Row>& rows = *table;
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (rows[row].name == name) return row;
  }
  fail(table.text(), ": no row has the name '", name, "'");
}

}  // namespace

int gear_named(Name name) { return row_named(gear_table, name); }
int breed_named(Name name) { return row_named(breed_table, name); }
const Weapon& weapon_named(Name name) { return (*weapon_table)[row_named(weapon_table, name)]; }

const Gear& gear_at(int row) { return (*gear_table)[row]; }
const Floor& floor_at(int level) { return (*floor_table)[level - 1]; }
int level_count() { return static_cast<int>(floor_table->size()); }

void check_tables() {
  for (const Gear& gear : *gear_table) {
    if (gear.kind == GearKind::weapon) weapon_named(gear.name);
  }
  for (const Wave& wave : *wave_table) breed_named(wave.enemy);
  if (floor_table->empty() || floor_table->back().guardian.empty())
    fail("floors.csv: the last floor needs a guardian");
  breed_named(floor_table->back().guardian);
}

}  // namespace horde
