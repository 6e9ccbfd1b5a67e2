#include <algorithm>
#include <reel/run/simulation.hpp>
#include <utility>

#include "assets/registry.hpp"
#include "core/encode.hpp"
#include "core/utf8.hpp"
#include "input/frames.hpp"
#include "input/rebinding.hpp"
#include "input/script.hpp"
#include "session/game_assets.hpp"
#include "session/languages.hpp"
#include "session/match.hpp"
#include "session/screenshot.hpp"
#include "session/soundscape.hpp"

namespace reel::detail {

namespace {

InputFrame& frame_for(Frames& frames, int player) {
  check(player >= 0 && player < max_players, "players count from 0 to ", max_players - 1);
  return frames[player];
}

int known_action(const Program& program, Name name) {
  const std::vector<Action>& known = program.actions;
  const auto found =
      std::find_if(known.begin(), known.end(), [&](const Action& action) { return action.name == name; });
  check(found != known.end(), "there is no action '", name, "'; give the Simulation the game's Config");
  return static_cast<int>(found - known.begin());
}

Vec2 checked_stick(Vec2 stick) {
  check(absolute(stick.x) <= 1 && absolute(stick.y) <= 1, "a stick leans from -1 to 1 each way");
  return stick;
}

Vec2 checked_place(Vec2 place) {
  check(absolute(place.x) <= INT16_MAX && absolute(place.y) <= INT16_MAX,
        "point at a place in screen pixels");
  return place;
}

int checked_finger(int finger) {
  check(finger >= 0 && finger < max_fingers, "fingers count from 0 to ", max_fingers - 1);
  return finger;
}

}  // namespace

struct AnySimulation::Parts {
  Parts(std::shared_ptr<const Program> game, const Setup& setup)
      : program(std::move(game)), world(*program, setup, effects), settings(program->default_settings) {
    take_settings_requests();
  }

  void step(Frames frames, Key pressed = Key::none) {
    for (InputFrame& frame : frames) {
      hold_directions(frame, Vec2{frame.stick_x, frame.stick_y} / 127);
      if (frame.fingers_down & 1) detail::press(frame, action_click);
    }
    effects.clear();
    const InputFrame before = std::exchange(last_frame, frames[0]);
    if (options) return run_settings_user(*std::exchange(options, nullptr), before, pressed);
    world.step(combined(frames, script->at(world.tick())), effects);
    take_settings_requests();
  }

  // The ready screen stays shut, as a test has no use for it.
  void take_settings_requests() {
    for (const Outbox::SettingsRequest& request : effects.settings) {
      if (request.use != SettingsUse::ready_screen) run_settings_user(*request.user, last_frame, Key::none);
    }
  }

  // On a copy, as snapshots share the one that is open.
  void run_settings_user(const SettingsUser& given, const InputFrame& before, Key pressed) {
    const std::shared_ptr<SettingsUser> user(given.copy());
    const World::Scope scope(world, resting[0].language);
    const std::string language = settings.language;
    const KeyHints for_user = hints();
    const Current<KeyHints> hinting(for_user);
    InputFrame now = last_frame;
    now.screen = world.screen();
    const Input input(program->actions, now, before);
    SettingsTick tick{settings, program->default_settings, program->config, input, pressed, input.screen()};
    if (user->update(tick)) options = user;
    if (!tick.sound.empty()) effects.sounds.push_back({tick.sound});
    mend_settings(settings, program->actions);
    if (settings.language != language) resting[0].language = choose_language(*program, settings.language);
  }

  KeyHints hints() const {
    KeyHints hints = world.hints();
    hints.settings = &settings;
    for (int player = 0; player < max_players; ++player) {
      if (const InputDevice device = resting[player].status.device; device != InputDevice::keyboard)
        hints.players[player].device = device;
    }
    return hints;
  }

  std::shared_ptr<const Program> program;
  Outbox effects;
  World world;
  std::shared_ptr<const InputTrack> script = std::make_shared<InputTrack>();
  Settings settings;
  std::shared_ptr<const SettingsUser> options;  // The game's own screen, while it is open.
  Frames resting{};                             // What lasts from tick to tick.
  InputFrame last_frame;
  std::optional<ScreenFit> window;
};

AnySimulation::AnySimulation(const GameTable& game, const Config& config, const void* options,
                             std::uint64_t seed, std::string_view assets) {
  std::shared_ptr<const Assets> other;
  if (!assets.empty()) other = std::make_shared<Assets>(load_game_assets(std::string(assets), {}));
  look_at_assets(other);
  parts_ = new Parts(std::make_shared<Program>(game, config, std::move(other)),
                     {seed, encode({game.options.type, const_cast<void*>(options)})});
}

AnySimulation::AnySimulation(const AnySimulation& other) : parts_(new Parts(*other.parts_)) {}

AnySimulation& AnySimulation::operator=(const AnySimulation& other) {
  if (this != &other) *parts_ = *other.parts_;
  return *this;
}

AnySimulation::~AnySimulation() { delete parts_; }

void AnySimulation::script(std::string_view text) {
  parts_->script = std::make_shared<InputTrack>(read_script(text, "script", parts_->program->actions));
}

void AnySimulation::step(int count) { hold({}, count); }

void AnySimulation::hold(std::initializer_list<Name> actions, int count, int player) {
  Frames frames = parts_->resting;
  InputFrame& frame = frame_for(frames, player);
  for (const Name name : actions) detail::press(frame, known_action(*parts_->program, name));
  for (; count > 0; --count) {
    frames[0].language = parts_->resting[0].language;  // Which the game may change on any tick.
    parts_->step(frames);
  }
}

void AnySimulation::point_at(Vec2 place, int player) {
  InputFrame& frame = frame_for(parts_->resting, player);
  put_pointer(frame, checked_place(place));
  frame.status.points = true;
}

void AnySimulation::lean(Vec2 stick, int player) {
  put_stick(frame_for(parts_->resting, player), checked_stick(stick));
}

void AnySimulation::aim(Vec2 stick, int player) {
  InputFrame& frame = frame_for(parts_->resting, player);
  put_aim(frame, checked_stick(stick));
  frame.status.points = false;
}

void AnySimulation::set_amount(Name action, float amount, int player) {
  check(amount >= 0 && amount <= 1, "press an action from 0 to 1");
  InputFrame& frame = frame_for(parts_->resting, player);
  const int index = known_action(*parts_->program, action);
  detail::press(frame, index);  // Which frees its Pull.
  frame.held &= ~(1U << index);
  check(press_part_way(frame, index, amount), "at most ", frame.pulls.size(),
        " actions can be pressed part-way at once");
}

void AnySimulation::touch(int finger, Vec2 place, int player) {
  InputFrame& frame = frame_for(parts_->resting, player);
  put_finger(frame, checked_finger(finger), checked_place(place));
  if (finger == 0) put_pointer(frame, place);
}

void AnySimulation::lift(int finger, int player) {
  InputFrame& frame = frame_for(parts_->resting, player);
  frame.fingers[checked_finger(finger)] = {};
  frame.fingers_down &= ~(1U << finger);
}

void AnySimulation::set_device(InputDevice device, int player, int fingertip) {
  DeviceStatus& devices = frame_for(parts_->resting, player).status;
  devices.device = device;
  devices.fingertip =
      device == InputDevice::touch ? static_cast<std::uint8_t>(std::clamp(fingertip, 1, 255)) : 0;
}

void AnySimulation::set_seats(int count) {
  check(count >= 1 && count <= max_players, "there are from 1 to ", max_players, " seats");
  parts_->resting[0].status.seats = static_cast<std::uint8_t>(count);
  for (int player = 0; player < max_players; ++player)
    parts_->resting[player].status.absent = player >= count;
}

void AnySimulation::interrupt() {
  Frames frames = parts_->resting;
  frames[0].status.interrupted = true;
  parts_->step(frames);
}

const PlayerSettings& AnySimulation::settings() const { return parts_->settings; }

void AnySimulation::press_key(Key key) {
  check(parts_->options != nullptr,
        "press_key is for an open options screen; a game reads actions, so use hold");
  parts_->step(parts_->resting, key);
}

void AnySimulation::resize(Point window, Rect safe, int player) {
  const ScreenFit fit = fit_screen(parts_->program->config, {window, safe});
  frame_for(parts_->resting, player).screen = fit.shape;
  if (player == 0) parts_->window = fit;
}

void AnySimulation::set_language(Name tag, int player) {
  check(!parts_->program->config.translations.path.empty(),
        "the game has no translations; give the Simulation the game's Config");
  frame_for(parts_->resting, player).language = choose_language(*parts_->program, tag.text());
  if (player == 0) parts_->settings.language = tag.text();
}

void AnySimulation::click(Vec2 place, int player) {
  point_at(place, player);
  hold({"click"}, 1, player);
  step();
}

void AnySimulation::turn_wheel(int notches, int player) {
  Frames frames = parts_->resting;
  frame_for(frames, player).wheel = static_cast<std::int8_t>(std::clamp(notches, INT8_MIN, INT8_MAX));
  parts_->step(frames);
}

void AnySimulation::type(std::string_view text, int player) {
  Frames frames = parts_->resting;
  while (!text.empty()) {
    frame_for(frames, player).typed = take_character(text);
    parts_->step(frames);
  }
}

void AnySimulation::replay(std::string_view bytes, const ReplayOptions& options) {
  Match match(*parts_->program,
              {.replay = read_replay(bytes, "replay", *parts_->program), .strict = options.strict},
              parts_->effects);
  while (!match.finished()) {
    parts_->effects.clear();
    match.advance({}, parts_->effects);
  }
  parts_->world = match.world();
  if (const auto trouble = match.trouble()) fail(trouble->message);
}

int AnySimulation::tick() const { return parts_->world.tick(); }
std::uint64_t AnySimulation::hash() const { return parts_->world.hash(); }
std::string AnySimulation::status() const { return parts_->world.status(); }

void* AnySimulation::state() const {
  look_at_assets(parts_->program->other_assets);
  return parts_->world.state().at;
}

std::vector<Sound> AnySimulation::sounds() const {
  std::vector<Sound> played;
  played.reserve(parts_->effects.sounds.size());
  for (const Outbox::Play& play : parts_->effects.sounds) played.push_back(play.sound);
  return played;
}

Soundscape AnySimulation::soundscape(int player) const {
  check(player >= 0 && player < max_players, "players count from 0 to ", max_players - 1);
  Soundscape said;
  describe_sound(parts_->world, player, said);
  return said;
}

Grid<Color> AnySimulation::screenshot(float fraction) const {
  const std::uint32_t language = parts_->resting[0].language;
  const World::Scope scope(parts_->world, language);
  const KeyHints hints = parts_->hints();
  const Current<KeyHints> hinting(hints);
  DrawList list;
  Canvas canvas = list.begin(frame_setup(parts_->world, fraction, parts_->window));
  {
    const auto game_only = canvas.scope();
    parts_->world.draw(canvas, language);
  }
  canvas.set_layer(overlay_layer);
  if (parts_->options) parts_->options->draw(canvas);
  const std::unique_ptr<Renderer> renderer = make_cpu_renderer(1);
  renderer->render(list);
  const Bitmap& frame = renderer->pixels();
  Grid<Color> picture({frame.width, frame.height});
  std::transform(frame.pixels.begin(), frame.pixels.end(), picture.begin(), unpremultiply);
  return picture;
}

}  // namespace reel::detail
