// Decides which part of the world is shown. Things keep their world positions: `canvas.set_view(camera)`.
#pragma once

#include <cstdint>
#include <reel/core/time.hpp>
#include <reel/sim/body.hpp>
#include <reel/sim/view.hpp>

namespace reel {

/// Forward is right, or down.
enum class Follow : std::uint8_t { both_ways, forward, backward, never };

struct KeepOptions {
  bool x = true;
  bool y = true;
  /// In pixels of the world, from the view's edges.
  float margin = 0;
};

namespace detail {
/// What a camera remembers between ticks.
struct CameraMemory {
  /// The view's middle, less where it starts: half the size.
  Position scroll;
  Position shake;
  /// The part of the smoothed motion that rounding to whole pixels has held back.
  Vec2 spare;
  Vec2 target;
  Vec2 lead;
  Box arena;
  float shake_strength = 0;
  Countdown shaking;
  bool started = false;
  bool gliding = false;
};
}  // namespace detail

/// It starts with (0,0) in its top left corner. Call `follow` or `step` once a tick, after things have moved.
struct Camera {
  /// In screen pixels: the game's size, or one part of a split screen.
  Point size;
  /// The world, which the view stays inside. A width or height of 0 leaves that axis free.
  Box bounds;
  /// Where the target is held, as a share of the view.
  Vec2 anchor = {0.5f, 0.5f};
  /// The size of a box around the anchor, in screen pixels, in which the target moves and the view does not.
  Vec2 dead_zone;
  Follow follow_x = Follow::both_ways;
  Follow follow_y = Follow::both_ways;
  /// How long the view lags behind.
  Duration smoothing;
  /// How many screen pixels more it shows on the side that the target is going to.
  Vec2 look_ahead;
  /// In px/s on each axis; 0 is no limit.
  float top_speed = 0;
  /// In px/s: how fast it gains on its place after `lock` and `unlock`.
  float glide_speed = 180;
  /// The world repeats after this many pixels, and has no bounds on that axis. 0 does not repeat.
  Vec2 loop;
  float zoom = 1;
  float angle = 0;
  /// Where its part of a split screen begins.
  Point on_screen;
  detail::CameraMemory memory;

  /// One tick. Gives the sides of the bounds or the arena that the view has reached on this very tick.
  Sides follow(Vec2 target);
  /// Follows the body's middle.
  Sides follow(const Body& body);
  /// One tick with nothing to follow.
  Sides step();
  /// Puts the target on the anchor at once, as for a new level or a new life.
  void cut_to(Vec2 target);
  /// Stops a body at the edges of the view. Call it after `follow`.
  void keep_inside(Body& body, const KeepOptions& options = {}) const;

  /// Glides into the arena and stays in it; `lock(camera.box())` holds the view where it is.
  void lock(const Box& arena);
  void unlock() { lock({}); }
  bool locked() const { return memory.arena != Box{}; }
  /// Shakes by up to `pixels`, dying away. Only drawing shakes: `box` and `to_world` do not.
  void shake(float pixels, Duration time = ticks(18));

  /// The world point in the middle of the view.
  Vec2 center() const { return memory.scroll + Vec2(size) / 2; }
  /// The part of the world in view; if the camera is turned, the upright box around it.
  Box box() const;
  /// The sides of the bounds or the arena that the view rests against.
  Sides touching() const;
  Vec2 to_world(Vec2 screen_point) const;
  Position to_screen(const Position& world_point) const;
  /// In a world that loops, the copy of a place that is nearest to the view.
  Position looped(const Position& place) const;

  /// A view that scrolls by a share of the camera's: below 1 is far away, and 0 stands still.
  View view(Vec2 parallax = {1, 1}) const;
  operator View() const { return view(); }
};

}  // namespace reel
