#include <csignal>
#include <filesystem>
#include <mutex>
#include <random>

#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/places.hpp"
#include "os/process.hpp"
#include "os/windows/spawn.hpp"
#include "support.hpp"

namespace reel::test {
namespace {

using namespace detail;
namespace fs = std::filesystem;

OwnedHandle inherited_log(const std::string& path) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return own_handle(CreateFileW(to_wide(path).c_str(), GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                                CREATE_ALWAYS, 0, nullptr));
}

// Takes NAME=value, and gives what the entry was before.
std::string exchange_variable(const std::string& entry) {
  const std::string name = entry.substr(0, entry.find('='));
  const std::wstring value = to_wide(entry.substr(name.size() + 1));
  std::string before = name + "=" + environment_variable(name.c_str());
  SetEnvironmentVariableW(to_wide(name).c_str(), value.empty() ? nullptr : value.c_str());
  return before;
}

}  // namespace

// Beside the programs, as under Wine a path in the checkout has no drive, and holds only on its own.
TempFolder::TempFolder() {
  std::random_device chance;
  root_ = to_text(fs::absolute(to_path(concat(PROGRAM_FOLDER, "/scratch/", chance(), "-", chance()))));
  check(fs::create_directories(to_path(root_)), "cannot make a scratch folder");
}

// The child inherits this process's environment and folder, which are changed for the moment.
Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
  static std::mutex turn;
  const std::lock_guard mine(turn);
  const bool elsewhere = command.size() > 3 && command[0] == "env" && command[1] == "-C";
  const fs::path here = fs::current_path();
  if (elsewhere) fs::current_path(to_path(command[2]));
  std::vector<std::string> earlier;
  for (const std::string& entry : environment) earlier.insert(earlier.begin(), exchange_variable(entry));

  const OwnedHandle out = inherited_log(logs_.path("out"));
  const OwnedHandle err = inherited_log(logs_.path("err"));
  id_ = reinterpret_cast<std::intptr_t>(
      spawn({command.begin() + (elsewhere ? 3 : 0), command.end()},
            {.dwFlags = STARTF_USESTDHANDLES, .hStdOutput = out.get(), .hStdError = err.get()}));

  for (const std::string& entry : earlier) exchange_variable(entry);
  fs::current_path(here);
}

Process::~Process() {
  signal(SIGKILL);
  WaitForSingleObject(from_number(id_), INFINITE);
  CloseHandle(from_number(id_));
}

bool Process::running() {
  if (DWORD code = 0; status_ < 0 && WaitForSingleObject(from_number(id_), 0) == WAIT_OBJECT_0) {
    GetExitCodeProcess(from_number(id_), &code);
    status_ = code < 256 ? static_cast<int>(code) : 128 + SIGSEGV;  // The others are those of exceptions.
  }
  return status_ < 0;
}

void Process::signal(int number) const {
  if (status_ >= 0 || (number != SIGKILL && close_windows_of(from_number(id_)))) return;
  TerminateProcess(from_number(id_), 128 + number);
}

Outcome Process::wait() {
  WaitForSingleObject(from_number(id_), INFINITE);
  running();
  return output();
}

// Wine starts a Linux program, but can neither wait for it nor take its output, so a script leaves those in
// files.
Outcome run_tool(const std::vector<std::string>& command) {
  if (!fs::exists("Z:/bin/sh"))
    return find_on_path(command[0]).empty() ? Outcome{127} : Process(command).wait();
  const TempFolder folder;
  const auto for_linux = [](std::string word) {
    if (const std::size_t drive = word.find("Z:/"); drive != std::string::npos) word.erase(drive, 2);
    return word + "\n";
  };
  std::string words;
  for (const std::string& word : command) words += for_linux(word);
  folder.write("words", words);
  const std::string script =
      for_linux(folder.write("run.sh", R"sh(cd "${0%/*}" && PATH=/usr/bin:/bin && set --
while IFS= read -r word; do set -- "$@" "$word"; done <words
"$@" >out 2>err; echo $? >ending; mv ending status
)sh"));
  spawn({"Z:\\bin\\sh", script.substr(0, script.size() - 1)});
  if (!eventually([&] { return fs::exists(to_path(folder.path("status"))); })) return {127};
  return {std::stoi(read_file(folder.path("status"))), read_file(folder.path("out")),
          read_file(folder.path("err"))};
}

std::string data_home(const std::string& folder) { return "APPDATA=" + folder; }

}  // namespace reel::test
