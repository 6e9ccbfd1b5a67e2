#include <bomber.hpp>

#include "../games.hpp"

reel::bench::PlayedGame reel::bench::bomber_game() {
  return played_game<bomber::Bomber>("bomber", bomber::config(), {.versus = 1},
                                     {"left", "right", "up", "down", "bomb", "restart"});
}
