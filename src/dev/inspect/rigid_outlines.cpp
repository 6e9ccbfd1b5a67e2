#include "dev/inspect/rigid_outlines.hpp"

namespace reel::detail {
namespace {

constexpr std::size_t most_lines = 16000;

struct LinePen {
  std::vector<Outline>& outlines;
  Outline::Of kind;

  void line(Vec2 from, Vec2 to) const {
    if (outlines.size() < most_lines) outlines.push_back({kind, {from, to, to, from}});
  }
  void mark(Vec2 at) const {
    line(at - Vec2{1.5f, 1.5f}, at + Vec2{1.5f, 1.5f});
    line(at - Vec2{1.5f, -1.5f}, at + Vec2{1.5f, -1.5f});
  }
  void half_circle(Vec2 center, Vec2 start) const {
    const int sides = start.length() < 8 ? 4 : 8;
    for (int side = 0; side < sides; ++side) {
      const Vec2 next = start.rotated(pi / static_cast<float>(sides));
      line(center + start, center + next);
      start = next;
    }
  }
  void piece(const RigidBody& body, const RigidPiece& piece) const {
    const Vec2 first = body.to_world(piece.points.front());
    const Vec2 last = body.to_world(piece.points.back());
    if (piece.radius == 0) {
      for (std::size_t end = 1; end < piece.points.size(); ++end) {
        line(body.to_world(piece.points[end - 1]), body.to_world(piece.points[end]));
      }
      if (piece.points.size() > 2) line(last, first);
      return;
    }
    const bool circle = piece.points.size() == 1;
    const Vec2 out = Vec2::from_angle(circle ? body.angle : (last - first).angle() + pi / 2) * piece.radius;
    half_circle(first, out);
    half_circle(last, -out);
    if (circle) return line(first, first + out);
    line(first + out, last + out);
    line(first - out, last - out);
  }
};

}  // namespace

void add_outlines(std::vector<Outline>& outlines, const Physics& physics) {
  using Of = Outline::Of;
  for (const RigidPiece& piece : physics.pieces()) {
    const RigidBody& body = physics[piece.body];
    const Of solid = body.asleep() || body.kind == RigidKind::fixed ? Of::still_shape : Of::shape;
    LinePen{outlines, piece.material.sensor ? Of::sensor : solid}.piece(body, piece);
  }
  const LinePen joints{outlines, Of::joint};
  for (const auto entry : physics.joints()) {
    const auto [from, to] = physics.anchors(entry.id);
    joints.line(from, to);
    joints.mark(to);
  }
  const LinePen contacts{outlines, Of::contact};
  for (const RigidContact& contact : physics.contacts()) {
    if (contact.sensor) continue;
    contacts.line(contact.point, contact.point + contact.normal * 5);
    contacts.mark(contact.point);
  }
}

void add_outlines(std::vector<Outline>& outlines, const Disc& disc) {
  const LinePen pen{outlines, Outline::Of::shape};
  pen.half_circle(disc.position, {disc.radius, 0});
  pen.half_circle(disc.position, {-disc.radius, 0});
}

}  // namespace reel::detail
