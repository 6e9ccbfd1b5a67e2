#include "rules/street.hpp"

#include <algorithm>
#include <reel/sim/overlaps.hpp>

namespace brawler {

namespace {

/// An enemy who belongs to no wave notices a hero this near.
constexpr float notice_distance = 110;

void drop_in(Street& street, Hero& hero, Vec2 feet) {
  hero.fighter = make_fighter(hero.fighter.kind, feet, street.floor);
  hero.fighter.mover.offset.teleport({0, -screen_size.y});
  hero.fighter.shielded.start(3s);
}

void step_hero(Street& street, Hero& hero, const Input& input, const Solids& solids) {
  Fighter& fighter = hero.fighter;
  fighter.step(hero.steer(input, street.enemies), solids, street.events);
  if (street.outcome == Outcome::won && fighter.can_act() && fighter.mover.grounded())
    fighter.become(Stance::cheer);
  if (fighter.stance == Stance::gone && --hero.purse.lives > 0) drop_in(street, hero, fighter.body.feet());

  for (const auto entry : street.items.entries()) {
    const Item& item = entry.object;
    if (item.age < 20 || !fighter.alive() || fighter.mover.height() > 12 ||
        !item.box().overlaps(fighter.body.box()))
      continue;
    const Helping& helping = helpings[static_cast<int>(item.food)];
    fighter.health = std::min(fighter.health + helping.health, role_of(fighter.kind).health);
    hero.purse.score += helping.score;
    street.events.send(PickedUp{item.feet, item.food});
    street.items.remove(entry.id);
  }
}

const Fighter& nearest_hero(const Street& street, Vec2 to) {
  const auto gap = [&](const Hero& hero) {
    return hero.playing() ? distance(hero.fighter.body.center(), to) : 1e9f;
  };
  const auto nearer = [&](const Hero& a, const Hero& b) { return gap(a) < gap(b); };
  return std::min_element(street.heroes.begin(), street.heroes.end(), nearer)->fighter;
}

void step_enemies(Street& street, const Solids& solids, Rng& rng) {
  // Two at a time for one hero, and three for two.
  int turns = 1 + static_cast<int>(street.heroes.size());
  for (const Enemy& enemy : street.enemies) turns -= enemy.attacking() ? 1 : 0;

  for (Enemy& enemy : street.enemies) {
    Fighter& fighter = enemy.fighter;
    const Fighter& hero = nearest_hero(street, fighter.body.center());
    const bool notices =
        enemy.wave < 0 && distance(hero.body.center(), fighter.body.center()) < notice_distance;
    if (notices && !street.stroll) enemy.rouse(street.events);

    const bool had_turn = enemy.attacking();
    const bool crowded = turns <= 0 && fighter.kind != Kind::boss;
    fighter.step(enemy.steer(hero, crowded, rng, street.events), solids, street.events);
    turns -= enemy.attacking() && !had_turn ? 1 : 0;
    if (fighter.can_act()) fighter.face(hero);
    if (street.outcome == Outcome::lost && fighter.can_act()) fighter.become(Stance::cheer);
  }
  street.enemies.remove_if([](const Enemy& enemy) { return enemy.fighter.stance == Stance::gone; });

  // Two who stand on one spot would look like one.
  for (const auto [first, second] : overlapping(street.enemies)) {
    Enemy& enemy = street.enemies[second];
    if (enemy.plan != Plan::circle || !enemy.fighter.can_act()) continue;
    solids.move(enemy.fighter.body,
                (enemy.box().center() - street.enemies[first].box().center()).normalized());
  }
}

void follow_heroes(Street& street) {
  Vec2 sum;
  float count = 0;
  for (const Hero& hero : street.heroes) {
    if (!hero.playing()) continue;
    sum += hero.fighter.body.center();
    ++count;
  }
  Camera& camera = street.camera;
  count > 0 ? camera.follow(sum / count) : camera.step();

  for (Hero& hero : street.heroes) camera.keep_inside(hero.fighter.body, {.y = false, .margin = margin});
  for (Enemy& enemy : street.enemies) {
    Body& body = enemy.fighter.body;
    Body in_view = body;
    camera.keep_inside(in_view, {.y = false, .margin = 16});
    if (enemy.entered && street.fighting() && enemy.wave == street.beaten) {
      // One who is thrown against the side bounces back, so that a fight does not settle in a corner.
      if (enemy.fighter.stance == Stance::flying)
        in_view.velocity += (in_view.velocity - body.velocity) * 0.9f;
      body = in_view;
    }
    enemy.entered = body.box() == in_view.box();
  }
}

/// The next round walks in when at most one enemy of the wave is left standing.
void send_round(Street& street, std::vector<Latecomer>& latecomers) {
  const int round = latecomers.front().round;
  float queue = 24;
  for (; !latecomers.empty() && latecomers.front().round == round; latecomers.erase(latecomers.begin())) {
    const Latecomer& comer = latecomers.front();
    const float x = street.camera.to_world({comer.side < 0 ? -queue : screen_size.x + queue, 0}).x;
    const Id<Enemy> id =
        street.enemies.add({make_fighter(comer.kind, {x, comer.depth}, street.floor), street.beaten});
    street.enemies[id].rouse(street.events);
    queue += 16;
  }
}

void step_wave(Street& street) {
  Wave& wave = street.waves[street.beaten];
  const auto at_its_middle = [&](const Hero& hero) {
    return hero.fighter.body.center().x >= wave.arena.center().x;
  };
  const bool begins =
      !street.fighting() && std::any_of(street.heroes.begin(), street.heroes.end(), at_its_middle);
  if (begins) street.camera.lock(wave.arena);
  if (!street.fighting()) return;

  int standing = 0;
  for (Enemy& enemy : street.enemies) {
    if (enemy.wave != street.beaten || !enemy.fighter.alive()) continue;
    enemy.rouse(street.events);
    // The boss counts as two until he is enraged, which is when he calls for help.
    standing += enemy.fighter.kind == Kind::boss && !enemy.enraged ? 2 : 1;
  }
  if (!wave.latecomers.empty()) {
    if (standing <= 1 || (begins && wave.latecomers.front().round <= 1)) send_round(street, wave.latecomers);
  } else if (standing == 0) {
    ++street.beaten;
    street.camera.unlock();
    street.events.send(WaveBeaten{});
  }
}

Outcome judge(const Street& street) {
  const auto any_hero = [&](auto test) {
    return std::any_of(street.heroes.begin(), street.heroes.end(), test);
  };
  if (!any_hero([](const Hero& hero) { return hero.playing(); })) return Outcome::lost;
  if (street.beaten < std::ssize(street.waves)) return Outcome::playing;
  const bool through = any_hero([&](const Hero& hero) {
    return hero.fighter.alive() && (!street.exit || street.exit->overlaps(hero.fighter.body.box()));
  });
  return through ? Outcome::won : Outcome::playing;
}

}  // namespace

void Street::step(const std::array<Input, most_heroes>& inputs, Rng& rng) {
  ++age;
  std::vector<Box> footprints;
  for (const Crate& crate : crates) footprints.push_back(crate.footprint);
  Solids solids;
  solids.add(footprints);

  const bool playing = outcome == Outcome::playing;
  for (std::size_t index = 0; index < heroes.size(); ++index) {
    if (heroes[index].playing()) step_hero(*this, heroes[index], playing ? inputs[index] : Input(), solids);
  }
  step_enemies(*this, solids, rng);
  for (Item& item : items) ++item.age;
  if (playing) resolve_blows(*this);
  follow_heroes(*this);
  if (!playing || stroll) return;
  if (beaten < std::ssize(waves)) step_wave(*this);
  outcome = judge(*this);
}

void Street::join() {
  if (heroes.size() >= most_heroes) return;
  heroes.push_back({{.kind = Kind::mika}});
  drop_in(*this, heroes[1], heroes[0].fighter.body.feet());
}

const Enemy* Street::boss() const {
  for (const Enemy& enemy : enemies) {
    if (enemy.fighter.kind == Kind::boss && enemy.plan != Plan::wait) return &enemy;
  }
  return nullptr;
}

int Street::enemies_left() const {
  int count = 0;
  for (const Enemy& enemy : enemies) count += enemy.fighter.alive() ? 1 : 0;
  for (const Wave& wave : waves) count += static_cast<int>(wave.latecomers.size());
  return count;
}

}  // namespace brawler
