// Who plays, and what is kept from one start of the game to the next.
#pragma once

#include <optional>
#include <reel/run/tick.hpp>

#include "rules/run.hpp"

namespace horde {

struct Party {
  int players = 1;
  /// Each is at a machine of their own.
  bool apart = false;
  /// The run is the one that Continue leads to, so each floor saves it and its end deletes it.
  bool saved = false;
};

struct Records {
  int most_kills = 0;
  int wins = 0;

  void merge_save(const Records& other);
};

void save_run(Tick& tick, const Run& run);
/// Nothing if there is no save, or it does not suit this version's tables.
std::optional<Run> load_run(const Tick& tick);
Records load_records(const Tick& tick);
/// Adds a finished run to the records.
void close_run(Tick& tick, const Run& run, const Party& party);

}  // namespace horde
