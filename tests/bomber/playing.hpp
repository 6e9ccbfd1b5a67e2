// Plays Bomber in a test, from a level's text and a script.
#pragma once

#include <reel/run/simulation.hpp>

#include "bomber.hpp"
#include "support.hpp"

namespace bomber {

class Game : public Simulation<Bomber> {
 public:
  explicit Game(const Bomber::Options& options = {}, std::string_view input = {}, std::uint64_t seed = 0)
      : Simulation(config(), options, seed) {
    script(input);
  }
  explicit Game(const std::string& level, std::string_view input = {})
      : Game({.level = {"level.txt", level}}, input) {}

  /// Runs up to and including that tick, and gives the status.
  std::string after(int last_tick) {
    step(last_tick + 1 - tick());
    return status();
  }
  Play& play() { return *game().scenes.find<Play>(); }
  Arena& arena() { return play().match.arena; }
  Point enemy_at(int index = 0) { return arena().enemies.at(index).mover.position().round(); }
};

}  // namespace bomber
