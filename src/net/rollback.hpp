// Runs a game ahead of the input that is certain, and runs ticks again when a guess proves wrong.
#pragma once

#include <algorithm>

#include "net/start.hpp"

namespace reel::detail {

class Rollback {
 public:
  /// How many ticks may run on guessed input.
  static constexpr int window = 30;
  /// How many past worlds stay at hand, for meeting a new host and for explaining a desync.
  static constexpr int history = 96;
  /// Input from further ahead than this is not taken.
  static constexpr int horizon = 160;

  /// `world` is the one that `start` describes.
  Rollback(const Start& start, const World& world, int seats);

  /// How many ticks of a seat's input are certain; and of every seat's.
  int known(int seat) const { return known_[seat]; }
  int known_of_all() const { return *std::min_element(known_.begin(), known_.begin() + seats_); }
  /// From `first_tick()` to `known(seat)`.
  InputFrame input(int seat, int at) const;
  /// Takes the input of tick `known(seat)`, unless that lies past the horizon.
  void add_input(int seat, const InputFrame& frame);

  /// Up to which tick there is a seat's input or word of it.
  int expected(int seat) const { return std::max(known_[seat], hints_[seat].end); }
  /// Takes word of what a seat's input will be, on a tick from `expected(seat)` on.
  void expect(int seat, int at, const InputFrame& frame);
  InputFrame best_guess(int seat, int at) const;

  bool can_step() const { return tick_ - confirmed_ < window && (!end() || tick_ < *end()); }
  /// Runs one more tick, guessing that players go on as they were.
  void step(Outbox& effects);
  /// Runs again whatever was guessed wrong, and releases the effects of ticks that are now certain.
  void reconcile(Outbox& effects);
  /// Makes all after that many ticks uncertain again. It must be from `oldest()` to `confirmed()`.
  void doubt_after(int ticks);

  /// How many ticks have run, and how many of those on certain input alone.
  int tick() const { return tick_; }
  int confirmed() const { return confirmed_; }
  int first_tick() const { return recording_.first_tick(); }
  /// The world after that many ticks, from `oldest()` on.
  const World& world(int ticks) const { return *moment(ticks).world; }
  int oldest() const { return std::max(first_tick(), tick_ - history); }
  /// Of the world and of the input that it remembers.
  std::uint64_t confirmed_hash(int ticks) const { return moment(ticks).hash; }

  /// The match stops after that many ticks, or sooner if the game quits or leaves.
  void end_at(int ticks) { planned_end_ = std::max(ticks, first_tick()); }
  std::optional<int> end() const { return games_end_ ? games_end_ : planned_end_; }
  bool ended_by_game() const { return games_end_.has_value(); }

  /// Both are of the confirmed ticks.
  Recording recording() const;
  Start start() const;
  int seats() const { return seats_; }
  int rollbacks() const { return rollbacks_; }

  /// This machine's, which gets that player's rumble and settings.
  int own_seat = -1;
  /// Only the machine whose saves the match began with passes saves on.
  bool owns_saves = false;
  /// Whether the game has asked this machine's player to leave.
  bool sent_away = false;

 private:
  // A world, and the tick that led to it.
  struct Moment {
    std::optional<World> world;
    Frames input{};
    Outbox effects;
    std::vector<Sound> heard;  // From every run of the tick.
    bool rumbled = false;
    std::uint64_t hash = 0;
  };
  struct Hints {
    int first = 0;
    int end = 0;
  };
  static constexpr int ring = history + horizon + 2;

  Moment& moment(int ticks) { return moments_[ticks % moments_.size()]; }
  const Moment& moment(int ticks) const { return moments_[ticks % moments_.size()]; }
  Frames best_guess(int at) const;
  void run(int at, Outbox& effects);
  void release_early(Moment& result, Outbox& effects) const;
  void release_confirmed(const Outbox& certain, Outbox& effects);

  int seats_;
  std::vector<Moment> moments_{history + 2};
  std::vector<Frames> inputs_{ring};
  std::array<int, max_players> known_{};
  std::vector<Frames> hinted_{ring};
  std::array<Hints, max_players> hints_;
  int tick_;
  int confirmed_;
  int released_;
  std::optional<int> planned_end_;
  std::optional<int> games_end_;
  Recording recording_;
  int rollbacks_ = 0;
};

}  // namespace reel::detail
