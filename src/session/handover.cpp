#include "session/handover.hpp"

#include <reel/core/state.hpp>

#include "core/encode.hpp"
#include "core/layout.hpp"
#include "core/log.hpp"
#include "core/quick_hash.hpp"
#include "session/load/load_save.hpp"

namespace reel::detail {
namespace {

bool same_values(Value a, Value b) { return quick_hash(a, 0) == quick_hash(b, 0); }

// So that a speed which is set in a field's initialiser, or read from a file in `start`, takes effect.
void take_new_beginnings(Value now, Value old_start, Value new_start) {
  if (same_values(old_start, new_start)) return;
  if (same_values(now, old_start)) {
    decode(encode(new_start), now);
  } else if (now.type->kind == Kind::record) {
    const std::string before = now.type->valid ? encode(now) : "";
    for (const Part& part : layout_of(*now.type).parts)
      take_new_beginnings(part.in(now), part.in(old_start), part.in(new_start));
    if (now.type->valid && !now.type->valid(now.at)) decode(before, now);
  }
}

}  // namespace

Handover Handover::of(const World& world, const Setup& setup) {
  const World::Scope scope(world);
  const LogCapture silence;
  Outbox unheard;
  Writer out;
  out.text(encode_save(world.state()));
  out.text(encode_save(World(world.program(), setup, unheard).state()));
  out.text(encode(value_of(world.rng_)));
  for (const InputFrame& frame : world.last_input_) write_frame(out, frame, {});
  out.natural(world.saves_->size());
  for (const auto& [slot, bytes] : *world.saves_) {
    out.text(slot);
    out.text(*bytes);
  }
  return {world.tick(), std::move(out.bytes)};
}

std::vector<std::string> Handover::restore(World& started, const Frames& held) const {
  auto misfits = try_restore(started, held);
  if (!misfits) fail("the state that was carried over at tick ", tick, " is damaged");
  return std::move(*misfits);
}

std::optional<std::vector<std::string>> Handover::try_restore(World& started, const Frames& held) const {
  const World::Scope scope(started);
  const AnyValue new_start = started.game_;
  const AnyValue old_start = started.game_;
  Reader in(bytes);
  const Loaded loaded = load_save(in.text(), started.state());
  const bool ok =
      loaded.ok && load_save(in.text(), old_start.value()).ok && decode(in.text(), value_of(started.rng_));
  for (int player = 0; player < max_players; ++player) {
    InputFrame& frame = started.last_input_[player] = read_frame(in, {});
    frame.held = held[player].held;
    frame.pulls = held[player].pulls;
  }
  auto saves = std::make_shared<SharedSaves>();
  for (std::size_t left = in.count(); left > 0 && in.ok(); --left) {
    const std::string slot(in.text());
    (*saves)[slot] = std::make_shared<std::string>(in.text());
    if (!is_slot_name(slot)) in.reject();
  }
  if (!ok || !in.ok()) return std::nullopt;
  take_new_beginnings(started.state(), old_start.value(), new_start.value());
  started.last_input_ = started.with_screens(started.last_input_);
  started.saves_ = std::move(saves);
  started.tick_ = tick;
  return loaded.warnings;
}

}  // namespace reel::detail
