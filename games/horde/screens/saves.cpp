#include "screens/saves.hpp"

#include <algorithm>

namespace horde {

namespace {

constexpr Name run_slot = "run";
constexpr Name records_slot = "records";

}  // namespace

void Records::merge_save(const Records& other) {
  most_kills = std::max(most_kills, other.most_kills);
  wins = std::max(wins, other.wins);
}

void save_run(Tick& tick, const Run& run) { tick.save(run_slot, run); }

std::optional<Run> load_run(const Tick& tick) {
  if (!tick.has_save(run_slot)) return std::nullopt;
  Run run = tick.load<Run>(run_slot);
  if (!run.fits_tables()) return std::nullopt;
  return run;
}

Records load_records(const Tick& tick) { return tick.load<Records>(records_slot); }

void close_run(Tick& tick, const Run& run, const Party& party) {
  Records records = load_records(tick);
  records.most_kills = std::max(records.most_kills, run.kills);
  records.wins += run.outcome == Outcome::won ? 1 : 0;
  tick.save(records_slot, records);
  if (party.saved) tick.delete_save(run_slot);
}

}  // namespace horde
