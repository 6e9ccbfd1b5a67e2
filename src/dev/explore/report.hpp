// What a search found, as one page of HTML with its pictures inside.
#pragma once

#include "dev/explore/shrink.hpp"

namespace reel::detail {

struct ReportedRun {
  std::string heading;
  Recording recording;
  /// How many of its ticks can be run and drawn.
  int watchable = 0;
  /// The words of the command that shows it; none if it was not saved.
  std::vector<std::string> command;
};

/// As a POSIX shell takes them.
std::string command_line(const std::vector<std::string>& command);

std::string make_report(Subject& subject, const std::string& summary, const std::vector<ReportedRun>& runs,
                        const std::vector<LevelVisits>& levels);

}  // namespace reel::detail
