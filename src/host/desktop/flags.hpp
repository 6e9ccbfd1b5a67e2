// The command line that every game gets, with the game's own Options.
#pragma once

#include <optional>
#include <string>

#include "session/world.hpp"

namespace reel::detail {

inline constexpr std::size_t largest_option_file = 4 << 20;

struct Flags {
  bool headless = false;
  std::optional<int> ticks;
  std::string script;
  std::optional<std::uint64_t> seed;
  std::string renderer;  // "cpu", "gl", or empty to choose.
  std::string screenshot;
  bool dump = false;
  std::string record;
  std::string replay;
  std::string resume;
  bool record_state = false;
  bool no_verify = false;
  bool strict = false;
  bool sync_test = false;
  bool fullscreen = false;
  std::string language;
  std::string assets;
  std::string saves;
  std::optional<Outbox::Online> online;  // Its step and its address.
  std::string relay;
  std::string player_name;
  std::optional<int> input_delay;
  std::optional<double> explore;  // In seconds.
  std::string until;
  int workers = 0;
  std::string report;
  std::string video;
  std::string compare_web;
  std::string options;  // The game's own, encoded.

  /// Whether they ask for something that only a game in development can do.
  bool examines() const { return explore || !video.empty() || !compare_web.empty(); }
};

/// Fails on a wrong flag. Gives nothing after printing `--help`.
std::optional<Flags> read_flags(int argc, char** argv, const Program& program);

}  // namespace reel::detail
