// The one frame loop, for a window, a page or neither. Its stages are local play, the lobby and an online
// match.
#pragma once

#include "app/app.hpp"

namespace reel::detail {

class Loop;

/// The lobby, the match that comes of it, and the goodbyes. A page that never goes online has no code for
/// one.
class Trip {
 public:
  virtual ~Trip() = default;

  /// Returns whether to call it again.
  virtual bool frame(double seconds) = 0;
  /// Does what others depend on while no frames come, as in a hidden tab.
  virtual void keep_up(double seconds) = 0;
  /// This machine leaves.
  virtual void cancel() = 0;
};

/// Where the loop's runs come from.
class Host {
 public:
  virtual ~Host() = default;

  /// `effects` gets what the game's `start` asks for.
  virtual std::unique_ptr<Driver> local_match(Outbox& effects) = 0;
  /// Null if that cannot be done. `at_launch` tells a flag or a link from the game's own menu.
  virtual std::unique_ptr<Trip> go_online(Loop& /*loop*/, const Outbox::Online& /*request*/,
                                          bool /*at_launch*/) {
    return nullptr;
  }
  /// Is told of each run before its first frame, while the run before it still lives, and of none at the end.
  virtual void follow(const Driver* /*driver*/) {}

  /// The player's, for a new run's Setup. The loop keeps it up to date.
  std::uint32_t language = 0;
};

class Loop {
 public:
  enum class Stage { local, lobby, online, over };

  /// With no app, nothing is shown or heard, and each frame runs as many ticks as it can. With a request, the
  /// loop starts in the lobby. The references must outlive this.
  Loop(Host& host, SaveStore& saves, App* app, const Outbox::Online* request = nullptr);
  ~Loop() { host_.follow(nullptr); }
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  /// Runs one frame, `seconds` after the last, and never waits. Returns whether to call it again.
  bool frame(double seconds);

  Stage stage() const { return stage_; }
  /// Whether the last frame was held up by the network, so that a host with no screen to wait for should
  /// rest.
  bool waiting() const { return waiting_; }
  /// The latest run.
  const Driver& driver() const { return *driver_; }
  Trip* trip() const { return trip_.get(); }

 private:
  friend class OnlineTrip;

  void local_frame(double seconds);
  bool play(double seconds);
  bool run_ahead();
  void switch_to(std::unique_ptr<Driver> next);

  Host& host_;
  SaveStore& saves_;
  App* app_;
  Stage stage_ = Stage::local;
  std::unique_ptr<Trip> trip_;
  Outbox effects_;
  std::unique_ptr<Driver> driver_;
  bool waiting_ = false;
};

}  // namespace reel::detail
