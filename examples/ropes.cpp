// Ropes and a trail, which are state, drawn as thick lines.
//   Pointer, Arrows   Move the hand
#include <reel/reel.hpp>
using namespace reel;

constexpr Vec2 left_post{30, 50};
constexpr Vec2 right_post{290, 40};
constexpr std::array<Box, 2> blocks{{{0, 164, 320, 16}, {196, 132, 48, 32}}};

struct Ropes {
  Position hand{160, 90};
  bool steered = false;
  VerletRope cord{left_post, right_post, 24, 272};
  VerletRope chain{hand, hand + Vec2{70, 0}, 12};
  MotionTrail trail;
  int age = 0;

  void update(Tick& tick) {
    const Vec2 before = hand;
    steered = steered || tick.input.pointer_moved() || tick.input.direction() != Vec2{};
    const float seconds = static_cast<float>(++age) * tick_seconds;
    if (!steered) hand = Vec2{160 + 90 * sine(2 * seconds), 90 - 32 * sine(4 * seconds)};
    hand += tick.input.direction() * 3;
    if (tick.input.pointer_moved()) hand = tick.input.pointer();

    cord.push(hand, 12, (hand - before) * 20);
    cord.step({.start = left_post, .end = right_post});
    chain.step(Solids().add(blocks), {.start = hand, .drag = 2});
    trail.follow(hand, 600ms);
  }

  void draw(Canvas& canvas) const {
    canvas.gradient({0, 0, 320, 180}, {rgb(0x1a1426), rgb(0x2a4a9e)});
    for (const Vec2 post : {left_post, right_post})
      canvas.rectangle({post.x - 3, post.y - 5, 6, 140}, rgb(0x8a4e3a));
    for (const Box& block : blocks) canvas.gradient(block, {rgb(0x5cb450), rgb(0x1c4c4a)});
    canvas.polyline(cord.points(), colors::white, {.width = 4, .image = "cord.png"});
    canvas.polyline(trail.points(), colors::yellow,
                    {.width = 10, .end_width = 0, .end_color = colors::red.faded(0.3f), .blend = Blend::add});
    canvas.polyline(chain.points(), colors::white, {.width = 7, .image = "chain.png"});
    canvas.circle(hand, 6, rgb(0xfff0b4));
  }
};

int main(int argc, char** argv) { return run<Ropes>(argc, argv, {.title = "Ropes", .size = {320, 180}}); }
