#include "app/app.hpp"

#include <algorithm>
#include <reel/draw/text.hpp>
#include <utility>

#include "app/pause_screen.hpp"
#include "app/stopwatch.hpp"
#include "core/part.hpp"
#include "input/frames.hpp"
#include "session/languages.hpp"
#include "session/screenshot.hpp"

namespace reel::detail {

void show_progress(Platform& platform, Point size, float share) {
  DrawList list;
  Canvas canvas = list.begin({.size = size});
  const Box bar{size.x / 4, size.y / 2 - 2, size.x / 2, 4};
  canvas.rectangle(bar, colors::white.faded(0.2f));
  canvas.rectangle(Box{bar.x, bar.y, bar.width * share, bar.height}, colors::white);
  platform.show(list);
}

App::App(Platform& platform, SaveStore& saves, const Program& program)
    : settings(saves.read_settings(program.actions)), platform_(platform), saves_(saves), program_(program) {
  if (const auto mend = linked<OptionsPart>().mend) mend(settings, program.actions);
  apply_settings();
}

App::App(Platform& platform, SaveStore& saves, Driver& driver, Outbox first_effects)
    : App(platform, saves, driver.world().program()) {
  switch_to(driver, std::move(first_effects));
}

void App::frame(double seconds) {
  add_to_average(times_.frame, seconds);
  if (const auto room = platform_.room(); room && program_.config.scaling == Scaling::expand) {
    devices.set_screen(fit_screen(program_.config, *room).shape);
  }
  for (int due = clock_.advance(seconds); due > 0 && !over(); --due) {
    notice_time_.step();
    if (overlay_) {
      tick_overlay();
      if (!driver_->online()) continue;
      driver_->advance({idle_input()}, effects_);
      perform_effects();
    } else if (!paused) {
      tick();
    }
  }
  if (std::string problem = saves_.take_notice(); !problem.empty()) notify(std::move(problem));
  if (Mixer* sound = mixer()) declare_sound(*sound);

  Canvas canvas = begin_frame(overlay_ || paused ? 1 : clock_.fraction());
  {
    const Stopwatch drawing(times_.draw);
    const auto game_only = canvas.scope();
    const KeyHints for_game = hints();
    const Current<KeyHints> hinting(for_game);
    driver_->world().draw(canvas, shown_language());
  }
  const World::Scope scope(driver_->world(), language_);
  canvas.set_layer(overlay_layer);
  if (overlay_) {
    const auto overlay_only = canvas.scope();
    const KeyHints for_overlay = overlay_hints();
    const Current<KeyHints> hinting(for_overlay);
    const Fingertip finger{last_input_.status.fingertip};
    const Current<Fingertip> touching(finger);
    overlay_->draw(canvas, *this);
  }
  if (notice_time_.running() && !notice_.empty()) draw_notice(canvas);
  const Stopwatch showing(times_.show);
  platform_.show(list_);
}

DrawList& App::still() {
  Canvas canvas = begin_frame(1);
  driver_->world().draw(canvas, shown_language());
  return list_;
}

void App::notify(std::string text) {
  notice_ = std::move(text);
  notice_time_.start(4s + 70ms * static_cast<int>(notice_.size()));
}

void App::switch_to(Driver& driver, Outbox first_effects) {
  driver_ = &driver;
  choose_language();
  effects_ = std::move(first_effects);
  effects_.sounds.reserve(Mixer::max_voices);
  effects_.rumbles.reserve(Mixer::max_voices);
  devices.release_all();
  perform_effects();
}

void App::apply_settings() {
  if (mixer_ && *mixer_) (*mixer_)->set_volumes(settings.music_volume, settings.effect_volume);
  if (fullscreen_ != settings.fullscreen) platform_.set_fullscreen(settings.fullscreen);
  fullscreen_ = settings.fullscreen;
  if (std::exchange(window_size_, settings.window_size) != settings.window_size)
    platform_.set_window_size(window_size_);
  devices.dead_zone = settings.dead_zone.value_or(program_.config.dead_zone);
  if (driver_) choose_language();
}

void App::choose_language() {
  if (const auto choose = linked<LanguagePart>().choose)
    language_ = choose(program_, concat(settings.language, ",", platform_.languages()));
}

// A replay is shown in the language that it was played in.
std::uint32_t App::shown_language() const { return driver_->takes_input() ? language_ : 0; }

void App::play(Sound sound) {
  if (Mixer* speaker = mixer()) speaker->play(sound, {});
}

void App::interrupt() {
  devices.release_all();
  if (overlay_ || paused || !driver_ || !driver_->can_pause()) return;
  if (devices.use.on_last_tick() & use_interruption) {
    interrupted_ = true;
  } else {
    last_input_ = {};
    open(make_pause_screen());
  }
}

Frames App::sample() {
  const Party party = driver_->online() ? Party() : driver_->world().party();
  Frames input = devices.sample(settings.bindings, party, &program_.actions);
  devices.describe(input);
  input[0].status.interrupted = std::exchange(interrupted_, false);
  input[0].language = language_;
  return input;
}

InputFrame App::idle_input() const {
  InputFrame frame{.screen = allowed_shape(program_.config, devices.screen()), .language = language_};
  copy_places(frame, last_input_);
  frame.fingers_down = 0;
  frame.fingers = {};
  frame.status = continued(last_input_).status;
  frame.status.seats = 1;
  return frame;
}

KeyHints App::hints() const {
  KeyHints hints = overlay_hints();
  for (int player = 0; player < max_players && !driver_->online(); ++player)
    hints.players[player] = devices.holding(player);
  return hints;
}

KeyHints App::overlay_hints() const {
  KeyHints hints{&settings, &program_.actions, {}, &devices.layout, devices.use.lately()};
  hints.players.fill(devices.holding());
  return hints;
}

void App::tick() {
  const Stopwatch ticking(times_.tick);
  const Frames input = sample();
  last_input_ = input[0];
  const int before = driver_->world().tick();
  const InputUse use;
  const Current<InputUse> noting(use);
  driver_->advance(input, effects_);
  if (driver_->world().tick() != before) devices.use.add_tick(use.bits);
  perform_effects();
}

void App::keep_up(double seconds) {
  for (int due = clock_.advance(seconds); due > 0 && !over(); --due) {
    driver_->advance(overlay_ ? Frames{idle_input()} : sample(), effects_);
  }
  effects_.sounds.clear();
  effects_.rumbles.clear();
}

void App::tick_overlay() {
  // The default keys, so that no choice of bindings can lock the player in.
  InputFrame input = devices.sample_together(program_.actions);
  devices.describe_together(input);
  input.screen = allowed_shape(program_.config, input.screen);
  input.language = language_;
  const InputUse use;
  const Current<InputUse> noting(use);
  const Fingertip finger{last_input_.status.fingertip};
  const Current<Fingertip> touching(finger);
  if (!overlay_->update(*this, Input(program_.actions, input, std::exchange(last_input_, input)))) {
    overlay_.reset();
    devices.release_all();  // Or the game would see the key that closed it.
  } else if (use.bits != 0) {
    devices.use.add_tick(use.bits);
  }
}

void App::perform_effects() {
  if (Mixer* sound = mixer(); sound && !effects_.sounds.empty()) {
    declare_sound(*sound);  // The same tick may have moved the listener.
    for (const Outbox::Play& play : effects_.sounds) sound->play(play.sound, play.options, play.place);
  }
  for (const Outbox::Rumble& rumble : effects_.rumbles) {
    for (int pad = 0; pad < Devices::max_pads; ++pad) {
      if (devices.owns_pad(rumble.player, pad)) platform_.rumble(pad, rumble.strength, rumble.time);
    }
  }
  for (const Outbox::Save& save : effects_.saves) saves_.store(save);
  for (const Outbox::SettingsRequest& request : effects_.settings)
    linked<OptionsPart>().carry_out(*this, request);
  if (effects_.online && effects_.online->step != Outbox::Online::Step::leave) {
    online_request = effects_.online;
    if (!can_play_online() && effects_.online->step < Outbox::Online::Step::leave)
      notify("Online play needs the desktop version of this game.");
  }
  quit_ = quit_ || effects_.quit;
  effects_.clear();
}

void App::declare_sound(Mixer& sound) {
  const World& world = driver_->world();
  // The inspector has gone back to before the effects that are still ringing.
  if (paused && world.tick() < last_sounded_tick_) sound.stop_effects();
  last_sounded_tick_ = world.tick();
  const auto describe = linked<SpeakersPart>().describe;
  if (!describe) return sound.set_music(world.music());
  describe(world, driver_->own_seat(), soundscape_);
  sound.declare(soundscape_, (overlay_ && !driver_->online()) || paused);
}

Mixer* App::mixer() {
  const MixerFactory full = linked<SpeakersPart>().make;
  if (const MixerFactory make = full ? full : linked<SoundPart>().make; make && !mixer_) {
    mixer_ = platform_.open_sound(make);
    apply_settings();
  }
  return mixer_.value_or(nullptr);
}

std::optional<ScreenFit> App::fit() const {
  const std::optional<Room> room = platform_.room();
  if (!room) return std::nullopt;
  const ScreenFit own = fit_screen(program_.config, *room);
  // A replay, or a tick that is visited again, is shown on the screen that it was played on.
  const ScreenShape& played = driver_->world().screen();
  return driver_->takes_input() || own.shape == played ? own
                                                       : fit_recorded_screen(program_.config, *room, played);
}

Canvas App::begin_frame(float fraction) {
  FrameSetup setup = frame_setup(driver_->world(), fraction, fit());
  setup.times = times_;
  return list_.begin(setup);
}

// Along the bottom, as most games have their HUD at the top.
void App::draw_notice(Canvas& canvas) const {
  const Point screen = canvas.size();
  const int scale = fitting_scale_of(screen, last_input_.status.fingertip);
  const int margin = 4 * scale;
  TextStyle style;
  style.size = static_cast<float>(8 * scale);
  style.wrap = static_cast<float>(screen.x - 2 * margin);
  const std::string notice = notice_words(notice_);
  const int top = std::max(0, screen.y - floor_int(text_size(notice, style).y) - 2 * margin);
  canvas.rectangle(Box{0, top, screen.x, screen.y - top}, colors::black.faded(0.9f));
  canvas.text(notice, {margin, top + margin}, style);
}

}  // namespace reel::detail
