#include "os/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace reel::detail {

int process_id() { return getpid(); }

bool process_is_running(int id) { return kill(id, 0) == 0 || errno != ESRCH; }

bool allow_open_files(int count) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const auto wanted = static_cast<rlim_t>(count);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, wanted));
  return setrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur >= wanted;
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) == 1; }

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

CommandLine::CommandLine(int argc, char** argv) : words_(argv, argv + argc) {
  for (std::string& word : words_) pointers_.push_back(word.data());
  pointers_.push_back(nullptr);
}

void show_if_unheard(const std::string&, const std::string&) {}

}  // namespace reel::detail
