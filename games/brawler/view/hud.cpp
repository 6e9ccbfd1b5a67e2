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

constexpr Vec2 plate_size = {135, 28};
constexpr Color plate_color = ink.faded(0.7f);

/// A portrait, a name and a health bar, on a dark plate that keeps them clear of the shop signs behind.
void draw_plate(Canvas& canvas, const Fighter& fighter, std::string_view name, Vec2 at, Strip fill,
                float trailing = 0) {
  canvas.rectangle({at, plate_size}, plate_color);
  canvas.draw("portraits.png", at + Vec2{2, 2},
              {.frame = static_cast<int>(fighter.kind),
               .frame_size = {24, 24},
               .tint = fighter.alive() ? colors::white : colors::gray});
  canvas.text(name, at + Vec2{30, 3}, lettering());
  draw_bar(canvas, fighter, at + Vec2{29, 16}, 104, fill, trailing);
}

void draw_hero(Canvas& canvas, const Street& street, const Hero& hero, float trailing, Vec2 at) {
  const std::string name = concat(role_of(hero.fighter.kind).name, " ×", hero.purse.lives);
  draw_plate(canvas, hero.fighter, name, at, hero_fill, trailing);
  canvas.text(concat(hero.purse.score), at + Vec2{132, 3}, lettering(gold, Align::right));
  if (hero.hits == 0) return;

  at.y += plate_size.y;
  canvas.rectangle({at, {plate_size.x, 12}}, plate_color);
  const int jolt = hero.hits_last.progress() < 0.05f ? 2 : 0;
  canvas.text(concat(hero.hits, hero.hits == 1 ? " hit" : " hits"), at + Vec2{132, -jolt},
              lettering(hero.hits < std::ssize(combo) ? colors::white : gold, Align::right));
  if (const Enemy* foe = street.enemies.find(hero.foe); foe != nullptr && foe != street.boss()) {
    canvas.text(role_of(foe->fighter.kind).name.text(), at + Vec2{2, 0}, lettering(pale));
    draw_bar(canvas, foe->fighter, at + Vec2{33, 1}, 60, enemy_fill);
  }
}

}  // namespace

void draw_hud(Canvas& canvas, const Street& street, const Effects& effects) {
  const auto kept = canvas.scope();
  canvas.set_layer(10);
  const std::array<Vec2, 2> corners = {{{3, 3}, {screen_size.x - plate_size.x - 3, 3}}};
  for (std::size_t index = 0; index < street.heroes.size(); ++index) {
    draw_hero(canvas, street, street.heroes[index], effects.trailing_health[index], corners[index]);
  }
  if (const Enemy* boss = street.boss()) {
    const Vec2 at = street.heroes.size() == 1 ? corners[1] : Vec2{(screen_size.x - plate_size.x) / 2, 44};
    draw_plate(canvas, boss->fighter, role_of(Kind::boss).name.text(), at, enemy_fill);
  }
  if (effects.go.running() && !street.fighting()) {
    canvas.draw("go.png", {screen_size.x - 58, 72},
                {.frame = effects.go.ticks_left() / 12 % 2, .frame_size = {48, 24}});
  }
}

}  // namespace brawler
