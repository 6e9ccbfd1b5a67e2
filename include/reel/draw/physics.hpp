// Draws rigid bodies: as sprites, or as plain shapes.
#pragma once

#include <reel/assets/library.hpp>
#include <reel/draw/canvas.hpp>
#include <reel/sim/physics.hpp>

namespace reel {

/// A sprite that follows a body between ticks. The options' pivot, which is the middle unless it is set,
/// lies on the body's position.
inline void draw_body(Canvas& canvas, const RigidBody& body, const Image& image, DrawOptions options = {}) {
  if (!options.pivot) {
    const Point frame = options.frame_size != Point{} ? options.frame_size : image_size(image);
    const Point natural = options.source.empty() ? frame : options.source.size();
    options.pivot = (options.size != Vec2{} ? options.size : Vec2(natural)) / 2;
  }
  options.angle += body.angle_at(canvas.fraction());
  canvas.draw(image, body.position - *options.pivot, options);
}

/// One of `Physics::pieces` in a plain colour, or with `outline`, only a rim that wide.
inline void draw_piece(Canvas& canvas, const RigidBody& body, const RigidPiece& piece, Color color,
                       float outline = 0) {
  const ShapeOptions options{.outline = outline, .angle = body.angle_at(canvas.fraction())};
  if (piece.points.size() == 1) {
    canvas.circle(body.to_world(piece.points[0]), piece.radius, color, {.outline = outline});
  } else if (piece.points.size() > 2) {
    canvas.polygon(body.position, piece.points, color, options);
  } else if (piece.radius == 0) {
    canvas.line(body.to_world(piece.points[0]), body.to_world(piece.points[1]), color);
  } else {
    std::array<Vec2, 18> rim;
    const float start = (piece.points[0] - piece.points[1]).angle() - pi / 2;
    for (int point = 0; point < 18; ++point) {
      const int end = point / 9;
      const float angle = start + static_cast<float>(point - end) * pi / 8;
      rim[point] = piece.points[end] + Vec2::from_angle(angle) * piece.radius;
    }
    canvas.polygon(body.position, rim, color, options);
  }
}

/// `canvas.draw(physics)`: every shape and joint, for a game that has no art yet.
inline void draw_on(Canvas& canvas, const Physics& physics) {
  for (const RigidPiece& piece : physics.pieces()) {
    const RigidBody& body = physics[piece.body];
    const Color moving = body.asleep() ? rgb(0xb98a5a) : rgb(0xf2b866);
    const Color color = body.kind == RigidKind::dynamic ? moving : rgb(0x7b8bab);
    if (!piece.material.sensor) draw_piece(canvas, body, piece, color.faded(0.6f));
    draw_piece(canvas, body, piece, piece.material.sensor ? colors::green : color, 1);
    if (piece.points.size() == 1) {
      canvas.line(body.to_world(piece.points[0]), body.to_world(piece.points[0] + Vec2{piece.radius, 0}),
                  color);
    }
  }
  for (const auto entry : physics.joints()) {
    const auto [from, to] = physics.anchors(entry.id);
    canvas.line(from, to, colors::white);
    canvas.circle(to, 1.5f, colors::white);
  }
}

}  // namespace reel
