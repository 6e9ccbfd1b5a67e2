// From the world to the screen. Snapping to pixels comes last, in one of two ways:
//
// - Scenery is snapped in the world, and the view is snapped by itself. Still things therefore keep their
//   distances however the view pans.
// - What travels with the view is snapped on the screen, so it holds still there.
#include "draw/recorder.hpp"

namespace reel::detail {

Projection::Projection(const View& shown, Point screen, float fraction)
    : view(shown),
      viewport(shown.viewport.empty() ? Rect{0, 0, screen.x, screen.y} : shown.viewport),
      corner(shown.center.at(fraction) * shown.zoom - Vec2(viewport.size()) / 2),
      shift(Vec2(viewport.position()) - snap(corner)),
      motion(Vec2(shown.center) - shown.center.previous),
      turn(turn_of(-shown.angle)),
      direction(direction_of(turn)) {}

Vec2 Projection::to_screen(const Position& thing, float fraction) const {
  const Vec2 world = thing.at(fraction);
  return turn == 0 ? snapped(world, lattice_for(thing)) : turned_to_screen(world);
}

Vec2 Projection::turned_to_screen(Vec2 world) const {
  const Vec2 half = Vec2(viewport.size()) / 2;
  return turned(world * view.zoom - corner - half, direction) + half + Vec2(viewport.position());
}

Vec2 Projection::to_world(Vec2 screen) const {
  if (turn == 0) return (screen - shift) / view.zoom;
  const Vec2 half = Vec2(viewport.size()) / 2;
  const Vec2 from_center = screen - Vec2(viewport.position()) - half;
  return (turned(from_center, {direction.x, -direction.y}) + half + corner) / view.zoom;
}

}  // namespace reel::detail
