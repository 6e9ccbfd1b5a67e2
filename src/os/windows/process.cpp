#include "os/process.hpp"

#include "os/windows/win32.hpp"
// These need the above.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <cstdlib>

namespace reel::detail {
namespace {

DWORD kind_of_stream(DWORD which) { return GetFileType(GetStdHandle(which)); }

void join_terminal() {
  struct Stream {
    std::FILE* file;
    DWORD kind;
  };
  // Looked at first, as joining a console would hide where they have been redirected to.
  const Stream streams[] = {{stdout, kind_of_stream(STD_OUTPUT_HANDLE)},
                            {stderr, kind_of_stream(STD_ERROR_HANDLE)}};
  const bool joined = AttachConsole(ATTACH_PARENT_PROCESS);
  for (const auto [file, kind] : streams) {
    // Binary, so that a script gets the same bytes as on any system, and a console gets UTF-8.
    if (kind != FILE_TYPE_UNKNOWN) {
      _setmode(_fileno(file), _O_BINARY);
    } else if (joined) {
      std::freopen("CONOUT$", "wb", file);
    }
  }
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  if (kind_of_stream(STD_ERROR_HANDLE) != FILE_TYPE_UNKNOWN) _set_error_mode(_OUT_TO_STDERR);
  static const UINT earlier_code_page = GetConsoleOutputCP();
  if (earlier_code_page == 0 || !SetConsoleOutputCP(CP_UTF8)) return;
  std::atexit([] {
    std::fflush(nullptr);
    SetConsoleOutputCP(earlier_code_page);
  });
}

}  // namespace

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

bool process_is_running(int id) {
  const OwnedHandle process(OpenProcess(SYNCHRONIZE, FALSE, id));
  return process ? WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT
                 : GetLastError() == ERROR_ACCESS_DENIED;
}

bool allow_open_files(int) { return true; }

bool errors_go_to_terminal() { return kind_of_stream(STD_ERROR_HANDLE) == FILE_TYPE_CHAR; }

std::string environment_variable(const char* name) {
  std::wstring value(32'768, 0);
  value.resize(
      GetEnvironmentVariableW(to_wide(name).c_str(), value.data(), static_cast<DWORD>(value.size())));
  return from_wide(value);
}

CommandLine::CommandLine(int argc, char** argv) : words_(argv, argv + argc) {
  join_terminal();
  // SDL unloads this as a game ends, while under Wine and Proton a thread still runs in it. So it is kept.
  LoadLibraryW(L"xinput1_4.dll");
  // Before Windows 10 of 2019, `main` gets only the letters of one code page. Its copy of the arguments
  // is told from a list of the caller's own by comparing them.
  bool from_main = argc == __argc && __argv;
  for (int index = 0; from_main && index < argc; ++index) from_main = words_[index] == __argv[index];
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  if (from_main && wide && count == argc) {
    for (int index = 0; index < argc; ++index) words_[index] = from_wide(wide[index]);
  }
  LocalFree(wide);
  for (std::string& word : words_) pointers_.push_back(word.data());
  pointers_.push_back(nullptr);
}

void show_if_unheard(const std::string& title, const std::string& text) {
  if (GetConsoleWindow() || kind_of_stream(STD_ERROR_HANDLE) != FILE_TYPE_UNKNOWN) return;
  MessageBoxW(nullptr, to_wide(text).c_str(), to_wide(title).c_str(), MB_ICONERROR);
}

}  // namespace reel::detail
