#include <brawler.hpp>

#include "../games.hpp"

reel::bench::PlayedGame reel::bench::brawler_game() {
  return played_game<brawler::Brawler>("brawler", brawler::config(), {.level = 1},
                                       {"right", "right", "up", "down", "attack", "attack", "jump"});
}
