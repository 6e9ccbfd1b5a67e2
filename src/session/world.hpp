// A game at one tick, with all that the runner keeps for it. Copying a World is a snapshot.
#pragma once

#include <map>
#include <memory>
#include <reel/run/config.hpp>
#include <reel/run/game_table.hpp>

#include "assets/registry.hpp"
#include "core/drawn_fraction.hpp"
#include "core/rules.hpp"
#include "core/words.hpp"
#include "input/fingertip.hpp"
#include "input/hints.hpp"
#include "input/input_track.hpp"
#include "input/seat_plan.hpp"
#include "input/settings.hpp"
#include "session/outbox.hpp"

namespace reel::detail {

/// What never changes about a game.
struct Program {
  Program(const GameTable& game, Config settings, std::shared_ptr<const Assets> other = {});

  const Assets& assets() const { return other_assets ? *other_assets : own_assets(); }

  const GameTable& table;
  Config config;  // With its id filled in.
  std::vector<Action> actions;
  Settings default_settings;
  std::uint64_t shape;
  std::shared_ptr<const Assets> other_assets;  // Null if it has the program's own.
};

/// Encoded values by slot.
using Saves = std::map<std::string, std::string>;
/// The same in a world, whose snapshots share each slot until it is saved again.
using SharedSaves = std::map<std::string, std::shared_ptr<const std::string>>;

/// All that decides the state before tick 0, beside the program and its assets.
struct Setup {
  std::uint64_t seed = 0;
  std::string options;  // Encoded; empty for the defaults.
  Saves saves;
  Rules rules = Rules::newest();
  std::uint32_t language = 0;  // The first player's, as in an InputFrame.
};

void write_setup(Writer& out, const Setup& setup);
/// Replays of version 1 hold no rules, as theirs are 0.1's.
Setup read_setup(Reader& in, bool has_rules = true);

/// Owns one value of a type that is known only by its table.
class AnyValue {
 public:
  explicit AnyValue(const Lifetime& lifetime) : lifetime_(&lifetime), at_(lifetime.create()) {}
  AnyValue(const AnyValue& other) : lifetime_(other.lifetime_), at_(lifetime_->copy(other.at_)) {}
  /// Both must hold the same type. Reuses the memory of containers.
  AnyValue& operator=(const AnyValue& other) {
    if (this != &other) lifetime_->assign(at_, other.at_);
    return *this;
  }
  ~AnyValue() { lifetime_->destroy(at_); }

  Value value() const { return {lifetime_->type, at_}; }

 private:
  const Lifetime* lifetime_;
  void* at_;
};

class World {
 public:
  /// While one lives, handles, rule switches, words and the size of a finger on this thread are the world's.
  class Scope {
   public:
    /// With no language, it is the first player's.
    explicit Scope(const World& world, std::uint32_t language = 0)
        : assets_(world.program_->assets()),
          rules_(world.rules_),
          fingertip_(largest_fingertip(world.last_input_)),
          speech_(world.speech(language)) {}

   private:
    Current<Assets> assets_;
    Current<Rules> rules_;
    DrawnFraction whole_;
    Current<DrawnFraction> between_{whole_};
    Fingertip fingertip_;
    Current<Fingertip> touching_{fingertip_};
    Speech speech_;
    Current<Speech> speaking_{speech_};
  };

  /// Makes the game and runs its `start`. `program` must outlive this.
  World(const Program& program, const Setup& setup, Outbox& effects);

  /// Runs one tick and adds to `effects`.
  void step(const Frames& frames, Outbox& effects);

  /// How many ticks have run.
  int tick() const { return tick_; }
  Value state() const { return game_.value(); }
  /// The first player's, on the last tick.
  const ScreenShape& screen() const { return last_input_[0].screen; }
  const Frames& last_input() const { return last_input_; }
  const SharedSaves& saves() const { return *saves_; }
  const Rng& rng() const { return rng_; }
  const Program& program() const { return *program_; }

  std::uint64_t hash() const;
  /// For comparing with a peer or a second run. It must not be stored.
  std::uint64_t quick_hash() const;
  /// The first field that differs, with both values.
  std::optional<std::string> difference(const World& other) const;
  std::string status() const;
  /// `tick=N hash=...` and the status.
  std::string summary() const;
  Music music() const;
  int players() const;
  Party party() const;
  /// For the default keys, and the devices of the last tick.
  KeyHints hints() const;
  /// With those, unless the thread has others for this game.
  void draw(Canvas& canvas, std::uint32_t language = 0) const;

 private:
  friend class reel::Tick;
  friend struct Handover;

  AnyValue new_game() const;
  Frames with_screens(Frames frames) const;
  Speech speech(std::uint32_t language) const;

  const Program* program_;
  Rules rules_;
  Frames last_input_{};
  AnyValue game_;
  Rng rng_;
  int tick_ = 0;
  std::shared_ptr<const SharedSaves> saves_;
  Outbox* effects_ = nullptr;  // During `start` and `update`.
};

/// Whether a save's slot can be a file's name.
bool is_slot_name(std::string_view slot);

}  // namespace reel::detail
