// One run through the deep, as a plain value. It knows nothing of devices, sound or drawing, and is what a
// save holds.
#pragma once

#include <reel/run/input.hpp>
#include <reel/sim/crowd.hpp>
#include <reel/sim/flow_field.hpp>
#include <reel/sim/physics.hpp>
#include <reel/sim/sequence.hpp>
#include <string>

#include "rules/dungeon.hpp"
#include "rules/kit.hpp"

namespace horde {

inline constexpr int most_enemies = 2000;
inline constexpr int most_pickups = 250;
inline constexpr int base_health = 100;
/// How long a friend must stand by a fallen hero.
inline constexpr int revival_ticks = 90;
/// How long a new enemy takes to rise from the ground. It does no harm meanwhile.
inline constexpr int rising_ticks = 24;

/// What one player wants on one tick.
struct Controls {
  /// False for a seat that is empty or idle.
  bool present = false;
  Vec2 move;
  /// With none, the hero aims at the nearest enemy.
  Vec2 aim;
  bool fire = false;
  bool dash = false;
  bool use = false;
};
using PartyControls = std::array<Controls, max_players>;

struct Hero {
  bool joined = false;
  /// The hero of an idle seat is out of the world until the player is back.
  bool present = false;
  Disc disc{.radius = 5, .acceleration = 1400};
  Vec2 facing{1, 0};
  int health = base_health;
  Kit kit;
  std::array<Countdown, hand_slots> reloads{};
  Countdown dashing;
  Countdown winded;
  Countdown shielded;
  int revival = 0;
  int cards_owed = 0;
  /// The cards to choose from, as rows of gear.csv.
  std::vector<int> offer;

  bool standing() const { return present && health > 0; }
  int most_health() const { return base_health + round_int(kit.bonus(Effect::health)); }
};

struct Enemy {
  Disc disc;
  int health = 1;
  /// Tells enemies apart, and keeps them from all moving in step.
  int serial = 0;
  int born = 0;
  /// A row of enemies.csv.
  std::int16_t breed = 0;
  /// Counts down from a hit.
  std::int16_t flash = 0;
};

struct Shot {
  Vec2 at;
  /// In pixels a tick.
  Vec2 stride;
  /// The serial of the enemy that it is passing through.
  int inside = 0;
  std::int16_t damage = 0;
  std::int16_t life = 0;
  std::int16_t pierce = 0;
  std::int16_t splash = 0;
  Missile missile = Missile::bolt;
  /// The lamp's own light passes through walls.
  bool ghostly = false;
};

enum class PropKind : std::uint8_t { crate, barrel, bomb };

struct Prop {
  RigidId body;
  PropKind kind = PropKind::crate;
  int health = 1;
  Countdown fuse;
};

struct Pickup {
  Position at;
  /// Experience; a heart has none.
  int worth = 0;
  /// In pixels a tick, once a hero has drawn it.
  float pull = 0;
};

struct Chest {
  Point cell;
  bool open = false;
};

struct Blast {
  Vec2 at;
  float radius = 0;
  int damage = 0;
};

struct Boss {
  Sequence pattern;
  int most_health = 0;
  /// As of the last tick; 0 before it appears and after it falls.
  int health = 0;
  bool attacking = false;
  Vec2 charge;
};

/// What the rules tell the view.
struct Happening {
  enum class Kind : std::uint8_t {
    shot,
    hit,
    kill,
    hurt,
    dash,
    gem,
    healed,
    level,
    blast,
    thud,
    smash,
    treasure,
    flare,
    roar,
    stairs
  };

  Kind kind = Kind::shot;
  Vec2 at;
  /// A kill's breed, a blast's radius, a treasure's row of gear.csv, or else the player.
  int detail = 0;
};

enum class Outcome : std::uint8_t { playing, won, lost };

struct Run {
  Rng rng;
  Outcome outcome = Outcome::playing;
  /// Which floor, from 1.
  int level = 1;
  /// In ticks, of the run and of this floor.
  int age = 0;
  int floor_age = 0;
  int kills = 0;
  /// The party's level, and its experience towards the next.
  int rank = 1;
  float experience = 0;
  /// How long the party has been choosing cards.
  int choosing_age = 0;
  /// With `--crowd`, how many enemies are kept alive.
  int crowd = 0;
  /// Heroes who share a screen cannot walk out of it.
  bool tethered = true;

  std::array<Hero, max_players> heroes{};
  Dungeon dungeon;
  PathGrid ways;
  FlowField flow;
  Physics physics;
  std::vector<Prop> props;
  std::vector<Chest> chests;
  std::vector<Enemy> enemies;
  std::vector<Shot> shots;
  std::vector<Pickup> pickups;
  /// Those that go off on the next tick.
  std::vector<Blast> blasts;
  Boss boss;
  int serials = 0;
  /// The shots that the lamp has yet to pour out.
  int flare = 0;
  bool stairs_open = false;
  /// A hero has taken the stairs: call `enter_floor` for the next.
  bool descending = false;

  /// They pile up until the view takes them.
  std::vector<Happening> happenings;

  void join(int player);
  void enter_floor(int number);
  void step(const PartyControls& controls);
  /// Takes one of the hero's offer, from 0.
  void take_card(int player, int card);

  /// The world stands still while a player who is present has cards to choose from.
  bool choosing() const;
  /// Until the first card is taken for those who have not chosen; a lone player has no limit.
  int patience_left() const;
  int heroes_present() const;
  int experience_needed() const { return 3 + 3 * rank + rank * rank * 5 / 4; }
  /// The middle of the heroes who are present.
  Vec2 party_middle() const;
  std::string status() const;
  /// A save from a game with other tables may name rows that are gone.
  bool fits_tables() const;
};

/// Heroes who start on a later floor get the cards that they would have earned on the way.
Run new_run(std::uint64_t seed, int players, int level = 1, int crowd = 0);

}  // namespace horde
