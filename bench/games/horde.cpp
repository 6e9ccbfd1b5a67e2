#include <horde.hpp>

#include "../games.hpp"

reel::bench::PlayedGame reel::bench::horde_crowd(int enemies) {
  return played_game<horde::Horde>("horde", horde::config(), {.crowd = enemies}, {});
}
