// Tag for up to four, played by sending a link. Serve it with `reel serve`, and press the page's Invite
// button. Only `.online` is about the network.
//   Arrows, WASD   Run
#include <reel/reel.hpp>
using namespace reel;

constexpr std::array shirts{colors::red, colors::blue, colors::green, colors::yellow};

struct Tag {
  std::array<Body, max_players> runners;
  std::array<bool, max_players> here{};
  int chaser = 0;
  Countdown truce;

  void start(Tick& tick) {
    for (int player = 0; player < max_players; ++player)
      runners[player] = {.position = {50 + 70 * player, 90}, .size = {12, 12}, .bounds = {{}, tick.screen}};
  }

  void update(Tick& tick) {
    truce.step();
    for (int player = 0; player < max_players; ++player) {
      here[player] = tick.player(player).connected();  // False for a seat that is empty or idle.
      runners[player].velocity = tick.player(player).direction() * (player == chaser ? 110.0f : 100.0f);
      runners[player].step();
      const bool caught = !here[chaser] || runners[player].overlaps(runners[chaser]);
      if (here[player] && player != chaser && caught && !truce.running()) {
        chaser = player;
        truce.start(1s);
      }
    }
  }

  void draw(Canvas& canvas) const {
    const OnlineStatus& match = online_status();
    for (int player = 0; player < max_players; ++player) {
      if (!here[player]) continue;
      const Position middle = runners[player].center();
      canvas.circle(middle, 6, shirts[player]);
      if (player == chaser) canvas.circle(middle, 10, colors::white, {.outline = 1});
      canvas.text(player == match.player ? "you" : match.seats[player].name, middle - Vec2{0, 22},
                  {.align = Align::center});
    }
  }

  std::string status() const { return concat("chaser=", chaser + 1); }
};

int main(int argc, char** argv) {
  return run<Tag>(
      argc, argv,
      {.title = "Tag", .size = {320, 180}, .background = rgb(0x262b44), .online = {.players = 4}});
}
