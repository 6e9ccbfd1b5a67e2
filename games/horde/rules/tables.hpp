// The game's numbers, which are rows of the data files in the assets.
#pragma once

#include <cstdint>
#include <reel/assets/data.hpp>
#include <reel/core/color.hpp>
#include <reel/core/time.hpp>
#include <vector>

namespace horde {

using namespace reel;

/// A boon works for the rest of the run. The others are items, which work only while they are worn.
enum class GearKind : std::uint8_t { weapon, charm, supply, boon };

enum class Effect : std::uint8_t {
  none,
  speed,
  health,
  reach,
  damage,
  haste,
  armour,
  pierce,
  bursting,
  learning,
  healing,
  blast
};

/// What a card or a chest can give.
struct Gear {
  Name name;
  GearKind kind = GearKind::boon;
  int icon = 0;
  /// The highest rank, or of a supply, how many can be carried.
  int most = 1;
  Effect effect = Effect::none;
  /// For each rank.
  float amount = 0;
  Name text;

  bool valid() const { return most >= 1 && icon >= 0; }
};

/// In the order of the rows of shots.png.
enum class Missile : std::uint8_t { bolt, shard, ember, orb, spit };

struct Weapon {
  Name name;
  Missile missile = Missile::bolt;
  int damage = 1;
  Duration reload = 1s;
  int count = 1;
  /// The shots that each further rank adds.
  float more = 0;
  /// The angle between two shots.
  float gap = 0;
  float speed = 0;
  Duration life;
  int pierce = 0;
  float splash = 0;

  int count_at(int rank) const { return count + floor_int(more * static_cast<float>(rank - 1) + 0.5f); }
  int damage_at(int rank) const { return damage + damage * (rank - 1) / 4; }
  bool valid() const { return count >= 1 && more >= 0 && reload > Duration(); }
};

/// The first five are the rows of enemies.png.
enum class Look : std::uint8_t { rat, bat, skeleton, spitter, wisp, brute, boss };
enum class Tactic : std::uint8_t { chase, weave, spit, boss };

struct Breed {
  Name name;
  Look look = Look::rat;
  Tactic tactic = Tactic::chase;
  int health = 1;
  float speed = 40;
  float radius = 5;
  float mass = 1;
  int damage = 1;
  /// The experience in its gem, and the chance that it leaves one.
  int worth = 1;
  float drops = 1;

  bool valid() const { return health >= 1 && radius >= 1 && mass > 0; }
};

struct Floor {
  Name name;
  /// The terrain, which is its picture's name, and the row of floors.png.
  Name walls;
  int tiles = 0;
  /// Darkens the ground, so that what walks on it stands out.
  Color shade = colors::white;
  Color ambient;
  /// How long the lamp takes to charge. Then it flares with that many shots, and the stairs open.
  Duration charge;
  /// Multiplies the health of its enemies.
  float toughness = 1;
  int flare = 0;
  /// A floor with one is a single hall, and its death wins the run.
  Name guardian;
};

/// So many enemies, spread evenly over a time.
struct Wave {
  int level = 1;
  Name enemy;
  Duration from;
  Duration until;
  int count = 0;

  bool valid() const { return until > from && count >= 0 && count <= 20000; }
};

inline constexpr Data<std::vector<Gear>> gear_table = "gear.csv";
inline constexpr Data<std::vector<Weapon>> weapon_table = "weapons.csv";
inline constexpr Data<std::vector<Breed>> breed_table = "enemies.csv";
inline constexpr Data<std::vector<Floor>> floor_table = "floors.csv";
inline constexpr Data<std::vector<Wave>> wave_table = "waves.csv";

/// Each fails, naming the file, if it has no such row.
int gear_named(Name name);
int breed_named(Name name);
const Weapon& weapon_named(Name name);

const Gear& gear_at(int row);
const Floor& floor_at(int level);
int level_count();

/// Reads every table, so that a slip in one shows at the start and not in the middle of a run.
void check_tables();

}  // namespace horde
