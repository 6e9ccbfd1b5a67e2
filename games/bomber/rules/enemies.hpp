// How the three kinds of enemy move: one hunts, one wanders and one dodges blasts.
#pragma once

#include "rules/arena.hpp"

namespace bomber {

std::vector<Enemy> spawn_enemies(const Level& level);

/// Runs one tick of an enemy of `arena`.
void move_enemy(Enemy& enemy, const Arena& arena, Rng& rng);

}  // namespace bomber
