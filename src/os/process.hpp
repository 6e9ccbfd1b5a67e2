// This process: who it is, what it was told, and where its words go.
#pragma once

#include <string>
#include <vector>

namespace reel::detail {

int process_id();
bool process_is_running(int id);

/// Raises the limit on open files and sockets towards that many. Returns whether it got there.
bool allow_open_files(int count);

/// Whether a person is watching stderr, so that a line can be written over.
bool errors_go_to_terminal();

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// A program's arguments in UTF-8. Making one also joins the program to the terminal that started it, if
/// it is the kind that has none of its own.
class CommandLine {
 public:
  CommandLine(int argc, char** argv);
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;

  int argc() const { return static_cast<int>(words_.size()); }
  char** argv() { return pointers_.data(); }

 private:
  std::vector<std::string> words_;
  std::vector<char*> pointers_;
};

/// Puts the text in a box on the screen if nobody could have read it on stderr, as after a double click on
/// Windows.
void show_if_unheard(const std::string& title, const std::string& text);

}  // namespace reel::detail
