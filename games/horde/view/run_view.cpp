#include "view/run_view.hpp"

#include <algorithm>
#include <reel/draw/filters.hpp>
#include <reel/draw/lights.hpp>
#include <reel/draw/physics.hpp>
#include <reel/run/languages.hpp>

#include "rules/parts.hpp"
#include "view/scenery.hpp"

namespace horde {

namespace {

constexpr int most_small_lights = 16;
constexpr int large_gem = 5;

struct Sprite {
  Image sheet;
  Rect source;
  /// From its top left corner to the middle of its disc.
  Vec2 feet;
};

Sprite sprite_of(Look look, int frame) {
  if (look == Look::boss) return {"boss.png", {frame * 64, 0, 64, 64}, {32, 46}};
  if (look == Look::brute) return {"brute.png", {frame * 32, 0, 32, 32}, {16, 24}};
  return {"enemies.png", {frame * 16, static_cast<int>(look) * 16, 16, 16}, {8, look == Look::bat ? 15 : 12}};
}

/// A material is kept for each value that it takes, so few values are cheap.
SpriteMaterial burning(int age, int length) {
  constexpr int steps = 6;
  const int step = age * steps / length;
  return {.dissolve = (static_cast<float>(step) + 0.5f) / steps,
          .dissolve_edge = flame,
          .dissolve_edge_width = 0.25f,
          .dissolve_grain = 3};
}

void draw_furniture(Canvas& canvas, const Run& run) {
  if (floor_at(run.level).guardian.empty() && run.crowd == 0)
    draw_prop(canvas, run.stairs_open ? stairs_frame : locked_frame, run.dungeon.stairs);
  if (run.stairs_open)
    canvas.light(middle_of(run.dungeon.stairs),
                 {.radius = 56, .color = sky, .intensity = 1.5f, .shadows = false});
  for (const Chest& chest : run.chests) {
    draw_shadow(canvas, middle_of(chest.cell) + Vec2{0, 4});
    draw_prop(canvas, chest.open ? open_chest_frame : chest_frame, chest.cell);
    if (!chest.open) canvas.light(middle_of(chest.cell), {.radius = 36, .color = gold, .shadows = false});
  }
}

void draw_shadows(Canvas& canvas, const Run& run, Box visible) {
  for (const Enemy& enemy : run.enemies) {
    const Disc& disc = enemy.disc;
    if (!visible.contains(disc.position)) continue;
    if (disc.radius < 8) {
      draw_shadow(canvas, disc.position);
    } else {
      canvas.ellipse(disc.position + Vec2{0, disc.radius * 0.6f}, {disc.radius * 1.1f, disc.radius * 0.4f},
                     ink.faded(0.45f));
    }
  }
  for (const Prop& prop : run.props) draw_shadow(canvas, run.physics[prop.body].position + Vec2{1, 4});
  for (const Hero& hero : run.heroes) {
    if (hero.present) draw_shadow(canvas, hero.disc.position);
  }
}

void draw_enemies(Canvas& canvas, const Run& run, Box visible) {
  const std::vector<Breed>& breeds = *breed_table;
  int lights = 0;
  for (const Enemy& enemy : run.enemies) {
    const Position& at = enemy.disc.position;
    if (!visible.contains(at)) continue;
    const Look look = breeds[enemy.breed].look;
    const int beat = (run.floor_age + enemy.serial) / 7;
    const bool attacking = look == Look::boss && run.boss.attacking;
    const Sprite sprite = sprite_of(look, attacking ? 4 + beat % 2 : beat % 4);
    const Color flash =
        enemy.flash > 6 ? colors::white.faded(look >= Look::brute ? 0.35f : 1) : colors::clear;
    const DrawOptions options{
        .source = sprite.source, .flip_x = enemy.disc.wanted_velocity.x < 0, .flash = flash};
    const int age = run.floor_age - enemy.born;
    if (age < rising_ticks) {
      canvas.draw(sprite.sheet, at - sprite.feet, options, burning(rising_ticks - 1 - age, rising_ticks));
    } else {
      canvas.draw(sprite.sheet, at - sprite.feet, options);
    }
    if (look == Look::boss)
      canvas.light(at, {.radius = 100, .color = rgb(0xffb090), .intensity = 0.5f, .shadows = false});
    if (look == Look::wisp && ++lights <= most_small_lights)
      canvas.light(at - shot_height, {.radius = 24, .color = sky, .intensity = 0.7f, .shadows = false});
  }
}

void draw_props(Canvas& canvas, const Run& run) {
  for (const Prop& prop : run.props) {
    const RigidBody& body = run.physics[prop.body];
    const Color flash = prop.fuse.ticks_left() / 3 % 2 == 1 ? cream : colors::clear;
    if (prop.kind == PropKind::bomb) {
      draw_body(canvas, body, "icons.png", {.frame = 11, .frame_size = {16, 16}, .flash = flash});
    } else {
      const int frame = prop.kind == PropKind::crate ? crate_frame : barrel_frame;
      draw_body(canvas, body, "props.png", {.frame = frame, .frame_size = {16, 16}, .flash = flash});
    }
  }
}

/// The plan of a charge, so that it can be dodged.
void draw_warning(Canvas& canvas, const Run& run) {
  if (run.boss.health <= 0 || run.boss.charge == Vec2{}) return;
  for (const Enemy& enemy : run.enemies) {
    if ((*breed_table)[enemy.breed].tactic != Tactic::boss || enemy.disc.wanted_velocity != Vec2{}) continue;
    canvas.line(enemy.disc.position, enemy.disc.position + run.boss.charge * 190,
                blood.faded(run.floor_age / 4 % 2 == 0 ? 0.45f : 0.3f), {.width = 2 * enemy.disc.radius});
  }
}

void draw_pickups(Canvas& canvas, const Run& run, Box visible) {
  for (const Pickup& pickup : run.pickups) {
    if (!visible.contains(pickup.at)) continue;
    const int row = pickup.worth == 0 ? 2 : pickup.worth >= large_gem ? 1 : 0;
    const int frame = (canvas.tick() / 8 + floor_int(pickup.at.x)) % 4;
    canvas.draw(Image("pickups.png"), pickup.at - Vec2{4, 5}, {.source = {frame * 8, row * 8, 8, 8}});
  }
}

void draw_missile(Canvas& canvas, Missile missile, const Position& at, int frame, float angle) {
  canvas.draw(Image("shots.png"), at - (Vec2{4, 4} + shot_height),
              {.source = {frame * 8, static_cast<int>(missile) * 8, 8, 8}, .angle = angle});
}

/// A shot keeps no Position, as its stride tells where it was. `moving` is false while the world stands
/// still.
void draw_shots(Canvas& canvas, const Run& run, Box visible, bool moving) {
  const float behind = moving ? 1 - canvas.fraction() : 0;
  for (const Shot& shot : run.shots) {
    if (!visible.contains(shot.at)) continue;
    const bool pointed = shot.missile == Missile::bolt || shot.missile == Missile::shard;
    draw_missile(canvas, shot.missile, shot.at - shot.stride * behind, shot.life / 4 % 2,
                 pointed ? shot.stride.angle() : 0);
  }
}

void light_shots(Canvas& canvas, const Run& run, const Effects& effects, Box visible) {
  int lights = 0;
  for (const Shot& shot : run.shots) {
    if (shot.splash == 0 || !visible.contains(shot.at) || ++lights > most_small_lights) continue;
    canvas.light(shot.at - shot_height, {.radius = 30, .color = flame, .shadows = false});
  }
  for (const Trace& blast : effects.blasts) {
    const float left = 1 - static_cast<float>(blast.age) / blast_ticks;
    canvas.light(blast.at, {.radius = static_cast<float>(blast.detail) * 2.2f,
                            .color = rgb(0xffb060),
                            .intensity = left * left * std::min(3.0f, static_cast<float>(blast.detail) / 24),
                            .shadows = false});
  }
}

void draw_hero(Canvas& canvas, const Run& run, const Effects& effects, int player) {
  const Hero& hero = run.heroes[player];
  const Position& at = hero.disc.position;
  Pose pose = hero.disc.wanted_velocity != Vec2{} ? Pose::running : Pose::idle;
  if (hero.dashing.running()) pose = Pose::dashing;
  if (hero.health <= 0) pose = Pose::down;
  const Color flash = effects.hurt[player].progress() < 0.4f ? colors::white : colors::clear;
  const bool left = (pose == Pose::dashing ? hero.disc.wanted_velocity.x : hero.facing.x) < 0;
  // The rim is what finds a hero among two thousand others.
  const bool crowded = run.enemies.size() > 150 || hero.shielded.ticks_left() / 4 % 2 == 1;
  draw_figure(canvas, at, player, pose, {.flip_x = left, .flash = flash},
              {.outline = crowded ? cream : colors::clear});
  if (hero.revival > 0) {
    canvas.rectangle(at - Vec2{11, 20}, {22, 4}, ink);
    canvas.rectangle(at - Vec2{10, 19}, {20 * hero.revival / revival_ticks, 2}, lime);
  }
  if (hero.health <= 0) return;
  for (int hand = 0; hand < hand_slots; ++hand) {
    const Item item = hero.kit.slots[hand];
    if (item.empty()) continue;
    const Weapon& weapon = weapon_named(gear_at(item.gear).name);
    const int orbs = weapon.missile == Missile::orb ? weapon.count_at(item.rank) : 0;
    for (int orb = 0; orb < orbs; ++orb)
      draw_missile(canvas, Missile::orb, at + orb_offset(run.floor_age, orb, orbs), run.floor_age / 6 % 2, 0);
  }
}

void draw_traces(Canvas& canvas, const Effects& effects) {
  for (const Trace& corpse : effects.corpses) {
    const Sprite sprite = sprite_of((*breed_table)[corpse.detail].look, 0);
    canvas.draw(sprite.sheet, corpse.at - sprite.feet, {.source = sprite.source},
                burning(corpse.age, corpse_ticks));
  }
  for (const Trace& blast : effects.blasts) {
    const float scale = static_cast<float>(blast.detail) / 28;
    canvas.draw(Image("blast.png"), blast.at - Vec2{24, 28},
                {.frame = blast.age * 6 / blast_ticks, .frame_size = {48, 48}, .scale = {scale, scale}});
  }
  canvas.draw(effects.sparks);
}

void draw_treasures(Canvas& canvas, const Effects& effects) {
  for (const Trace& treasure : effects.treasures) {
    const Gear& gear = gear_at(treasure.detail);
    const Vec2 at = treasure.at - Vec2{0, 30 + std::min(treasure.age, 20)};
    canvas.draw(Image("icons.png"), at - Vec2{8, 0}, {.frame = gear.icon, .frame_size = {16, 16}},
                {.outline = cream});
    canvas.text(tr(gear.name), at - Vec2{0, 13}, lettering(gold, Align::center));
  }
}

}  // namespace

void draw_run(Canvas& canvas, const Run& run, const Effects& effects, int viewer) {
  const auto kept = canvas.scope();
  const Floor& floor = floor_at(run.level);
  const Camera& camera = effects.cameras[viewer];
  canvas.set_view(camera);
  const Box visible = canvas.visible().grown(12);
  const Box with_giants = visible.grown(run.boss.health > 0 ? 40 : 14);

  draw_ground(canvas, run.dungeon, floor, effects.walls);
  draw_torches(canvas, run.dungeon, static_cast<int>(run.dungeon.torches.size()));
  draw_furniture(canvas, run);
  draw_warning(canvas, run);
  draw_shadows(canvas, run, with_giants);
  canvas.draw(effects.dust);

  canvas.set_layer(actor_layer, Order::by_y);
  draw_props(canvas, run);
  draw_enemies(canvas, run, with_giants);

  const float glare = 1 - effects.flare.progress();
  const float share = 0.2f + 0.85f / static_cast<float>(std::max(1, run.heroes_present()));
  for (const Hero& hero : run.heroes) {
    if (hero.present) light_lamp(canvas, hero.disc.position, hero.health > 0 ? 190 : 50, share);
  }
  light_shots(canvas, run, effects, visible);
  light_dungeon(canvas, run.dungeon, mix(floor.ambient, cream, glare));

  draw_pickups(canvas, run, visible);
  draw_traces(canvas, effects);
  draw_shots(canvas, run, visible, effects.moving);
  for (int player = 0; player < max_players; ++player) {
    if (run.heroes[player].present) draw_hero(canvas, run, effects, player);
  }
  draw_treasures(canvas, effects);

  const float pain = 1 - effects.hurt[viewer].progress();
  if (run.outcome == Outcome::lost) {
    canvas.grade({.saturation = 0.15f});
  } else if (pain > 0) {
    canvas.fill(blood.faded(0.16f * pain));
  }
}

}  // namespace horde
