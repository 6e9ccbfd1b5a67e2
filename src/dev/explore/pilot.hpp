// Runs a game for the search, on one thread, and notices what goes wrong.
#pragma once

#include <reel/explore.hpp>

#include "dev/explore/moves.hpp"
#include "dev/explore/survey.hpp"
#include "draw/draw_list.hpp"
#include "os/guard.hpp"

namespace reel::detail {

using FaultKind = Exploration::Fault::Kind;

struct Flaw {
  FaultKind kind = FaultKind::crash;
  std::string message;
  bool in_draw = false;

  /// The same for two sightings of one fault, whatever numbers their messages hold.
  std::string identity() const;
  /// Whether the tick that shows it never ends, or ends the program.
  bool is_fatal() const { return kind <= FaultKind::hang && !in_draw; }
};

/// What is searched.
struct Subject {
  const Program& program;
  Setup setup;
  std::string until;
  SlotTable slots;
};

class Pilot {
 public:
  /// What ended a move early.
  enum class Stop { none, goal, quit, flaw };

  explicit Pilot(Subject& searched) : subject(searched), surveyor_(searched.slots) {}

  /// All that follows must be called within it. After a crash, a hang or an exception it gives false, with
  /// `flaw` set and no world.
  bool guarded(const std::function<void()>& work);

  void restart();
  void load(const World& snapshot);
  /// Checks each tick for the goal, a broken rule and an unportable call. `ticks_into_move` counts the one
  /// that failed.
  Stop run(const Move& move);
  /// The same, and then again from a copy.
  Stop run_twice(const Move& move);
  /// With no checks, for input that has been run before.
  void repeat(const Move& move);
  void step(const Frames& frames) { step(*world_, frames); }
  /// Fills in `survey`, and looks for NaN, a stray body and a state that is far too large.
  Stop inspect();
  /// Adds to one item's number in a slot.
  void nudge(int slot, int item, double amount) { surveyor_.nudge(*world_, survey, {slot, item, amount}); }
  /// Calls the game's `draw`, and renders nothing.
  void draw();

  World& world() const { return *world_; }

  Subject& subject;
  /// Whether an unportable call, by its flaw's message, should stop a move. The game can go on past one.
  std::function<bool(const std::string& message)> heeds_call;
  Survey survey;
  Flaw flaw;
  int ticks_into_move = 0;
  std::int64_t ticks_run = 0;
  /// As in an InputUse: what the game has read. The caller clears it.
  std::uint64_t input_read = 0;

 private:
  void step(World& world, const Frames& frames);

  Surveyor surveyor_;
  std::unique_ptr<World> world_;
  std::unique_ptr<World> second_;
  std::unique_ptr<DrawList> drawing_;
  Outbox effects_;
  Pulse pulse_ = 0;
  bool is_drawing_ = false;
  const char* unheeded_call_ = nullptr;
  std::optional<std::vector<int>> meant_not_numbers_;  // Those that the game starts with.
};

}  // namespace reel::detail
