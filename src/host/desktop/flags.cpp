#include "host/desktop/flags.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <reel/core/text_lines.hpp>

#include "core/encode.hpp"
#include "core/layout.hpp"
#include "core/read_real.hpp"
#include "core/suggest.hpp"
#include "net/table.hpp"
#include "os/files.hpp"

namespace reel::detail {
namespace {

using OnlineStep = Outbox::Online::Step;
using TakeText = std::function<void(const std::string&)>;

CLI::Option* add_text(CLI::App& app, const std::string& flag, const char* kind, const std::string& help,
                      const TakeText& take) {
  const auto take_last = [take](const CLI::results_t& given) {
    take(given.back());
    return true;
  };
  return app.add_option(flag, take_last, help)->type_name(kind)->take_last();
}

// Always decimal: CLI11 would read 010 as eight.
template <class Number>
Number read_number(const std::string& flag, const std::string& text) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, problem] = std::from_chars(text.data(), end, number);
  if (problem == std::errc::result_out_of_range) fail(flag, ": ", quote(text), " is out of range");
  if (problem != std::errc() || stop != end) {
    fail(flag, ": ", quote(text), " is not a whole number", std::is_unsigned_v<Number> ? " from 0" : "");
  }
  return number;
}

void set_file(Value option, const std::string& path) {
  const std::vector<Part>& parts = layout_of(*option.type).parts;  // The name, the contents and the problem.
  set_text(parts[0].in(option), path);
  try {
    set_text(parts[1].in(option), read_file(path, largest_option_file));
  } catch (const Error& error) {
    set_text(parts[2].in(option), error.what());
  }
}

void set_option(Value option, const std::string& flag, const std::string& text) {
  if (option.type->kind == Kind::optional) {
    auto fill = [&](void* item) { set_option({item_part(option).type, item}, flag, text); };
    option.type->refill(option.at, 1, item_visitor(fill));
  } else if (option.type == &type_of<FileOption>()) {
    set_file(option, text);
  } else if (option.type->kind == Kind::real) {
    const std::optional<double> number = read_real(text);
    if (!number) fail(flag, ": ", quote(text), " is not a number");
    set_real_number(option, *number);
  } else if (is_number(*option.type)) {
    const auto number = read_number<std::int64_t>(flag, text);
    set_whole_number(option, number);
    if (whole_number(option) != number) fail(flag, ": ", quote(text), " is out of range");
  } else {
    set_text(option, text);
  }
}

void add_game_option(CLI::App& app, const Part& field, Value option, const Config& config) {
  std::string flag = "--" + field.name;
  std::replace(flag.begin(), flag.end(), '_', '-');
  check(app.get_option_no_throw(flag) == nullptr, "every game has the flag ", flag,
        "; rename that field of Options");
  std::string help;
  for (const OptionHelp& line : config.help) {
    if (line.field == field.name) help = line.text;
  }
  const Type& type = field.type->kind == Kind::optional ? *item_part(option).type : *field.type;
  const bool is_file = &type == &type_of<FileOption>();
  check(type.kind <= Kind::name || is_file, "Options::", field.name,
        " cannot be a flag; make it a bool, a number, a std::string or a FileOption");
  CLI::Option* added = nullptr;
  if (type.kind == Kind::boolean) {
    added = app.add_flag_callback(
        flag, [=] { set_option(option, flag, "1"); }, help);
  } else {
    const char* kind = is_file ? "FILE" : is_number(type) ? "N" : "TEXT";
    added = add_text(app, flag, kind, help, [=](const std::string& text) { set_option(option, flag, text); });
  }
  added->group("This game");
}

// With no kind of value, it is a switch.
void add_way_online(CLI::App& app, Flags& flags, const char* flag, const char* kind, OnlineStep step,
                    const char* help) {
  if (app.get_option_no_throw(flag)) return;
  const auto take = [&flags, step](const std::string& text) {
    if (flags.online && flags.online->step != step)
      fail(
          "only one of --host, --join, --host-room, --join-room, --watch-room and --quick-match can be "
          "given");
    flags.online = {step, text};
  };
  if (kind) {
    add_text(app, flag, kind, help, take);
  } else {
    app.add_flag_callback(
        flag, [take] { take({}); }, help);
  }
}

// These came after 0.1, so a game may have a flag of the same name itself, which it keeps.
void add_later_flags(CLI::App& app, Flags& flags, const Config& config) {
  const auto add = [&](const char* flag, const char* kind, const char* help, const TakeText& take) {
    if (!app.get_option_no_throw(flag)) add_text(app, flag, kind, help, take);
  };
  const auto into = [](std::string& value) { return [&value](const std::string& text) { value = text; }; };
  if (!config.translations.path.empty())
    add("--language", "TAG", "As de or pt-BR; by default the player's choice, or the system's",
        into(flags.language));
  add("--relay", "ADDRESS:PORT", "Where 'reel serve' runs, for the next four", into(flags.relay));
  add_way_online(app, flags, "--host-room", nullptr, OnlineStep::host_room,
                 "Open a room, print room=CODE, and play once it is full");
  add_way_online(app, flags, "--join-room", "CODE", OnlineStep::join_room,
                 "Play in that room, or watch if it is full");
  add_way_online(app, flags, "--watch-room", "CODE", OnlineStep::watch_room, "Watch the match in that room");
  add_way_online(app, flags, "--quick-match", nullptr, OnlineStep::quick_match,
                 "Play with whoever else asks for one");
  add("--player-name", "TEXT", "What the others see, online", into(flags.player_name));
  add("--explore", "SECONDS", "Search the game for faults; --ticks limits the search too",
      [&](const std::string& text) {
        flags.explore = read_real(text);
        if (!(flags.explore > 0)) fail("--explore: ", quote(text), " is not a number of seconds above 0");
      });
  add("--until", "TEXT", "Search for a way to a status that holds this", into(flags.until));
  add("--workers", "N", "Search on N threads; by default one for each core", [&](const std::string& text) {
    flags.workers = read_number<int>("--workers", text);
    if (flags.workers < 1 || flags.workers > 256) fail("--workers: ", quote(text), " is not from 1 to 256");
  });
  add("--report", "FILE.html", "Where the search's report goes; by default beside its replay",
      into(flags.report));
  add("--video", "FILE", "Make a film of a replay or a script, with ffmpeg", into(flags.video));
  add("--compare-web", "FOLDER", "Play the replay in that browser build too, and name what first differs",
      into(flags.compare_web));
}

void add_common_flags(CLI::App& app, Flags& flags) {
  const auto add_switch = [&](const char* flag, bool& on, const char* help) {
    return app.add_flag_callback(
        flag, [&on] { on = true; }, help);
  };
  const auto add_string = [&](const char* flag, const char* kind, std::string& value, const char* help) {
    return add_text(app, flag, kind, help, [&value](const std::string& text) { value = text; });
  };
  add_switch("--headless", flags.headless, "No window, sound or waiting. Needs --ticks or --replay");
  add_text(app, "--ticks", "N", "Stop after N updates", [&](const std::string& text) {
    flags.ticks = read_number<int>("--ticks", text);
    if (*flags.ticks < 0) fail("--ticks: ", quote(text), " is below 0");
  });
  add_string("--script", "FILE", flags.script, "Take input from a text script");
  add_text(app, "--seed", "N", "Seed of the random numbers; 0 when headless",
           [&](const std::string& text) { flags.seed = read_number<std::uint64_t>("--seed", text); });
  add_text(app, "--renderer", "cpu|gl", "By default gl on a GPU, otherwise cpu",
           [&](const std::string& text) {
             flags.renderer = lower_case(text);
             if (flags.renderer != "cpu" && flags.renderer != "gl")
               fail("--renderer: ", quote(text), " is not cpu or gl");
           });
  add_switch("--fullscreen", flags.fullscreen, "Fill the screen; F11 switches");
  add_string("--screenshot", "FILE.png", flags.screenshot, "Save the last frame");
  add_switch("--dump", flags.dump, "Print the final state as one line of JSON");
  add_string("--record", "FILE", flags.record, "Save the run as a replay");
  add_string("--replay", "FILE", flags.replay, "Play a replay, with its own seed and options");
  add_string("--resume", "FILE", flags.resume, "Run through a replay at once, and play on from its end");
  add_switch("--record-state", flags.record_state,
             "With --record, also keep the last state, for --resume to start from");
  add_switch("--no-verify", flags.no_verify, "Do not check a replay's hashes");
  add_switch("--strict", flags.strict, "End with status 1 if a replay's hashes cannot be checked");
  add_switch("--sync-test", flags.sync_test, "Run every tick twice; stop at the first field that differs");
  add_string("--assets", "PATH", flags.assets, "Load this folder or pack instead of the game's own");
  add_string("--saves", "FOLDER", flags.saves, "Keep saves here; a headless run otherwise keeps none");
  add_way_online(app, flags, "--host", "[ADDRESS:]PORT", OnlineStep::host,
                 "Wait on a port for the other players, then play online");
  add_way_online(app, flags, "--join", "ADDRESS:PORT", OnlineStep::join, "Play online with that host");
  add_text(app, "--input-delay", "N", "Online, hold input back N ticks; by default it suits the connection",
           [&](const std::string& text) {
             const int delay = flags.input_delay.emplace(read_number<int>("--input-delay", text));
             if (delay < 0 || delay > OnlinePlan::longest_delay) {
               fail("--input-delay: ", quote(text), " is not from 0 to ", OnlinePlan::longest_delay);
             }
           });
}

void check_examining(const Flags& flags) {
  if (!flags.explore && (!flags.until.empty() || flags.workers != 0 || !flags.report.empty()))
    fail("--until, --workers and --report need --explore");
  if (flags.explore.has_value() + !flags.video.empty() + !flags.compare_web.empty() +
          flags.online.has_value() >
      1)
    fail("only one of --explore, --video, --compare-web and online play can be asked for");
  if (flags.explore && (!flags.replay.empty() || !flags.resume.empty() || !flags.script.empty()))
    fail("--explore makes its own input, so it cannot go with --replay, --resume or --script");
  if (!flags.video.empty() && ((!flags.ticks && flags.replay.empty()) || !flags.resume.empty()))
    fail("--video needs --replay or --ticks, and cannot go with --resume");
  if (!flags.compare_web.empty() && flags.replay.empty()) fail("--compare-web needs --replay");
}

}  // namespace

std::optional<Flags> read_flags(int argc, char** argv, const Program& program) {
  Flags flags;
  const AnyValue options(program.table.options);
  CLI::App app(program.config.title);
  add_common_flags(app, flags);
  for (const Part& field : layout_of(*program.table.options.type).parts) {
    add_game_option(app, field, field.in(options.value()), program.config);
  }
  add_later_flags(app, flags, program.config);
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    std::fputs(app.help().c_str(), stdout);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    fail(error.what(), "; --help lists the flags");
  }
  check_examining(flags);
  if (flags.headless && !flags.ticks && flags.replay.empty() && !flags.explore)
    fail("--headless needs --ticks or --replay");
  flags.headless = flags.headless || flags.examines();
  if (flags.online && (!flags.replay.empty() || !flags.resume.empty() || flags.sync_test))
    fail("--resume, --replay and --sync-test cannot run online");
  if (!flags.replay.empty() && !flags.resume.empty()) fail("--replay and --resume cannot go together");
  if (flags.strict && flags.no_verify) fail("--strict and --no-verify cannot go together");
  flags.options = encode(options.value());
  return flags;
}

}  // namespace reel::detail
