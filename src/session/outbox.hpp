// The effects that ticks ask for. The runner decides when, and whether, they happen.
#pragma once

#include <memory>
#include <optional>
#include <reel/run/tick.hpp>
#include <string>
#include <vector>

namespace reel::detail {

struct Outbox {
  struct Play {
    Sound sound;
    SoundOptions options;
    std::optional<Vec2> place;
  };
  struct Rumble {
    int player = 0;
    float strength = 0;
    Duration time;
  };
  struct Save {
    /// The last three say how a load went: well, with a value that did not fit, or not at all.
    enum class Step { write, remove, loaded, misfit, malformed };
    std::string slot;
    std::string bytes;
    Step step = Step::write;
    std::uint64_t before = 0;  // The hash of what the tick had in the slot; 0 for nothing.
    SaveMerge merge = nullptr;
  };
  struct Online {
    enum class Step { host, join, leave, host_room, join_room, watch_room, quick_match };
    Step step = Step::leave;
    std::string address;  // Or a room's code.
    int players = 0;
    std::string options;  // Encoded.
  };
  struct SettingsRequest {
    std::shared_ptr<const SettingsUser> user;
    SettingsUse use = SettingsUse::change;
    int player = -1;
    std::uint32_t language = 0;  // That it changes to, for a run with no settings.
  };

  std::vector<Play> sounds;
  std::vector<Rumble> rumbles;
  std::vector<Save> saves;
  std::optional<Online> online;
  std::vector<SettingsRequest> settings;
  bool quit = false;
  std::uint8_t leavers = 0;  // A bit for each player who is to leave an online match.

  /// Keeps the memory.
  void clear() {
    sounds.clear();
    rumbles.clear();
    saves.clear();
    online.reset();
    settings.clear();
    quit = false;
    leavers = 0;
  }
};

}  // namespace reel::detail
