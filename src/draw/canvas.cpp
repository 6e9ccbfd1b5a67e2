#include <algorithm>
#include <reel/sim/animator.hpp>

#include "draw/recorder.hpp"

namespace reel {
namespace {

// The upright box around a box's corners, once they have been moved.
template <class Move>
Box bounds_of(Box box, Move moved) {
  Vec2 low = moved(box.position());
  Vec2 high = low;
  for (const Vec2 corner :
       {Vec2{box.right(), box.y}, Vec2{box.x, box.bottom()}, Vec2{box.right(), box.bottom()}}) {
    const Vec2 point = moved(corner);
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return {low, high - low};
}

int screen_coordinate(float x) {
  return x > 0 ? round_int(std::min(x, static_cast<float>(detail::largest_side))) : 0;
}

}  // namespace

Canvas::Scope::Scope(detail::Recorder& recorder) : recorder_(recorder) {
  recorder.recording.scopes.push_back(recorder.state());
}

Canvas::Scope::~Scope() {
  recorder_.set_state(recorder_.recording.scopes.back());
  recorder_.recording.scopes.pop_back();
}

Point Canvas::size() const { return recorder_.size(); }
float Canvas::pixel_ratio() const { return recorder_.density(); }
Timings Canvas::timings() const { return recorder_.recording.setup.times; }
int Canvas::tick() const { return recorder_.recording.setup.tick; }
float Canvas::fraction() const { return recorder_.recording.setup.fraction; }

Rect Canvas::safe_area() const {
  const Rect safe = recorder_.recording.setup.safe_area;
  const bool on_screen = &recorder_ == &recorder_.recording.recorder;
  return on_screen && !safe.empty() ? safe : Rect{0, 0, size().x, size().y};
}

void Canvas::draw_any(const Image& image, const Position& at, const DrawOptions& options) {
  recorder_.add_image(image, at, options);
}

void Canvas::draw(const Frame& frame, const Position& at, const DrawOptions& options) {
  if (frame.sheet.empty() || frame.source.empty()) return;
  const detail::AtlasEntry& entry = recorder_.recording.atlas.locate(frame.sheet);
  const detail::Bitmap& bitmap = entry.sprite->bitmap;
  // A frame is state, so it may be older than the sheet, and must not reach its neighbours in the atlas.
  const Rect stored = frame.source.intersection({0, 0, bitmap.width, bitmap.height});
  const Rect source{entry.corner.x + stored.x, entry.corner.y + stored.y, stored.width, stored.height};
  const Point offset = frame.offset + stored.position() - frame.source.position();
  recorder_.add_piece({entry.first_frame.texture, source, offset, frame.size}, at, options);
}

void Canvas::draw(const Animator& animator, const Position& at, const DrawOptions& options) {
  draw(animator.frame(), at, options);
}

void Canvas::set_view(const View& view) {
  check(view.zoom > 0, "a view's zoom must be above 0");
  recorder_.set_view(view);
}

void Canvas::reset_view() { set_view({.center = Vec2(size()) / 2}); }
View Canvas::view() const { return recorder_.state().view; }

Box Canvas::visible() const {
  const detail::DrawState& state = recorder_.state();
  return bounds_of(state.area, [&](Vec2 point) { return state.projection.to_world(point); });
}

void Canvas::clip(Box box) {
  detail::DrawState state = recorder_.state();
  const Box shown = bounds_of(box, [&](Vec2 point) { return state.projection.to_screen(point, 1); });
  const Point corner{screen_coordinate(shown.x), screen_coordinate(shown.y)};
  const Point extent = Point{screen_coordinate(shown.right()), screen_coordinate(shown.bottom())} - corner;
  state.clip = box.empty() ? Rect{} : state.clip.intersection({corner.x, corner.y, extent.x, extent.y});
  recorder_.set_state(state);
}

void Canvas::set_layer(int layer, Order order) {
  detail::DrawState state = recorder_.state();
  state.layer = layer;
  state.order = order;
  state.sort_y.reset();
  recorder_.set_state(state);
}

int Canvas::layer() const { return recorder_.state().layer; }

void Canvas::set_sort_y(float y) {
  detail::DrawState state = recorder_.state();
  state.sort_y = y;
  recorder_.set_state(state);
}

}  // namespace reel
