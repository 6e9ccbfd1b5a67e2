// Plays a replay here and in the game's browser build, and names the first tick and field that differ.
#include <cstdio>
#include <filesystem>
#include <reel/core/state.hpp>

#include "core/encode.hpp"
#include "dev/explore/command.hpp"
#include "os/child.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/places.hpp"
#include "os/process.hpp"

namespace reel::detail {

int run_web_comparison(Launch& launch, const char* player) {
  const Flags& flags = launch.flags;
  if (find_on_path("node").empty())
    fail("--compare-web needs Node.js on PATH. On Debian: sudo apt install nodejs");
  const Recording recording =
      read_replay(read_file(flags.replay, largest_replay), flags.replay, launch.program);
  const auto run_to = [&](int last, const std::function<void(const World&)>& each) {
    Outbox effects;
    World world(launch.program, recording.setup, effects);
    for (each(world); world.tick() < last; each(world)) {
      effects.clear();
      recording.repeat_tick(world, effects);
    }
    return world;
  };
  Writer hashes;
  const World ending = run_to(recording.ticks, [&](const World& world) { hashes.fixed(world.hash(), 8); });

  // The player puts its answer in the same file: nothing, or the tick in four bytes and then the state.
  const std::string file =
      unused_path(to_text(std::filesystem::temp_directory_path() / concat("reel-hashes-", process_id())), "");
  write_file(file, hashes.bytes);
  const int status = Child({"node", player, to_text(std::filesystem::absolute(to_path(flags.compare_web))),
                            to_text(std::filesystem::absolute(to_path(flags.replay))), file})
                         .finish();
  const std::string answer = read_file(file);
  std::filesystem::remove(to_path(file));
  if (status != 0) fail(flags.compare_web, ": the browser build could not play the replay");
  if (answer.empty()) {
    print("The desktop and the browser agree on all ", recording.ticks, " ticks");
    std::puts(ending.summary().c_str());
    return 0;
  }
  Reader in(answer);
  const World ours = run_to(std::min(static_cast<int>(in.fixed(4)), recording.ticks), [](const World&) {});
  const World::Scope scope(ours);
  const AnyValue theirs(launch.program.table.state);
  const auto field =
      decode(in.rest(), theirs.value()) ? diff_values(ours.state(), theirs.value()) : "an unknown field";
  print("error: the desktop and the browser first differ ",
        ours.tick() == 0 ? "in start" : concat("on tick ", ours.tick() - 1), ", at ",
        field.value_or("tick.rng"));
  std::puts(ours.summary().c_str());
  return 1;
}

}  // namespace reel::detail
