// Packs the game's images into a few large textures, and finds them there by name.
#pragma once

#include "assets/pack.hpp"
#include "draw/textures.hpp"

namespace reel::detail {

/// The stored pixels of one picture, and where they lie in its untrimmed box.
struct Piece {
  int texture = no_texture;
  Rect source;
  Point offset;
  Point size;

  /// A part of the untrimmed box, as a picture of its own.
  Piece part(Rect area) const;
};

struct AtlasEntry {
  std::uint64_t name = 0;
  const SpriteData* sprite = nullptr;
  Point corner;  // Of the sprite's bitmap, in the texture.
  Piece first_frame;
  /// The first frame again, ready for a quad. Its texture is `no_texture` if the frame is trimmed.
  int whole_texture = no_texture;
  Texels whole{};
  Vec2 whole_size;
};

class Atlas {
 public:
  /// Packs the installed assets, unless they are packed already. That ends all cached layers.
  void refresh(Textures& textures);
  /// Fails on an image that is missing.
  const AtlasEntry& find(Image image) const;
  /// An entry with no sprite and no texture if the image is missing.
  const AtlasEntry& entry_for(std::uint64_t name) const { return entries_[slot_of(name)]; }

 private:
  std::size_t slot_of(std::uint64_t name) const {
    std::size_t slot = (name ^ name >> 32) & mask_;
    while (entries_[slot].name != name && entries_[slot].sprite) [[unlikely]] slot = (slot + 1) & mask_;
    return slot;
  }
  void add(const std::string& path, const SpriteData& sprite, Textures& textures, int page, Point corner);

  std::vector<AtlasEntry> entries_;  // An open hash table, mostly empty.
  std::size_t mask_ = 0;
  std::uint32_t generation_ = 0;
};

}  // namespace reel::detail
