// What lies over the world while it is played.
#include <algorithm>
#include <reel/run/languages.hpp>
#include <reel/run/online.hpp>

#include "view/run_view.hpp"

namespace horde {

namespace {

constexpr float hero_width = 84;
constexpr int banner_ticks = 200;
constexpr int teaching_ticks = 14 * ticks_per_second;
constexpr int warning_ticks = 18 * ticks_per_second;

bool is_narrow(Box area) { return area.width < 360; }

float share_of(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(std::max(1, whole));
}

void draw_bar(Canvas& canvas, Box box, float share, Color color) {
  const int filled = ceil_int(box.width * std::clamp(share, 0.0f, 1.0f));
  canvas.rectangle(box.grown(1), ink);
  canvas.rectangle(box, night);
  canvas.rectangle({box.x, box.y, filled, box.height}, color);
  if (box.height < 3) return;
  canvas.rectangle({box.x, box.y, filled, 1}, mix(color, colors::white, 0.45f));
  canvas.rectangle({box.x, box.bottom() - 1, filled, 1}, mix(color, ink, 0.35f));
}

void draw_icon(Canvas& canvas, int icon, Vec2 at) {
  canvas.draw(Image("icons.png"), at, {.frame = icon, .frame_size = {16, 16}});
}

void draw_item(Canvas& canvas, const Item& item, Vec2 at) {
  canvas.draw(Image("slot.png"), at, {.alpha = item.empty() ? 0.5f : 1});
  if (item.empty()) return;
  draw_icon(canvas, gear_at(item.gear).icon, at + Vec2{2, 2});
  canvas.text(concat(item.rank), at + Vec2{20, 11}, lettering(cream, Align::right));
}

void draw_hero_panel(Canvas& canvas, const Hero& hero, Color color, Vec2 at, bool with_gear) {
  const Box bar{at.x + 1, at.y + 1, hero_width - 2, 9};
  const float health = share_of(hero.health, hero.most_health());
  draw_bar(canvas, bar, health, health < 0.3f && canvas.tick() / 10 % 2 == 0 ? cream : color);
  canvas.text(concat(hero.health), {bar.center().x, bar.y - 1}, lettering(colors::white, Align::center));
  draw_bar(canvas, {bar.x, bar.bottom() + 1, bar.width, 1}, hero.winded.progress(),
           hero.winded.running() ? slate : cream);
  if (!with_gear) return;
  for (int hand = 0; hand < hand_slots; ++hand)
    draw_item(canvas, hero.kit.slots[hand], at + Vec2{20 * hand, 15});
  draw_item(canvas, hero.kit.slots[belt_slot], at + Vec2{hero_width - 20, 15});
}

void draw_map(Canvas& canvas, const Run& run, Vec2 at) {
  const Grid<std::uint8_t>& rock = run.dungeon.rock;
  Grid<Color> pixels(rock.size());
  std::transform(rock.begin(), rock.end(), pixels.begin(),
                 [](std::uint8_t solid) { return solid != 0 ? ink.faded(0.6f) : slate.faded(0.55f); });
  for (const Enemy& enemy : run.enemies) {
    if (const Point cell = cell_at(enemy.disc.position); pixels.contains(cell)) pixels[cell] = blood;
  }
  canvas.draw(canvas.picture(pixels), at);
  const auto mark = [&](Point cell, Color color) {
    canvas.rectangle(Box{at + cell - Vec2{1, 1}, {3, 3}}, color);
  };
  for (const Chest& chest : run.chests) {
    if (!chest.open) mark(chest.cell, gold);
  }
  if (!run.stairs_open || canvas.tick() / 15 % 2 == 0) mark(run.dungeon.stairs, sky);
  for (const Hero& hero : run.heroes) {
    if (hero.present) mark(cell_at(hero.disc.position), colors::white);
  }
}

/// The lamp's charge, or the boss's health.
void draw_goal(Canvas& canvas, const Run& run, Vec2 top, float width) {
  const Floor& floor = floor_at(run.level);
  const Box bar{top.x - width / 2, top.y + 13, width, 4};
  if (run.crowd > 0) {
    canvas.text(tr("{foes} foes, {shots} shots", {{"foes", run.enemies.size()}, {"shots", run.shots.size()}}),
                top, lettering(cream, Align::center));
  } else if (!floor.guardian.empty()) {
    canvas.text(tr("The Snuffer King"), top, lettering(cream, Align::center));
    draw_bar(canvas, bar, share_of(run.boss.health, run.boss.most_health), blood);
  } else if (run.stairs_open) {
    canvas.text(tr("Take the stairs"), top, lettering(sky, Align::center));
  } else {
    const std::string left = clock_text(ticks(floor.charge.ticks() - run.floor_age + ticks_per_second - 1));
    canvas.text(tr("Flare in {time}", {{"time", left}}), top, lettering(cream, Align::center));
    draw_bar(canvas, bar, share_of(run.floor_age, floor.charge.ticks()), flame);
  }
}

/// It follows the shortest way, so it never points into a wall.
void draw_arrow(Canvas& canvas, const Run& run, const Hero& hero) {
  Path path;
  const Point from = cell_at(hero.disc.position);
  find_path(run.ways, from, run.dungeon.stairs, path, {.diagonals = Diagonals::keep_off_corners});
  if (path.size() < 3) return;
  Point ahead = from;
  for (int step = 0; step < 5 && !path.empty(); ++step) ahead = path.take();
  const Vec2 way = (middle_of(ahead) - hero.disc.position).normalized();
  const float reach = 44 + 3 * sine(static_cast<float>(canvas.tick() % 44) / 7);
  const Position at = hero.disc.position + (way * reach - shot_height);
  canvas.polygon(at, {{9, 0}, {-6, -8}, {-3, 0}, {-6, 8}}, ink, {.angle = way.angle()});
  canvas.polygon(at, {{6, 0}, {-4, -5}, {-1, 0}, {-4, 5}}, sky, {.angle = way.angle()});
}

void draw_banner(Canvas& canvas, Box area, const std::string& heading, const std::string& line, int age) {
  if (age < 0 || age >= banner_ticks) return;
  const float alpha = std::min(1.0f, static_cast<float>(std::min(age, banner_ticks - age)) / 20);
  const Vec2 at{floor_int(area.center().x), floor_int(area.y + area.height * 0.24f)};
  TextStyle style = lettering(gold.faded(alpha), Align::center, 16);
  style.wrap = area.width - 16;
  canvas.text(heading, at, style);
  const float below = text_size(heading, style).y;
  style.size = 0;
  style.color = cream.faded(alpha);
  canvas.text(line, at + Vec2{0, below}, style);
}

/// The spaces within a hint do not break, so that a key stays beside what it does.
std::string hint(const std::string& what, const std::string& key) {
  std::string text;
  for (const char letter : concat(what, " [", key, "]"))
    text += letter == ' ' ? "\u00a0" : std::string(1, letter);
  return text + "   ";
}

std::string controls_text(int player) {
  if (input_device(player) == InputDevice::touch) return tr("The left stick runs. The right stick aims.");
  const bool pad = input_device(player) == InputDevice::pad;
  return hint(tr("Run"), direction_label(player)) +
         hint(tr("Fire"), pad ? aim_label(player) : key_label("fire", player)) +
         hint(tr("Dash"), key_label("dash", player)) + hint(tr("Use"), key_label("use", player)) +
         hint(tr("Bag"), key_label("bag", player));
}

}  // namespace

void draw_hud(Canvas& canvas, const Run& run, const Effects& effects, int viewer) {
  const auto kept = canvas.scope();
  canvas.set_layer(hud_layer);
  canvas.set_view(effects.cameras[viewer]);
  if (run.stairs_open && run.heroes[viewer].present) draw_arrow(canvas, run, run.heroes[viewer]);

  const Box area = begin_overlay(canvas).grown(-4);
  draw_bar(canvas, {area.x + 1, area.y, area.width - 2, 3},
           run.experience / static_cast<float>(run.experience_needed()), sky);
  Vec2 at{area.x, area.y + 7};
  for (int player = 0; player < max_players; ++player) {
    if (!run.heroes[player].present) continue;
    const bool with_gear = run.tethered || player == viewer;
    draw_hero_panel(canvas, run.heroes[player], player_colors[player], at, with_gear);
    at.y += with_gear ? 39 : 16;
  }

  const bool mapped = !run.chests.empty();
  const Point map = mapped ? run.dungeon.rock.size() : Point{};
  if (mapped) draw_map(canvas, run, {area.right() - static_cast<float>(map.x), area.y + 7});
  const Vec2 corner{area.right(), area.y + 8 + static_cast<float>(map.y)};
  canvas.text(tr("Level {number}", {{"number", run.rank}}), corner, lettering(sky, Align::right));
  canvas.text(tr("{number} slain", {{"number", run.kills}}), corner + Vec2{0, 11},
              lettering(pale, Align::right));
  draw_goal(canvas, run, {floor_int(area.center().x), is_narrow(area) ? area.bottom() - 20 : area.y + 6},
            run.boss.most_health > 0 ? 200 : 110);
}

void draw_advice(Canvas& canvas, const Run& run, const Effects& effects, int viewer) {
  if (run.crowd > 0 || run.outcome != Outcome::playing) return;
  const auto kept = canvas.scope();
  const Box area = begin_overlay(canvas);
  if (!run.heroes[viewer].joined && !online_status().watching) {
    draw_banner(canvas, area, tr("Fire to join in"), controls_text(0), banner_ticks / 2);
    return;
  }
  const Floor& floor = floor_at(run.level);
  if (floor.guardian.empty()) {
    const int left = floor.charge.ticks() - run.floor_age;
    draw_banner(canvas, area, tr(floor.name), tr("Hold out until your lamp flares."), run.floor_age);
    draw_banner(canvas, area, tr("They are coming!"), tr("Keep moving."), warning_ticks - left);
    if (effects.flare.running()) draw_banner(canvas, area, tr("The lamp flares!"), {}, -left + 50);
  } else {
    draw_banner(canvas, area, tr(floor.name), tr("Take back the fire."), run.floor_age);
  }

  if (run.age >= teaching_ticks) return;
  std::string text;
  for (int player = 0; player < max_players; ++player) {
    // At their own machine, everybody has the first player's devices.
    if (!run.heroes[player].present || (online_status().online && player != viewer)) continue;
    const std::string line = controls_text(online_status().online ? 0 : player);
    if (text.find(line) == std::string::npos) text += concat(text.empty() ? "" : "\n", line);
  }
  TextStyle style = lettering(cream, Align::center);
  style.vertical = VerticalAlign::bottom;
  style.wrap = area.width - 12;
  canvas.text(text, {floor_int(area.center().x), area.bottom() - (is_narrow(area) ? 32 : 5)}, style);
}

}  // namespace horde
