#include "rules/dungeon.hpp"

#include <algorithm>
#include <array>

namespace horde {

namespace {

constexpr int rooms_across = 3;
constexpr int room_count = rooms_across * rooms_across;
/// Each room has a plot of this many cells, and covers the plot's middle, where the corridors run.
constexpr Point plot{22, 17};
constexpr int border = 2;

void fill(Dungeon& dungeon, Rect area, bool solid) {
  for (const Point cell : cells(area)) dungeon.rock[cell] = solid ? 1 : 0;
}

Point plot_middle(int room) {
  return {border + room % rooms_across * plot.x + plot.x / 2,
          border + room / rooms_across * plot.y + plot.y / 2};
}

Rect random_room(int room, Rng& rng) {
  const int left = rng.integer(6, 10);
  const int right = rng.integer(6, 9);
  const int top = rng.integer(5, 7);
  const int bottom = rng.integer(5, 7);
  const Point middle = plot_middle(room);
  return {middle.x - left, middle.y - top, left + right + 1, top + bottom};
}

/// Pillars or cut corners. The corridors are dug later, so none is blocked.
void shape_room(Dungeon& dungeon, Rect room, Rng& rng) {
  const int style = rng.integer(0, 2);
  if (style == 0) return;
  const int inset = style == 1 && room.width >= 16 && room.height >= 13 ? 2 : 0;
  for (const int x : {room.x + inset, room.right() - 2 - inset}) {
    for (const int y : {room.y + inset, room.bottom() - 2 - inset}) fill(dungeon, {x, y, 2, 2}, true);
  }
}

void hang_torches(Dungeon& dungeon, Rect room, int spacing) {
  for (const Point cell : cells({room.x, room.y - 1, room.width, room.height})) {
    const bool faces_down = dungeon.solid(cell) && !dungeon.solid(cell + Point{0, 1});
    if (faces_down && (cell.x - room.x) % spacing == 2) dungeon.torches.push_back(cell);
  }
}

bool is_free(const Layout& layout, Point cell) {
  const Dungeon& dungeon = layout.dungeon;
  const auto has = [&](const std::vector<Point>& list) {
    return std::find(list.begin(), list.end(), cell) != list.end();
  };
  return !dungeon.solid(cell) && distance(cell, dungeon.start) > 2.5f && distance(cell, dungeon.stairs) > 2 &&
         !has(layout.crates) && !has(layout.barrels) && !has(layout.chests);
}

Point random_cell(Rect area, Rng& rng) {
  const int x = rng.integer(area.x, area.right() - 1);
  const int y = rng.integer(area.y, area.bottom() - 1);
  return {x, y};
}

/// Barrels stand close together, so that one sets off the next.
void heap_props(Layout& layout, Rect room, Rng& rng) {
  const Point corner = random_cell({room.x + 1, room.y + 1, room.width - 4, room.height - 3}, rng);
  for (const Point cell : cells({corner.x, corner.y, 3, 2})) {
    if (!rng.chance(0.65f) || !is_free(layout, cell)) continue;
    (rng.chance(0.55f) ? layout.barrels : layout.crates).push_back(cell);
  }
}

void dig_corridor(Layout& layout, int from, int to, Rng& rng) {
  const Point a = plot_middle(from);
  const Point b = plot_middle(to);
  const bool barred = rng.chance(0.35f);
  // An open way is wide, or one hero could hold it against any number.
  const int half = barred ? 1 : 2;
  fill(layout.dungeon, {a.x - half, a.y - half, b.x - a.x + 2 * half + 1, b.y - a.y + 2 * half + 1}, false);
  if (!barred) return;
  const Point door{(a.x + b.x) / 2, (a.y + b.y) / 2};
  const Point across = a.y == b.y ? Point{0, 1} : Point{1, 0};
  for (int step = -1; step <= 1; ++step) layout.crates.push_back(door + across * step);
}

/// A random spanning tree, and most of the other doors too: a dead end is a trap when a crowd follows.
void join_rooms(Layout& layout, Rng& rng) {
  std::vector<std::array<int, 2>> doors;
  std::array<int, room_count> group{};
  for (int room = 0; room < room_count; ++room) {
    group[room] = room;
    if (room % rooms_across + 1 < rooms_across) doors.push_back({room, room + 1});
    if (room + rooms_across < room_count) doors.push_back({room, room + rooms_across});
  }
  rng.shuffle(doors);
  for (const auto& door : doors) {
    const int first = group[door[0]];
    const int second = group[door[1]];
    if (first == second && rng.chance(0.3f)) continue;
    std::replace(group.begin(), group.end(), second, first);
    dig_corridor(layout, door[0], door[1], rng);
  }
}

}  // namespace

Layout dig_rooms(Rng& rng) {
  Layout layout;
  Dungeon& dungeon = layout.dungeon;
  dungeon.rock = Grid<std::uint8_t>(plot * rooms_across + Point{2 * border, 2 * border}, 1);
  std::array<Rect, room_count> rooms;
  for (int room = 0; room < room_count; ++room) {
    rooms[room] = random_room(room, rng);
    fill(dungeon, rooms[room], false);
    shape_room(dungeon, rooms[room], rng);
  }
  join_rooms(layout, rng);

  std::array outer{0, 1, 2, 3, 5, 6, 7, 8};
  rng.shuffle(outer);
  dungeon.start = plot_middle(room_count / 2);
  dungeon.stairs = plot_middle(outer[0]);
  for (int chest = 1; chest <= 3; ++chest) layout.chests.push_back(plot_middle(outer[chest]));
  for (const Rect room : rooms) {
    hang_torches(dungeon, room, 6);
    heap_props(layout, room, rng);
  }
  return layout;
}

Layout dig_hall(Rng& rng) {
  constexpr Rect hall{border, border, 41, 28};
  Layout layout;
  Dungeon& dungeon = layout.dungeon;
  dungeon.rock = Grid<std::uint8_t>(hall.size() + Point{2 * border, 2 * border}, 1);
  fill(dungeon, hall, false);
  for (const int x : {hall.x + 7, hall.right() - 9}) {
    for (const int y : {hall.y + 6, hall.bottom() - 8}) fill(dungeon, {x, y, 2, 2}, true);
  }
  dungeon.start = {hall.x + hall.width / 2, hall.y + hall.height / 2 + 2};
  dungeon.stairs = dungeon.start - Point{0, 6};
  hang_torches(dungeon, hall, 6);
  for (int heap = 0; heap < 8; ++heap) heap_props(layout, hall, rng);
  return layout;
}

Dungeon dig_chamber() {
  constexpr Rect room{border, border, 13, 6};
  Dungeon dungeon{.rock = Grid<std::uint8_t>(room.size() + Point{2 * border, 2 * border}, 1),
                  .start = {room.x + 1, room.y + 3},
                  .stairs = {room.right() - 2, room.y + 3}};
  fill(dungeon, room, false);
  hang_torches(dungeon, room, 4);
  return dungeon;
}

}  // namespace horde
