#include "view/stage.hpp"

#include <algorithm>
#include <reel/core/state.hpp>

#include "rules/versus.hpp"
#include "view/look.hpp"

namespace bomber {

namespace {

constexpr Vec2 half_cell{cell_size / 2, cell_size / 2};
constexpr int death_row = 4;

/// The rows of particles.png.
enum Speck { smoke_row, spark_row, brick_row, ice_row, twinkle_row };

constexpr Burst specks(Speck row, Burst burst) {
  burst.size = burst.end_size = 20;
  burst.end_color = colors::white;
  burst.image = "particles.png";
  burst.frame_size = {16, 16};
  burst.first_frame = 6 * row;
  burst.frames = 6;
  return burst;
}

constexpr Burst sparks = specks(spark_row, {.count = 12, .life = 550ms, .speed = 280, .drag = 4});
constexpr Burst smoke = specks(
    smoke_row, {.count = 4, .life = 900ms, .speed = 150, .area = {30, 30}, .gravity = {0, -80}, .drag = 4});
constexpr Burst dust =
    specks(smoke_row, {.count = 6, .life = 400ms, .speed = 110, .area = {24, 24}, .drag = 5});
constexpr Burst glitter = specks(twinkle_row, {.count = 10, .speed = 120, .gravity = {0, -80}, .drag = 3});

constexpr Burst debris(Theme theme) {
  return specks(
      theme == Theme::ice ? ice_row : brick_row,
      {.count = 6, .life = 500ms, .speed = 170, .spread = 2, .area = {20, 20}, .gravity = {0, 600}});
}

constexpr Clip once(Image sheet, int row, Duration time) {
  return {.sheet = sheet,
          .frame = {cell_size, cell_size},
          .first = 6 * row,
          .count = 6,
          .playback = Playback::once,
          .time = time};
}

Vec2 middle_of(Point cell) { return Vec2(cell * cell_size) + half_cell; }

/// Plays each sound at most once a tick, since a chain of blasts is one loud noise and not six.
class Speaker {
 public:
  Speaker(Tick& tick, const Camera& camera) : tick_(tick), camera_(camera) {}

  void play(Sound sound, Vec2 at) {
    if (count_ == played_.size() || std::count(played_.begin(), played_.end(), sound) > 0) return;
    played_[count_++] = sound;
    tick_.play(sound, {.pan = std::clamp((at.x - camera_.center().x) / field_size.x, -0.5f, 0.5f)});
  }

 private:
  Tick& tick_;
  const Camera& camera_;
  std::array<Sound, 8> played_{};
  std::size_t count_ = 0;
};

}  // namespace

Stage Stage::of(const Match& match, Theme theme) {
  Stage stage{.theme = theme,
              .camera = {.size = field_size,
                         .bounds = {{}, match.arena.tiles.size() * cell_size},
                         .dead_zone = {60, 60},
                         .on_screen = {0, hud_height}},
              .map_key = state_hash(match.arena.tiles) + static_cast<int>(theme)};
  stage.camera.cut_to(match.arena.players[0].mover.box().center());
  stage.remains.reserve(64);
  stage.particles.reserve(128);
  return stage;
}

void Stage::update(Tick& tick, Match& match) {
  ++clock;
  flash.step();
  particles.step();
  std::erase_if(remains, [](const Remains& each) { return each.look.finished(); });
  for (Remains& each : remains) each.look.step();

  Speaker speaker(tick, camera);
  const auto tile_changed = [&](Point cell, Tile tile) { map_key ^= state_hash(std::pair{cell, tile}); };
  match.arena.events.handle(
      [&](BombDropped bomb) { speaker.play("sounds/bomb.wav", middle_of(bomb.cell)); },
      [&](BombExploded bomb) {
        speaker.play("sounds/blast.wav", middle_of(bomb.cell));
        particles.emit(smoke, middle_of(bomb.cell));
        particles.emit(sparks, middle_of(bomb.cell));
        camera.shake(4, 250ms);
        // Blasts come thick and fast in Versus, where a flash for each would be a strobe.
        if (!match.versus()) flash.start(ticks(6));
      },
      [&](WallFell wall) {
        tile_changed(wall.cell, Tile::ground);
        speaker.play("sounds/crumble.wav", middle_of(wall.cell));
        remains.push_back({once("crumble.png", static_cast<int>(theme), ticks(4)), wall.cell * cell_size});
        particles.emit(debris(theme), middle_of(wall.cell));
      },
      [&](BlockLanded block) {
        tile_changed(block.cell, Tile::block);
        speaker.play("sounds/thud.wav", middle_of(block.cell));
        particles.emit(dust, middle_of(block.cell));
        camera.shake(1, 100ms);
      },
      [&](PowerTaken power) {
        speaker.play("sounds/powerup.wav", middle_of(power.cell));
        particles.emit(glitter, middle_of(power.cell));
      },
      [&](const EnemyDied& enemy) {
        speaker.play("sounds/enemy_die.wav", enemy.position);
        remains.push_back(
            {once(enemy_sheets[static_cast<int>(enemy.species)], death_row, 120ms), enemy.position});
      },
      [&](PlayerDied death) {
        const Vec2 at = match.arena.players[death.player].mover.position();
        speaker.play("sounds/player_die.wav", at);
        remains.push_back({once(player_sheets[death.player], death_row, 140ms), at});
        camera.shake(7, 400ms);
        flash.start(ticks(6));
        if (death.player < match.humans()) tick.rumble(death.player, 1, 400ms);
      });
  if (match.versus() && match.outcome == Outcome::playing && match.arena.now == hurry_starts) {
    tick.play("sounds/hurry.wav");
  }
  camera.follow(match.arena.players[0].mover.box().center());
}

}  // namespace bomber
