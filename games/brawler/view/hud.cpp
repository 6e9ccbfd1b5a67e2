// Health bars, scores and the sign that says to go on.
#include <algorithm>
#include <reel/draw/canvas.hpp>

#include "view/effects.hpp"
#include "view/look.hpp"

namespace brawler {

namespace {

/// The frames of bar.png.
enum Strip { frame, hero_fill, enemy_fill, loss_fill };

/// The first `length` pixels of a strip that is stretched to `width`, with its ends kept as they are.
void draw_strip(Canvas& canvas, Strip strip, Vec2 at, int width, int length) {
  constexpr int end = 4;
  const auto kept = canvas.scope();
  canvas.clip({at, {length, 8}});
  const int row = strip * 8;
  canvas.draw("bar.png", at, {.source = {0, row, end, 8}});
  canvas.draw("bar.png", at + Vec2{end, 0}, {.source = {end, row, 56, 8}, .size = {width - 2 * end, 8}});
  canvas.draw("bar.png", at + Vec2{width - end, 0}, {.source = {64 - end, row, end, 8}});
}

void draw_bar(Canvas& canvas, const Fighter& fighter, Vec2 at, int width, Strip fill, float trailing = 0) {
  const auto length = [&](float health) {
    return 2 + ceil_int((width - 4) * health / role_of(fighter.kind).health);
  };
  draw_strip(canvas, frame, at, width, width);
  draw_strip(canvas, loss_fill, at, width, length(trailing));
  draw_strip(canvas, fill, at, width, length(fighter.health));
}

void draw_portrait(Canvas& canvas, Kind kind, Vec2 at, Color tint = colors::white) {
  canvas.draw("portraits.png", at, {.frame = static_cast<int>(kind), .frame_size = {24, 24}, .tint = tint});
}

void draw_hero(Canvas& canvas, const Street& street, const Hero& hero, float trailing, Vec2 at) {
  constexpr int width = 104;
  const Fighter& fighter = hero.fighter;
  draw_portrait(canvas, fighter.kind, at, hero.playing() ? colors::white : colors::gray);
  at.x += 27;
  canvas.text(concat(role_of(fighter.kind).name, " ×", hero.purse.lives), at + Vec2{1, 1}, lettering());
  canvas.text(concat(hero.purse.score), at + Vec2{width - 1, 1}, lettering(gold, Align::right));
  draw_bar(canvas, fighter, at + Vec2{0, 14}, width, hero_fill, trailing);

  const Enemy* foe = street.enemies.find(hero.foe);
  if (foe != nullptr && foe != street.boss() && hero.hits_last.running()) {
    draw_bar(canvas, foe->fighter, at + Vec2{0, 24}, 64, enemy_fill);
    canvas.text(role_of(foe->fighter.kind).name.text(), at + Vec2{67, 23}, lettering(pale));
  }
  if (hero.hits >= 3) {
    const int jolt = hero.hits_last.progress() < 0.05f ? 2 : 0;
    canvas.text(concat(hero.hits), at + Vec2{-2, 36 - jolt}, lettering(gold, Align::right, 16));
    canvas.text("HITS", at + Vec2{1, 44}, lettering());
  }
}

}  // namespace

void draw_hud(Canvas& canvas, const Street& street, const Effects& effects) {
  const auto kept = canvas.scope();
  canvas.set_layer(10);
  for (std::size_t index = 0; index < street.heroes.size(); ++index) {
    draw_hero(canvas, street, street.heroes[index], effects.trailing_health[index],
              {index == 0 ? 5 : 248, 4});
  }
  if (const Enemy* boss = street.boss()) {
    const Vec2 at{screen_size.x / 2 + 52, street.heroes.size() > 1 ? 188 : 4};
    draw_portrait(canvas, Kind::boss, at + Vec2{4, 0});
    canvas.text(role_of(Kind::boss).name.text(), at + Vec2{32, 1}, lettering());
    draw_bar(canvas, boss->fighter, at + Vec2{31, 14}, 104, enemy_fill);
  }
  if (effects.go.running() && !street.fighting()) {
    canvas.draw("go.png", {screen_size.x - 58, 72},
                {.frame = effects.go.ticks_left() / 12 % 2, .frame_size = {48, 24}});
  }
}

}  // namespace brawler
