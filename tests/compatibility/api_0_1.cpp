// Small games written against the public API of 0.1. Every later release must compile and pass this file
// as it stands, so change Reel rather than the file.
#include <gtest/gtest.h>

#include <reel/reel.hpp>

using namespace reel;

namespace {

constexpr Point screen{320, 180};
constexpr Clip wasp_flying{.sheet = "bugs.json", .tag = "wasp_fly"};
constexpr Clip fox_idle{.sheet = "fox.aseprite", .tag = "idle"};
constexpr Clip fox_running{.sheet = "fox.aseprite", .tag = "run"};
constexpr Clip coin_spinning{
    .sheet = "coin.png", .frame = {16, 16}, .first = 0, .count = 6, .playback = Playback::loop, .time = 80ms};
constexpr Sound blast = "sounds/blast.wav";

Config config() {
  return {.title = "Compatibility",
          .size = screen,
          .actions = {{"fire", {Key::z, Key::pad_x}, {Key::period}}},
          .background = colors::black,
          .scaling = Scaling::whole,
          .id = "compatibility",
          .help = {{"health", "Of the wasp"}}};
}

struct Shooter {
  struct Options {
    int health = 2;
    FileOption wave;
  };
  struct Bullet {
    Position at;
    Vec2 velocity;
    Box box() const { return Box::around(at, {4, 4}); }
  };
  struct Wasp {
    Body body;
    Animator look{wasp_flying};
    int health = 0;
  };
  struct Died {
    Vec2 at;
  };

  Body ship{.position = {156, 150}, .size = {8, 8}, .bounds = {0, 0, 320, 180}};
  Pool<Bullet> shots;
  Pool<Wasp> wasps;
  Id<Wasp> target;
  Events<Died> events;
  Countdown reload;
  Particles particles;
  Camera camera{.size = screen};
  int score = 0;

  void start(Tick&, const Options& options) {
    target = wasps.add({.body = {.position = {152, 40}, .size = {16, 16}}, .health = options.health});
  }

  void update(Tick& tick) {
    ship.velocity = tick.input.direction() * 120;
    ship.step();
    reload.step();
    if (tick.input.held("fire") && !reload.running()) {
      reload.start(100ms);
      shots.add({.at = ship.center(), .velocity = Vec2::from_angle(-pi / 2) * 300});
    }
    for (Bullet& shot : shots) shot.at += shot.velocity * tick_seconds;
    shots.remove_if([](const Bullet& shot) { return shot.at.y < 0; });
    for (Wasp& wasp : wasps) wasp.look.step();
    for (auto [shot, wasp] : overlapping(shots, wasps)) {
      shots.remove(shot);
      if (--wasps[wasp].health > 0) continue;
      events.send(Died{wasps[wasp].body.center()});
      wasps.remove(wasp);
    }
    events.handle([&](const Died& died) {
      particles.emit({.count = 20, .life = 400ms, .speed = 90, .color = colors::yellow}, died.at);
      camera.shake(3, 200ms);
      tick.play(blast, {.volume = 0.8f, .pitch = tick.rng.real(0.9f, 1.1f), .pan = 0});
      tick.rumble(0, 0.5f, 100ms);
      score += 100;
    });
    particles.step();
    camera.step();
  }

  void draw(Canvas& canvas) const {
    canvas.set_view(camera);
    canvas.set_layer(1, Order::by_y);
    for (const Wasp& wasp : wasps)
      canvas.draw(wasp.look, wasp.body.position, {.flip_x = true, .alpha = 0.9f});
    for (const Bullet& shot : shots) canvas.circle(shot.at, 2, colors::yellow);
    canvas.rectangle(ship.position, ship.size, colors::green);
    canvas.draw(particles);
    canvas.reset_view();
    canvas.text(concat(key_label("fire"), " fires  ", clock_text(ticks(canvas.tick()))), {316, 4},
                {.align = Align::right, .outline = colors::black});
  }

  std::string status() const { return concat("score=", score); }
  Music music() const { return wasps.empty() ? Music{} : Music("music/night.ogg"); }
  int players() const { return 1; }
};

TEST(Api01, AShooterHitsItsTargetAndACopyPlaysOnAlike) {
  Simulation<Shooter> run(config(), {.health = 3}, 7);
  run.script("0-59 fire\n");
  run.step(10);
  Simulation<Shooter> copy = run;
  while (run.sounds().empty() && run.tick() < 60) run.step();
  EXPECT_EQ(run.sounds(), std::vector<Sound>{blast});
  EXPECT_EQ(run.status(), "score=100");
  EXPECT_EQ(run.game().wasps.find(run.game().target), nullptr);
  EXPECT_TRUE(state_difference(run.game(), copy.game()).has_value());

  copy.step(run.tick() - copy.tick());
  EXPECT_EQ(copy.hash(), run.hash());
  EXPECT_EQ(state_hash(copy.game()), state_hash(run.game()));
  run.step(30);
  EXPECT_EQ((run.screenshot()[{160, 154}]), colors::green);
  EXPECT_EQ(state_json(Point{1, 2}), R"({"x":1,"y":2})");
}

struct Lobby {
  Menu menu{.title = "Pairs",
            .items = {"Play", MenuItem::choice("Cards", {"2", "4"}), MenuItem::toggle("Hints", true),
                      MenuItem::slider("Speed", 5, 0, 10), MenuItem::field("Address", "localhost:7777", 64),
                      MenuItem::note("Online"), "Host", "Join", "Options", MenuItem::button("Quit")},
            .style = {.panel = {.image = "panel.png"}, .move_sound = "sounds/menu_move.wav"}};

  void update(Tick& tick) { menu.step(tick, tick.player(0)); }
  void draw(Canvas& canvas) const {
    canvas.draw(menu);
    if (!can_play_online()) canvas.text("Offline", {4, 4});
  }
};

struct Table {
  struct Card {
    Box box;
    Tween<float> turn;
  };

  int count = 0;
  std::vector<Card> cards;
  std::string word;
  int scrolled = 0;

  void enter(Tick& tick) {
    for (int place = 0; place < count; ++place) cards.push_back({.box = {20 + 40 * place, 60, 32, 40}});
    tick.rng.shuffle(cards);
  }
  void update(Tick& tick) {
    const Input& input = tick.input;
    for (Card& card : cards) {
      card.turn.step();
      if (input.pressed("click") && card.box.contains(input.pointer()))
        card.turn.to(1, 100ms, Ease::out_quad).wait(1s).then(0, 100ms);
    }
    if (input.typed() != 0) word += input.typed() == U'é' ? 'E' : static_cast<char>(input.typed());
    scrolled += input.wheel();
  }
  void draw(Canvas& canvas) const {
    for (const Card& card : cards) {
      canvas.panel(card.box, {.fill = mix(colors::blue, colors::red, card.turn.value())});
    }
  }
};

struct Pairs {
  struct Options {
    bool deal = false;
  };

  Scenes<Lobby, Table> scenes;

  void start(Tick& tick, const Options& options) {
    if (options.deal) scenes.cut_to(Table{.count = 2}, tick);
  }
  void update(Tick& tick) {
    scenes.step(tick);
    const Lobby* lobby = scenes.find<Lobby>();
    if (lobby == nullptr) {
      if (tick.input.released("back")) tick.leave();
      return;
    }
    if (scenes.leaving()) return;
    const Menu& menu = lobby->menu;
    if (menu.chosen("Play"))
      scenes.go(Table{.count = 2 + 2 * menu["Cards"].value}, {.curtain = Curtain::iris, .time = 200ms});
    if (menu.chosen("Host")) tick.host({.players = 2, .address = "127.0.0.1:0"}, Options{.deal = true});
    if (menu.chosen("Join")) tick.join(menu["Address"].text);
    if (menu.chosen("Options")) tick.open_options();
    if (menu.chosen("Quit") || menu.cancelled()) tick.quit();
  }
  void draw(Canvas& canvas) const { canvas.draw(scenes); }
};

TEST(Api01, AMenuLeadsToTheSceneThatItDescribes) {
  Simulation<Pairs> run(config());
  for (const Name action : {Name("down"), Name("right"), Name("up"), Name("accept")}) {
    run.hold({action});
    run.step();
  }
  EXPECT_EQ(run.screenshot().size(), screen);
  run.step(20);
  ASSERT_TRUE(run.game().scenes.is<Table>());
  EXPECT_EQ(run.game().scenes.find<Table>()->cards.size(), 4U);
}

TEST(Api01, ACardGameTakesClicksTypingAndTheWheel) {
  Simulation<Pairs> run(config(), {.deal = true});
  run.point_at({30, 70});
  run.step(2);
  run.click({70, 70});
  run.type("café");
  run.turn_wheel(-2);
  run.step(10);
  const Grid<Color> picture = run.screenshot();
  EXPECT_EQ((picture[{36, 80}]), colors::blue);
  EXPECT_EQ((picture[{76, 80}]), colors::red);
  EXPECT_EQ(run.game().scenes.find<Table>()->word, "cafE");
  EXPECT_EQ(run.game().scenes.find<Table>()->scrolled, -2);
}

struct Quest {
  struct Progress {
    Name room = "Hall";
    std::vector<std::string> heard;
  };
  struct Walking {};
  struct Talking {
    std::string line;
    Countdown typing{500ms};
    void update() { typing.step(); }
  };

  Progress progress;
  int remembered = 0;
  TileMap map{"cellar.ldtk", "Hall"};
  Body hero{.position = map.object("Start").position, .size = {10, 8}};
  TopDownMover legs;
  Animator look{fox_idle};
  Machine<Walking, Talking> doing;
  Camera camera{.size = screen, .bounds = map.bounds(), .dead_zone = {20, 20}, .smoothing = 100ms};

  void start(Tick& tick) { progress = tick.load<Progress>("progress"); }

  void update(Tick& tick) {
    doing.step();
    if (tick.input.pressed("accept")) doing.is<Walking>() ? talk(tick) : doing.go(Walking{});
    if (doing.is<Talking>()) return;
    legs.step(hero, tick.input.direction(), Solids().add(map));
    look.play(hero.velocity == Vec2{} ? fox_idle : fox_running);
    look.step();
    camera.follow(hero);
    for (const MapObject& door : map.objects("Door")) {
      if (!door.box.contains(hero.center())) continue;
      const MapObject& beyond = *map.find_object(door.properties["to"]);
      map = TileMap(map.file(), beyond.level);
      progress.room = map.level().name;
      hero.position.teleport(beyond.box.center() + Vec2{0, 16});
      camera.cut_to(hero.center());
      break;
    }
  }

  void talk(Tick& tick) {
    progress.heard.emplace_back("It is dark down here.");
    doing.go(Talking{.line = progress.heard.back()});
    tick.save("progress", progress);
    remembered = static_cast<int>(tick.load<Progress>("progress").heard.size());
  }

  void draw(Canvas& canvas) const {
    canvas.fill(map.level().background);
    canvas.set_view(camera);
    canvas.draw(map, {.except = {"Things"}});
    canvas.draw(look, hero.position - Vec2{7, 16}, {.flip_x = legs.facing.x < 0});
    canvas.reset_view();
    if (const Talking* talking = doing.find<Talking>()) {
      canvas.panel({8, 130, 304, 44});
      canvas.text(talking->line, {16, 137}, {.wrap = 288, .reveal = talking->typing.progress()});
    }
  }
};

TEST(Api01, AnAdventureTalksSavesAndChangesRooms) {
  Simulation<Quest> run(config());
  run.hold({"accept"});
  const Grid<Color> unspoken = run.screenshot();
  run.step(30);
  EXPECT_NE(run.screenshot(), unspoken);
  EXPECT_EQ(run.game().remembered, 1);

  run.hold({"accept"});
  run.hold({"up"}, 120);
  Quest& quest = run.game();
  EXPECT_TRUE(quest.hero.touching.top);
  quest.hero.position.teleport(quest.map.object("Door").box.center() - quest.hero.size / 2);
  run.step();
  EXPECT_EQ(quest.progress.room, Name("Store"));
}

TEST(Api01, AssetsAndMapsAnswerQuestions) {
  const Simulation<Quest> loads_the_assets;
  EXPECT_TRUE(asset_exists("coin.png"));
  EXPECT_FALSE(list_assets("sounds/", ".wav").empty());
  EXPECT_EQ(image_size("coin.png"), (Point{96, 16}));
  EXPECT_EQ(frame_count(coin_spinning), 6);
  EXPECT_EQ(frame_at(coin_spinning, 170ms), frame_of(coin_spinning, 2));
  EXPECT_FALSE(slice_of(frame_of(Image("fox.aseprite"), 0), "body").bounds.empty());
  EXPECT_EQ(text_lines(File("sokoban.xsb").contents(), "sokoban.xsb").front().number, 1);
  EXPECT_GT(text_size("ab", {.size = 16}).x, text_size("ab").x);

  TileMap map{"cellar.ldtk"};
  const MapLayer walls = map.layer("Walls");
  const Point corner = walls.cell_at({1, 1});
  EXPECT_EQ(walls.value_name(corner), Name("solid"));
  EXPECT_EQ(map.properties()["gravity"].as_float(9), 9);
  map.set_value("Walls", corner, 0);
  map.set_tile("Tiles", corner, {});
  EXPECT_TRUE(map.tile("Tiles", corner).empty());
  EXPECT_FALSE(Solids().add(map).overlaps(walls.cell_box(corner)));
  map.reset();
  EXPECT_TRUE(Solids().add(map).overlaps(map.cell_box(corner)));
}

TEST(Api01, MoversJumpFromTheGroundAndComeBack) {
  Grid<Terrain> ground({20, 8});
  for (const Point cell : cells({0, 7, 20, 1})) ground[cell] = Terrain::solid;
  std::vector<Lift> lifts{{.position = {200, 40}, .size = {32, 8}, .route = {{200, 40}, {260, 40}}}};
  Solids solids;
  solids.add(ground, {.size = {16, 16}, .walled = true}).add(lifts);
  Body runner{.position = {32, 96}, .size = {10, 16}};
  Body fighter{.position = {32, 32}, .size = {20, 6}};
  PlatformerMover legs{.speed = 100, .jump_height = 48};
  BeltMover belt;
  int jumps = 0;
  for (int tick = 0; tick < 90; ++tick) {
    lifts[0].step();
    jumps += legs.step(runner, {.run = 1, .jump = tick > 5}, solids).jumped ? 1 : 0;
    jumps += belt.step(fighter, {.direction = {1, 0}, .jump = tick == 5}).jumped ? 1 : 0;
  }
  EXPECT_EQ(jumps, 2);
  EXPECT_TRUE(runner.touching.bottom && belt.grounded());
  EXPECT_NEAR(solids.ray({8, 12}, {8, 200}).value_or(RayHit{}).distance, 100, 0.01);
  EXPECT_TRUE(solids.sees({8, 12}, {40, 12}));
}

TEST(Api01, AWalkerFollowsAPathRoundAWall) {
  PathGrid floor{{3, 2}};
  floor.set_open({1, 0}, false);
  Path path;
  ASSERT_TRUE(find_path(floor, {0, 0}, {2, 0}, path, {.diagonals = Diagonals::never}));
  EXPECT_EQ(path.size(), 4);
  GridMover walker{{0, 0}, 16, ticks(2)};
  while (walker.moving() || walker.follow(path, floor)) walker.step();
  EXPECT_EQ(walker.position(), (Vec2{32, 0}));

  FlowField field;
  field.aim(floor, Point{2, 0});
  EXPECT_EQ(field.direction({0, 0}), (Point{0, 1}));
}

TEST(Api01, ShapesSensorsAndArithmeticAgreeWithGeometry) {
  EXPECT_TRUE(overlaps(Circle{{0, 0}, 5}, Polygon::from_box({4, -1, 4, 2})));
  EXPECT_FALSE(separation(Box{0, 0, 2, 2}, Box{2, 0, 2, 2}).has_value());
  EXPECT_TRUE(first_contact(Segment{{-9, 0}, {9, 0}}, Circle{{0, 0}, 5}).has_value());
  EXPECT_NEAR(distance(nearest_point(Box{0, 0, 2, 2}, {5, 6}), {5, 6}), 5, 0.001);

  Overlaps boxes;
  boxes.add(Box{0, 0, 4, 4}, {.layers = 1, .mask = all_layers});
  boxes.add(Box{2, 2, 4, 4});
  EXPECT_EQ(boxes.pairs().size(), 1U);
  Sensor<int> sensor;
  sensor.sense(boxes.find({5, 5, 1, 1}));
  EXPECT_TRUE(sensor.contains(1) && sensor.entered().size() == 1 && sensor.left().empty());

  EXPECT_NEAR(arc_tangent(sine(1), cosine(1)), 1, 0.001);
  EXPECT_NEAR(power(2, 3), exponential(logarithm(8)), 0.001);
  EXPECT_EQ(wrap(-1, 4), 3);
  EXPECT_EQ(approach(0.0f, 10.0f, 3.0f), 3);
  EXPECT_EQ(ease(Ease::in_quad, 0.5f), 0.25f);
  EXPECT_EQ(Rng(1).integer(4, 4), 4);
}

class Painting {
 public:
  void update(Tick&) { ++age_; }
  void draw(Canvas& canvas) const {
    canvas.set_view(View{.center = {160, 90}});
    canvas.draw(Backdrop{.image = "background.png", .parallax = {0.5, 1}});
    canvas.reset_view();
    canvas.draw("coin.png", {100, 100}, {.frame = 1, .frame_size = {16, 16}, .angle = 0.3f, .scale = {2, 2}});
    canvas.line({0, 170}, {320, 170}, colors::white, {.width = 2});
    canvas.ellipse({200, 100}, {20, 10}, rgb(0x3a4466).faded(0.5f), {.outline = 1, .blend = Blend::add});
    canvas.polygon({240, 100}, {{0, 0}, {20, 0}, {10, 20}}, colors::orange);
    canvas.cached("corner", 1, {0, 0, 8, 8}, [](Canvas& on) { on.rectangle({0, 0, 8, 8}, colors::red); });
    canvas.draw(canvas.render({8, 8}, [](Canvas& on) { on.fill(colors::blue); }), {8, 0});
    canvas.draw(canvas.picture(Grid<Color>({8, 8}, colors::green)), {16, 0});
    const Canvas::Scope scope = canvas.scope();
    canvas.clip({24, 0, 8, 8});
    canvas.fill(colors::purple);
  }

  template <class F>
  void fields(F&& field) {
    field("age", age_);
  }
  bool valid() const { return age_ >= 0; }

 private:
  int age_ = 0;
};

TEST(Api01, TheCanvasDrawsCachesTargetsAndClips) {
  Simulation<Painting> run(config());
  run.step();
  const Grid<Color> picture = run.screenshot();
  int x = 4;
  for (const Color color : {colors::red, colors::blue, colors::green, colors::purple}) {
    EXPECT_EQ((picture[{x, 4}]), color);
    x += 8;
  }
}

// Compiled, and not run: it would open a window.
[[maybe_unused]] int play(int argc, char** argv) { return run<Shooter>(argc, argv, config()); }

}  // namespace
