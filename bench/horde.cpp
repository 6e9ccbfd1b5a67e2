// A whole game under load: Emberdeep with `--crowd 2000`.
#include <algorithm>

#include "assets/registry.hpp"
#include "dev/import/importer.hpp"
#include "games.hpp"
#include "harness.hpp"
#include "render/renderer.hpp"
#include "session/screenshot.hpp"

namespace reel::bench {
namespace {

constexpr int settling_ticks = 360;
/// A round is the mean of this many, so that the ticks on which enemies plan their ways count too.
constexpr int round_frames = 24;
constexpr int rolled_ticks = 8;

// The hero stands and fires.
class CrowdedHall {
 public:
  explicit CrowdedHall(int scale) : enemies_(2000 * scale), world(program_, {1, game_.options}, unheard_) {
    const auto fire = std::find_if(program_.actions.begin(), program_.actions.end(),
                                   [](const Action& action) { return action.name == "fire"; });
    input_[0].held = 1U << (fire - program_.actions.begin());
    while (world.tick() < settling_ticks) step(world);
  }

  void step(detail::World& stepped) {
    unheard_.clear();
    stepped.step(input_, unheard_);
  }

  /// Says so if an enemy is missing, or more than 2% of the shots.
  std::string shortfall() const {
    const std::string status = world.status();
    const int shots = std::stoi(status.substr(status.find("shots=") + 6));
    return status.find(concat(" enemies=", enemies_, " ")) != std::string::npos &&
                   shots >= enemies_ * 147 / 100
               ? ""
               : status;
  }

 private:
  int enemies_;
  PlayedGame game_ = horde_crowd(enemies_);
  // Its own assets, as `sprites` installs others.
  detail::Program program_{
      game_.table, game_.config,
      std::make_shared<const detail::Assets>(detail::import_folder(GAMES_FOLDER "/horde/assets"))};
  detail::Outbox unheard_;
  detail::Frames input_{};

 public:
  detail::World world;
};

double pixman_sprites_seconds(const Setup& setup) {
  const std::vector<Case>& cases = catalog().cases;
  const auto sprites =
      std::find_if(cases.begin(), cases.end(), [](const Case& one) { return one.name == "sprites"; });
  return sprites->run(setup).theirs;
}

Timing time_frame(const Setup& setup) {
  CrowdedHall hall(setup.scale);
  detail::DrawList list;
  const auto renderer = detail::make_cpu_renderer(1);
  const auto frames = [&] {
    for (int frame = 0; frame < round_frames; ++frame) {
      hall.step(hall.world);
      record_frame(hall.world, list);
      renderer->render(list);
    }
  };
  // The sides take turns, so that other work on the machine weighs on both alike.
  constexpr int turns = 6;
  const double seconds = setup.seconds / (2 * turns);
  Timing best{1e9, 1e9};
  for (int turn = 0; turn < turns; ++turn) {
    best.theirs = std::min(best.theirs, pixman_sprites_seconds({setup.scale, seconds}));
    const Timing timing = race({[] {}, frames, [] {}, [&] { return hall.shortfall(); }}, seconds);
    best.ours = std::min(best.ours, timing.ours / round_frames);
    best.bytes = std::max(best.bytes, timing.bytes);
  }
  return best;
}

// As online, each tick that runs again starts from a copy of the one before.
Timing time_rollback(const Setup& setup) {
  CrowdedHall hall(setup.scale);
  std::vector<detail::World> moments(rolled_ticks, hall.world);
  detail::World plain = hall.world;
  const auto next = [&] {
    hall.step(hall.world);
    plain = hall.world;
  };
  const auto roll_back = [&] {
    for (int tick = 0; tick < rolled_ticks; ++tick) {
      moments[tick] = tick == 0 ? hall.world : moments[tick - 1];
      hall.step(moments[tick]);
    }
  };
  const auto ten_ticks = [&] {
    for (int tick = 0; tick < 10; ++tick) hall.step(plain);
  };
  return race({next, roll_back, ten_ticks, [&] { return hall.shortfall(); }}, setup.seconds);
}

const bool horde_added =
    add_case({"horde", "A tick and a lit frame of 2,000 enemies and 3,000 shots", "pixman's `sprites`", 2,
              300, time_frame}) &&
    add_case({"horde-rollback", "An 8-tick rollback of those", "10 ticks", 1, 301, time_rollback});

}  // namespace
}  // namespace reel::bench
