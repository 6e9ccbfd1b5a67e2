// Turns a map's objects into the things of a level.
#include <reel/assets/library.hpp>

#include "rules/level.hpp"

namespace foxtrot {
namespace {

/// A box of this size standing on the middle of the object's bottom edge.
Box standing(const MapObject& object, Vec2 size) {
  return {{object.box.center().x - size.x / 2, object.box.bottom() - size.y}, size};
}

Enemy enemy(const MapObject& object, Enemy::Kind kind, float speed) {
  const Properties& properties = object.properties;
  Enemy made{.kind = kind, .speed = properties["speed"].as_float(speed)};
  made.home = standing(object, made.body.size).position();
  made.swing = {properties["swing_x"].as_float(), properties["swing_y"].as_float()};
  made.body.position.teleport(made.home);
  if (kind == Enemy::Kind::beetle) made.body.acceleration = {0, 800};
  return made;
}

/// The middle of its top edge follows the object's line.
Lift lift(const TileMap& map, const MapObject& object, Vec2 size, bool one_way) {
  Lift made{.size = size,
            .one_way = one_way,
            .circuit = object.shape == ObjectShape::polygon,
            .speed = object.properties["speed"].as_float(40),
            .pause = Duration(1s) * object.properties["pause"].as_float(0.5f)};
  if (object.shape != ObjectShape::polyline && object.shape != ObjectShape::polygon) {
    fail(map.file(), ": object ", object.id,
         " is a lift or crusher, so draw it as a polyline or polygon: its route");
  }
  for (const Vec2 point : object.points) made.route.push_back(point - Vec2{size.x / 2, 0});
  if (!made.route.empty()) made.position.teleport(made.route.front());
  return made;
}

/// False for an object that is only scenery.
bool take_up(Level& level, const MapObject& object) {
  if (object.is("coin")) {
    level.coins.push_back(Box::around(object.box.center(), {12, 12}));
  } else if (object.is("beetle")) {
    level.enemies.push_back(enemy(object, Enemy::Kind::beetle, 28));
  } else if (object.is("wasp")) {
    level.enemies.push_back(enemy(object, Enemy::Kind::wasp, 36));
  } else if (object.is("lift")) {
    level.lifts.push_back(lift(level.map, object, {48, 8}, true));
  } else if (object.is("crusher")) {
    level.lifts.push_back(lift(level.map, object, {32, 32}, false));
  } else if (object.is("spring")) {
    level.springs.push_back({standing(object, {14, 8}), object.properties["height"].as_float(108)});
  } else if (object.is("checkpoint")) {
    level.checkpoints.push_back({standing(object, {16, 80})});
  } else if (object.is("sign")) {
    level.signs.push_back({object.box.grown(16), object.properties["text"].as_name()});
    return false;
  } else {
    return object.is("start") || object.is("goal");
  }
  return true;
}

}  // namespace

std::vector<Name> level_files() { return list_assets("levels/", ".tmx"); }

std::string level_title(const TileMap& map) {
  return map.properties()["title"].as_text(map.level().name.text());
}

Level load_level(Map file) {
  Level level{.map = TileMap(file)};
  const Box world = level.map.bounds();
  level.camera.bounds = world;
  level.hero.body.bounds = {world.x, 0, world.width, 0};  // Open above and below, for jumps and pits.
  level.respawn = standing(level.map.object("start"), {}).position();
  level.goal = standing(level.map.object("goal"), {16, 96});
  for (const MapObject& object : level.map.objects()) {
    if (take_up(level, object)) level.map.remove(object);
  }
  level.happenings.reserve(16);
  level.place_hero();
  return level;
}

}  // namespace foxtrot
