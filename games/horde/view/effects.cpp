#include "view/effects.hpp"

#include <algorithm>

#include "view/scenery.hpp"

namespace horde {

namespace {

using Kind = Happening::Kind;

constexpr std::size_t most_corpses = 80;
constexpr std::size_t most_blasts = 24;
constexpr int large_blast = 40;

constexpr Burst hit_sparks{.count = 3, .life = 180ms, .speed = 90, .size = 2, .color = cream};
constexpr Burst embers{.count = 26,
                       .life = 700ms,
                       .speed = 190,
                       .variety = 0.8f,
                       .drag = 3,
                       .size = 3,
                       .color = gold,
                       .end_color = blood};
constexpr Burst splinters{
    .count = 16, .life = 500ms, .speed = 120, .area = {10, 10}, .drag = 5, .size = 4, .color = rgb(0xc88452)};
constexpr Burst wound{.count = 12, .life = 400ms, .speed = 110, .drag = 4, .color = blood};
constexpr Burst healing{
    .count = 14, .life = 700ms, .speed = 36, .spread = 0.4f, .area = {18, 12}, .size = 2, .color = lime};
constexpr Burst glory{.count = 40, .life = 800ms, .speed = 130, .variety = 0.2f, .drag = 3, .color = gold};
constexpr Burst puff{.count = 1,
                     .life = 350ms,
                     .speed = 8,
                     .variety = 0.2f,
                     .size = 16,
                     .end_size = 16,
                     .end_color = colors::white,
                     .image = "dust.png",
                     .frame_size = {16, 16},
                     .frames = 4};

void age_traces(std::vector<Trace>& traces, int life) {
  for (Trace& trace : traces) ++trace.age;
  std::erase_if(traces, [life](const Trace& trace) { return trace.age >= life; });
}

/// Only for those who see the place.
void shake(Effects& effects, Vec2 at, float pixels, Duration time = ticks(18)) {
  for (Camera& camera : effects.cameras) {
    if (camera.box().grown(32).contains(at)) camera.shake(pixels, time);
  }
}

void show(Effects& effects, const Happening& happening, Tick& tick) {
  const Vec2 at = happening.at;
  const int detail = happening.detail;
  switch (happening.kind) {
    case Kind::hit: return effects.sparks.emit(hit_sparks, at - shot_height);
    case Kind::kill:
      if (effects.corpses.size() < most_corpses) effects.corpses.push_back({at, detail});
      return;
    case Kind::hurt:
      effects.hurt[detail].start(400ms);
      effects.sparks.emit(wound, at - shot_height);
      tick.rumble(detail, 0.6f, 150ms);
      return shake(effects, at, 3);
    case Kind::healed: return effects.sparks.emit(healing, at - shot_height);
    case Kind::level: return effects.sparks.emit(glory, at);
    case Kind::blast:
      if (effects.blasts.size() < most_blasts || detail >= large_blast)
        effects.blasts.push_back({at, detail});
      if (detail < large_blast) return;
      effects.sparks.emit(embers, at);
      return shake(effects, at, 5);
    case Kind::smash: return effects.dust.emit(splinters, at);
    case Kind::treasure: effects.treasures.push_back({at, detail}); return effects.sparks.emit(glory, at);
    case Kind::flare: effects.flare.start(2500ms); return shake(effects, at, 6, 1500ms);
    case Kind::roar: return shake(effects, at, 4, 800ms);
    default: return;
  }
}

void play(Effects& effects, const Happening& happening, Tick& tick) {
  const Vec2 at = happening.at;
  const float pitch = 0.92f + static_cast<float>(tick.number * 7 % 9) / 50;
  switch (happening.kind) {
    case Kind::shot:
      return tick.play_at("sounds/shoot.wav", at,
                          {.volume = 0.35f, .pitch = pitch * (happening.detail == 2 ? 0.6f : 1.0f)});
    case Kind::hit: return tick.play_at("sounds/hit.wav", at, {.volume = 0.35f, .pitch = pitch});
    case Kind::kill: return tick.play_at("sounds/kill.wav", at, {.volume = 0.5f, .pitch = pitch});
    case Kind::hurt: return tick.play_at("sounds/hurt.wav", at);
    case Kind::dash: return tick.play_at("sounds/dash.wav", at);
    case Kind::gem:
      effects.gem_streak = effects.gem_pause.running() ? std::min(effects.gem_streak + 1, 20) : 0;
      effects.gem_pause.start(400ms);
      return tick.play_at("sounds/gem.wav", at,
                          {.volume = 0.4f, .pitch = 1 + static_cast<float>(effects.gem_streak) / 40});
    case Kind::healed: return tick.play_at("sounds/gem.wav", at, {.pitch = 0.6f});
    case Kind::level: return tick.play("sounds/level.wav");
    case Kind::blast:
      if (happening.detail >= large_blast) return tick.play_at("sounds/blast.wav", at, {.pitch = pitch});
      return tick.play_at("sounds/blast.wav", at, {.volume = 0.3f, .pitch = 1.6f * pitch});
    case Kind::thud: return tick.play_at("sounds/thud.wav", at, {.volume = 0.5f, .pitch = pitch});
    case Kind::smash: return tick.play_at("sounds/thud.wav", at, {.pitch = 1.4f});
    case Kind::treasure: return tick.play("sounds/chest.wav");
    case Kind::flare: return tick.play("sounds/blast.wav", {.pitch = 0.5f});
    case Kind::roar: return tick.play("sounds/roar.wav");
    case Kind::stairs: return tick.play("sounds/stairs.wav");
  }
}

Vec2 focus_of(const Run& run, int player) {
  const Hero& hero = run.heroes[player];
  return (run.tethered || !hero.present ? run.party_middle() : Vec2(hero.disc.position)) - shot_height;
}

void fit(Camera& camera, const Run& run, const Input& input) {
  const Point screen = input.screen();
  const Vec2 middle = Box(input.safe_area()).center();
  camera.size = screen;
  camera.anchor = {middle.x / static_cast<float>(screen.x), middle.y / static_cast<float>(screen.y)};
  // Beyond the walls is room for what covers the screen's edges, so that no hero is ever under a thumb.
  const Vec2 covered = screen - input.safe_area().size();
  camera.bounds = Box::around(run.dungeon.bounds().center(), run.dungeon.bounds().size() + covered);
  // Heroes who share a screen need all of its width.
  camera.zoom = run.tethered && run.heroes_present() > 1 ? 1 : static_cast<float>(zoom_for(screen));
}

}  // namespace

void Effects::begin(const Run& run, const Tick& tick) {
  walls = paint_walls(run.dungeon, floor_at(run.level));
  for (int player = 0; player < max_players; ++player) {
    Camera& camera = cameras[player];
    camera = {.smoothing = 120ms};
    fit(camera, run, tick.player(player));
    camera.cut_to(focus_of(run, player));
  }
}

void Effects::update(Run& run, Tick& tick) {
  moving = !run.choosing() && !run.descending;
  dust.step();
  sparks.step();
  age_traces(corpses, corpse_ticks);
  age_traces(blasts, blast_ticks);
  age_traces(treasures, caption_ticks);
  for (Countdown& flash : hurt) flash.step();
  flare.step();
  gem_pause.step();

  // A hundred of one sound at once would be no richer than one.
  unsigned played = 0;
  for (const Happening& happening : run.happenings) {
    show(*this, happening, tick);
    const unsigned bit = 1U << static_cast<unsigned>(happening.kind);
    if ((played & bit) == 0) play(*this, happening, tick);
    played |= bit;
  }
  run.happenings.clear();
  for (const Hero& hero : run.heroes) {
    if (hero.present && hero.dashing.ticks_left() % 3 == 1) dust.emit(puff, hero.disc.position);
  }
}

void Effects::follow(const Run& run, const Tick& tick) {
  for (int player = 0; player < max_players; ++player) {
    fit(cameras[player], run, tick.player(player));
    cameras[player].follow(focus_of(run, player));
  }
}

void sound_run(Speakers& speakers, const Run& run, const Effects& effects) {
  constexpr float torch_range = 130;
  const Vec2 ears = effects.cameras[speakers.player].center();
  speakers.listen(ears);
  for (const Sound often : {Sound("sounds/shoot.wav"), Sound("sounds/hit.wav"), Sound("sounds/kill.wav"),
                            Sound("sounds/gem.wav"), Sound("sounds/blast.wav")})
    speakers.effect(often, {.copies = 4});
  for (int index = 0; index < std::ssize(run.dungeon.torches); ++index) {
    const Vec2 place = middle_of(run.dungeon.torches[index]);
    if (distance(place, ears) < torch_range)
      speakers.loop("sounds/torch.wav", {.volume = 0.5f, .place = place, .range = torch_range, .id = index});
  }
  const float crowd = std::min(1.0f, square_root(static_cast<float>(run.enemies.size()) / 600));
  if (crowd > 0 && !run.choosing())
    speakers.loop("sounds/swarm.wav", {.volume = 0.7f * crowd, .pitch = 0.9f + 0.3f * crowd, .fade = 400ms});
}

}  // namespace horde
