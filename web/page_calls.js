// The bodies of the calls in src/host/web/page.hpp, as a library for Emscripten's linker. Unlike EM_JS, it leaves
// no copy of their text in the wasm.
/* global Module, GL, HEAP32, HEAPU8, UTF8ToString, err, LibraryManager, mergeInto */

/** @type {Record<string, string[] | ((...words: number[]) => unknown)>} */
const pageCalls = {
  page_launch_bytes: function (name) {
    Module.answer = Module.launch[UTF8ToString(name)];
    return Module.answer ? Module.answer.length : -1;
  },
  page_launch_number: function (name) {
    const value = Module.launch[UTF8ToString(name)];
    return value === undefined ? -1 : value;
  },
  page_log: function (text) { UTF8ToString(text).split("\n").forEach((line) => err(line)); },
  page_fail: function (message) { Module.page.fail(UTF8ToString(message)); },
  page_notice: function (text) { Module.page.notice(UTF8ToString(text)); },
  page_set_language: function (lines) { Module.page.root.dataset.language = UTF8ToString(lines); },
  page_finish: function (lastLine, status, trouble) {
    Module.page.finish(UTF8ToString(lastLine), status, UTF8ToString(trouble));
  },
  page_download: function (bytes, size) {
    Module.page.download(HEAPU8.slice(bytes, bytes + size));
  },

  page_open: function (title, id, width, height, scaling) {
    Module.page.open(UTF8ToString(title), UTF8ToString(id), width, height, scaling);
  },
  page_set_icon: function (pixels, width, height) {
    Module.page.screen.setIcon(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width);
  },
  page_set_cursor: function (pixels, width, height) {
    Module.page.screen.setCursor(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width);
  },
  // Emscripten's own call for this brings all its handling of events.
  page_open_gl__deps: ["$GL"],
  page_open_gl: function (evenIfEmulated) {
    const context = GL.createContext(Module.page.screen.canvas, {
      majorVersion: 2, alpha: false, depth: false, antialias: false, failIfMajorPerformanceCaveat: !evenIfEmulated});
    return context && GL.makeContextCurrent(context);
  },
  page_context_changes: function () { return Module.page.screen.contextChanges; },
  page_room: function (six) { HEAP32.set(Module.page.screen.room, six >> 2); },
  page_place: function (eight) { Module.page.screen.place(Array.from(new Int32Array(HEAP32.buffer, eight, 8))); },
  page_show: function (pixels, width, height) {
    Module.page.screen.show(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width);
  },
  page_set_fullscreen: function (fullscreen) { Module.page.screen.setFullscreen(!!fullscreen); },
  page_fullscreen: function () { return Module.page.screen.fullscreen; },

  page_set_button: function (label, actions, minor, shown) {
    Module.page.controls.touch.setButton(UTF8ToString(label), actions, !!minor, !!shown);
  },
  page_set_sticks: function (first, second) { Module.page.controls.touch.setSticks(!!first, !!second); },
  page_poll_controls: function () { return Module.page.controls.poll(); },
  page_rumble: function (pad, strength, seconds) {
    Module.page.controls.rumble(pad, strength, seconds);
  },

  page_sound_wanted: function (seconds) { return Module.page.speaker.wanted(seconds); },
  page_play_sound: function (interleavedStereo, frames) {
    Module.page.speaker.play(new Float32Array(HEAPU8.buffer, interleavedStereo, 2 * frames));
  },

  page_stored_names: function () { return (Module.answer = Module.page.saves.names()).length; },
  page_stored: function (name) {
    Module.answer = Module.page.saves.read(UTF8ToString(name));
    return Module.answer ? Module.answer.length : -1;
  },
  page_store: function (name, bytes, size) {
    return (Module.answer = Module.page.saves.write(UTF8ToString(name), HEAPU8.subarray(bytes, bytes + size))).length;
  },
  page_forget: function (name) { Module.page.saves.remove(UTF8ToString(name)); },
  page_offer_saves: function () { Module.page.offerSaves(); },

  page_net_open: function (relay, iceServers, invites) {
    Module.rooms = new Module.page.Rooms(Module.page, Module, UTF8ToString(relay), UTF8ToString(iceServers), !!invites);
    return Module.rooms.formerSeat;
  },
  page_net_ask: function (question) {
    return (Module.answer = new TextEncoder().encode(Module.rooms.ask(UTF8ToString(question)))).length;
  },
  page_net_dial: function (query) { Module.rooms.dial(UTF8ToString(query)); },
  page_net_hang_up: function () { Module.rooms.network.hangUp(); },
  page_net_poll: function () {
    Module.answer = Module.rooms.poll();
    return Module.answer ? Module.answer.length : -1;
  },
  page_net_send: function (bytes, size) { Module.rooms.network.send(HEAPU8.slice(bytes, bytes + size)); },
  page_net_show_room: function (code, seat, inLobby) { Module.rooms.show(UTF8ToString(code), seat, !!inLobby); },
  page_net_copy: function (text) { Module.rooms.copy(UTF8ToString(text)); },

  page_parcel: function (part, at, size, ask) {
    Module.answer = Module.page.parts.get(UTF8ToString(part), at, size, ask);
    return Module.answer ? Module.answer.length : -1;
  },

  page_copy_answer: function (to) { HEAPU8.set(Module.answer, to); },

  // A page has no environment, and Emscripten's made-up one would add to the download.
  environ_get__deps: [],
  environ_get: function () { return 1; },
  environ_sizes_get__deps: [],
  environ_sizes_get: function () { return 1; },
};
mergeInto(LibraryManager.library, pageCalls);
