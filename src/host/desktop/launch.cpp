#include "host/desktop/launch.hpp"

#include <chrono>
#include <cstdio>
#include <reel/core/state.hpp>
#include <reel/run/run.hpp>

#include "core/log.hpp"
#include "host/desktop/folder_storage.hpp"
#include "host/desktop/png_write.hpp"
#include "host/desktop/tools.hpp"
#include "host/desktop/udp_transport.hpp"
#include "input/script.hpp"
#include "os/files.hpp"
#include "os/process.hpp"
#include "session/languages.hpp"
#include "session/screenshot.hpp"

namespace reel::detail {
namespace {

Setup setup_of(const Launch& launch, const std::string& options) {
  const std::uint64_t fresh = mix_hash(0, std::chrono::system_clock::now().time_since_epoch().count());
  return {.seed = launch.flags.seed.value_or(launch.flags.headless ? 0 : fresh),
          .options = options,
          .saves = launch.saves.read_saves(),
          .language = launch.language};
}

InputTrack script_of(const Launch& launch) {
  const std::string& path = launch.flags.script;
  return path.empty() ? InputTrack{}
                      : read_script(read_file(path, largest_script), path, launch.program.actions);
}

}  // namespace

Match Launch::fresh_match(Outbox& effects) const {
  MatchPlan plan{.script = script_of(*this),
                 .ticks = flags.ticks,
                 .verify = !flags.no_verify,
                 .strict = flags.strict,
                 .sync_test = flags.sync_test};
  if (flags.replay.empty()) {
    plan.setup = setup_of(*this, flags.options);
  } else {
    plan.replay = read_replay(read_file(flags.replay, largest_replay), flags.replay, program);
  }
  return {program, std::move(plan), effects};
}

Match Launch::resumed_match() const {
  MatchPlan plan{.replay = read_replay(read_file(flags.resume, largest_replay), flags.resume, program),
                 .script = script_of(*this),
                 .verify = !flags.no_verify,
                 .strict = flags.strict,
                 .sync_test = flags.sync_test};
  Outbox unheard;
  Match match(program, std::move(plan), unheard);
  for (const LogCapture silence; !match.finished(); unheard.clear()) match.advance({}, unheard);
  if (match.trouble()) return match;
  for (const std::string& misfit : match.misfits) warn("the state that was carried over: ", misfit);
  match.play_on();
  match.plan.ticks = flags.ticks;
  print("Resumed at ", match.world().summary());
  return match;
}

std::unique_ptr<Driver> Launch::local_match(Outbox& effects) {
  const bool resuming = !std::exchange(started_, true) && !flags.resume.empty();
  Match match = resuming ? resumed_match() : fresh_match(effects);
  return tools ? tools->adopt(std::move(match)) : std::make_unique<Match>(std::move(match));
}

void Launch::take_language_flag() {
  if (!flags.language.empty()) linked<LanguagePart>().check(program, flags.language);
  language = choose_language(program, flags.language);
}

std::optional<Outbox::Online> Launch::online_request() const {
  using Step = Outbox::Online::Step;
  if (!flags.online) return std::nullopt;
  Outbox::Online request = *flags.online;
  if (request.step == Step::join || request.step == Step::join_room || request.step == Step::watch_room)
    return request;
  Outbox unheard;
  const int players = fresh_match(unheard).world().players();
  request.players = players > 1 ? players : std::max(2, program.config.online.players.count);
  request.options = flags.options;
  return request;
}

std::unique_ptr<Trip> Launch::go_online(Loop& loop, const Outbox::Online& request, bool at_launch) {
  player_name = flags.player_name;
  announces_room_ = request.players > 0;
  return start_trip(loop, *this, request, !at_launch);
}

std::string Launch::relay() const {
  return flags.relay.empty() ? std::string(program.config.online.relay.text()) : flags.relay;
}

std::unique_ptr<Transport> Launch::connect(const Outbox::Online& request) {
  if (request.step == Outbox::Online::Step::host) return listen_on_udp(request.address);
  if (request.step == Outbox::Online::Step::join) return dial_by_udp(request.address);
  if (relay().empty()) fail("this game names no relay; start it with --relay ADDRESS:PORT");
  return dial_relay_by_udp(relay());
}

Setup Launch::setup(const std::string& options) { return setup_of(*this, options); }

OnlinePlan Launch::plan() { return {script_of(*this), flags.ticks, flags.input_delay, !flags.headless}; }

std::string Launch::link(const std::string& code) const {
  const std::string_view page = program.config.online.page.text();
  return concat(page.empty() ? concat("http://", relay(), "/") : std::string(page),
                page.find('?') == std::string_view::npos ? "?" : "&", "room=", code);
}

void Launch::show_room(const std::string& code, int, bool in_lobby) {
  if (!in_lobby || code.empty() || !announces_room_) return;
  std::printf("room=%s\n", code.c_str());
  std::fflush(stdout);
  print("Send this link: ", link(code));
}

void Launch::follow(const Driver* driver) {
  guard_.reset();
  if (driver) guard_.emplace(*driver, flags.record, saves_folder_);
}

int Launch::finish(const Driver& driver, Renderer* renderer) const {
  const Match* carried = flags.record_state ? driver.local_match() : nullptr;
  if (!flags.record.empty())
    write_file(flags.record, carried ? carried->replay_with_state() : driver.replay());
  if (!flags.screenshot.empty()) write_png(flags.screenshot, screenshot(driver.world(), *renderer));
  if (flags.dump) std::puts(dump_value(driver.world().state()).c_str());
  const std::optional<Trouble> trouble = driver.trouble();
  const std::string played = flags.replay + flags.resume;
  if (trouble) print("error: ", played, played.empty() ? "" : ": ", trouble->message);
  std::puts(driver.world().summary().c_str());
  return trouble ? trouble->status : 0;
}

int run_game(int argc, char** argv, const GameTable& game, const Config& config) {
  CommandLine line(argc, argv);
  try {
    const Program program(game, config);
    const std::optional<Flags> flags = read_flags(line.argc(), line.argv(), program);
    if (!flags) return 0;
    const bool own_folder = flags->saves.empty() && !flags->headless;
    const std::string folder = own_folder ? user_data_folder(program.config.id) : flags->saves;
    FolderStorage storage(folder);
    SaveStore saves(folder.empty() ? nullptr : &storage);
    Launch launch(program, *flags, saves, folder);
    return flags->headless ? run_headless(launch) : run_windowed(launch);
  } catch (const Error& error) {
    print("error: ", error.what());
    show_if_unheard(config.title, error.what());
    return 2;
  }
}

// The flags offer rooms in every game.
void link_rooms() {}

}  // namespace reel::detail

bool reel::can_play_online() { return true; }
