// How Reel reports trouble: bad input fails, mistakes in code assert, and the rest is logged.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <type_traits>

namespace reel {

/// A bad file, flag or packet. `run` prints it and exits with status 2.
class Error : public std::exception {
 public:
  explicit Error(std::string message) : message_(std::move(message)) {}
  const char* what() const noexcept override { return message_.c_str(); }

 private:
  std::string message_;
};

namespace detail {
void append_integer(std::string& out, std::int64_t value);
void append_natural(std::string& out, std::uint64_t value);
void append_real(std::string& out, double value);
[[noreturn]] void raise_error(const std::string& message);
[[noreturn]] void raise_mistake(const std::string& message);
void write_log(const std::string& line);

template <class T>
void append(std::string& out, const T& part) {
  if constexpr (std::is_same_v<T, char>) {
    out += part;
  } else if constexpr (std::is_same_v<T, bool>) {
    out += part ? "true" : "false";
  } else if constexpr (std::is_floating_point_v<T>) {
    append_real(out, part);
  } else if constexpr (std::is_unsigned_v<T>) {
    append_natural(out, part);
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    append_integer(out, static_cast<std::int64_t>(part));
  } else if constexpr (requires { part.text(); }) {
    out += part.text();
  } else {
    out += std::string_view(part);
  }
}
}  // namespace detail

/// Joins text, names and numbers. Fractions get up to three decimals, alike on every platform.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string out;
  (detail::append(out, parts), ...);
  return out;
}

/// Rejects bad input by throwing `Error`; a browser shows the message and stops.
/// Name the file, the place and the cause.
template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
  detail::raise_error(concat(parts...));
}

/// Asserts in every build: prints the message, leaves a crash replay and aborts. Say how to fix it.
template <class... Parts>
constexpr void check(bool condition, const Parts&... parts) {
  if (!condition) [[unlikely]] {
    detail::raise_mistake(concat(parts...));
  }
}

/// Writes a line to stderr or the browser's console. Ticks that run again stay silent.
template <class... Parts>
void print(const Parts&... parts) {
  detail::write_log(concat(parts...));
}

/// As `print`, marked as a warning.
template <class... Parts>
void warn(const Parts&... parts) {
  detail::write_log(concat("warning: ", parts...));
}

}  // namespace reel
