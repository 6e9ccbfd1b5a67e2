#include "assets/disk/shelves.hpp"

#include <stb_image.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <future>
#include <reel/core/error.hpp>
#include <reel/core/per_thread.hpp>
#include <set>

#include "assets/disk/exif.hpp"
#include "assets/sprite_file.hpp"
#include "core/suggest.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"

namespace reel::detail {
namespace {

// A smaller pack is read and checked all at once.
constexpr std::uint64_t largest_pack_in_memory = 16 << 20;

bool read_range(const std::string& path, std::uint64_t at, std::uint64_t size, std::string& out) {
  std::ifstream file(to_path(path), std::ios::binary);
  out.resize(size);
  return file.seekg(static_cast<std::streamoff>(at))
      .read(out.data(), static_cast<std::streamsize>(size))
      .good();
}

bool decode_parcel(std::string_view bytes, Parcel::Form form, Bitmap& out) {
  if (form == Parcel::Form::runs) return unpack_pixels(bytes, out);
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int length = static_cast<int>(bytes.size());
  Point size;
  if (!is_png_or_jpeg(bytes) || stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0 ||
      std::minmax(size.x, size.y) != std::minmax(out.width, out.height)) {
    return false;
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!pixels) return false;
  Bitmap picture = Bitmap::blank(size);
  std::memcpy(picture.pixels.data(), pixels.get(), picture.pixels.size() * sizeof(Pixel));
  picture = upright_by_exif(std::move(picture), bytes);
  if (picture.width != out.width) return false;
  premultiply_all(picture);
  out = std::move(picture);
  return true;
}

// One picture at a time is decoded ahead of need, on a thread of its own.
struct PictureErrand {
  std::uint64_t checksum = 0;
  std::future<Bitmap> result;  // With no pixels if it failed.
  std::chrono::steady_clock::time_point asked;

  bool done() const { return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
  bool is_free() const {
    return !result.valid() || (done() && std::chrono::steady_clock::now() - asked > std::chrono::seconds(1));
  }
};

class DiskShelf : public Shelf, public std::enable_shared_from_this<DiskShelf> {
 public:
  explicit DiskShelf(std::string name) : name_(std::move(name)) {}

  bool is_near(const Parcel&) const final { return true; }

  bool bytes(const Parcel& parcel, Need, std::string& out) const final {
    return !is_lost(parcel) && (read_checked(parcel, out) || lose(parcel));
  }

  bool picture(const Parcel& parcel, Need need, Bitmap& out) const final {
    if (is_lost(parcel)) return false;
    auto& errand = per_thread<PictureErrand>();
    if (errand.result.valid() && errand.checksum == parcel.checksum) {
      errand.asked = std::chrono::steady_clock::now();
      if (need == Need::soon && !errand.done()) return false;
      Bitmap made = errand.result.get();
      if (made.width == out.width && made.height == out.height) out = std::move(made);
    } else if (need != Need::soon) {
      out = decoded(parcel, out);
    } else {
      if (!errand.is_free()) return false;
      const auto work = [self = shared_from_this(), parcel, out] { return self->decoded(parcel, out); };
      errand = {parcel.checksum, std::async(std::launch::async, work), std::chrono::steady_clock::now()};
      return false;
    }
    return !out.pixels.empty() || lose(parcel);
  }

 protected:
  const std::string& name() const { return name_; }

 private:
  virtual bool read(const Parcel& parcel, std::string& out) const = 0;
  virtual const char* cause_of_loss() const {
    return "the pack is damaged, so a picture or a sound is left out";
  }

  bool read_checked(const Parcel& parcel, std::string& out) const {
    return read(parcel, out) && hash_bytes(out) == parcel.checksum;
  }

  Bitmap decoded(const Parcel& parcel, Bitmap sized) const {
    std::string stored;
    if (!read_checked(parcel, stored) || !decode_parcel(stored, parcel.form, sized)) sized.pixels.clear();
    return sized;
  }

  bool is_lost(const Parcel& parcel) const {
    const std::lock_guard lock(mutex_);
    return lost_.contains(parcel.at);
  }

  bool lose(const Parcel& parcel) const {
    const std::lock_guard lock(mutex_);
    lost_.insert(parcel.at);
    warn(name_, ": ", cause_of_loss());
    return false;
  }

  std::string name_;
  mutable std::mutex mutex_;
  mutable std::set<std::uint64_t> lost_;
};

class LooseFileShelf final : public DiskShelf {
 public:
  using DiskShelf::DiskShelf;

 private:
  bool read(const Parcel& parcel, std::string& out) const override {
    return read_range(name(), 0, parcel.size, out);
  }
  const char* cause_of_loss() const override {
    return "the file has changed since it was imported, or is gone";
  }
};

class PackShelf final : public DiskShelf {
 public:
  using DiskShelf::DiskShelf;

  std::optional<std::string> in_memory;    // The parcels.
  std::optional<std::uint64_t> head_size;  // If they follow the head in its file. With neither, it is split.

 private:
  bool read(const Parcel& parcel, std::string& out) const override {
    if (in_memory) {
      out = in_memory->substr(parcel.at, parcel.size);
      return true;
    }
    if (head_size) return read_range(name(), *head_size + parcel.at, parcel.size, out);
    const std::string part = to_text(to_path(name()).parent_path() / part_path(parcel.part));
    return read_range(part, parcel.at_in_part, parcel.size, out);
  }
};

PackHead read_whole_head(std::string_view head, std::string_view name,
                         const std::shared_ptr<PackShelf>& shelf) {
  PackHead read = read_pack_head(head, name, shelf);
  decode_maps(read.pack, name);
  if (read.pack.hash == read.pack.hash_in_0_1) read.pack.hash = hash_pack(read.pack);
  return read;
}

void check_pack_size(std::string_view name, std::uint64_t size, std::uint64_t expected) {
  if (size < expected) fail(name, ": the pack is cut short at byte ", size);
  if (size > expected) fail(name, ": the pack is damaged: it goes on past its end");
}

}  // namespace

std::shared_ptr<const Shelf> loose_file_shelf(std::string path) {
  return std::make_shared<LooseFileShelf>(std::move(path));
}

Pack read_pack(std::string_view bytes, std::string_view name) {
  const std::string_view head = bytes.substr(0, std::min<std::uint64_t>(pack_head_size(bytes), bytes.size()));
  const auto shelf = std::make_shared<PackShelf>(std::string(name));
  PackHead read = read_whole_head(head, name, shelf);
  check_pack_size(name, bytes.size(), head.size() + read.parcel_bytes);
  const std::string_view parcels = bytes.substr(head.size());
  const auto checked = [&](const std::string& key, const Parcel& parcel) {
    const std::string_view stored = parcels.substr(parcel.at, parcel.size);
    if (hash_bytes(stored) != parcel.checksum)
      fail(name, ": the pack is damaged: ", quote(key), " is not as it was");
    return stored;
  };
  for (const auto& [key, sprite] : read.pack.images) {
    if (sprite.parcel) checked(key, sprite.parcel);
  }
  for (const auto& [key, parcel] : read.pack.late_files) read.pack.files[key] = checked(key, parcel);
  read.pack.late_files.clear();
  shelf->in_memory = parcels;
  return std::move(read.pack);
}

Pack open_pack(const std::string& path) {
  std::error_code unknown;
  const std::uint64_t size = std::filesystem::file_size(to_path(path), unknown);
  std::string head;
  if (unknown || !read_range(path, 0, pack_preamble_size, head)) return read_pack(read_file(path), path);
  const std::uint64_t head_size = is_pack(head) ? pack_head_size(head) : head.size();
  if (size != head_size && size <= largest_pack_in_memory) return read_pack(read_file(path), path);
  if (head_size > size) check_pack_size(path, size, head_size);
  if (head_size > largest_pack_head)
    fail(path, ": the pack's head is past the limit of ", largest_pack_head, " bytes");
  if (!read_range(path, 0, head_size, head)) fail(path, ": cannot read it");

  const auto shelf = std::make_shared<PackShelf>(to_text(std::filesystem::absolute(to_path(path))));
  PackHead read = read_whole_head(head, path, shelf);
  if (size == head_size && std::filesystem::is_directory(to_path(path).parent_path() / "parts", unknown))
    return std::move(read.pack);
  check_pack_size(path, size, head_size + read.parcel_bytes);
  shelf->head_size = head_size;
  return std::move(read.pack);
}

}  // namespace reel::detail
