// Wheel joints: a car on hills.
//   Left, Right    Drive, and tilt in the air
//   Enter, Space   Set the car on its wheels
#include <reel/physics.hpp>
#include <reel/reel.hpp>
using namespace reel;

constexpr int track = 6000;

float height_at(float x) {
  const float wildness = std::clamp((x - 120) / 1500, 0.0f, 1.0f);
  return 200 + (40 * sine(x / 130) + 12 * sine(x / 47)) * square_root(wildness);
}

// The ground between two places, with a floor under it.
std::vector<Vec2> hills(int from, int to) {
  std::vector<Vec2> points{{to, 600}, {from, 600}};
  for (int x = from; x <= to; x += 20) points.emplace_back(x, height_at(static_cast<float>(x)));
  return points;
}

struct Drive {
  Physics physics;
  RigidId car;
  std::array<JointId, 2> axles;
  Camera camera{
      .size = {480, 270}, .bounds = {0, -200, track, 550}, .anchor = {0.35f, 0.55f}, .smoothing = 150ms};

  void put_car(float x) {
    const Vec2 place{x, height_at(x) - 50};
    car = physics.add({.position = place}, Box{-30, 0, 60, 12}, {.density = 2});
    physics.add_shape(car, Polygon{{{-13, 0}, {-11, -14}, {4, -14}, {12, 0}}}, {.density = 0.2f});
    for (const int end : {0, 1}) {
      const Vec2 hub = place + Vec2{end * 42 - 21, 18};
      const RigidId wheel = physics.add({.position = hub}, Circle{{}, 10}, {.friction = 2});
      axles[end] = physics.add_joint({.kind = JointKind::wheel,
                                      .a = car,
                                      .b = wheel,
                                      .at = hub,
                                      .spring = {.hertz = 4},
                                      .limits = JointLimits{-7, 3}});
    }
  }

  void update(Tick& tick) {
    if (tick.number == 0) {
      const RigidId land = physics.add({.kind = RigidKind::fixed}, Contour{hills(0, track)});
      for (const int x : {-20, track}) physics.add_shape(land, Box{x, -1000, 20, 1600});
      put_car(90);
      camera.cut_to(physics[car].position);
    }
    if (tick.input.pressed("accept")) {
      const float x = std::clamp(physics[car].position.x, 40.0f, track - 40.0f);
      for (const JointId axle : axles) physics.remove(physics[axle].b);
      physics.remove(car);
      put_car(x);
    }
    const float pedal = tick.input.direction().x;
    for (const JointId axle : axles)
      physics[axle].motor = {.speed = 32 * pedal, .force = pedal != 0 ? 4e6f : 6e5f};
    physics.step();
    camera.follow(physics[car].position);
  }

  void draw(Canvas& canvas) const {
    canvas.set_view(camera);
    const int left = floor_int(canvas.visible().x / 20) * 20;
    const std::vector<Vec2> land = hills(left, left + 520);
    canvas.polygon({}, land, rgb(0x4f9d4a));
    canvas.polygon({0, 7}, land, rgb(0x7a5230));
    for (int x = 200; x < track; x += 200)
      canvas.text(concat(x / 20, " m"), {x, height_at(static_cast<float>(x)) + 24});
    if (car) {
      draw_body(canvas, physics[car], "physics/car.png");
      for (const JointId axle : axles) draw_body(canvas, physics[physics[axle].b], "physics/wheel.png");
    }
    canvas.reset_view();
    canvas.text("Left and right drive.  Enter rights the car.", {6, 6}, {.outline = colors::black});
  }

  std::string status() const { return concat("metres=", car ? floor_int(physics[car].position.x / 20) : 0); }
};

int main(int argc, char** argv) {
  return run<Drive>(argc, argv, {.title = "Car", .size = {480, 270}, .background = rgb(0x8fd3ff)});
}
