// Whole files, read and written by UTF-8 path.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace reel::detail {

/// Fails, naming the file, if it cannot be read or is larger than `limit` bytes.
std::string read_file(const std::string& path, std::uint64_t limit = 1 << 30);

/// Replaces the file in one step, so that a crash or a full disk leaves the old one whole. Fails by name.
void write_file(const std::string& path, std::string_view bytes);

/// A number that changes whenever the file is written, however soon after the last time.
std::uint64_t file_stamp(const std::string& path);

/// False where the system has found the file by a name in other letter case.
bool is_named_exactly(const std::string& path);

/// `STEM-1ENDING`, or with the first number that no file has.
std::string unused_path(const std::string& stem, std::string_view ending);

}  // namespace reel::detail
