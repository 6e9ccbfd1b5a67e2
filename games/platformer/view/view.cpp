#include "view/view.hpp"

#include <reel/run/input.hpp>

namespace foxtrot {
namespace {

/// One cell of a sheet, standing on `feet`.
void draw_standing(Canvas& canvas, Image sheet, Point size, int frame, const Position& feet,
                   bool flipped = false) {
  canvas.draw(sheet, feet - Vec2{size.x / 2, size.y},
              {.frame = frame, .frame_size = size, .flip_x = flipped});
}

Vec2 foot_of(const Box& box) { return {box.center().x, box.bottom()}; }

void draw_lift(Canvas& canvas, const Level& level, const Lift& lift, int beat) {
  if (lift.one_way)
    return canvas.draw(Image{"lift.png"}, lift.position, {.frame = beat % 2, .frame_size = {48, 16}});
  const Tile stone = level.map.tileset_tile("stone");
  for (const Point cell : cells({0, 0, 2, 2})) canvas.draw(stone, lift.position + cell * 16);
}

void draw_things(Canvas& canvas, const Level& level) {
  const int beat = canvas.tick() / 6;
  for (const Checkpoint& flag : level.checkpoints) {
    draw_standing(canvas, "checkpoint.png", {16, 32}, flag.reached ? 1 + beat % 4 : 0, foot_of(flag.box));
  }
  draw_standing(canvas, "goal.png", {32, 48}, beat % 4, foot_of(level.goal));
  for (const Spring& spring : level.springs) {
    const int frame = !spring.sprung.running() ? 0 : spring.sprung.progress() < 0.2f ? 1 : 2;
    draw_standing(canvas, "spring.png", {16, 16}, frame, foot_of(spring.box));
  }
  for (const Box& coin : level.coins)
    draw_standing(canvas, "coin.png", {16, 16}, beat % 6, coin.center() + Vec2{0, 8});
  for (const Lift& lift : level.lifts) draw_lift(canvas, level, lift, beat);
  for (const Enemy& enemy : level.enemies) {
    const bool wasp = enemy.kind == Enemy::Kind::wasp;
    const int frame = enemy.stomped ? 4 : enemy.age / (wasp ? 3 : 7) % 4;
    draw_standing(canvas, wasp ? Image{"wasp.png"} : Image{"beetle.png"}, {16, 16}, frame, enemy.body.feet(),
                  enemy.facing < 0);
  }
}

void draw_hero(Canvas& canvas, const Hero& hero, const Effects& effects) {
  const float squash = effects.squash.value();
  const float blink = hero.safe.ticks_left() % 10 >= 5 ? 0.35f : 1;
  const float left = hero.fallen.running() ? std::min(1.0f, 3 - 3 * hero.fallen.progress())
                     : hero.hearts > 0     ? 1
                                           : 0;
  canvas.draw(effects.hero, hero.mover.feet(hero.body) - Vec2{12, 24},
              {.scale = {1 + squash, 1 - squash},
               .pivot = Vec2{12, 24},
               .flip_x = hero.mover.facing < 0,
               .alpha = blink * left});
}

void draw_runner(Canvas& canvas, const Level& level, DrawOptions options) {
  const Hero& hero = level.hero;
  if (hero.fallen.running()) return;
  options.flip_x = hero.mover.facing < 0;
  canvas.draw(frame_at(hero_clip(level, false), ticks(canvas.tick())),
              hero.mover.feet(hero.body) - Vec2{12, 24}, options);
}

void draw_icon(Canvas& canvas, int icon, Vec2 at) {
  canvas.draw(Image{"icons.png"}, at, {.frame = icon, .frame_size = {12, 12}});
}

void draw_sign(Canvas& canvas, const Sign& sign) {
  std::string words(sign.text.text());
  for (const std::string_view blank : {"{jump}", "the key"}) {
    if (const auto at = words.find(blank); at != std::string::npos)
      words.replace(at, blank.size(), key_label("jump"));
  }
  canvas.panel(Box::around({160, 166}, text_size(words) + Vec2{16, 8}));
  canvas.text(words, {160, 166}, {.align = Align::center, .vertical = VerticalAlign::middle});
}

}  // namespace

void draw_level(Canvas& canvas, const Level& level, const Effects& effects) {
  const auto scope = canvas.scope();
  canvas.set_view(level.camera);
  canvas.draw(level.map);
  draw_things(canvas, level);
  light_level(canvas, level);
  draw_hero(canvas, level.hero, effects);
  canvas.draw(effects);
}

void draw_ghost(Canvas& canvas, const Level& level, const Camera& camera) {
  const auto scope = canvas.scope();
  canvas.set_view(camera);
  draw_runner(canvas, level, {.alpha = 0.45f, .flash = rgb(0x2ce8f5).faded(0.6f)});
}

void draw_demo(Canvas& canvas, const Level& level) {
  const auto scope = canvas.scope();
  canvas.set_view(level.camera);
  canvas.draw(level.map);
  draw_things(canvas, level);
  draw_runner(canvas, level, {});
}

void draw_controls(Canvas& canvas) {
  if (input_device() == InputDevice::touch) return;  // Those controls carry their own names.
  canvas.text(concat("Move [", direction_label(), "]   Jump [", key_label("jump"), "]   Choose [",
                     key_label("accept"), "]   Pause [", key_label("pause"), "]"),
              {160, 167}, caption);
}

void draw_hud(Canvas& canvas, const Level& level) {
  for (int heart = 0; heart < full_hearts; ++heart) {
    draw_icon(canvas, heart < level.hero.hearts ? 1 : 2, {4 + 13 * heart, 4});
  }
  draw_icon(canvas, 0, {54, 4});
  canvas.text(concat(level.coins_taken, "/", level.coins_in_all()), {68, 5}, {.color = gold, .outline = ink});
  draw_icon(canvas, 3, {268, 4});
  canvas.text(clock_text(ticks(level.time), 1), {282, 5}, {.outline = ink});

  if (level.time < 150) {
    const float alpha = static_cast<float>(150 - level.time) / 30;
    canvas.text(level.map.properties()["title"].as_name().text(), {160, 26},
                {.size = 16, .color = gold.faded(alpha), .align = Align::center, .outline = ink});
  }
  for (const Sign& sign : level.signs) {
    if (sign.box.overlaps(level.hero.body.box())) draw_sign(canvas, sign);
  }
}

}  // namespace foxtrot
