#include "dev/explore/command.hpp"

#include <cstdio>

#include "core/log.hpp"
#include "dev/explore/expedition.hpp"
#include "dev/explore/report.hpp"
#include "host/desktop/folder_storage.hpp"
#include "os/child.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/places.hpp"
#include "os/process.hpp"

namespace reel::detail {
namespace {

std::string progress_words(const SearchProgress& progress, double seconds) {
  return concat(static_cast<int>(seconds), " s, ", progress.ticks / 1000, "k ticks, ", progress.situations,
                " situations, ", progress.faults, progress.faults == 1 ? " fault" : " faults");
}

// One line that is written over, or where that cannot be, a line every five seconds.
class ProgressLine {
 public:
  bool show(const SearchProgress& progress) {
    if (live_ || seconds() >= next_) {
      const std::string line =
          concat(progress_words(progress, seconds()), progress.status.empty() ? "" : ": ", progress.status);
      std::fprintf(stderr, live_ ? "\r%-79.79s" : "%s\n", line.c_str());
      next_ += 5;
    }
    return !asked_to_quit();
  }
  void end() const {
    if (live_) std::fputs("\n", stderr);
  }
  double seconds() const { return steady_seconds() - start_; }

 private:
  bool live_ = errors_go_to_terminal();
  double start_ = steady_seconds();
  double next_ = 5;
};

}  // namespace

int run_exploration(Launch& launch) {
  const Flags& flags = launch.flags;
  Subject subject{launch.program, launch.setup(flags.options), flags.until};
  const ExploreOptions options{.ticks = flags.ticks ? *flags.ticks : INT64_MAX,
                               .seconds = flags.explore.value_or(0),
                               .seed = subject.setup.seed,
                               .workers = flags.workers,
                               .stops_at_a_fault = false};
  asked_to_quit();  // From here on, Ctrl+C ends the search and keeps what it has found.
  ProgressLine line;
  SearchResult result =
      mount_expedition(subject, options, [&](const SearchProgress& progress) { return line.show(progress); });
  line.end();
  result.progress.faults = static_cast<int>(result.findings.size());

  const std::string stem = flags.record.empty() ? file_name_for(launch.program.config.id) + "-explored"
                                                : to_text(to_path(flags.record).replace_extension());
  std::vector<ReportedRun> runs;
  for (const auto& [flaw, moves] : result.findings) {
    const int length = length_of(moves);
    runs.push_back({concat("Tick ", std::max(length - 1, 0), ": ", flaw.message),
                    recording_of(subject, moves, &flaw),
                    std::max(0, length - (flaw.kind <= FaultKind::hang ? 1 : 0))});
  }
  const std::string outcome = flags.until.empty() ? "The way to the last new thing"
                              : result.reached
                                  ? concat("The way to '", flags.until, "'")
                                  : concat("It found no way to '", flags.until, "', and got this far");
  runs.push_back({outcome, recording_of(subject, result.way), length_of(result.way)});
  // The first gets the name that was asked for. A run with nothing to show is saved only then.
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const bool is_fault = index < result.findings.size();
    const bool is_named = index == 0 && !flags.record.empty();
    if (!is_fault && !result.reached && !is_named) continue;
    const std::string file =
        is_named ? flags.record : concat(stem, index > 0 ? concat("-", index + 1) : "", ".replay");
    write_file(file, write_replay(runs[index].recording, launch.program));
    runs[index].command = {own_program(), "--replay", file};
    if (!flags.assets.empty())
      runs[index].command.insert(runs[index].command.end(), {"--assets", flags.assets});
    const bool needs_sync_test = is_fault && (result.findings[index].flaw.kind == FaultKind::unrepeatable ||
                                              result.findings[index].flaw.kind == FaultKind::unportable);
    if (needs_sync_test) runs[index].command.emplace_back("--sync-test");
    print(is_fault ? "error: " : "", runs[index].heading, "\n  ", command_line(runs[index].command));
  }
  const std::string summary = concat("Explored for ", progress_words(result.progress, line.seconds()), ".");
  const std::string report = flags.report.empty() ? stem + ".html" : flags.report;
  write_file(report, make_report(subject, summary, runs, result.levels));
  print(summary, " The report is ", report);

  Pilot pilot(subject);
  pilot.guarded([&] {
    pilot.restart();
    while (pilot.world().tick() < runs[0].watchable)
      pilot.step(runs[0].recording.input.at(pilot.world().tick()));
    std::puts(pilot.world().summary().c_str());
  });
  return !result.findings.empty() ? 1 : result.reached || flags.until.empty() ? 0 : 3;
}

}  // namespace reel::detail
