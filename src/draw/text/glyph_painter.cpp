#include "draw/text/glyph_painter.hpp"

#include <algorithm>

#include "draw/recorder.hpp"

namespace reel::detail {

Color coat_color(TextCoat coat, const TextStyle& style, Color letters) {
  if (coat == TextCoat::letters) return letters;
  return (coat == TextCoat::shadow ? style.shadow : style.outline).faded(static_cast<float>(letters.a) / 255);
}

std::int64_t revealed_count(std::int64_t characters, float share) {
  if (share >= 1) return characters;
  // The margin keeps a share of 3/10, which a float holds as a little less, at three of ten.
  return share > 0 ? floor_int(share * static_cast<float>(characters) + 0.01f) : 0;
}

GlyphPainter::GlyphPainter(Canvas& canvas, Position at, int height, VerticalAlign vertical)
    : canvas_(canvas), glyphs_(Recorder::of(canvas).recording.glyphs) {
  const Recorder& recorder = Recorder::of(canvas);
  glyphs_.prepare(recorder.recording.frame);
  const int rise = vertical == VerticalAlign::top      ? 0
                   : vertical == VerticalAlign::middle ? height / 2
                                                       : height;
  top_ = at - Point{0, rise};
  sort_y_ = top_ + Point{0, height};
  if (canvas.pixel_ratio() != 1) zoom_ = recorder.state().projection.view.zoom;
  seen_ = canvas.visible().moved(-top_.at(canvas.fraction()));
}

float GlyphPainter::finer_size(int size, bool blocky) const {
  const float times = blocky ? static_cast<float>(ceil_int(std::min(zoom_, 512.0f) - 0.01f)) : zoom_;
  return std::max(static_cast<float>(size) * times, 1.0f);
}

float GlyphPainter::fineness(int size, int finer, bool blocky) const {
  const float ratio = static_cast<float>(finer) / static_cast<float>(size);
  // Within rounding, each gets one real pixel.
  return absolute(ratio - zoom_) * static_cast<float>(size) <= 0.5f && !blocky ? zoom_ : ratio;
}

void GlyphPainter::paint(const SetGlyph& glyph, Vec2 pen, float scale, TextCoat coat, const TextStyle& style,
                         FaceMetrics rim, Color color) {
  const float fall = coat == TextCoat::shadow ? static_cast<float>(rim.stroke) / scale : 0;
  if (coat == TextCoat::letters || style.outline.a == 0) rim.stroke = 0;
  const CachedGlyph& cached = glyphs_.find(glyph, rim);
  if (!cached.page) return;
  DrawOptions options{.source = cached.source,
                      .tint = color,
                      .sampling = scale == zoom_ ? Sampling::nearest : Sampling::smooth,
                      .sort_y = sort_y_};
  if (scale != 1) options.size = Vec2(cached.source.size()) / scale;
  draw_bitmap(canvas_, *cached.page, top_ + (pen + Vec2{fall, fall} + Vec2(cached.offset) / scale), options);
}

}  // namespace reel::detail
