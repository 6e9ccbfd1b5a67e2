// What a machine has of an online match, whether it hosts just now or not.
#pragma once

#include "net/rollback.hpp"
#include "net/venue.hpp"

namespace reel::detail {

struct OnlinePlan {
  static constexpr int longest_delay = 10;

  /// Its first player adds to this machine's input, on the very ticks that it names.
  InputTrack script;
  std::optional<int> ticks;
  /// By default it follows the connection.
  std::optional<int> input_delay;
  /// Whether `advance` is called by a clock. If not, it runs as fast as the network lets it.
  bool real_time = true;
  /// False for a match among strangers, which begins with no saves.
  bool keeps_saves = true;

  /// For how many seconds a machine may hold the others up before they go on without it. People hate to wait,
  /// but a run of a set length is a test, which would rather be late than different.
  double patience() const { return real_time && !ticks ? 0.5 : 4; }
};

struct Table {
  Table(const Program& game_program, Venue& where, OnlinePlan given)
      : program(game_program), venue(where), plan(std::move(given)) {}

  /// Makes `game` from a Start. If that is damaged, it sets the trouble and returns false.
  bool take_up(const Start& start, int seats, Outbox& effects);
  bool is_over() const { return game->end() == game->confirmed(); }
  /// The first cause is the one that counts.
  void stop(const std::string& reason) {
    if (trouble.empty()) trouble = reason;
  }

  const Program& program;
  Venue& venue;
  OnlinePlan plan;
  std::unique_ptr<Rollback> game;
  Roster roster;
  std::string trouble;
};

/// The host's part in a match, or a guest's.
class Role {
 public:
  virtual ~Role() = default;

  virtual void take(const Venue::Event& event, Outbox& effects) = 0;
  /// Before ticks run, `seconds` after the last time.
  virtual void prepare(double seconds) = 0;
  virtual bool lets_step() const = 0;
  /// Whether this machine is ahead, so that it should give up a tick. If so, that counts as done.
  virtual bool yields() = 0;
  virtual void speak() = 0;
  /// Whether the match has reached its end, and nobody needs this machine any more.
  virtual bool finished() = 0;
  /// The longest that input takes to another player and back, in seconds.
  virtual double round_trip() const = 0;
  /// This machine has stood still for so long, which is not the others' silence.
  virtual void excuse(double seconds) = 0;
  /// This machine is about to go.
  virtual void part() {}
};

}  // namespace reel::detail
