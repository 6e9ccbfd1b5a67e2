// Five small games, each with a fault that lies behind something that chance alone does not do.
#pragma once

#include <reel/reel.hpp>

namespace reel::test {

/// Keys open their doors. Guards wander, and send the hero back to the start without the keys.
struct Dungeon {
  static constexpr std::array<std::string_view, 9> plan{
      "#########################", "#.....#.....#.....#...#.#", "#.###.#.###.#.#.#.#.#.#.#",
      "#.#a#.A...#.B.#.#.C.#.D.#", "#.#.#.#.#.#.#.#.#.#.#.#.#", "#.#...#.#b#.#.#c#.#.#.#.#",
      "#.#####.###.#.###.#.#.#.#", "#.....#.....#.....#d#.#!#", "#########################"};
  Point hero{1, 7};
  std::array<bool, 4> keys{};
  std::array<Point, 3> guards{{{9, 1}, {15, 7}, {21, 5}}};
  int clock = 0;

  bool is_open(Point cell) const {
    const char mark = plan[cell.y][cell.x];
    return mark != '#' && (mark < 'A' || mark > 'D' || keys[mark - 'A']);
  }
  void update(Tick& tick) {
    if (++clock % 6 != 0) return;
    const Vec2 way = tick.input.direction();
    const Point step = way.x != 0 ? Point{way.x > 0 ? 1 : -1, 0}
                                  : Point{0, way.y > 0   ? 1
                                             : way.y < 0 ? -1
                                                         : 0};
    if (is_open(hero + step)) hero += step;
    const char mark = plan[hero.y][hero.x];
    if (mark >= 'a' && mark <= 'd') keys[mark - 'a'] = true;
    check(mark != '!', "the treasure has no name");
    for (Point& guard : guards) {
      const Point next = guard + tick.rng.pick(four_directions);
      if (clock % 12 == 0 && plan[next.y][next.x] == '.') guard = next;
      if (guard != hero) continue;
      hero = {1, 7};
      keys = {};
    }
  }
  void draw(Canvas& canvas) const {
    for (const Point cell : cells({0, 0, 25, 9})) {
      if (!is_open(cell)) canvas.rectangle({cell * 12 + Point{10, 30}, {12, 12}}, colors::blue);
    }
    canvas.rectangle({hero * 12 + Point{10, 30}, {12, 12}}, colors::yellow);
  }
};

/// By mouse alone: nine small buttons, to be clicked in one order. A wrong one starts it again.
struct Safe {
  int right_so_far = 0;
  int clicks = 0;
  int hovered = -1;

  void update(Tick& tick) {
    constexpr std::array order{4, 0, 7, 7, 2, 8, 1, 5, 3, 6};
    hovered = -1;
    for (int button = 0; button < 9; ++button) {
      if (Box{100 + 40 * (button % 3), 30 + 40 * (button / 3), 20, 20}.contains(tick.input.pointer()))
        hovered = button;
    }
    if (!tick.input.pressed("click")) return;
    ++clicks;
    if (hovered >= 0) right_so_far = hovered == order.at(right_so_far) ? right_so_far + 1 : 0;
  }
  void draw(Canvas&) const {}
};

/// Twelve narrow ledges lead up a shaft, whose wall stops short of the top.
struct Tower {
  Body hero{.position = {70, 1180}, .size = {10, 18}};
  PlatformerMover mover;
  Camera camera{.size = {320, 180}, .bounds = {0, 0, 320, 1200}};

  void update(Tick& tick) {
    static const std::vector<Box> stone = [] {
      std::vector<Box> boxes{{0, 1200, 200, 20}, {-20, -400, 20, 1620}, {180, 780, 20, 420}};
      for (int ledge = 1; ledge <= 12; ++ledge)
        boxes.push_back({ledge % 2 == 0 ? 120 : 50, 1200 - 35 * ledge, 24, 4});
      return boxes;
    }();
    Solids solids;
    solids.add(stone);
    mover.step(hero, {.run = tick.input.direction().x, .jump = tick.input.held("accept")}, solids);
    camera.follow(hero);
  }
  void draw(Canvas&) const {}
};

/// All in a menu. Each thing is made of three of the one before, and selling loses them all.
struct Forge {
  Menu menu{.items = {"Dig", "Sell", "Smelt", "Sell", "Hammer", "Sell", "Temper", "Sell"}};
  std::array<int, 4> stock{};
  float price = 1;

  void update(Tick& tick) {
    menu.step(tick);
    const int chosen = menu.chosen().value_or(-1);
    const int thing = chosen / 2;
    if (chosen % 2 == 1) stock = {};
    if (chosen % 2 != 0 || stock[thing] == 5 || (thing > 0 && stock[thing - 1] < 3)) return;
    if (thing > 0) stock[thing - 1] -= 3;
    ++stock[thing];
    price = square_root(0.5f - static_cast<float>(stock[3]));
  }
  void draw(Canvas& canvas) const { canvas.draw(menu); }
};

/// Two players must stand on each pair of plates together, and the lava between them undoes it all.
struct Plates {
  std::array<Vec2, 2> players_at{{{30, 90}, {290, 90}}};
  int gates = 0;

  int players() const { return 2; }
  void update(Tick& tick) {
    int standing = 0;
    for (int player = 0; player < 2; ++player) {
      Vec2& at = players_at[player];
      at += tick.player(player).direction() * 2;
      at = {std::clamp(at.x, 0.0f, 320.0f), std::clamp(at.y, 0.0f, 180.0f)};
      if (absolute(at.x - 160) < 30) *this = {};
      standing += (at - Vec2{70 + 180 * player, gates % 2 == 0 ? 35 : 145}).length() < 22 ? 1 : 0;
    }
    gates += standing / 2;
  }
  std::string broken_rule() const { return gates > 5 ? "there are only five gates" : ""; }
  void draw(Canvas&) const {}
};

}  // namespace reel::test
