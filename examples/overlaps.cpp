// Shape tests: a ball that every kind of shape pushes out of itself, and a beam that stops at the first.
//   Arrows, WASD   Move the ball
#include <reel/reel.hpp>
using namespace reel;

constexpr float radius = 9;
constexpr Box crate{36, 104, 56, 44};
constexpr Circle boulder{{252, 52}, 26};
constexpr Segment fence{{204, 156}, {292, 116}};

struct Yard {
  Position ball{70, 50};
  Polygon paddle = Polygon::from_box({120, 82, 80, 16}, 0.6f);
  Segment beam;

  void update(Tick& tick) {
    paddle = paddle.rotated(0.01f, {160, 90});
    ball += tick.input.direction() * 2;
    const auto each_shape = [&](auto test) {
      test(crate);
      test(boulder);
      test(fence);
      test(paddle);
    };
    each_shape([&](const auto& shape) { ball += separation(Circle{ball, radius}, shape).value_or(Vec2{}); });
    beam = {ball, ball + Vec2::from_angle(static_cast<float>(tick.number) / 100) * 400};
    each_shape([&](const auto& shape) { beam.to = first_contact(beam, shape).value_or(beam.to); });
  }

  void draw(Canvas& canvas) const {
    canvas.rectangle(crate, colors::orange);
    canvas.circle(boulder.center, boulder.radius, colors::gray);
    canvas.line(fence.from, fence.to, colors::green);
    canvas.polygon({}, paddle.points, colors::blue);
    canvas.line(ball, beam.to, colors::red);
    canvas.circle(beam.to, 2, colors::white);
    canvas.circle(ball, radius, colors::yellow);
  }
};

int main(int argc, char** argv) {
  return run<Yard>(argc, argv, {.title = "Overlaps", .size = {320, 180}, .background = rgb(0x262b44)});
}
