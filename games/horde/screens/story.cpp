#include "screens/story.hpp"

#include <algorithm>
#include <reel/run/languages.hpp>

#include "horde.hpp"
#include "view/scenery.hpp"

namespace horde {

namespace {

constexpr Vec2 keeper_place{136, 66};
constexpr Vec2 before_keeper{110, 88};
constexpr Vec2 after_keeper{160, 88};
constexpr int reveal_ticks = 50;
constexpr int line_ticks = 6 * ticks_per_second;

/// One tick of a scene's script.
struct Stage {
  Story& story;
  Tick& tick;
  Sequence::Steps& steps;
  bool pressed = false;

  /// A press first shows the whole line, and then moves on. With no press it moves on by itself.
  void say(Name line) const {
    if (steps.once()) {
      story.line = line;
      story.reveal = 0;
    }
    if (steps.until(story.reveal >= 1 || pressed)) story.reveal += 1.0f / reveal_ticks;
    if (steps.once()) story.reveal = 1;
    steps.until(pressed || story.script.age() > line_ticks);
    if (steps.once()) story.line = {};
  }

  void walk_to(Vec2 place) const {
    if (steps.until(Vec2(story.heroes) == place)) story.heroes = approach(story.heroes, place, 1.2f);
  }

  void change_torches(int by, Sound sound) const {
    for (std::size_t torch = 0; torch < story.chamber.torches.size(); ++torch) {
      steps.wait(450ms);
      if (!steps.once()) continue;
      story.torches += by;
      tick.play(sound, {.volume = 0.6f});
    }
  }
};

void play_opening(const Stage& stage) {
  Story& story = stage.story;
  stage.walk_to(before_keeper);
  stage.say(translatable("For sixty years I lit this town from the fire below."));
  if (stage.steps.once()) stage.tick.play("sounds/roar.wav", {.volume = 0.6f, .pitch = 0.8f});
  stage.change_torches(-1, "sounds/dash.wav");
  stage.say(translatable("Now something has swallowed it, and the dark is climbing the stairs."));
  if (stage.steps.once()) {
    story.lamp_given = true;
    stage.tick.play("sounds/level.wav");
  }
  stage.say(
      translatable("Take my last ember. Keep it alive until it flares, and it will open your way down."));
  stage.walk_to(middle_of(story.chamber.stairs));
  if (stage.steps.once()) stage.tick.play("sounds/stairs.wav");
}

void play_ending(const Stage& stage) {
  Story& story = stage.story;
  stage.steps.wait(600ms);
  stage.walk_to(after_keeper);
  stage.say(translatable("I heard it fall. Is that... Hold it higher, child."));
  stage.change_torches(1, "sounds/gem.wav");
  stage.steps.glide(story.dawn, 1, 1500ms);
  stage.say(translatable("Every window in town is shining. They will say it was the sunrise."));
  stage.say(translatable("Keep the lamp. My knees have had enough of stairs."));
  stage.steps.wait(600ms);
}

Story chamber_story(const Party& party) {
  Story story{.party = party, .chamber = dig_chamber()};
  story.walls = paint_walls(story.chamber, floor_at(1));
  return story;
}

void draw_cast(Canvas& canvas, const Story& story) {
  const bool walking = Vec2(story.heroes) != story.heroes.previous;
  const bool returning = story.tally.has_value();
  const auto place_of = [&](int player) {
    return story.heroes + Vec2{(returning ? 7 : -7) * player, player % 2 == 0 ? -player : 14};
  };
  draw_shadow(canvas, keeper_place);
  for (int player = 0; player < story.party.players; ++player) draw_shadow(canvas, place_of(player));

  canvas.set_layer(actor_layer, Order::by_y);
  canvas.draw(
      Image("lamplighter.png"), keeper_place - Vec2{12, 20},
      {.frame = canvas.tick() / 30 % 2, .frame_size = {24, 24}, .flip_x = story.heroes.x < keeper_place.x});
  for (int player = 0; player < story.party.players; ++player)
    draw_figure(canvas, place_of(player), player, walking ? Pose::running : Pose::idle,
                {.flip_x = returning});
  light_lamp(canvas, story.lamp_given ? story.heroes : Position(keeper_place), story.lamp_given ? 100 : 56,
             0.8f - 0.6f * story.dawn);
}

}  // namespace

Story opening(const Party& party) {
  Story story = chamber_story(party);
  story.heroes.teleport(middle_of(story.chamber.start) + Vec2{8, 0});
  story.torches = static_cast<int>(story.chamber.torches.size());
  return story;
}

Story ending(const Party& party, const Tally& tally) {
  Story story = chamber_story(party);
  story.tally = tally;
  story.heroes.teleport(middle_of(story.chamber.stairs) - Vec2{4, 0});
  story.lamp_given = true;
  return story;
}

void Story::layout(WidgetLayout& ui) const {
  const int zoom = zoom_for(ui.area().size());
  ui.set_theme(theme_for(ui.area().size()));
  ui.button("skip", "Skip", {.anchor = WidgetAnchor::top_right});
  if (line.empty()) return;
  ui.panel({.anchor = WidgetAnchor::bottom}, [&] {
    ui.row({.gap = 8}, [&] {
      ui.image({"keeper.png"});
      ui.column([&] {
        ui.heading("The old lamplighter");
        ui.label(line.text(), {.width = std::min(260, ui.area().width / zoom - 84),
                               .color = cream,
                               .reveal = std::min(reveal, 1.0f)});
      });
    });
  });
}

void Story::update(Tick& tick, Horde& game) {
  const Input input = tick.any_player();
  widgets.step(tick, *this);
  const bool pressed = input.pressed("accept") || input.pressed("click");
  const bool more = script.play([&](Sequence::Steps& steps) {
    const Stage stage{*this, tick, steps, pressed};
    tally ? play_ending(stage) : play_opening(stage);
  });
  if (more && !widgets.chosen("skip") && !input.pressed("pause")) return;
  if (tally) return game.go(Results{party, *tally});
  game.go(start_play(party, tick), Curtain::iris);
}

void Story::draw(Canvas& canvas) const {
  {
    const auto kept = canvas.scope();
    canvas.set_view(safe_view(canvas, chamber.bounds().center(), 2));
    draw_ground(canvas, chamber, floor_at(1), walls);
    draw_torches(canvas, chamber, torches);
    draw_prop(canvas, stairs_frame, chamber.stairs);
    draw_prop(canvas, barrel_frame, {2, 2});
    draw_prop(canvas, crate_frame, {3, 2});
    draw_prop(canvas, chest_frame, {10, 2});
    draw_cast(canvas, *this);
    light_dungeon(canvas, chamber, mix(rgb(0x38345c), rgb(0xb09488), dawn));
  }
  canvas.draw(widgets, *this);
}

}  // namespace horde
