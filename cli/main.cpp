// The `reel` command. Only this file parses flags, as CLI11 is slow to compile.
#include <CLI/CLI.hpp>
#include <cstdio>
#include <reel/core/error.hpp>

#include "commands.hpp"
#include "core/suggest.hpp"
#include "os/process.hpp"

namespace reel::cli {
namespace {

constexpr int bad_input = 2;

/// The options live as long as the command that fills them in.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& app, const char* name, const char* purpose,
                                           void (*run)(const Options&)) {
  const auto options = std::make_shared<Options>();
  return {*app.add_subcommand(name, purpose)->callback([options, run] { run(*options); }), *options};
}

CLI::Option* add_optional(CLI::App& command, const char* flag, std::optional<std::string>& value,
                          const char* meaning) {
  return command.add_option_function<std::string>(
      flag, [&value](const std::string& text) { value = text; }, meaning);
}

void add_subject(CLI::App& command, Subject& subject) {
  command
      .add_option("FILE", subject.file,
                  "A Tiled map, LDtk project, Aseprite file, sheet JSON, picture or pack")
      ->required()
      ->type_name("");
  command.add_option("--asset", subject.asset, "In a pack, the path of the map or image")->type_name("PATH");
}

void add_new(CLI::App& app) {
  auto [command, options] = add_command(app, "new", "Start a small playable game in a folder", new_game);
  command.add_option("DIR", options.folder, "Where; the game takes this folder's name")
      ->required()
      ->type_name("");
  command.add_option("--start", options.start, "platformer, top-down or physics; the first by default")
      ->type_name("KIND");
  command.footer(R"(It never writes over a file.

Examples:
  reel new fox && cd fox && reel run
  reel new crates --start physics)");
}

void add_run(CLI::App& app, const std::vector<std::string>& game_flags) {
  auto [command, options] = add_command(app, "run", "Build a game and play it", run_game);
  options.flags = game_flags;
  command.add_option("DIR", options.folder, "The game's folder; this one by default")->type_name("");
  command.add_flag("--optimised", options.optimised,
                   "Build for top speed, in DIR/build-optimised, and not quickly");
  command.footer(R"(It builds in DIR/build. Whatever follows -- goes to the game.

Examples:
  reel run
  reel run fox -- --headless --ticks 120)");
}

void add_explore(CLI::App& app, const std::vector<std::string>& game_flags) {
  const auto run = std::make_shared<RunOptions>(RunOptions{.optimised = true, .flags = game_flags});
  const auto seconds = std::make_shared<std::string>("60");
  const auto until = std::make_shared<std::optional<std::string>>();
  CLI::App& command =
      *app.add_subcommand("explore", "Build a game and let it play itself, to find faults or a way to win");
  command.callback([=] {
    run->flags.insert(run->flags.end(), {"--explore", *seconds});
    if (*until) run->flags.push_back("--until=" + **until);
    run_game(*run);
  });
  command.add_option("DIR", run->folder, "The game's folder; this one by default")->type_name("");
  command.add_option("--seconds", *seconds, "For how long; 60 by default")->type_name("N");
  add_optional(command, "--until", *until, "Look for a way to a status that holds this")->type_name("TEXT");
  command.footer(
      R"(It builds in DIR/build-optimised. Whatever follows -- goes to the game. The exit status is 1
if it finds a fault, and 3 if it finds no way to TEXT.

Examples:
  reel explore
  reel explore --until won -- --level 2 --record won.replay)");
}

void add_compare(CLI::App& app) {
  auto [command, options] =
      add_command(app, "compare", "Play a replay natively and as wasm, and name what first differs", compare);
  command.add_option("REPLAY", options.replay, "As --record made it")->required()->type_name("");
  command.add_option("DIR", options.folder, "The game's folder; this one by default")->type_name("");
  command.footer(
      R"(It builds the game both ways, so it needs Emscripten and Node.js. The exit status is 1 if they differ.

Example:
  reel compare won.replay)");
}

void add_ship(CLI::App& app) {
  auto [command, options] = add_command(app, "ship", "Make the file that players get", ship);
  command.add_option("DIR", options.folder, "The game's folder; this one by default")->type_name("");
  CLI::Option* web = command.add_flag("--web", options.web, "For the browser, with Emscripten");
  command.add_flag("--windows", options.windows, "For Windows, with MinGW-w64")->excludes(web);
  command.footer(R"(It leaves DIR/dist/NAME-linux-PROCESSOR.tar.gz, which runs where Reel is not installed;
DIR/dist/NAME-windows-x86_64.zip; or DIR/dist/NAME-web.zip, for any static host or itch.io.

Examples:
  reel ship
  reel ship --windows
  reel ship fox --web)");
}

void add_serve(CLI::App& app) {
  auto [command, options] =
      add_command(app, "serve", "Serve a game's web folder, and relay its matches", serve);
  command.add_option("FOLDER", options.folder, "With none, it only relays")->type_name("");
  command
      .add_option("--bind", options.bind,
                  "Where to listen; 0.0.0.0 is everywhere, and the default is loopback")
      ->type_name("ADDRESS");
  const auto add_number = [&command = command](const char* flag, int& value, int low, int high,
                                               const char* meaning) {
    command.add_option(flag, value, concat(meaning, "; ", value, " by default"))
        ->type_name("N")
        ->check(CLI::Range(low, high));
  };
  add_number("--port", options.port, 0, 65535, "For both TCP and UDP, or 0 for any that is free");
  add_number("--rooms", options.rooms, 1, 100'000, "The most rooms");
  add_number("--connections", options.connections, 2, 200'000, "The most connections");
  add_number("--connections-an-address", options.connections_an_address, 1, 200'000,
             "The most from one address");
  command.add_flag("--behind-proxy", options.behind_proxy,
                   "Take a browser's address from the header X-Real-IP");
  add_optional(command, "--letter", options.letter, "Begin every code with it, as one of several relays")
      ->type_name("LETTER");
  command
      .add_option("--other", options.others,
                  "Send desktops with that letter's codes to that UDP port; may be repeated")
      ->type_name("LETTER=PORT")
      ->allow_extra_args(false);
  command.footer(R"(/health and /metrics are for its operator. Ctrl+C stops it.

Examples:
  reel serve build-web/web/game
  reel serve site --bind 0.0.0.0 --port 7777)");
}

void add_render(CLI::App& app) {
  auto [command, options] =
      add_command(app, "render", "Draw a map, or one frame of a sprite, to a PNG", render);
  add_subject(command, options.subject);
  command.add_option("-o,--output", options.output, "The PNG to write")->required()->type_name("OUT.png");
  add_optional(command, "--view", options.view, "The part to draw, in pixels; all of it by default")
      ->type_name("X,Y,W,H");
  command.add_flag("--no-objects", options.no_objects, "Leave out a map's objects and entities");
  add_optional(command, "--level", options.level, "Which level of an LDtk project; the first by default")
      ->type_name("NAME");
  add_optional(command, "--layer", options.layer, "Draw only this layer of a map")->type_name("NAME");
  add_optional(command, "--frame", options.frame, "Which frame of a sprite or sheet, from 0")->type_name("N");
  command.footer(R"(The picture has scale 1 and a transparent background. A map has no parallax, and
its animated tiles show their first frame. A sprite's frame has its untrimmed size.

Examples:
  reel render cave.tmx -o cave.png
  reel render cave.tmx -o corner.png --view=-16,-16,320,180 --no-objects
  reel render world.ldtk -o walls.png --level Entrance --layer Walls
  reel render hero.aseprite -o hero.png --frame 2
  reel render game.pack --asset maps/cave.tmx -o cave.png)");
}

void add_icon(CLI::App& app) {
  auto [command, options] = add_command(app, "icon", "Make a Windows icon of a picture", icon);
  add_subject(command, options.subject);
  command.add_option("-o,--output", options.output, "The icon to write")->required()->type_name("OUT.ico");
  command.footer(R"(It holds the picture, or a sprite's first frame, at five sizes from 16 to 256 pixels.
'reel ship --windows' does this for you.

Example:
  reel icon assets/icon.png -o fox.ico)");
}

void add_info(CLI::App& app) {
  auto [command, options] = add_command(app, "info", "Say what a map, sprite, sheet or pack holds", info);
  add_subject(command, options.subject);
  command.add_flag("--json", options.json, "Print one line of JSON, for scripts");
  command.footer(R"(It reads the file as a game would, so it shows the same errors and warnings, and
the names of the tags, slices, levels and layers that the game's code can ask for.

Examples:
  reel info hero.aseprite
  reel info --json world.ldtk)");
}

void add_pack(CLI::App& app) {
  auto [command, options] = add_command(app, "pack", "Put a folder of assets into one file", pack);
  command.add_option("DIR", options.folder, "The game's assets folder")->required()->type_name("");
  command.add_option("-o,--output", options.output, "The pack to write")->required()->type_name("FILE");
  command.add_flag("-q,--quiet", options.quiet, "Print only warnings and errors");
  command
      .add_option("--only", options.only,
                  "Take only paths that begin so, and what they name; may be repeated")
      ->type_name("PREFIX")
      ->allow_extra_args(false);
  command.add_flag("--split", options.split,
                   "Put sounds and large pictures in a folder, parts, as a web build does");
  add_optional(command, "--page-words", options.page_words,
               "Also write the web page's translations, as a web build does")
      ->type_name("FILE");
  command.footer(R"(A game runs alike from its folder and from its pack. The pack also holds the
pictures that maps name outside the folder, and no hidden files or backups.

Example:
  reel pack assets -o game.pack
  ./game --assets game.pack)");
}

void add_languages(CLI::App& app) {
  auto [command, options] = add_command<LanguagesOptions>(
      app, "languages", "List the texts and glyphs that a game's translations lack",
      [](const LanguagesOptions& given) {
        if (!languages(given)) throw CLI::RuntimeError(1);
      });
  command.add_option("SOURCES", options.sources, "The game's C++ files or folders; this folder by default")
      ->type_name("");
  add_optional(command, "--assets", options.assets,
               "The assets folder; by default the one beside the sources")
      ->type_name("DIR");
  add_optional(command, "--translations", options.translations,
               "In the assets; by default as the Config says")
      ->type_name("PATH");
  add_optional(command, "--base", options.base, "The game's own language; by default as the Config says")
      ->type_name("TAG");
  command.add_option("--font", options.fonts, "Check glyphs in this font of the assets; by default in all")
      ->type_name("PATH")
      ->allow_extra_args(false);
  command.add_flag("--own", options.own, "List Reel's own missing words too");
  add_optional(command, "--template", options.template_file, "Write every text to a gettext template instead")
      ->type_name("OUT.pot");
  command.footer(R"(It also checks each translation's {blanks} and plural forms. The exit status is 1 if
anything is listed.

Examples:
  reel languages
  reel languages --own --font fonts/noto.ttf
  reel languages --template game.pot)");
}

void add_watch(CLI::App& app) {
  auto [command, options] =
      add_command(app, "watch", "Build a game on every save, and bring it back to the same tick", watch);
  command.add_option("TARGET", options.target, "The game's name in CMake; the first game by default")
      ->type_name("");
  command.add_option("FLAGS", options.flags, "All that follows TARGET is for the game")->type_name("");
  command.add_option("-B,--build", options.build, "The CMake build folder; build by default")
      ->type_name("DIR");
  command.positionals_at_end();
  command.footer(R"(The new build runs your input so far at full speed, then waits for a key. A compile
error leaves the running game alone. Close the game, or press Ctrl+C, to stop.

Examples:
  reel watch
  reel watch --build build-debug platformer --level 2)");
}

int run_command(int argc, char** argv) {
  CLI::App app("Starts, runs and ships games made with Reel, and shows what they see in their assets.\n",
               "reel");
  app.require_subcommand(1);
  app.allow_windows_style_options(false);  // A path may begin with a slash there too.
  app.set_version_flag("--version", REEL_VERSION);
  // After `reel run` or `reel explore`, what follows -- is the game's, and must not be taken for the folder.
  char** const end = argv + argc;
  const bool plays =
      argc > 1 && (std::string_view(argv[1]) == "run" || std::string_view(argv[1]) == "explore");
  char** const dashes = plays ? std::find(argv, end, std::string_view("--")) : end;
  argc = static_cast<int>(dashes - argv);
  add_new(app);
  const std::vector<std::string> game_flags(dashes == end ? end : dashes + 1, end);
  add_run(app, game_flags);
  add_explore(app, game_flags);
  add_compare(app);
  add_ship(app);
  add_serve(app);
  add_render(app);
  add_icon(app);
  add_info(app);
  add_pack(app);
  add_languages(app);
  add_watch(app);
  app.footer(R"(Examples:
  reel new fox && cd fox && reel run
  reel info assets/hero.aseprite
  reel render assets/cave.tmx -o cave.png
  reel pack assets -o game.pack

'reel COMMAND --help' says more. A wrong flag or a bad file gives exit status 2.)");

  if (argc == 1) {
    std::fputs(app.help().c_str(), stderr);
    return bad_input;
  }
  std::vector<std::string_view> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (argv[1][0] != '-' && std::find(names.begin(), names.end(), argv[1]) == names.end()) {
    fail("there is no command ", detail::quote(argv[1]), detail::suggestion(argv[1], names));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked_for_help) {
    return app.exit(asked_for_help);
  } catch (const CLI::RuntimeError& finding) {
    return finding.get_exit_code();
  } catch (const CLI::ParseError& error) {
    const std::vector<std::string> unknown = app.remaining(true);
    const std::string command = argv[1][0] == '-' ? "" : concat(argv[1], " ");
    fail(unknown.empty() ? error.what() : detail::quote(unknown.front()) + " is not expected here",
         "; see 'reel ", command, "--help'");
  }
  return 0;
}

}  // namespace
}  // namespace reel::cli

int main(int argc, char** argv) {
  try {
    reel::detail::CommandLine line(argc, argv);
    return reel::cli::run_command(line.argc(), line.argv());
  } catch (const reel::Error& error) {
    reel::print("error: ", error.what());
  } catch (const std::system_error& error) {
    reel::print("error: ", error.what());
  } catch (const std::bad_alloc&) {
    reel::print("error: there is not enough memory");
  }
  return reel::cli::bad_input;
}
