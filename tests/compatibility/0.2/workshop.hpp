// A game written against what Reel 0.2 added, whose files lie beside it. Every later release must compile it
// as it stands, so change Reel rather than the file.
#pragma once

#include <reel/assets/data.hpp>
#include <reel/core/enum_name.hpp>
#include <reel/core/markup.hpp>
#include <reel/physics.hpp>
#include <reel/reel.hpp>
#include <reel/run/languages.hpp>
#include <reel/run/pause_menu.hpp>
#include <reel/run/tape.hpp>
#include <reel/sim/sequence.hpp>
#include <reel/ui/widgets.hpp>

namespace workshop {

using namespace reel;

enum class Rarity { common, rare, legendary };

struct Ware {
  std::string name;
  Rarity rarity = Rarity::common;
  int price = 0;
};

inline constexpr Data<std::vector<Ware>, UnknownFields::skip> wares = "shop/wares.csv";

/// One of each state type that 0.2 added.
struct Bench {
  static constexpr int save_version = 2;
  static constexpr SaveRename save_renames[] = {{"money", "gold"}};

  int gold = 0;
  Rarity rarity = Rarity::common;
  std::string name = "Pip";
  TileMap map;
  Physics physics;
  RigidId crate;
  RigidId wheel;
  JointId axle;
  std::vector<Disc> mice;
  VerletRope rope;
  MotionTrail trail;
  Sequence intro;
  Tape tape;
  Widgets widgets;
  PauseMenu pause;
  SmoothNumber glow = 0;
  SmoothAngle gun;
  SmoothScale squash;
  int bumps = 0;

  void upgrade_save(SavedFields& old) {
    if (old.version() < 2) old.read("purse", gold);
  }

  void enter(Tick& tick) {
    map = TileMap{{20, 12}, {.tilesets = {"rock.png"}, .tile_size = {16, 16}}};
    map.paint("ground", Rect{0, 10, 20, 2}, "rock");
    const Grid<char> marks = text_grid("m.m\n.m.\n", "mice");
    for (const Point cell : marks.cells()) {
      if (marks[cell] == 'm') mice.push_back({.position = cell * 6 + Point{200, 100}, .radius = 4});
    }
    physics.sub_steps = 8;
    crate = physics.add({.position = {100, 100}, .tag = 1}, Box::around({}, {16, 16}), {.friction = 0.5f});
    wheel = physics.add({.position = {250, 60}, .may_sleep = false}, Circle{{}, 10});
    physics.add_shape(wheel, Capsule{{-14, 0}, {14, 0}, 2}, {.density = 2, .bounce = 0.2f});
    physics.add({.position = {40, 150}, .kind = RigidKind::fixed},
                Contour{{{0, 10}, {20, 0}, {40, 10}}, false});
    axle = physics.add_joint(
        {.kind = JointKind::hinge, .b = wheel, .at = {250, 60}, .motor = {.speed = 1, .force = 1e8f}});
    physics.add_joint({.kind = JointKind::distance,
                       .b = physics.add({.position = {280, 40}}, Circle{{}, 4}),
                       .at = {290, 10},
                       .to = {280, 40},
                       .spring = {.hertz = 2, .damping_ratio = 0.5f},
                       .limits = JointLimits{10, 50}});
    rope = VerletRope({160, 10}, {200, 10}, 8);
    gold = tick.rng.integer(1, 9) * 100;
  }

  void layout(WidgetLayout& ui) const {
    ui.set_theme({.accent = colors::green, .padding = 4});
    ui.use_styled_text();
    ui.panel({.anchor = WidgetAnchor::top_left}, [&] {
      ui.heading(concat(gold), {.verbatim = true});
      ui.list("shop", {.rows = 2}, [&] {
        for (int ware = 0; ware < std::ssize(*wares); ++ware)
          ui.button({"ware", ware}, (*wares)[ware].name, {.remark = enum_name((*wares)[ware].rarity)});
      });
      ui.choice("rarity", "Sort", static_cast<int>(rarity), {"common", "rare", "legendary"});
      ui.row([&] {
        ui.slot({"bag", 0}, {"coin.png", 0, {16, 16}}, {.tooltip = "Coin"});
        ui.bar(glow, {.grow = 1});
      });
    });
    ui.question("sure", "Scrap it all?");
  }

  void update(Tick& tick) {
    if (pause.step(tick)) return;
    const Input& input = tick.input;
    tape.record(input);
    widgets.step(tick, *this);
    widgets.read("rarity", rarity);
    if (const std::optional<int> ware = widgets.chosen("ware")) gold -= (*wares)[*ware].price;
    if (const std::optional<WidgetDrop> drop = widgets.dropped("bag", "shop"))
      widgets.open({"sure", drop->from});
    if (widgets.chosen("sure")) physics.clear();
    if (input.pressed("german")) tick.set_language("de");

    intro.play([&](Sequence::Steps& steps) {
      steps.wait(100ms);
      if (steps.once()) tick.play_at("sounds/coin.wav", {100, 100});
      steps.until(bumps > 0);
      steps.wait(ticks(steps.remember(bumps) * 600));
    });
    glow = input.amount("push");
    if (input.aim() != Vec2{}) gun = input.aim().angle();
    squash = input.pinch();

    Solids solids;
    solids.add(map, {.filled = true});
    if (physics.contains(crate)) {
      physics[crate].apply_force({input.amount("push") * 2e5f, 0});
      trail.follow(physics[crate].position, 200ms);
    }
    physics.step(solids);
    for (const RigidContact& contact : physics.began()) bumps += contact.has(crate) ? 1 : 0;
    for (Disc& mouse : mice)
      mouse.wanted_velocity = input.finger(0).down ? input.finger(0).position - mouse.position : Vec2{};
    step_crowd(mice, solids);
    rope.step(solids, {.start = Vec2{160, 10}});
  }

  void draw(Canvas& canvas) const {
    canvas.gradient({{}, canvas.size()}, {colors::blue, colors::black});
    canvas.draw(map);
    canvas.draw(physics);
    canvas.polyline(rope.points(), colors::orange,
                    {.width = 2, .join = LineJoin::bevel, .cap = LineCap::round});
    canvas.polyline(trail.points(), colors::white, {.end_width = 0});
    canvas.mesh({300, 100}, {{{0, 0}}, {{8, 0}, colors::red}, {{0, 8}}});
    canvas.draw(Image("coin.png"), {180, 60}, {.frame_size = {16, 16}, .angle = gun, .scale = squash},
                {.outline = colors::white, .dissolve = glow});
    canvas.shadow(Circle{{180, 120}, 6});
    canvas.light({160, 90}, {.radius = 200, .softness = 2});
    canvas.illuminate({.ambient = rgb(0x808080), .unlit_layers = {-1}});
    canvas.bloom({.threshold = 0.8f});
    canvas.grade({.saturation = 0.9f});
    canvas.styled_text(concat("[color=red]", escape_styled(name), "[/color]"),
                       {160, canvas.safe_area().y + 2});
    canvas.text(coins_text(), {160, 14});
    canvas.draw(widgets, *this);
    canvas.draw(pause);
  }

  void sound(Speakers& speakers) const {
    speakers.listen({160, 90}, {.range = 400});
    speakers.loop("sounds/coin.wav", {.volume = glow, .place = Vec2{250, 60}, .bus = "machines"});
    speakers.bus("machines", {.low_pass = pause.menu ? 500.0f : 0, .reverb = 0.2f});
    speakers.effect("sounds/coin.wav", {.copies = 2});
  }

  std::string coins_text() const { return tr("You have {count} coin.", "You have {count} coins.", gold); }
  std::string status() const { return concat(enum_name(rarity), " gold=", gold); }
};

struct Door {};

struct Workshop {
  Scenes<Door, Bench> scenes;

  void start(Tick& tick) { scenes.cut_to(Bench{}, tick); }
  void update(Tick& tick) {
    scenes.step(tick);
    if (tick.input.pressed("save")) tick.save("bench", *scenes.find<Bench>());
  }
  void draw(Canvas& canvas) const { canvas.draw(scenes); }
  void sound(Speakers& speakers) const { scenes.sound(speakers); }
  std::string status() const { return scenes.status(); }
  int players() const { return scenes.players(); }
  std::string broken_rule() const { return scenes.find<Bench>()->gold > 900 ? "gold from nowhere" : ""; }
};

inline Config config() {
  return {.title = "Workshop",
          .size = {320, 180},
          .actions = {{"push", {Key::pad_right_trigger}},
                      {"pause", {Key::p}},
                      {"save", {Key::k}},
                      {"german", {Key::g}}},
          .scaling = Scaling::expand,
          .resolution = Resolution::game,
          .dead_zone = 0.2f,
          .translations = "languages",
          .base_language = "en",
          .online = {.players = 2}};
}

}  // namespace workshop
