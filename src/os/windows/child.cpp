#include "os/child.hpp"

#include <atomic>
#include <reel/core/error.hpp>

#include "os/places.hpp"
#include "os/windows/spawn.hpp"

namespace reel::detail {

std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) return word;
  // Backslashes are doubled only before a quote.
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

HANDLE spawn(const std::vector<std::string>& command, STARTUPINFOW start) {
  const bool has_folder = command[0].find_first_of("/\\") != std::string::npos;
  const std::string program = has_folder ? command[0] : find_on_path(command[0]);
  if (program.empty()) fail(command[0], ": cannot run it: ", error_text(ERROR_FILE_NOT_FOUND));
  std::string line = quoted_argument(program);
  for (std::size_t index = 1; index < command.size(); ++index) line += " " + quoted_argument(command[index]);
  start.cb = sizeof start;
  PROCESS_INFORMATION process{};
  if (!CreateProcessW(nullptr, to_wide(line).data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                      &process)) {
    fail(command[0], ": cannot run it: ", error_text(GetLastError()));
  }
  CloseHandle(process.hThread);
  return process.hProcess;
}

bool close_windows_of(HANDLE process) {
  struct Search {
    DWORD id;
    bool found = false;
  } search{GetProcessId(process)};
  EnumWindows(
      [](HWND window, LPARAM context) -> BOOL {
        auto& wanted = *from_number<Search*>(context);
        DWORD owner = 0;
        GetWindowThreadProcessId(window, &owner);
        if (owner == wanted.id && IsWindowVisible(window))
          wanted.found |= PostMessageW(window, WM_CLOSE, 0, 0) != 0;
        return TRUE;
      },
      reinterpret_cast<LPARAM>(&search));
  return search.found;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): POSIX needs words that it may change.
Child::Child(std::vector<std::string> command, Input input) {
  STARTUPINFOW start{};
  HANDLE writing = nullptr;
  if (input == Input::piped && CreatePipe(&start.hStdInput, &writing, nullptr, 1 << 20)) {
    SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  }
  const OwnedHandle reading(start.hStdInput);
  OwnedHandle kept(writing);
  id_ = reinterpret_cast<std::intptr_t>(spawn(command, start));
  if (kept) input_ = reinterpret_cast<std::intptr_t>(kept.release());
}

bool Child::write(std::string_view bytes) const {
  DWORD written = 0;
  return input_ &&
         WriteFile(from_number(*input_), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
}

void Child::close_input() {
  if (input_) CloseHandle(from_number(*input_));
  input_.reset();
}

int Child::finish() {
  close_input();
  if (!status_) WaitForSingleObject(from_number(id_), INFINITE);
  return status().value_or(1);
}

std::optional<int> Child::status() {
  const auto process = from_number(id_);
  if (DWORD code = 0; !status_ && WaitForSingleObject(process, 0) == WAIT_OBJECT_0) {
    GetExitCodeProcess(process, &code);
    CloseHandle(process);
    status_ = static_cast<int>(code);
  }
  return status_;
}

void Child::stop() {
  close_input();
  if (status()) return;
  const auto process = from_number(id_);
  if (WaitForSingleObject(process, close_windows_of(process) ? 10'000 : 0) != WAIT_OBJECT_0) {
    TerminateProcess(process, 1);
    WaitForSingleObject(process, INFINITE);
  }
  status();
}

std::string replaceable_program(const std::string& program) {
  std::string copy = program + ".running.exe";
  if (!CopyFileW(to_wide(program).c_str(), to_wide(copy).c_str(), FALSE)) {
    fail(copy, ": cannot write it: ", error_text(GetLastError()));
  }
  return copy;
}

bool asked_to_quit() {
  static std::atomic<bool> asked = false;
  [[maybe_unused]] static const BOOL listening = SetConsoleCtrlHandler(
      [](DWORD) -> BOOL {
        asked = true;
        return TRUE;
      },
      TRUE);
  return asked;
}

}  // namespace reel::detail
