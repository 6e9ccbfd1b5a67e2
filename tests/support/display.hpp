// An X server of the test's own, and real key presses on it.
#pragma once

#include "support.hpp"

namespace reel::test {

class Display {
 public:
  Display();
  ~Display();

  /// As `:7`.
  const std::string& name() const { return name_; }
  /// For a Process that should open its window here.
  std::vector<std::string> environment() const;
  /// Waits for the window of that title, and gives it the keyboard. Returns its id, or nothing if none came.
  std::string focus(const std::string& title) const;
  /// Runs xdotool: `send({"key", "space"})`.
  Outcome send(std::vector<std::string> arguments) const;

 private:
  Process server_;
  std::string name_;
};

}  // namespace reel::test
