#include "rules/versus.hpp"
#include "screens/play.hpp"

namespace bomber {

namespace {

constexpr int overlay_layer = 10;
constexpr int banner_ticks = 200;
constexpr float hud_middle = 19;

void draw_counter(Canvas& canvas, float x, Icon icon, const std::string& text, Color color = paper) {
  draw_icon(canvas, icon, {x, hud_middle - 12});
  canvas.text(text, {x + 29, hud_middle}, lettering(16, color, Align::left));
}

void draw_solo_hud(Canvas& canvas, const Play& play, int best) {
  const Arena& arena = play.match.arena;
  const Kit& kit = arena.players[0].kit;
  draw_counter(canvas, 10, Icon::bomb, concat(arena.spare_bombs(0), '/', kit.bombs));
  draw_counter(canvas, 92, Icon::range, concat(kit.range));
  draw_counter(canvas, 148, Icon::speed, concat(1 + Kit{}.ticks_per_step - kit.ticks_per_step));
  draw_counter(canvas, middle - 38, Icon::clock, clock_text(ticks(arena.now)));
  draw_counter(canvas, 396, Icon::enemy, concat(arena.enemies.size()));
  draw_counter(canvas, 494, Icon::trophy, best > 0 ? clock_text(ticks(best), 1) : "-",
               best > 0 ? gold : silver);
}

void draw_versus_hud(Canvas& canvas, const Play& play) {
  const Arena& arena = play.match.arena;
  constexpr std::array<float, max_players> places = {10, 126, 370, 486};
  for (int index = 0; index < max_players; ++index) {
    const bool alive = arena.players[index].alive;
    const Color color = alive ? player_colors[index] : rgb(0x767e9e);
    draw_icon(canvas, face_of(index), {places[index], hud_middle - 12}, alive ? 1 : 0.35f);
    canvas.text(index < play.match.humans() ? concat('P', index + 1) : "Bot",
                {places[index] + 28, hud_middle}, lettering(16, color, Align::left));
    canvas.text(concat(play.wins[index]), {places[index] + 74, hud_middle},
                lettering(16, paper, Align::left));
  }
  const int left = std::max(0, closing_starts - arena.now + ticks_per_second - 1);
  draw_counter(canvas, middle - 38, Icon::clock, clock_text(ticks(left)),
               arena.now >= hurry_starts ? alarm : paper);
}

/// A strip that shows for a while, and keeps out of the first player's way.
void draw_banner(Canvas& canvas, const Play& play, int since, std::string_view heading,
                 std::string_view hint) {
  const int age = play.stage.clock - since;
  if (age < 0 || age >= banner_ticks) return;
  const float alpha = std::min(1.0f, static_cast<float>(banner_ticks - age) / 20);
  const Vec2 start = play.stage.camera.to_screen(play.level.players[0] * cell_size);
  float y = start.y < 250 ? screen_size.y - 42 : hud_height + 42;
  if (play.mode == Mode::versus) y = hud_height + field_size.y / 2.0f;
  canvas.rectangle({0, y - 34, screen_size.x, 68}, ink.faded(0.75f * alpha));
  canvas.text(
      heading, {middle, y - 13},
      {.size = 24, .color = gold.faded(alpha), .align = Align::center, .vertical = VerticalAlign::middle});
  canvas.text(
      hint, {middle, y + 17},
      {.size = 16, .color = paper.faded(alpha), .align = Align::center, .vertical = VerticalAlign::middle});
}

void draw_banners(Canvas& canvas, const Play& play) {
  if (play.mode == Mode::chapter) {
    draw_banner(canvas, play, 0, campaign[play.number].name, campaign[play.number].hint);
  } else if (play.mode == Mode::versus) {
    draw_banner(canvas, play, 0, concat("Round ", play.number + 1), "The last one standing wins.");
    draw_banner(canvas, play, hurry_starts, "Hurry!", "The arena is closing in.");
  }
}

/// A line for each person.
void draw_controls(Canvas& canvas, const Play& play, float bottom) {
  const int people = play.match.humans();
  const float top = bottom - static_cast<float>(24 * people + 8);
  if (people > 0) canvas.rectangle({0, top, screen_size.x, bottom - top}, ink.faded(0.75f));
  for (int player = 0; player < people; ++player) {
    const std::string who = people > 1 ? concat('P', player + 1, "   ") : "";
    canvas.text(who + controls_text(player), {middle, top + static_cast<float>(24 * player + 16)},
                lettering(16, people > 1 ? player_colors[player] : paper));
  }
}

void draw_button(Canvas& canvas, const Box& box, std::string_view meaning, Name action) {
  canvas.rectangle(box, slate);
  const bool has_key = input_device() != InputDevice::touch;
  canvas.text(meaning, box.center() - Vec2{0, has_key ? 13 : 0}, lettering(16));
  if (has_key) canvas.text(key_label(action), box.center() + Vec2{0, 13}, lettering(16, gold));
}

void draw_result(Canvas& canvas, const Play& play) {
  if (play.result_age() < 0) return;
  const float to_go =
      static_cast<float>(std::max(0, result_drop_ticks - play.result_age())) / result_drop_ticks;
  const Vec2 drop{0, -400 * to_go * to_go};
  const Box box = Box::around(Vec2{middle, 336} + drop, {408, 228});
  canvas.rectangle({{0, hud_height}, field_size}, ink.faded(0.35f * (1 - to_go)));
  canvas.panel(box, panel_style, 2);

  const int winner = play.match.winner();
  const Vec2 heading{middle, box.y + 44};
  const Vec2 detail{middle, box.y + 90};
  if (play.mode == Mode::versus) {
    canvas.text(winner == nobody ? "Draw!" : concat(player_names[winner], " wins!"), heading,
                lettering(32, winner == nobody ? silver : player_colors[winner]));
    for (int index = 0; index < max_players; ++index) {
      const Vec2 at = detail + Vec2{72 * index - 132, 0};
      draw_icon(canvas, face_of(index), at - Vec2{0, 12});
      canvas.text(concat(play.wins[index]), at + Vec2{30, 0},
                  lettering(16, index == winner ? gold : paper, Align::left));
    }
  } else if (winner == nobody) {
    const bool burnt = play.match.arena.players[0].killer != nobody;
    canvas.text("You lost", heading, lettering(32, alarm));
    canvas.text(burnt ? "Caught in your own blast." : "An enemy got you.", detail, lettering(16));
  } else {
    canvas.text("You won!", heading, lettering(32, gold));
    draw_icon(canvas, play.new_record ? Icon::trophy : Icon::clock, detail - Vec2{104, 12});
    canvas.text(play.new_record ? "Best time!" : "Your time", detail - Vec2{74, 0},
                lettering(16, paper, Align::left));
    canvas.text(clock_text(ticks(play.match.arena.now), 1), detail + Vec2{104, 0},
                lettering(16, gold, Align::right));
  }
  const char* again = play.mode == Mode::versus ? "Next round" : "Play again";
  draw_button(canvas, play_on_button.moved(drop), play.advances() ? "Go on" : again, "restart");
  draw_button(canvas, menu_button.moved(drop), "Menu", "pause");
}

}  // namespace

void Play::draw(Canvas& canvas, const Progress& progress) const {
  canvas.draw(stage, match);
  canvas.set_layer(overlay_layer);
  if (pause.menu) {
    canvas.draw(pause);
    const auto kept = canvas.scope();
    canvas.set_layer(pause.menu->style.layer);
    draw_controls(canvas, *this, screen_size.y);
    if (players() > 1)
      canvas.text(concat("Paused by P", pause.player + 1), {middle, hud_height + 20},
                  lettering(16, player_colors[pause.player]));
  } else if (match.outcome == Outcome::playing) {
    draw_banners(canvas, *this);
    // Clear of the corners, where the players start.
    if (mode == Mode::versus && stage.clock < banner_ticks)
      draw_controls(canvas, *this, 380 + 24 * players() + 2);
  } else {
    draw_result(canvas, *this);
  }
  canvas.draw(Image("hud.png"));
  switch (mode) {
    case Mode::classic: draw_solo_hud(canvas, *this, progress.classic); break;
    case Mode::custom: draw_solo_hud(canvas, *this, 0); break;
    case Mode::chapter: draw_solo_hud(canvas, *this, progress.chapters[number]); break;
    case Mode::versus: draw_versus_hud(canvas, *this); break;
  }
}

}  // namespace bomber
