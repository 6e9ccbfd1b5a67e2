// What many tests need: scratch folders, our built programs, the corpus, and error messages.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <reel/core/error.hpp>
#include <string>
#include <string_view>
#include <vector>

#ifdef _WIN32
#define SIGKILL 9  // For Process::signal.
#endif

namespace reel::test {

/// A path in the checkout.
std::string source_path(std::string_view relative);
/// A program built beside the tests.
std::string program_path(std::string_view name);
/// A path in the corpus, or an empty string where REEL_CORPUS is not set.
std::string corpus_path(std::string_view relative);

#define SKIP_WITHOUT_CORPUS()                \
  if (::reel::test::corpus_path("").empty()) \
  GTEST_SKIP() << "set REEL_CORPUS to the corpus folder to run this"

/// A fresh folder that goes away with this object.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  std::string path(std::string_view relative = {}) const;
  /// Makes the folders on the way, and returns the file's path.
  std::string write(std::string_view relative, std::string_view bytes) const;

 private:
  std::string root_;
};

struct Outcome {
  /// The exit status, or 128 plus the signal that ended it.
  int status = 0;
  std::string out;
  std::string err;

  std::string last_line() const;
};

/// A running program, which is killed if it outlives this object. No shell reads the arguments.
class Process {
 public:
  /// `environment` holds NAME=value entries to add.
  explicit Process(const std::vector<std::string>& command, const std::vector<std::string>& environment = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// What it has written so far.
  Outcome output() const;
  bool running();
  void signal(int number) const;
  Outcome wait();

 private:
  TempFolder logs_;
  std::intptr_t id_ = 0;  // On Windows, its handle.
  int status_ = -1;
};

/// Runs one of our programs to its end.
Outcome run_program(std::string_view name, std::vector<std::string> arguments,
                    const std::vector<std::string>& environment = {});

/// Runs an installed program that a test checks Reel against. Under Wine, that is the one of the system
/// beneath.
Outcome run_tool(const std::vector<std::string>& command);

/// The entry for an environment that makes `folder` the home of saves.
std::string data_home(const std::string& folder);

void pause_milliseconds(int count);

/// Polls for up to two minutes, which is long enough on a loaded machine.
template <class Condition>
bool eventually(Condition condition) {
  for (int tries = 0; tries < 6000; ++tries) {
    if (condition()) return true;
    pause_milliseconds(20);
  }
  return false;
}

/// The message of the Error that `action` fails with, or "no error".
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

/// For `EXPECT_TRUE(mentions(message, {"level.txt", "line 3"}))`.
testing::AssertionResult mentions(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace reel::test
