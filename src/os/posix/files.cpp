#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <reel/core/error.hpp>

#include "core/bytes.hpp"
#include "os/drafts.hpp"

namespace reel::detail {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// Returns 0, or the errno of the step that failed.
int write_through(const std::string& path, std::string_view bytes, bool to_disk) {
  const OpenFile file(std::fopen(path.c_str(), "wb"));
  const bool written = file &&
                       (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
                       std::fflush(file.get()) == 0 && (!to_disk || fsync(fileno(file.get())) == 0);
  return written ? 0 : errno;
}

}  // namespace

std::string read_file(const std::string& path, std::uint64_t limit) {
  const OpenFile file(std::fopen(path.c_str(), "rb"));
  struct stat status {};
  if (!file || fstat(fileno(file.get()), &status) != 0)
    fail(path, ": cannot read it: ", std::strerror(errno));
  const auto check_size = [&](std::uint64_t size) {
    if (size > limit) fail(path, ": the file is larger than the limit of ", limit, " bytes");
  };
  std::string bytes;
  if (S_ISREG(status.st_mode)) {
    check_size(status.st_size);
    bytes.reserve(status.st_size);
  }
  std::array<char, 1 << 16> block;
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    check_size(bytes.size() + size);
    bytes.append(block.data(), size);
  }
  if (std::ferror(file.get())) fail(path, ": cannot read it: ", std::strerror(errno));
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  struct stat status {};
  int cause = 0;
  if (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
    cause = write_through(path, bytes, false);  // A pipe or a device must not be replaced.
  } else {
    const std::string draft = draft_path(path);
    cause = write_through(draft, bytes, true);
    if (cause == 0 && std::rename(draft.c_str(), path.c_str()) != 0) cause = errno;
    if (cause != 0) std::remove(draft.c_str());
  }
  if (cause != 0) fail(path, ": cannot write it: ", std::strerror(cause));
}

std::uint64_t file_stamp(const std::string& path) {
  std::error_code ignored;
  const auto time = std::filesystem::last_write_time(path, ignored).time_since_epoch().count();
  return mix_hash(static_cast<std::uint64_t>(time), std::filesystem::file_size(path, ignored));
}

bool is_named_exactly(const std::string&) { return true; }

std::string unused_path(const std::string& stem, std::string_view ending) {
  for (int number = 1;; ++number) {
    std::string path = concat(stem, "-", number, ending);
    if (struct stat status{}; lstat(path.c_str(), &status) != 0) return path;
  }
}

}  // namespace reel::detail
