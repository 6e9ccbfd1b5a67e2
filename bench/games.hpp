// The games, as the benchmarks play them.
#pragma once

#include <reel/run/config.hpp>
#include <reel/run/game_table.hpp>

#include "core/encode.hpp"

namespace reel::bench {

struct PlayedGame {
  std::string name;
  const detail::GameTable& table;
  Config config;
  std::string options;  // Encoded.
  /// The player holds one of these at a time, at random.
  std::vector<Name> moves;
};

template <class Game>
PlayedGame played_game(std::string name, Config config, const typename Game::Options& options,
                       std::vector<Name> moves) {
  return {std::move(name), detail::game_table<Game>(), std::move(config),
          detail::encode(detail::value_of(options)), std::move(moves)};
}

PlayedGame bomber_game();
PlayedGame platformer_game();
PlayedGame brawler_game();
PlayedGame horde_crowd(int enemies);

}  // namespace reel::bench
