// Textures made as the game runs: render targets, cached layers, pictures from pixels and live bitmaps.
#include <algorithm>

#include "draw/recorder.hpp"

namespace reel {
namespace {

using detail::Drawing;
using detail::Piece;
using detail::Recorder;
using detail::Texture;

constexpr int chunk_side = 512;

Piece whole(int texture, Point size) { return {texture, {0, 0, size.x, size.y}, {}, size}; }

// Records what `paint` draws in `area` as the texture's recipe.
void record(Drawing& recording, Texture& texture, Rect area, const detail::Painter& paint) {
  Recorder recorder(recording);
  recorder.start(texture.pass, area.size(), 0);
  Canvas canvas(recorder);
  canvas.set_view({.center = Box(area).center()});
  texture.size = area.size();
  texture.last_frame = recording.frame;
  texture.reusable = false;
  paint(canvas);
  texture.pass.finish();
  texture.changed();
}

bool outlasts_frame(const Drawing& recording, const detail::Run& run) {
  if (run.material.texture == detail::no_texture) return true;
  const Texture::Role role = recording.textures[run.material.texture].role;
  return role == Texture::Role::atlas || role == Texture::Role::live;
}

int chunk_for(Drawing& recording, Name name, std::uint64_t content, Rect area, const detail::Painter& paint) {
  int outdated = detail::no_texture;
  for (int slot = 0; slot < recording.textures.count(); ++slot) {
    Texture& chunk = recording.textures[slot];
    if (chunk.role != Texture::Role::chunk || chunk.layer != name.hash() || chunk.area != area) continue;
    if (chunk.reusable && chunk.content == content) {
      chunk.last_frame = recording.frame;
      return slot;
    }
    if (chunk.last_frame != recording.frame) outdated = slot;
  }
  // A chunk of the last frame is spared, as this frame may be about to ask for it.
  const int slot = outdated != detail::no_texture
                       ? outdated
                       : recording.textures.recycle(Texture::Role::chunk, recording.frame - 1);
  Texture& chunk = recording.textures[slot];
  chunk.layer = name.hash();
  chunk.area = area;
  chunk.content = content;
  record(recording, chunk, area, paint);
  chunk.reusable = std::all_of(chunk.pass.runs.begin(), chunk.pass.runs.end(),
                               [&](const detail::Run& run) { return outlasts_frame(recording, run); });
  return slot;
}

}  // namespace

void Canvas::cached(Name name, std::uint64_t content, Rect area, detail::Painter paint) {
  const Box seen = visible();
  if (area.empty() || seen.empty() || !seen.overlaps(area)) return;
  const Box shown = seen.moved(-area.position());
  const Point first{floor_int(std::max(shown.x, 0.0f)), floor_int(std::max(shown.y, 0.0f))};
  const Point end{ceil_int(std::min(shown.right(), static_cast<float>(area.width))),
                  ceil_int(std::min(shown.bottom(), static_cast<float>(area.height)))};
  for (int y = first.y / chunk_side * chunk_side; y < end.y; y += chunk_side) {
    for (int x = first.x / chunk_side * chunk_side; x < end.x; x += chunk_side) {
      const Rect part = area.intersection({area.x + x, area.y + y, chunk_side, chunk_side});
      const int slot = chunk_for(recorder_.recording, name, content, part, paint);
      recorder_.add_piece(whole(slot, part.size()), part.position(), {});
    }
  }
}

Picture Canvas::render(Point size, detail::Painter paint) {
  Drawing& recording = recorder_.recording;
  const int slot = recording.textures.recycle(Texture::Role::target, recording.frame);
  record(recording, recording.textures[slot], {0, 0, size.x, size.y}, paint);
  return {slot, size, recording.frame};
}

Picture Canvas::picture(const Grid<Color>& pixels) {
  check(std::max(pixels.width(), pixels.height()) <= detail::largest_side,
        "a picture can be at most 16384 pixels wide and high");
  Drawing& recording = recorder_.recording;
  const int slot = recording.textures.recycle(Texture::Role::picture, recording.frame);
  Texture& texture = recording.textures[slot];
  texture.last_frame = recording.frame;

  detail::Bitmap& bitmap = texture.bitmap;
  bool differs = texture.size != pixels.size();
  bitmap.width = pixels.width();
  bitmap.height = pixels.height();
  bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
  detail::Pixel* stored = bitmap.pixels.data();
  for (const Color color : pixels) {
    const detail::Pixel pixel = detail::premultiply(color);
    differs = differs || pixel != *stored;
    *stored++ = pixel;
  }
  if (differs) texture.bitmap_changed();
  return {slot, pixels.size(), recording.frame};
}

void Canvas::draw(Picture picture, const Position& at, const DrawOptions& options) {
  check(picture.frame_ == recorder_.recording.frame,
        "a Picture lasts for one frame: make it again in each call of draw, or use Canvas::cached");
  recorder_.add_piece(whole(picture.texture_, picture.size_), at, options);
}

void detail::draw_bitmap(Canvas& canvas, const LiveBitmap& bitmap, const Position& at,
                         const DrawOptions& options) {
  Recorder& recorder = Recorder::of(canvas);
  Textures& textures = recorder.recording.textures;
  int slot = 0;
  while (slot < textures.count() && textures[slot].live != &bitmap) ++slot;
  if (slot == textures.count()) slot = textures.add(Texture::Role::live);
  textures[slot].live = &bitmap;
  textures[slot].last_frame = recorder.recording.frame;
  recorder.add_piece(whole(slot, {bitmap.bitmap.width, bitmap.bitmap.height}), at, options);
}

}  // namespace reel
