// Move with one stick, and aim with the other or the mouse. The trigger fires faster the further it is
// pulled.
//   Arrows, WASD   Move
//   Pointer        Aim
//   Space, Click   Fire
#include <reel/reel.hpp>
using namespace reel;

struct Shot {
  Position at;
  Vec2 velocity;
};

struct TwinStick {
  Position ship{160, 90};
  Vec2 facing{1, 0};
  float charge = 0;
  int fired = 0;
  std::vector<Shot> shots;

  void update(Tick& tick) {
    const Input& input = tick.input;
    const Box field{Vec2{}, tick.screen};
    if (const Vec2 next = ship + input.direction() * 2; field.contains(next)) ship = next;
    if (const Vec2 aim = input.aim(ship); aim != Vec2{}) facing = aim.normalized();
    // A thumb on the second touch stick cannot press a button too, so there the stick fires.
    charge += (input.device() == InputDevice::touch ? input.aim().length() : input.amount("fire")) / 4;
    if (charge >= 1) {
      charge -= 1;
      ++fired;
      shots.push_back({Vec2(ship), facing * 5});
    }
    for (Shot& shot : shots) shot.at += shot.velocity;
    std::erase_if(shots, [&](const Shot& shot) { return !field.contains(shot.at); });
  }

  void draw(Canvas& canvas) const {
    for (const Shot& shot : shots) canvas.circle(shot.at, 2, colors::yellow);
    canvas.polygon(ship, {facing * 10, facing.rotated(2.5f) * 8, facing.rotated(-2.5f) * 8}, colors::white);
    std::string hint = concat(direction_label(), ": move   ", aim_label(), ": aim");
    if (input_device() != InputDevice::touch) hint += concat("   ", key_label("fire"), ": fire");
    canvas.text(hint, canvas.safe_area().position() + Point{4, 4});
  }

  std::string status() const {
    return concat("x=", round_int(ship.x), " y=", round_int(ship.y), " fired=", fired);
  }
};

int main(int argc, char** argv) {
  return run<TwinStick>(argc, argv,
                        {.title = "Twin stick",
                         .size = {320, 180},
                         .actions = {{"fire", {Key::mouse_left, Key::space, Key::pad_right_trigger}}},
                         .background = rgb(0x262b44),
                         .scaling = Scaling::expand});
}
