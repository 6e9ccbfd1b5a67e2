#include "net/start.hpp"

#include "core/encode.hpp"

namespace reel::detail {

std::string write_start(const Start& start) {
  Writer out;
  write_setup(out, start.setup);
  if (start.handover) {
    out.natural(start.handover->tick);
    out.text(start.handover->bytes);
    for (const InputFrame& frame : start.input) write_frame(out, frame, {});
    out.fixed(start.hash, 8);
  }
  return std::move(out.bytes);
}

std::optional<Start> read_start(std::string_view bytes) {
  Reader in(bytes);
  Start start{read_setup(in)};
  if (!in.rest().empty()) {
    const std::uint64_t tick = in.natural();
    // Its recording keeps a hash for each half second so far, so this is 50 days.
    if (tick == 0 || tick > 1 << 28) in.reject();
    start.handover = {static_cast<int>(tick), std::string(in.text())};
    for (InputFrame& frame : start.input) frame = read_frame(in, {});
    start.hash = in.fixed(8);
  }
  for (const auto& [slot, save] : start.setup.saves) {
    if (!is_slot_name(slot)) in.reject();
  }
  if (!in.ok() || !in.rest().empty() || !start.setup.rules.known()) return std::nullopt;
  return start;
}

std::optional<World> world_of(const Start& start, const Program& program, Outbox& effects) {
  const Current<Assets> own(program.assets());
  const AnyValue options(program.table.options);
  if (!start.setup.options.empty() && !decode(start.setup.options, options.value())) return std::nullopt;
  Outbox past;
  World world(program, start.setup, start.handover ? past : effects);
  if (start.handover && (!start.handover->try_restore(world, start.input) || world.hash() != start.hash))
    return std::nullopt;
  return world;
}

}  // namespace reel::detail
