#include "view/effects.hpp"

namespace foxtrot {
namespace {

constexpr Clip fox(int first, int count, Duration time) {
  return {.sheet = "hero.png", .frame = {24, 24}, .first = first, .count = count, .time = time};
}
constexpr Clip idle = fox(0, 4, 180ms);
constexpr Clip running = fox(6, 6, 70ms);
constexpr Clip rising = fox(12, 1, 100ms);
constexpr Clip floating = fox(13, 1, 100ms);
constexpr Clip falling = fox(14, 1, 100ms);
constexpr Clip landing = fox(18, 2, 70ms);
constexpr Clip hurting = fox(24, 2, 80ms);
constexpr Clip cheering = fox(30, 4, 130ms);

constexpr Clip dust{.sheet = "dust.png", .frame = {16, 16}, .playback = Playback::once, .time = 50ms};
constexpr Clip sparkle{
    .sheet = "coin.png", .frame = {16, 16}, .first = 6, .playback = Playback::once, .time = 50ms};

constexpr Burst stars{.count = 10, .life = 350ms, .speed = 90, .drag = 4, .color = rgb(0xfee761)};
constexpr Burst fur{.count = 16, .life = 600ms, .speed = 110, .gravity = {0, 260}, .color = rgb(0xf77622)};
constexpr Burst confetti(std::uint32_t color) {
  return {.count = 14,
          .life = 1500ms,
          .speed = 150,
          .spread = 2,
          .gravity = {0, 130},
          .drag = 2,
          .size = 3,
          .end_size = 2,
          .color = rgb(color),
          .end_color = rgb(color)};
}

void raise_dust(Effects& effects, Vec2 feet, int side) {
  effects.puffs.push_back({dust, feet + Vec2{-8 + 7 * side, -16}, side < 0});
}

void react(Effects& effects, Tick& tick, Camera& camera, const Happening& happening) {
  const Vec2 at = happening.at;
  switch (happening.kind) {
    case Happening::Kind::jump:
      tick.play("sounds/jump.wav");
      raise_dust(effects, at, 0);
      effects.squash.set(-0.22f).to(0, 200ms, Ease::out_quad);
      break;
    case Happening::Kind::land:
      if (happening.strength < 120) break;
      tick.play("sounds/land.wav", {.volume = happening.strength / 320});
      for (const int side : {-1, 1}) raise_dust(effects, at, side);
      effects.squash.set(happening.strength / 1100).to(0, 160ms, Ease::out_quad);
      break;
    case Happening::Kind::coin:
      tick.play("sounds/coin.wav");
      effects.puffs.push_back({sparkle, at - Vec2{8, 8}});
      break;
    case Happening::Kind::stomp:
      tick.play("sounds/stomp.wav");
      effects.particles.emit(stars, at);
      camera.shake(2, 150ms);
      break;
    case Happening::Kind::spring:
      tick.play("sounds/spring.wav");
      effects.squash.set(-0.35f).to(0, 350ms, Ease::out_quad);
      break;
    case Happening::Kind::hurt:
      tick.play("sounds/hurt.wav");
      tick.rumble(0, 0.7f, 200ms);
      effects.particles.emit(fur, at);
      camera.shake(4, 300ms);
      break;
    case Happening::Kind::checkpoint:
      tick.play("sounds/checkpoint.wav");
      effects.particles.emit(confetti(0x63c74d), at - Vec2{0, 24});
      break;
    case Happening::Kind::respawn: effects.particles.emit(stars, at); break;
    case Happening::Kind::won:
      tick.play("sounds/goal.wav");
      for (const std::uint32_t color : {0xfee761, 0xe43b44, 0x2ce8f5})
        effects.particles.emit(confetti(color), at);
      break;
    case Happening::Kind::lost: tick.play("sounds/lose.wav"); break;
  }
}

}  // namespace

const Clip& hero_clip(const Level& level, bool squashed) {
  const Body& body = level.hero.body;
  if (level.hero.fallen.running() || level.hero.stunned.running()) return hurting;
  if (!body.touching.bottom)
    return body.velocity.y < -60 ? rising : body.velocity.y < 60 ? floating : falling;
  if (body.velocity.x != 0) return running;
  if (level.outcome == Outcome::won) return cheering;
  return squashed ? landing : idle;
}

void Effects::step(Tick& tick, Level& level) {
  squash.step();
  particles.step();
  for (Puff& puff : puffs) puff.look.step();
  std::erase_if(puffs, [](const Puff& puff) { return puff.look.finished(); });
  for (const Happening& happening : level.happenings) react(*this, tick, level.camera, happening);
  hero.step();
  hero.play(hero_clip(level, squash.value() > 0));
}

void Effects::draw(Canvas& canvas) const {
  for (const Puff& puff : puffs) canvas.draw(puff.look, puff.corner, {.flip_x = puff.flipped});
  canvas.draw(particles);
}

}  // namespace foxtrot
