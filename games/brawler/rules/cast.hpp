// Who fights, and the blows that they strike. Times are ticks, lengths pixels and speeds px/s.
#pragma once

#include <array>
#include <cstdint>
#include <reel/core/geometry.hpp>
#include <reel/core/name.hpp>

namespace brawler {

using namespace reel;

inline constexpr Point screen_size = {384, 216};

enum class Move : std::uint8_t {
  jab,
  cross,
  finisher,
  jump_kick,
  spin,
  swipe,
  stab,
  leap,
  slam,
  charge,
  haymaker,
  quake
};

struct Blow {
  int wind_up = 0;
  int active = 0;
  int recovery = 0;
  int damage = 0;
  /// From the middle of the attacker.
  float reach = 0;
  /// The speed that it gives the victim, and how high it throws them. A victim who is thrown falls down.
  float push = 0;
  float toss = 0;
  /// The attacker's own speed while it is active, and how high they leap.
  float lunge = 0;
  float leap = 0;
  bool all_round = false;
  /// Only a blow that throws can interrupt it, and nothing can if it is the boss's.
  bool armoured = false;
};

// clang-format off
inline constexpr std::array<Blow, 12> blows = {{
  // wind-up, active, recovery, damage, reach, push, toss, lunge, leap, all round, armoured
  { 3,  3,  7,  4, 30,  60,  0,  30},                  // jab
  { 5,  3,  9,  6, 32,  80,  0,  60},                  // cross
  { 7,  4, 14, 10, 36, 150, 22,  70},                  // finisher
  { 3, 40,  0,  8, 28, 160, 16},                       // jump kick
  { 3, 16, 10,  8, 38, 170, 26,   0,  0, true, true},  // spin
  {14,  3, 18,  8, 30,  90,  0,  30},                  // swipe
  { 9,  3, 14,  6, 29,  70,  0,  50},                  // stab
  {16, 40,  0, 10, 22, 130, 16, 170, 26},              // leap
  {24,  4, 26, 16, 34, 120, 20,  30,  0, false, true}, // slam
  {30, 40, 28, 14, 20, 170, 24, 200,  0, false, true}, // charge
  {20,  4, 26, 14, 43, 170, 18,  80,  0, false, true}, // haymaker
  {32,  5, 34, 20, 58, 150, 32,   0,  0, true, true},  // quake
}};
// clang-format on

constexpr const Blow& blow_of(Move move) { return blows[static_cast<int>(move)]; }

/// What pressing attack does, one after another, as long as each connects.
inline constexpr std::array combo = {Move::jab, Move::jab, Move::cross, Move::finisher};

enum class Kind : std::uint8_t { jack, mika, punk, hood, heavy, boss };

struct Role {
  /// For an enemy, also its entity in the LDtk project.
  Name name;
  int health = 0;
  Vec2 speed;
  /// Of its footprint.
  float width = 0;
  /// An enemy's blows from close by and from afar, and the chance that it tries the second.
  Move near_move = Move::jab;
  Move far_move = Move::jab;
  float daring = 0;
  /// About how long it hangs back between attacks.
  int patience = 0;
  int score = 0;
};

inline constexpr Vec2 hero_speed = {120, 72};

// clang-format off
inline constexpr std::array<Role, 6> roles = {{
  {"Jack",    100, hero_speed, 16},
  {"Mika",    100, hero_speed, 16},
  {"Punk",     30, {62, 44},   16, Move::swipe,    Move::leap,   0.1f,  55,  100},
  {"Hood",     22, {98, 62},   14, Move::stab,     Move::leap,   0.5f,  40,  150},
  {"Heavy",    62, {44, 34},   24, Move::slam,     Move::charge, 0.45f, 60,  300},
  {"Kingpin", 280, {66, 48},   30, Move::haymaker, Move::charge, 0.4f,  36, 2000},
}};
// clang-format on

constexpr const Role& role_of(Kind kind) { return roles[static_cast<int>(kind)]; }

enum class Food : std::uint8_t { apple, burger, roast, noodles, money };

struct Helping {
  /// Its value in the project's Food enum.
  Name name;
  int health = 0;
  int score = 0;
};

inline constexpr std::array<Helping, 5> helpings = {
    {{"Apple", 20, 50}, {"Burger", 40, 50}, {"Roast", 100, 50}, {"Noodles", 60, 50}, {"Money", 0, 500}}};

}  // namespace brawler
