#include "ui/options_screen.hpp"

#include <algorithm>
#include <reel/draw/canvas.hpp>

#include "core/part.hpp"
#include "core/words.hpp"
#include "input/fingertip.hpp"
#include "input/settings.hpp"
#include "input/speaking.hpp"

namespace reel::detail {
namespace {

// A pad has no button to spare for cancelling, so the wait for a key runs out.
constexpr Duration patience = 5s;
constexpr std::size_t most_keys_shown = 2;
constexpr MenuStyle look{.backdrop = {12, 10, 24, 215}, .layer = 30000};

int percent(float share) { return round_int(share * 100); }
float share_of(const MenuItem& slider) { return static_cast<float>(slider.value) / 100; }

// The rows are in the player's language already. A menu would look them up again, and take the key Enter or
// the language English for a text of the game's.
class Untranslated {
 public:
  Untranslated() { speech_.translations = {}; }

 private:
  Speech speech_ = Current<Speech>::get() ? *Current<Speech>::get() : Speech{};
  Current<Speech> current_{speech_};
};

void step_as_written(Menu& menu, const SettingsTick& tick) {
  const Untranslated as_written;
  menu.step(tick.input, tick.screen);
}

void draw_as_written(const Menu& menu, Canvas& canvas) {
  const Untranslated as_written;
  menu.draw(canvas);
}

std::string action_label(const Action& action) {
  const std::string_view label = action.name.text();
  if (label == "accept") return own_words("Menu accept");
  if (label == "back") return own_words("Menu back");
  if (label == "left") return own_words("Left");
  if (label == "right") return own_words("Right");
  if (label == "up") return own_words("Up");
  if (label == "down") return own_words("Down");
  return std::string(translated(title_of(label)));
}

MenuItem named_button(const char* caption, const char* id) { return MenuItem(caption).with_id(id); }

std::string key_list(const std::vector<Key>& keys) {
  std::string text = key_label(keys.empty() ? Key::none : keys.front());
  for (std::size_t index = 1; index < std::min(keys.size(), most_keys_shown); ++index)
    text += ", " + key_label(keys[index]);
  return text;
}

bool has_on_keyboard(const Action& action, Key key) {
  return std::count(action.keys.begin(), action.keys.end(), key) > 0;
}

// The whole multiples of the game's size that fit the desktop, with the window's own size among them.
std::vector<Point> window_sizes(const SettingsTick& tick) {
  const Point now = tick.settings.window_size;
  std::vector<Point> sizes;
  for (Point size = tick.config.size; size.x <= tick.largest_window.x && size.y <= tick.largest_window.y;
       size = size + tick.config.size) {
    sizes.push_back(size);
  }
  if (!sizes.empty() && now != Point{} && std::count(sizes.begin(), sizes.end(), now) == 0) {
    sizes.insert(std::find_if(sizes.begin(), sizes.end(), [&](Point size) { return size.x > now.x; }), now);
  }
  return sizes;
}

// Across the top, where it hides the list's title rather than its rows.
void draw_remark(Canvas& canvas, const std::string& text) {
  const Point screen = canvas.size();
  const int scale = fitting_scale_of(screen, current_fingertip());
  const TextStyle style{.size = static_cast<float>(8 * scale),
                        .color = colors::black,
                        .align = Align::center,
                        .wrap = static_cast<float>(screen.x - 8)};
  const auto kept = canvas.scope();
  canvas.set_layer(look.layer + 1000);
  canvas.rectangle(Box{0, 0, screen.x, text_size(text, style).y + static_cast<float>(4 * scale)},
                   look.accent);
  canvas.text(text, {screen.x / 2, 2 * scale}, style);
}

}  // namespace

bool OptionsScreen::update(SettingsTick& tick) {
  const Speaking speaking(tick.input);
  show_main(tick);
  switch (page_) {
    case Page::main: return update_main(tick);
    case Page::reset: update_reset(tick); break;
    case Page::keys: listening_.running() ? listen(tick) : update_keys(tick); break;
  }
  show_main(tick);
  return true;
}

void OptionsScreen::show_main(const SettingsTick& tick) {
  const PlayerSettings& settings = tick.settings;
  main_.title = own_words("Options");
  main_.style = look;
  main_.items = {
      MenuItem::slider(own_words("Music"), percent(settings.music_volume), 0, 100, 10).with_id("music"),
      MenuItem::slider(own_words("Effects"), percent(settings.effect_volume), 0, 100, 10).with_id("effects"),
      MenuItem::toggle(own_words("Fullscreen"), settings.fullscreen).with_id("fullscreen"),
      named_button(own_words("Keyboard"), "keyboard"),
      named_button(own_words("Second keys"), "second"),
      named_button(own_words("Gamepad"), "pad")};
  if (const std::vector<Point> sizes = window_sizes(tick); sizes.size() > 1) {
    std::vector<std::string> names(sizes.size());
    int now = 0;
    for (int index = 0; index < std::ssize(sizes); ++index) {
      names[index] = concat(sizes[index].x, "x", sizes[index].y);
      if (sizes[index] == settings.window_size) now = index;
    }
    main_.items.push_back(MenuItem::choice(own_words("Window"), std::move(names), now).with_id("window"));
    main_.items.back().enabled = !settings.fullscreen;
  }
  if (const auto list = linked<WordsPart>().languages) {
    std::vector<std::string> names;
    int now = 0;
    for (LanguageChoice& language : list()) {
      if (language.current) now = static_cast<int>(names.size());
      names.push_back(std::move(language.name));
    }
    if (names.size() > 1)
      main_.items.push_back(
          MenuItem::choice(own_words("Language"), std::move(names), now).with_id("language"));
  }
  main_.items.push_back(named_button(own_words("Reset to defaults"), "reset"));
  main_.items.push_back(named_button(own_words("Back"), "back"));
}

bool OptionsScreen::update_main(SettingsTick& tick) {
  PlayerSettings& settings = tick.settings;
  step_as_written(main_, tick);
  const MenuItem& row = main_.items[main_.selected];
  if (main_.changed("music")) settings.music_volume = share_of(row);
  if (main_.changed("effects")) settings.effect_volume = share_of(row);
  if (main_.changed("fullscreen")) settings.fullscreen = row.on();
  if (main_.changed("window")) settings.window_size = window_sizes(tick)[row.value];
  if (const auto list = linked<WordsPart>().languages; list && row.id() == "language" && main_.changed())
    settings.language = list()[row.value].tag.text();
  if (main_.chosen("keyboard")) open_keys(KeySet::keyboard, tick);
  if (main_.chosen("second")) open_keys(KeySet::second_keyboard, tick);
  if (main_.chosen("pad")) open_keys(KeySet::pad, tick);
  if (main_.chosen("reset")) {
    page_ = Page::reset;
    inner_ = {.title = own_words("Reset all options?"),
              .items = {own_words("Keep them"), named_button(own_words("Reset"), "reset")},
              .style = look};
  }
  return !main_.cancelled() && !main_.chosen("back");
}

void OptionsScreen::update_reset(SettingsTick& tick) {
  step_as_written(inner_, tick);
  if (inner_.chosen("reset")) tick.settings = tick.defaults;
  if (inner_.chosen() || inner_.cancelled()) page_ = Page::main;
}

void OptionsScreen::open_keys(KeySet set, const SettingsTick& tick) {
  page_ = Page::keys;
  set_ = set;
  listed_.clear();
  const std::vector<Action>& actions = tick.defaults.bindings;
  for (const bool answers_menus : {false, true}) {
    for (int index = 0; index < std::ssize(actions); ++index) {
      const Action& action = actions[index];
      if (action.name == "click" || (action.name == "accept" || action.name == "back") != answers_menus)
        continue;
      if (set != KeySet::second_keyboard || !action.second_keys.empty()) listed_.push_back(index);
    }
  }
  inner_ = {.title = std::string(main_.items[main_.selected].caption()), .style = look};
  show_keys(tick);
}

void OptionsScreen::show_keys(const SettingsTick& tick) {
  inner_.items.clear();
  for (const int index : listed_) {
    const Action& action = tick.settings.bindings[index];
    inner_.items.push_back(MenuItem::button(action_label(action), key_list(keys_on(action, set_))));
  }
  if (set_ == KeySet::pad) {
    const float dead_zone = tick.settings.dead_zone.value_or(tick.config.dead_zone);
    inner_.items.push_back(MenuItem::slider(own_words("Dead zone"), percent(dead_zone), 0, 90, 5));
  }
  inner_.items.emplace_back(own_words("Back"));
}

void OptionsScreen::update_keys(SettingsTick& tick) {
  step_as_written(inner_, tick);
  if (tick.input.any_pressed()) remark_.clear();
  if (inner_.changed()) tick.settings.dead_zone = share_of(inner_.items[inner_.selected]);
  const std::optional<int> row = inner_.chosen();
  if (row && *row < std::ssize(listed_)) {
    listening_.start(patience);
  } else if (row || inner_.cancelled()) {
    page_ = Page::main;
  }
}

void OptionsScreen::listen(SettingsTick& tick) {
  listening_.step();
  const Key key = tick.pressed;
  // The function keys are the runner's own.
  if (key >= Key::f1 && key <= Key::f12) return;
  if (key == Key::none && !tick.input.any_pressed()) return;
  if (key == Key::none && tick.input.device() != InputDevice::touch) return;
  listening_.stop();
  const int index = listed_[inner_.selected];
  const Action& usual = tick.defaults.bindings[index];
  // Esc and a click cancel, unless they are what the action had at first.
  const bool regained = has_on_keyboard(usual, key) && tick.input.device() != InputDevice::touch &&
                        (key == Key::escape || !has_on_keyboard(tick.settings.bindings[index], key));
  if (key == Key::none || ((key == Key::escape || key == Key::mouse_left) && !regained)) return;
  remark_ = tick.rebind(usual.name, set_, key).remark;
  show_keys(tick);
}

void OptionsScreen::draw(Canvas& canvas) const {
  if (listening_.running()) {
    const int seconds = (listening_.ticks_left() + ticks_per_second - 1) / ticks_per_second;
    const Menu prompt{.title = inner_.items[inner_.selected].label,
                      .items = {MenuItem::note(set_ == KeySet::pad ? own_words("Press a button")
                                                                   : own_words("Press a key")),
                                MenuItem::note(own_words("or wait {seconds} s to keep it",
                                                         {{"seconds", concat(seconds)}}))},
                      .style = look};
    return draw_as_written(prompt, canvas);
  }
  draw_as_written(page_ == Page::main ? main_ : inner_, canvas);
  if (!remark_.empty()) draw_remark(canvas, remark_);
}

}  // namespace reel::detail
