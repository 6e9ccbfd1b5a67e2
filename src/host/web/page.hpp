// The calls from a game to its page's script, through web/page_calls.js. Texts are UTF-8 and end with a zero.
#pragma once

#include <cstddef>
#include <string>

extern "C" {

/// The launch settings are "pack", "replay", "replay_name", "renderer", "language", "languages", "seed",
/// "ticks" and "headless".
int page_launch_bytes(const char* name);
/// -1 if it is not set.
double page_launch_number(const char* name);
void page_fail(const char* message);
/// Shows a line for the player beside the picture, until it is dismissed.
void page_notice(const char* text);
/// As `LanguagePart::page_words` gives them.
void page_set_language(const char* lines);
void page_finish(const char* last_line, int status, const char* trouble);
void page_download(const char* bytes, std::size_t size);

void page_open(const char* title, const char* id, int width, int height, int scaling);
/// As `room` and `place` in screen.js have them.
void page_room(int* six);
void page_place(const int* eight);
/// Makes a WebGL2 context current, if there is one to be had.
bool page_open_gl(bool even_if_emulated);
/// How often the GL context has been lost or given back.
int page_context_changes();
/// Pixels are RGBA, not premultiplied. A cursor of no size hides the arrow.
void page_set_icon(const void* pixels, int width, int height);
void page_set_cursor(const void* pixels, int width, int height);
void page_show(const void* pixels, int width, int height);
void page_set_fullscreen(bool fullscreen);
bool page_fullscreen();

/// `actions` has a bit for each action that the button holds.
void page_set_button(const char* label, unsigned actions, bool minor, bool shown);
/// Call it after the buttons are set.
void page_set_sticks(bool first, bool second);
/// Hands over the pads, and gives a finger's width in game pixels.
float page_poll_controls();
void page_rumble(int pad, float strength, float seconds);

/// How many frames of sound to mix now, `seconds` after the last time.
int page_sound_wanted(double seconds);
void page_play_sound(const float* interleaved_stereo, int frames);

/// Each of these answers with bytes: the names a line each, the contents, or what went wrong.
int page_stored_names();
int page_stored(const char* name);
int page_store(const char* name, const char* bytes, std::size_t size);
void page_forget(const char* name);
void page_offer_saves();

/// Gives the seat that this tab had before it was reloaded, or -1. The rest are as in rooms.js and
/// network.js.
int page_net_open(const char* relay, const char* ice_servers, bool invites);
int page_net_ask(const char* question);
void page_net_dial(const char* query);
void page_net_hang_up();
int page_net_poll();
void page_net_send(const char* bytes, std::size_t size);
void page_net_show_room(const char* code, int seat, bool in_lobby);
void page_net_copy(const char* text);

/// Answers with a parcel's bytes or pixels, once they have come.
int page_parcel(const char* part, int at, int size, int ask);
void page_copy_answer(char* to);
}

namespace reel::detail {

/// A call that answers with bytes returns their count, or -1 for none; this fetches them.
inline std::string answer(int size) {
  std::string bytes(size > 0 ? size : 0, '\0');
  if (size > 0) page_copy_answer(bytes.data());
  return bytes;
}

}  // namespace reel::detail
