// Another program, started by this one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reel::detail {

/// Shares this program's terminal. It is stopped if it outlives this object.
class Child {
 public:
  enum class Input { shared, piped };

  /// The first word is looked for on PATH unless it has a slash. No shell reads any of them.
  explicit Child(std::vector<std::string> command, Input input = Input::shared);
  ~Child() { stop(); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Once it has ended: its exit status, or 128 plus the signal that ended it.
  std::optional<int> status();
  /// To its piped input. False if it has stopped reading.
  bool write(std::string_view bytes) const;
  /// Ends its input, waits for it, and gives its status.
  int finish();
  /// Asks it to quit, and kills it if it has not after ten seconds.
  void stop();

 private:
  void close_input();

  std::optional<std::intptr_t> input_;
  std::intptr_t id_ = 0;  // On Windows, its handle.
  std::optional<int> status_;
};

/// What to run so that `program` can be rebuilt meanwhile: itself, or on Windows a copy beside it.
std::string replaceable_program(const std::string& program);

/// From the first call on, Ctrl+C and requests to quit no longer end this program but make this true.
bool asked_to_quit();

}  // namespace reel::detail
