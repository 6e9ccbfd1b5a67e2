// Makes a Street from the entities of an LDtk level.
#include <algorithm>

#include "rules/street.hpp"

namespace brawler {

namespace {

template <class... Parts>
[[noreturn]] void refuse(const TileMap& map, const MapObject& entity, const Parts&... parts) {
  fail(map.file(), ", level ", map.level().name, ": the ", entity.name, " at ", entity.position.x, ",",
       entity.position.y, " ", parts...);
}

std::optional<Food> food_of(const TileMap& map, const MapObject& entity) {
  const Name name = entity.properties["food"].as_name();
  if (name.empty()) return {};
  for (std::size_t index = 0; index < helpings.size(); ++index) {
    if (helpings[index].name == name) return static_cast<Food>(index);
  }
  refuse(map, entity, "has the food '", name, "', which the game does not know");
}

Kind kind_of(const TileMap& map, const MapObject& entity) {
  for (const Kind kind : {Kind::punk, Kind::hood, Kind::heavy, Kind::boss}) {
    if (entity.is(role_of(kind).name)) return kind;
  }
  refuse(map, entity, "is tagged 'enemy', but is no Punk, Hood, Heavy or Kingpin");
}

void add_waves(Street& street) {
  for (const MapObject& wave : street.map.objects("Wave")) {
    if (wave.box.width < screen_size.x)
      refuse(street.map, wave, "must be at least ", screen_size.x, " px wide");
    street.waves.push_back({{wave.box.x, 0, wave.box.width, street.map.bounds().height}, {}});
  }
  std::stable_sort(street.waves.begin(), street.waves.end(),
                   [](const Wave& a, const Wave& b) { return a.arena.x < b.arena.x; });
}

void add_enemy(Street& street, const MapObject& entity) {
  const auto holds_it = [&](const Wave& wave) { return wave.arena.contains(entity.position); };
  const auto wave = std::find_if(street.waves.begin(), street.waves.end(), holds_it);
  const bool in_wave = wave != street.waves.end();
  const Kind kind = kind_of(street.map, entity);
  const Name entrance = entity.properties["entrance"].as_name("Stands");
  if (entrance == "Stands") {
    Enemy enemy{make_fighter(kind, entity.position, street.floor),
                in_wave ? static_cast<int>(wave - street.waves.begin()) : -1};
    enemy.fighter.mover.facing = -1;
    street.enemies.add(enemy);
    return;
  }
  if (!in_wave) refuse(street.map, entity, "enters from a side, so it must lie inside a Wave");
  const Latecomer comer{kind, entrance == "Left" ? -1 : 1, entity.position.y,
                        entity.properties["round"].as_int(1)};
  const auto later = [&](const Latecomer& other) { return other.round > comer.round; };
  wave->latecomers.insert(std::find_if(wave->latecomers.begin(), wave->latecomers.end(), later), comer);
}

}  // namespace

int level_count() { return static_cast<int>(TileMap(streets).levels().size()); }

Street load_street(int level, const std::vector<Purse>& purses) {
  Street street{.map = TileMap(streets, level)};
  const TileMap& map = street.map;
  street.floor = map.object("Floor").box;
  add_waves(street);
  for (const MapObject& entity : map.objects("enemy")) add_enemy(street, entity);
  for (const MapObject& entity : map.objects("breakable")) {
    street.crates.add(
        {Box::around(entity.position - Vec2{0, 4}, {22, 8}), entity.is("Barrel"), food_of(map, entity)});
  }
  for (const MapObject& entity : map.objects("Food")) {
    street.items.add({food_of(map, entity).value_or(Food::apple), entity.position, ticks_per_second});
  }
  for (const MapObject& entity : map.objects("Exit")) {
    if (entity.box.width <= margin) refuse(map, entity, "must be over ", margin, " px wide, to be in reach");
    street.exit = entity.box;
  }
  if (street.waves.empty() && !street.exit) {
    fail(map.file(), ", level ", map.level().name, ": it needs a Wave or an Exit, or there is nothing to do");
  }

  Vec2 feet = map.object("Start").position;
  for (const Purse& purse : purses) {
    const Kind kind = street.heroes.empty() ? Kind::jack : Kind::mika;
    street.heroes.push_back({make_fighter(kind, feet, street.floor), purse});
    feet += {-14, 16};
  }
  // The view never outruns a hero, even while it catches up after a wave.
  street.camera = {
      .size = screen_size, .bounds = map.bounds(), .follow_y = Follow::never, .top_speed = hero_speed.x};
  street.camera.cut_to(street.heroes[0].fighter.body.center());
  return street;
}

}  // namespace brawler
