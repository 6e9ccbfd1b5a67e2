// The private controls of logging and failing.
#pragma once

#include <string>
#include <vector>

namespace reel::detail {

/// While one lives, this thread's log lines go to `lines` instead of stderr.
class LogCapture {
 public:
  LogCapture();
  ~LogCapture();
  LogCapture(const LogCapture&) = delete;
  LogCapture& operator=(const LogCapture&) = delete;

  std::vector<std::string> lines;

 private:
  LogCapture* outer_;
};

/// Is told why the program is about to abort: a failed `check` or, without exceptions, a `fail`.
void on_fatal(void (*handler)(const char* message));

}  // namespace reel::detail
