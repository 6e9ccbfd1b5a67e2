// Up to four players join by pressing a button on the device of their choice, and leave by another.
//   Space   Join, to move by WASD
//   M       Join, to move by the arrows
//   Q, L    Leave
#include <algorithm>
#include <reel/reel.hpp>
#include <utility>
using namespace reel;

struct Lounge {
  std::array<bool, max_players> joined{};
  std::array<Position, max_players> places;
  int seats = 0;

  std::array<bool, max_players> players() const { return joined; }

  void update(Tick& tick) {
    seats = tick.seats();
    for (int player = 0; player < max_players; ++player) {
      const Input& input = tick.player(player);
      if (!joined[player] && input.pressed("join")) {
        joined[player] = true;
        places[player].teleport({27 + 80 * player, 80});
      }
      if (input.pressed("leave")) joined[player] = false;
      if (joined[player]) places[player] += input.direction() * 2;
    }
  }

  void draw(Canvas& canvas) const {
    constexpr std::array tints{colors::white, colors::yellow, rgb(0x63c74d), rgb(0xf6757a)};
    bool offered = std::count(joined.begin(), joined.end(), true) >= seats;
    for (int player = 0; player < max_players; ++player) {
      std::string hint;
      if (joined[player]) {
        canvas.draw(Image("bunny.png"), places[player], {.tint = tints[player]});
        hint = concat(direction_label(player), "\n", key_label("leave", player), " leaves");
      } else if (!std::exchange(offered, true)) {
        hint = key_label("join", player) + " joins";
      }
      canvas.text(hint, {40 + 80 * player, 8}, {.color = tints[player], .align = Align::center});
    }
  }

  std::string status() const { return concat("players=", std::count(joined.begin(), joined.end(), true)); }
};

int main(int argc, char** argv) {
  return run<Lounge>(
      argc, argv,
      {.title = "Join",
       .size = {320, 180},
       .actions = {{"join", {Key::space, Key::pad_a}, {Key::m}}, {"leave", {Key::q, Key::pad_b}, {Key::l}}},
       .background = rgb(0x262b44)});
}
