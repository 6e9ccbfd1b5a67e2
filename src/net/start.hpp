// What a guest fetches to take part: how the match began and, if it is under way, its value.
#pragma once

#include "session/recording.hpp"

namespace reel::detail {

struct Start {
  Setup setup;
  std::optional<Handover> handover;
  /// Of the tick before the handover's.
  Frames input{};
  std::uint64_t hash = 0;
};

std::string write_start(const Start& start);
std::optional<Start> read_start(std::string_view bytes);

/// The world that it describes, checked as a save is and then by its hash. Nothing if it is damaged.
/// `effects` gets what the game's `start` asks for, unless that lies in the past.
std::optional<World> world_of(const Start& start, const Program& program, Outbox& effects);

}  // namespace reel::detail
