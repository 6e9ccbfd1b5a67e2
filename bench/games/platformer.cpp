#include <platformer.hpp>

#include "../games.hpp"

reel::bench::PlayedGame reel::bench::platformer_game() {
  return played_game<foxtrot::Platformer>("platformer", foxtrot::config(), {.level = 1},
                                          {"left", "right", "right", "right", "jump", "jump"});
}
