#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "support.hpp"

extern char** environ;  // No header of macOS declares it.

namespace reel::test {
namespace {

int exit_status(int raw) { return WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw); }

}  // namespace

TempFolder::TempFolder() : root_(std::filesystem::temp_directory_path() / "reel-test-XXXXXX") {
  check(mkdtemp(root_.data()) != nullptr, "cannot make a scratch folder");
}

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
  std::vector<std::string> line{"env"};
  line.insert(line.end(), environment.begin(), environment.end());
  line.insert(line.end(), command.begin(), command.end());
  std::vector<char*> arguments(line.size() + 1);
  for (std::size_t index = 0; index < line.size(); ++index) arguments[index] = line[index].data();

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 1, logs_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, 2, logs_.write("err", "").c_str(), O_WRONLY, 0);
  pid_t id = 0;
  const int problem = posix_spawnp(&id, "env", &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  check(problem == 0, "cannot start ", command.front());
  id_ = id;
}

Process::~Process() {
  signal(SIGKILL);
  if (status_ < 0) waitpid(static_cast<pid_t>(id_), nullptr, 0);
}

bool Process::running() {
  int raw = 0;
  if (status_ < 0 && waitpid(static_cast<pid_t>(id_), &raw, WNOHANG) == id_) status_ = exit_status(raw);
  return status_ < 0;
}

void Process::signal(int number) const {
  if (status_ < 0) kill(static_cast<pid_t>(id_), number);
}

Outcome Process::wait() {
  int raw = 0;
  if (status_ < 0 && waitpid(static_cast<pid_t>(id_), &raw, 0) == id_) status_ = exit_status(raw);
  return output();
}

Outcome run_tool(const std::vector<std::string>& command) { return Process(command).wait(); }

std::string data_home(const std::string& folder) { return "XDG_DATA_HOME=" + folder; }

}  // namespace reel::test
