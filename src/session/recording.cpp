#include "session/recording.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "core/encode.hpp"
#include "core/part.hpp"
#include "core/suggest.hpp"
#include "draw/text/face.hpp"

namespace reel::detail {
namespace {

constexpr Format replay_format{"REELPLAY", "replay", 2};

// For each recorded action, the bit that it has in this build; 0 if it is gone.
std::vector<std::uint32_t> read_actions(Reader& in, const std::vector<Action>& actions) {
  std::vector<std::uint32_t> bits(in.count());
  if (bits.size() > 32) in.reject();
  for (std::uint32_t& bit : bits) {
    const std::string_view name = in.text();
    for (std::size_t index = 0; index < actions.size(); ++index) {
      if (actions[index].name.text() == name) bit = 1U << index;
    }
  }
  return bits;
}

void read_input(Reader& in, Recording& recording, const std::vector<std::uint32_t>& bits) {
  Frames stored{};
  std::uint64_t tick = 0;
  for (std::size_t left = in.count(); left > 0 && in.ok(); --left) {
    const std::uint64_t gap = in.natural();
    if (gap >= recording.ticks - tick) return in.reject();
    tick += gap;
    Frames frames{};
    for (int player = 0; player < max_players; ++player) {
      frames[player] = stored[player] = read_frame(in, stored[player]);
      frames[player].held = 0;
      for (std::size_t action = 0; action < bits.size(); ++action) {
        if (stored[player].held >> action & 1) frames[player].held |= bits[action];
      }
      for (Pull& pull : frames[player].pulls) {
        const std::uint32_t bit = pull.amount != 0 && pull.action < bits.size() ? bits[pull.action] : 0;
        pull = bit != 0 ? Pull{static_cast<std::uint8_t>(std::countr_zero(bit)), pull.amount} : Pull{};
      }
    }
    recording.input.set_from(static_cast<int>(tick), frames);
  }
}

// No field's path is like it.
constexpr std::string_view handover_path = "@";

// They fill the rest of the file.
void write_edits(Writer& out, const Recording& recording) {
  for (const StateEdit& edit : recording.edits) {
    out.natural(edit.tick);
    out.text(edit.path);
    out.text(edit.value);
  }
  if (!recording.handover) return;
  out.natural(recording.handover->tick);
  out.text(handover_path);
  out.text(recording.handover->bytes);
}

void read_edits(Reader& in, Recording& recording) {
  for (std::uint64_t earliest = 0; !in.rest().empty();) {
    const std::uint64_t tick = in.natural();
    const std::string_view path = in.text();
    if (tick > static_cast<std::uint64_t>(recording.ticks)) return in.reject();
    if (path == handover_path) {
      recording.handover = {static_cast<int>(tick), std::string(in.text())};
      if (recording.hashes.size() < tick / Recording::hash_period) in.reject();
      continue;
    }
    if (tick < earliest) return in.reject();
    recording.edits.push_back({static_cast<int>(tick), std::string(path), std::string(in.text())});
    earliest = tick;
  }
}

bool are_same_assets(std::uint64_t recorded, std::uint32_t version, const Pack& pack) {
  if (version >= 2 || recorded == pack.hash) return recorded == pack.hash;  // With no assets, both are 0.
#ifndef __EMSCRIPTEN__  // Where the assets always come from a pack.
  if (pack.hash_in_0_1 == 0) return recorded == hash_pack_as_0_1(pack);
#endif
  return recorded == pack.hash_in_0_1;
}

Writer write_run(const Recording& recording, const Program& program) {
  Writer out;
  out.text(program.config.id);
  out.fixed(program.shape, 8);
  out.fixed(program.assets().pack().hash, 8);
  write_setup(out, recording.setup);
  if (recording.setup.rules.has(Rule::text_is_shaped)) out.text(shaper_in_use(program.assets()));
  out.natural(program.actions.size());
  for (const Action& action : program.actions) out.text(action.name.text());
  out.natural(recording.ticks);
  out.natural(recording.input.changes.size());
  InputTrack::Change before;
  for (const InputTrack::Change& change : recording.input.changes) {
    out.natural(change.tick - before.tick);
    for (int player = 0; player < max_players; ++player)
      write_frame(out, change.frames[player], before.frames[player]);
    before = change;
  }
  out.natural(recording.hashes.size());
  for (const std::uint64_t hash : recording.hashes) out.fixed(hash, 8);
  out.byte(recording.last_hash ? 1 : 0);
  if (recording.last_hash) out.fixed(*recording.last_hash, 8);
  return out;
}

}  // namespace

std::vector<std::string> Recording::bring_to_first_tick(World& started) const {
  if (!can_edit_state || !handover) return {};
  return handover->restore(started, handover->tick > 0 ? input.at(handover->tick - 1) : Frames{});
}

void Recording::add_input(int tick, const Frames& frames) {
  truncate(tick);
  input.set_from(tick, frames);
  ticks = tick + 1;
}

void Recording::add_result(const World& world) {
  if (world.tick() == (static_cast<int>(hashes.size()) + 1) * hash_period) hashes.push_back(world.hash());
}

void Recording::truncate(int count) {
  ticks = std::min(ticks, count);
  while (!input.changes.empty() && input.changes.back().tick >= ticks) input.changes.pop_back();
  while (!edits.empty() && edits.back().tick > ticks) edits.pop_back();
  hashes.resize(std::min<std::size_t>(hashes.size(), ticks / hash_period));
  last_hash.reset();
}

void Recording::apply_edits(World& world) const {
  for (const StateEdit& edit : edits) {
    if (edit.tick == world.tick()) apply_edit(edit, world.state());
  }
}

void Recording::repeat_tick(World& world, Outbox& effects) const {
  world.step(input.at(world.tick()), effects);
  apply_edits(world);
}

std::optional<std::uint64_t> Recording::hash_at(int tick) const {
  const auto periods = static_cast<std::size_t>(tick / hash_period);
  if (tick % hash_period == 0 && periods > 0 && periods <= hashes.size()) return hashes[periods - 1];
  return tick == ticks ? last_hash : std::nullopt;
}

std::string write_replay(const Recording& recording, const Program& program) {
  if (can_edit_state) return write_replay_with_edits(recording, program);
  return seal(replay_format, write_run(recording, program).bytes);
}

std::string write_replay_with_edits(const Recording& recording, const Program& program) {
  Writer out = write_run(recording, program);
  write_edits(out, recording);
  return seal(replay_format, out.bytes);
}

Recording read_replay(std::string_view bytes, std::string_view file, const Program& program) {
  const Unsealed opened = unseal(replay_format, bytes);
  if (!opened.problem.empty()) fail(file, ": ", opened.problem);
  Reader in(opened.body);
  Recording recording;
  const std::string_view id = in.text();
  const std::uint64_t shape = in.fixed(8);
  const std::uint64_t assets = in.fixed(8);
  recording.setup = read_setup(in, opened.version >= 2);
  const std::string_view shaper = recording.setup.rules.has(Rule::text_is_shaped) ? in.text() : "";
  const std::vector<std::uint32_t> bits = read_actions(in, program.actions);
  const std::uint64_t ticks = in.natural();
  if (ticks > std::numeric_limits<int>::max() - Recording::hash_period) in.reject();
  recording.ticks = in.ok() ? static_cast<int>(ticks) : 0;
  read_input(in, recording, bits);
  for (std::size_t left = in.count(); left > 0 && in.ok(); --left) recording.hashes.push_back(in.fixed(8));
  if (in.byte() != 0) recording.last_hash = in.fixed(8);
  if (can_edit_state) read_edits(in, recording);
  if (!in.rest().empty())
    fail(file, ": a replay with edits, live changes or a late start plays on the desktop only");

  const Current<Assets> own(program.assets());
  const AnyValue options(program.table.options);
  const bool options_read =
      recording.setup.options.empty() || decode(recording.setup.options, options.value());
  if (!in.ok() || !options_read) fail(file, ": the replay is damaged");
  if (id != program.config.id) fail(file, ": the replay is from another game, ", quote(id));
  if (!recording.setup.rules.known()) {
    fail(file, ": the replay was made under the rules of a later release; update the program");
  }
  if (!are_same_assets(assets, opened.version, program.assets().pack()))
    warn(file, ": the replay was recorded with other assets");
  if (const auto compare = linked<FontPart>().compare_shapers) compare(file, shaper, program.assets());
  if (shape != program.shape) {
    warn(file,
         ": the replay is from another build, whose state has another shape; its hashes are not checked");
    recording.hashes.clear();
    recording.last_hash.reset();
  }
  return recording;
}

}  // namespace reel::detail
