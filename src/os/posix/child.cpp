#include "os/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <reel/core/error.hpp>

extern char** environ;  // No header of macOS declares it.

namespace reel::detail {

Child::Child(std::vector<std::string> command, Input input) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t id = 0;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::array<int, 2> ends{};
  if (input == Input::piped && pipe(ends.data()) == 0) {
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    input_ = ends[1];
  }
  const int cause = posix_spawnp(&id, command[0].c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (input_) close(ends[0]);
  if (cause != 0) {
    close_input();
    fail(command[0], ": cannot run it: ", std::strerror(cause));
  }
  id_ = id;
}

bool Child::write(std::string_view bytes) const {
  const auto earlier = std::signal(SIGPIPE, SIG_IGN);
  while (input_ && !bytes.empty()) {
    const ssize_t written = ::write(static_cast<int>(*input_), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) break;
    bytes.remove_prefix(written < 0 ? 0 : written);
  }
  std::signal(SIGPIPE, earlier);
  return bytes.empty();
}

void Child::close_input() {
  if (input_) close(static_cast<int>(*input_));
  input_.reset();
}

int Child::finish() {
  close_input();
  while (!status()) poll(nullptr, 0, 10);
  return status_.value_or(1);
}

std::optional<int> Child::status() {
  if (int how = 0; !status_ && waitpid(static_cast<pid_t>(id_), &how, WNOHANG) == id_) {
    status_ = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
  }
  return status_;
}

void Child::stop() {
  close_input();
  if (status()) return;
  const auto id = static_cast<pid_t>(id_);
  kill(id, SIGTERM);
  for (int waited = 0; waited < 1000 && !status(); ++waited) poll(nullptr, 0, 10);
  if (status()) return;
  kill(id, SIGKILL);
  waitpid(id, nullptr, 0);
  status_ = 128 + SIGKILL;
}

std::string replaceable_program(const std::string& program) { return program; }

bool asked_to_quit() {
  static volatile std::sig_atomic_t asked = 0;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, [](int) { asked = 1; });
  return asked != 0;
}

}  // namespace reel::detail
