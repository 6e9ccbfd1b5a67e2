// Each frame holds only the pixels that changed, with a palette of its own, so pixel art keeps its colours.
#include "dev/inspect/gif.hpp"

#include <gif_lib.h>

#include <algorithm>

#include "dev/inspect/reduce_colors.hpp"
#include "session/screenshot.hpp"

namespace reel::detail {
namespace {

constexpr int ticks_a_frame = 2;
constexpr GifByteType unchanged = 255;

using GifPalette = std::array<GifColorType, 256>;

GifColorType color_of(Pixel pixel) {
  return {static_cast<GifByteType>(pixel), static_cast<GifByteType>(pixel >> 8),
          static_cast<GifByteType>(pixel >> 16)};
}

class GifWriter {
 public:
  GifWriter(Point size, std::string& bytes) : file_(EGifOpen(&bytes, append, nullptr)) {
    if (!file_) fail("there is not enough memory for a GIF");
    EGifSetGifVersion(file_, true);
    EGifPutScreenDesc(file_, size.x, size.y, 8, 0, nullptr);
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file_, looping.size(), looping.data());
    EGifPutExtensionBlock(file_, for_ever.size(), for_ever.data());
    EGifPutExtensionTrailer(file_);
  }
  ~GifWriter() { EGifCloseFile(file_, nullptr); }
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  void add(const Bitmap& frame, int hundredths) {
    const auto differs = [&](std::size_t at) { return shown_.empty() || frame.pixels[at] != shown_[at]; };
    std::vector<Pixel> changed;
    for (std::size_t at = 0; at < frame.pixels.size(); ++at) {
      if (differs(at)) changed.push_back(frame.pixels[at]);
    }
    // When the view scrolls or shakes, the holes would only spoil the patterns that compress well.
    if (changed.size() > frame.pixels.size() / 3) {
      shown_.clear();
      changed = frame.pixels;
    }
    GifPalette palette{};
    const auto [chosen, indices] = reduce_colors(changed, unchanged);
    std::transform(chosen.begin(), chosen.end(), palette.begin(), color_of);
    std::vector<GifByteType> picture(frame.pixels.size(), unchanged);
    for (std::size_t at = 0, next = 0; at < picture.size(); ++at) {
      if (differs(at)) picture[at] = indices[next++];
    }

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data());
    const ColorMapObject colors{static_cast<int>(palette.size()), 8, false, palette.data()};
    if (EGifPutImageDesc(file_, 0, 0, frame.width, frame.height, false, &colors) != GIF_OK ||
        EGifPutLine(file_, picture.data(), static_cast<int>(picture.size())) != GIF_OK) {
      fail("cannot make the GIF: ", GifErrorString(file_->Error));
    }
    shown_ = frame.pixels;
  }

 private:
  static int append(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
  }

  GifFileType* file_;
  std::vector<Pixel> shown_;
};

int hundredths_at(int tick) { return tick * 100 / ticks_per_second; }

}  // namespace

std::string make_gif(Timeline& timeline, int first, int last) {
  if (last - first > longest_gif)
    fail("a GIF can be ", longest_gif / ticks_per_second, " seconds long at most");
  World world = timeline.world_at(first);
  return make_gif(first, last, [&](int tick) -> const World& {
    while (world.tick() < tick) timeline.step(world);
    return world;
  });
}

std::string make_gif(int first, int last, const std::function<const World&(int tick)>& world_at) {
  std::string bytes;
  {
    const ScreenFit screen{world_at(first).screen()};  // A GIF has one size, whatever became of the window.
    GifWriter gif(screen.size(), bytes);
    const auto renderer = make_cpu_renderer();
    DrawList list;
    for (int played = 0; first + played <= last; played += ticks_a_frame) {
      record_frame(world_at(first + played), list, 1, screen);
      renderer->render(list);
      gif.add(renderer->pixels(), hundredths_at(played + ticks_a_frame) - hundredths_at(played));
    }
  }
  return bytes;
}

}  // namespace reel::detail
