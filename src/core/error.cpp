#include <cstdio>
#include <cstdlib>
#include <reel/core/error.hpp>

#include "core/log.hpp"
#include "core/watchers.hpp"

#ifdef REEL_IN_PAGE
extern "C" void page_log(const char* text);  // Which spares a browser game stdio.
#endif

namespace reel::detail {
namespace {

thread_local LogCapture* capture = nullptr;
void (*fatal_handler)(const char*) = nullptr;

void write_line(const std::string& line) {
#ifdef REEL_IN_PAGE
  page_log(line.c_str());
#else
  std::fputs((line + '\n').c_str(), stderr);
#endif
}

}  // namespace

LogCapture::LogCapture() : outer_(capture) { capture = this; }
LogCapture::~LogCapture() { capture = outer_; }

void on_fatal(void (*handler)(const char*)) { fatal_handler = handler; }

void append_natural(std::string& out, std::uint64_t value) {
  if (value >= 10) append_natural(out, value / 10);
  out += static_cast<char>('0' + value % 10);
}

void append_integer(std::string& out, std::int64_t value) {
  if (value < 0) out += '-';
  const auto bits = static_cast<std::uint64_t>(value);
  append_natural(out, value < 0 ? 0 - bits : bits);
}

void append_real(std::string& out, double value) {
  const double size = value < 0 ? -value : value;
  if (!(size < 1e15)) {
    out += size > 0 ? (value < 0 ? "-inf" : "inf") : "nan";
    return;
  }
  const std::uint64_t thousandths = (static_cast<std::uint64_t>(size * 2000) + 1) / 2;
  if (value < 0 && thousandths != 0) out += '-';
  append_natural(out, thousandths / 1000);
  if (thousandths % 1000 != 0) out += '.';
  for (std::uint64_t rest = thousandths % 1000; rest != 0; rest = rest % 100 * 10) {
    out += static_cast<char>('0' + rest / 100);
  }
}

void raise_error(const std::string& message) {
#ifdef __cpp_exceptions
  throw Error(message);
#else
  raise_mistake(message);
#endif
}

void raise_mistake(const std::string& message) {
#ifdef __cpp_exceptions
  if (Current<MistakeTrap>::get()) throw Mistake{message};
#endif
  write_line("error: " + message);
  if (fatal_handler) fatal_handler(message.c_str());
  std::abort();
}

void write_log(const std::string& line) {
  if (capture) {
    capture->lines.push_back(line);
  } else {
    write_line(line);
  }
}

}  // namespace reel::detail
