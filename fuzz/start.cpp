// Any bytes as what a host sends to a guest give nothing, or a world that runs. It holds a Tape, which any
// bytes fill too.
#include "net/start.hpp"

#include <reel/core/grid.hpp>
#include <reel/core/pool.hpp>
#include <reel/run/tape.hpp>

#include "core/log.hpp"

namespace {

using namespace reel;

struct Game {
  Pool<Position> marks;
  Grid<bool> seen;
  Tape tape;

  void update(Tick& tick) {
    marks.add(tape.play(tick).direction());
    tape.record(tick.input);
  }
  void draw(Canvas&) const {}
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace reel::detail;
  static const Program program(game_table<Game>(), {});
  const LogCapture silence;
  const std::optional<Start> start = read_start({data, size});
  if (!start) return 0;
  Outbox effects;
  world_of(*start, program, effects);
  // Past the hash too, which a host can always make fit.
  World world(program, {}, effects);
  if (!start->handover || !start->handover->try_restore(world, start->input)) return 0;
  for (int tick = 0; tick < 8; ++tick) world.step(start->input, effects);
  return 0;
}
