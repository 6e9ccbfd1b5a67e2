#include "dev/explore/level_picture.hpp"

#include <algorithm>
#include <reel/draw/map.hpp>

#include "core/log.hpp"
#include "session/screenshot.hpp"

namespace reel::detail {
namespace {

constexpr float largest_level_picture = 4096;

float zoom_for(const Box& bounds) {
  return std::min(1.0f, largest_level_picture / std::max({bounds.width, bounds.height, 1.0f}));
}

Bitmap rendered(const World& world, Point size, const std::function<void(Canvas&)>& paint) {
  const World::Scope scope(world);
  DrawList list;
  Canvas canvas =
      list.begin({.size = size, .background = world.program().config.background, .tick = world.tick()});
  paint(canvas);
  const std::unique_ptr<Renderer> renderer = make_cpu_renderer(1);
  renderer->render(list);
  return renderer->pixels();
}

// The game draws all of it itself, through a camera as large as the level.
void draw_through_camera(const World& world, Camera& camera, LevelPicture& level) {
  const Box bounds = camera.bounds;
  const float zoom = zoom_for(bounds);
  camera = {.size = (bounds.size() * zoom).floor() + Point{1, 1}, .zoom = zoom};
  camera.cut_to(bounds.center());
  level.picture = rendered(world, camera.size, [&](Canvas& canvas) { world.draw(canvas); });
  level.scale = zoom;
  level.offset = camera.to_screen(Vec2{});
}

void draw_whole_map(const World& world, const TileMap& map, LevelPicture& level) {
  const Box bounds = map.bounds();
  level.scale = zoom_for(bounds);
  level.offset = bounds.position() * -level.scale;
  level.picture = rendered(world, (bounds.size() * level.scale).floor() + Point{1, 1}, [&](Canvas& canvas) {
    canvas.set_view({bounds.center(), level.scale});
    canvas.draw(map, {.parallax = false});
  });
}

std::optional<Box> box_of_changes(const Bitmap& before, const Bitmap& after) {
  Point least{before.width, before.height};
  Point most{-1, -1};
  for (const Point pixel : cells({0, 0, before.width, before.height})) {
    if (before.at(pixel.x, pixel.y) == after.at(pixel.x, pixel.y)) continue;
    least = {std::min(least.x, pixel.x), std::min(least.y, pixel.y)};
    most = {std::max(most.x, pixel.x), std::max(most.y, pixel.y)};
  }
  return most.x < 0 ? std::nullopt : std::optional(Box{least, most - least + Point{1, 1}});
}

// With neither, the screen is the level. Moving the player in a copy shows where on it a place is drawn.
void draw_screen(Pilot& pilot, const Avatar& avatar, Vec2 place, LevelPicture& level) {
  const World sample = pilot.world();
  const std::unique_ptr<Renderer> renderer = make_cpu_renderer(1);
  level.picture = screenshot(sample, *renderer);
  const auto changes_after = [&](float shift) -> std::optional<Box> {
    pilot.load(sample);
    pilot.nudge(avatar.x, avatar.item, shift);
    return box_of_changes(level.picture, screenshot(pilot.world(), *renderer));
  };
  const std::optional<Box> once = changes_after(avatar.step);
  const std::optional<Box> twice = changes_after(2 * avatar.step);
  if (!once || !twice || twice->right() <= once->right() || twice->x != once->x) return;
  level.scale = (twice->right() - once->right()) / avatar.step;
  level.offset = once->center() - (place + Vec2{avatar.step / 2, 0}) * level.scale;
}

void list_missed(const TileMap& map, const LevelVisits& visits, LevelPicture& level) {
  const float reach = 2 * visits.avatar.step;
  for (const MapObject& object : map.objects()) {
    const Box near_it = Box::around(object.box.center(), object.box.size() + Vec2{2 * reach, 2 * reach});
    const auto is_near = [&](std::pair<int, int> cell) { return near_it.contains(visits.place_of(cell)); };
    if (std::any_of(visits.visited.begin(), visits.visited.end(), is_near)) continue;
    const Name name = object.name.empty() ? object.type : object.name;
    level.missed.push_back(
        {concat(name.empty() ? Name("object") : name, " at ", object.position.x, ",", object.position.y),
         {level.to_picture(object.box.position()), object.box.size() * level.scale}});
  }
}

// A level often opens behind a curtain or a title, which is gone after a short wait.
World settled(Pilot& pilot, const World& opening) {
  World world = opening;
  pilot.guarded([&] {
    const LogCapture silence;
    pilot.load(opening);
    pilot.inspect();
    const auto level = pilot.survey.level;
    pilot.repeat({.ticks = 2 * ticks_per_second});
    pilot.inspect();
    if (pilot.survey.level == level && !pilot.survey.is_lost) world = pilot.world();
  });
  return world;
}

}  // namespace

std::optional<LevelPicture> picture_level(Subject& subject, const LevelVisits& visits) {
  LevelPicture level;
  Pilot pilot(subject);
  const World sample = settled(pilot, *visits.sample);
  pilot.guarded([&] {
    const LogCapture silence;
    pilot.load(sample);
    pilot.inspect();
    const World::Scope scope(sample);
    Camera* camera = pilot.survey.camera;
    const TileMap* map = pilot.survey.map;
    level.title = map ? concat(map->file(), map->levels().size() > 1 ? concat(": ", map->level().name) : "")
                      : sample.status();
    if (camera && map && camera->bounds.empty()) camera->bounds = map->bounds();
    if (camera && !camera->bounds.empty()) {
      draw_through_camera(pilot.world(), *camera, level);
    } else if (map) {
      draw_whole_map(pilot.world(), *map, level);
    } else if (const auto place = visits.avatar.place_in(pilot.survey)) {
      draw_screen(pilot, visits.avatar, *place, level);
    }
    if (map) list_missed(*map, visits, level);
  });
  return level.picture.pixels.empty() ? std::nullopt : std::optional(std::move(level));
}

}  // namespace reel::detail
