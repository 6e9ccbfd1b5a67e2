#include "os/files.hpp"

#include <algorithm>
#include <array>
#include <reel/core/error.hpp>

#include "core/bytes.hpp"
#include "os/drafts.hpp"
#include "os/windows/win32.hpp"

namespace reel::detail {
namespace {

// A virus scanner, an indexer or an editor that has a file open turns others away for a moment.
template <class Attempt>
bool patiently(Attempt attempt) {
  for (int tries = 0; !attempt(); ++tries) {
    const DWORD cause = GetLastError();
    if (tries == 50 || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)) return false;
    Sleep(10);
  }
  return true;
}

bool is_folder(const std::wstring& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

OwnedHandle open_shared(const std::wstring& path, DWORD access, DWORD creation) {
  return own_handle(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

// Returns 0, or the error of the step that failed.
DWORD write_through(const OwnedHandle& file, std::string_view bytes, bool to_disk) {
  if (!file) return GetLastError();
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
    if (!WriteFile(file.get(), bytes.data(), size, &written, nullptr)) return GetLastError();
  }
  return !to_disk || FlushFileBuffers(file.get()) ? 0 : GetLastError();
}

DWORD replace_file(const std::wstring& path, const std::wstring& draft, std::string_view bytes) {
  DWORD cause = write_through(open_shared(draft, GENERIC_WRITE, CREATE_ALWAYS), bytes, true);
  const auto move = [&] {
    return MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
  };
  if (cause == 0 && !patiently(move)) cause = GetLastError();
  if (cause != 0) DeleteFileW(draft.c_str());
  return cause;
}

}  // namespace

std::string read_file(const std::string& path, std::uint64_t limit) {
  const std::wstring wide = to_wide(path);
  if (is_folder(wide)) fail(path, ": cannot read it: Is a directory");
  OwnedHandle file;
  if (!patiently([&] { return (file = open_shared(wide, GENERIC_READ, OPEN_EXISTING)) != nullptr; })) {
    fail(path, ": cannot read it: ", error_text(GetLastError()));
  }
  const auto check_size = [&](std::uint64_t size) {
    if (size > limit) fail(path, ": the file is larger than the limit of ", limit, " bytes");
  };
  std::string bytes;
  if (LARGE_INTEGER size; GetFileType(file.get()) == FILE_TYPE_DISK && GetFileSizeEx(file.get(), &size)) {
    check_size(size.QuadPart);
    bytes.reserve(size.QuadPart);
  }
  std::array<char, 1 << 16> block;
  for (DWORD size = 0; ReadFile(file.get(), block.data(), block.size(), &size, nullptr);) {
    if (size == 0) return bytes;
    check_size(bytes.size() + size);
    bytes.append(block.data(), size);
  }
  if (const DWORD cause = GetLastError(); cause != ERROR_BROKEN_PIPE && cause != ERROR_HANDLE_EOF) {
    fail(path, ": cannot read it: ", error_text(cause));
  }
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  const std::wstring wide = to_wide(path);
  if (is_folder(wide)) fail(path, ": cannot write it: Is a directory");
  // A pipe or a device must not be replaced.
  OwnedHandle device = open_shared(wide, GENERIC_WRITE, OPEN_EXISTING);
  if (device && GetFileType(device.get()) == FILE_TYPE_DISK) device.reset();
  const DWORD cause =
      device ? write_through(device, bytes, false) : replace_file(wide, to_wide(draft_path(path)), bytes);
  if (cause != 0) fail(path, ": cannot write it: ", error_text(cause));
}

// MinGW's std::filesystem counts only whole seconds.
std::uint64_t file_stamp(const std::string& path) {
  WIN32_FILE_ATTRIBUTE_DATA file{};
  GetFileAttributesExW(to_wide(path).c_str(), GetFileExInfoStandard, &file);
  const FILETIME time = file.ftLastWriteTime;
  return mix_hash(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime, file.nFileSizeLow);
}

bool is_named_exactly(const std::string& path) {
  WIN32_FIND_DATAW found{};
  const HANDLE search = FindFirstFileW(to_wide(path).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return true;
  FindClose(search);
  return path.ends_with(from_wide(found.cFileName));
}

std::string unused_path(const std::string& stem, std::string_view ending) {
  for (int number = 1;; ++number) {
    std::string path = concat(stem, "-", number, ending);
    if (GetFileAttributesW(to_wide(path).c_str()) == INVALID_FILE_ATTRIBUTES) return path;
  }
}

}  // namespace reel::detail
