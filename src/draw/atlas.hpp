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
};

class Atlas {
 public:
  /// Packs the installed assets, unless they are packed already. That ends all cached layers.
  void refresh(Textures& textures);
  /// Fails on an image that is missing.
  const AtlasEntry& find(Image image) const;

 private:
  std::size_t slot_of(std::uint64_t name) const;
  void add(const std::string& path, const SpriteData& sprite, Textures& textures, int page, Point corner);

  std::vector<AtlasEntry> entries_;  // An open hash table, at most half full.
  std::uint32_t generation_ = 0;
};

}  // namespace reel::detail
