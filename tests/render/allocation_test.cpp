#include <gtest/gtest.h>

#include "counting/allocations.hpp"
#include "scenes.hpp"

namespace reel::test {
namespace {

void draw_busy_frame(Canvas& canvas, const Grid<Color>& pixels) {
  const auto tick = static_cast<float>(canvas.tick());
  Rng rng(canvas.tick());
  {
    const auto world = canvas.scope();
    canvas.set_view({.center = {500 + tick * 0.37f, 100}});
    canvas.cached("ground", canvas.tick() / 10, {0, 0, 1024, 200}, [](Canvas& piece) {
      for (int x = 0; x < 1024; x += 150) piece.draw("large", {x, 0});
    });
    canvas.set_layer(1, Order::by_y);
    for (int index = 0; index < 200; ++index) {
      const Vec2 at{rng.real(400, 600), rng.real(20, 140)};
      canvas.draw("disc", at, {.angle = index % 2 ? tick + 1 : 0});
    }
  }
  canvas.set_layer(2);
  canvas.polygon({50, 50}, {{0, -20}, {20, 20}, {-20, 20}}, colors::red, {.outline = 3, .angle = tick});
  canvas.circle({100, 50}, 20, colors::blue);
  canvas.draw(canvas.render({40, 30}, [&](Canvas& target) { target.draw(target.picture(pixels)); }));
}

TEST(SteadyFrames, AllocateNothing) {
  install_random_images();
  for (const int threads : {1, 3}) {
    detail::DrawList list;
    const auto renderer = detail::make_cpu_renderer(threads);
    Grid<Color> pixels({16, 16});
    const auto allocations_in = [&](int first, int end) {
      const long before = test::allocations();
      for (int tick = first; tick < end; ++tick) {
        pixels[{tick % 16, 0}].r = static_cast<std::uint8_t>(tick);
        Canvas canvas = list.begin({.size = {320, 180}, .tick = tick});
        draw_busy_frame(canvas, pixels);
        renderer->render(list);
      }
      return test::allocations() - before;
    };
    EXPECT_GT(allocations_in(0, 10), 0);
    EXPECT_EQ(allocations_in(10, 70), 0) << threads << " threads";
  }
}

}  // namespace
}  // namespace reel::test
