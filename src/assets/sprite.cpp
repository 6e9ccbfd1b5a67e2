#include <reel/assets/sprite.hpp>
#include <reel/core/error.hpp>

#include "assets/registry.hpp"
#include "core/suggest.hpp"

namespace reel {
namespace {

std::string_view without_ending(std::string_view name) { return name.substr(0, name.rfind('.')); }

}  // namespace

Frame Frame::part(Rect area) const {
  Frame cut{.sheet = sheet, .size = area.size(), .index = index};
  const Rect stored = area.intersection({offset.x, offset.y, source.width, source.height});
  if (!stored.empty()) {
    cut.source = {source.x + stored.x - offset.x, source.y + stored.y - offset.y, stored.width,
                  stored.height};
    cut.offset = stored.position() - area.position();
  }
  return cut;
}

int frame_count(Image sheet) { return static_cast<int>(detail::find_image(sheet).frames.size()); }

Frame frame_of(Image sheet, int index) {
  const auto& frames = detail::find_image(sheet).frames;
  if (index < 0 || index >= static_cast<int>(frames.size())) {
    fail(sheet, ": there is no frame ", index, "; its frames are 0 to ", frames.size() - 1);
  }
  const detail::SpriteFrame& frame = frames[index];
  return {sheet, frame.source, frame.offset, frame.size, index};
}

Frame frame_of(Image sheet, Name name) {
  const auto& frames = detail::find_image(sheet).frames;
  for (const bool whole : {true, false}) {
    for (std::size_t index = 0; index < frames.size(); ++index) {
      const std::string_view known = frames[index].name;
      if ((whole ? known : without_ending(known)) == name.text()) {
        return frame_of(sheet, static_cast<int>(index));
      }
    }
  }
  std::vector<std::string_view> known;
  for (const detail::SpriteFrame& frame : frames) {
    if (!frame.name.empty()) known.push_back(frame.name);
  }
  fail(sheet, ": there is no frame '", name, "'",
       detail::suggestion(name.text(), known, "; its frames have only numbers"));
}

Slice slice_of(const Frame& frame, Name name) {
  const auto& keys = detail::find_image(frame.sheet).slices;
  const detail::SpriteSlice* latest = nullptr;
  bool exists = false;
  for (const detail::SpriteSlice& key : keys) {
    if (key.name != name.text()) continue;
    exists = true;
    if (key.frame <= frame.index && (!latest || key.frame > latest->frame)) latest = &key;
  }
  if (latest) return {latest->bounds, latest->center, latest->pivot};
  if (exists) return {};
  std::vector<std::string_view> known;
  known.reserve(keys.size());
  for (const detail::SpriteSlice& key : keys) known.push_back(key.name);
  fail(frame.sheet, ": there is no slice '", name, "'",
       detail::suggestion(name.text(), known, "; it has no slices"));
}

}  // namespace reel
