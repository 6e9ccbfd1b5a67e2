// Ready ways to steer a Body. Each is a plain value: settings first, then what it remembers between ticks.
#pragma once

#include <reel/core/time.hpp>
#include <reel/sim/body.hpp>
#include <reel/sim/solids.hpp>

namespace reel {

struct PlatformerControls {
  /// From -1, left, to 1.
  float run = 0;
  /// Held, not pressed: the mover notices presses, and how long they last.
  bool jump = false;
  /// Falls through the ledge underfoot.
  bool drop = false;
};

/// What a mover's tick gives the game to play sounds and raise dust for.
struct MoveEvents {
  bool jumped = false;
  /// The speed in px/s at which it came down, on the tick that it lands; otherwise 0.
  float landed = 0;
  bool crushed = false;
};

/// Runs and jumps, seen from the side. It owns the body's velocity; leave acceleration and friction at zero.
struct PlatformerMover {
  /// In px/s.
  float speed = 110;
  /// In px/s², toward the speed asked for, and toward rest or the other way.
  float acceleration = 900;
  float braking = 1400;
  /// The share of both that is left in the air.
  float air_control = 0.7f;
  /// In pixels, with the key held to the top. With `jump_time`, which is to the top, it sets gravity.
  float jump_height = 56;
  Duration jump_time = ticks(22);
  /// About how high the shortest tap goes.
  float hop_height = 16;
  /// Gravity on the way down, as a multiple of that on the way up.
  float fall_gravity = 1.3f;
  float top_fall_speed = 320;
  /// A jump still works this long after running off an edge.
  Duration grace = ticks(6);
  /// A press this long before landing still jumps.
  Duration buffer = ticks(6);
  /// As in MoveOptions.
  float corner = 4;

  /// -1 or 1.
  int facing = 1;
  Countdown grace_left;
  Countdown buffer_left;
  Countdown drop_left;
  bool jump_held = false;
  /// Rising from a jump that letting go cuts short.
  bool jumping = false;
  /// From the body's feet down to the slope under its middle.
  Position sink;

  MoveEvents step(Body& body, const PlatformerControls& controls, const Solids& solids = {});
  /// Throws the body `height` pixels up, as a spring or a stomp does, whatever is held.
  void launch(Body& body, float height);
  /// In px/s², on the way up.
  float gravity() const;
  /// Where to draw the feet. On a slope the box rests on one corner, and this is on the ground between.
  Position feet(const Body& body) const;
};

/// Walks in any direction, seen from above, as fast on the slant as straight.
struct TopDownMover {
  /// In px/s.
  float speed = 90;
  /// In px/s², while steered and while not.
  float acceleration = 900;
  float friction = 1200;
  /// As in MoveOptions.
  float corner = 4;

  /// The last direction steered, 1 long.
  Vec2 facing = {0, 1};

  Collision step(Body& body, Vec2 direction, const Solids& solids = {});
};

struct BeltControls {
  /// x is along the street, y toward the viewer.
  Vec2 direction;
  /// Jumps if it is on the ground.
  bool jump = false;
};

/// Walks a street with depth, as in a beat-em-up. The body is the footprint on the ground; height is kept
/// here.
struct BeltMover {
  /// In px/s, along the street and in depth.
  Vec2 speed = {90, 55};
  /// In px/s², while steered and while not. In the air the velocity stays as it is.
  float acceleration = 900;
  float friction = 600;
  /// With `jump_time`, which is to the top, it sets gravity.
  float jump_height = 40;
  Duration jump_time = ticks(18);

  /// -1 or 1.
  int facing = 1;
  /// From the footprint to where the body is drawn: y is minus the height.
  Position offset;
  /// Upward, in px/s.
  float climb = 0;

  MoveEvents step(Body& body, const BeltControls& controls, const Solids& solids = {});
  /// A knock-back: sets the velocity over the ground, and throws it `peak` pixels up.
  void launch(Body& body, Vec2 velocity, float peak = 0);
  float height() const { return -offset.y; }
  bool grounded() const { return offset.y >= 0 && climb <= 0; }
  /// Where to draw the feet. The shadow goes at `body.feet()`, which is also the depth to sort by.
  Position feet(const Body& body) const;
};

}  // namespace reel
