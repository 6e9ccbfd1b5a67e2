// What a game tells the runner about itself.
#pragma once

#include <reel/assets/handles.hpp>
#include <reel/core/color.hpp>
#include <reel/draw/text.hpp>
#include <reel/run/input.hpp>
#include <reel/run/online.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace reel {

/// How the picture fills a window of another size. The first two keep its shape and add bars. With `expand`
/// there are none: the game's screen grows wider or taller instead.
enum class Scaling { whole, fit, expand };

/// How finely the canvas draws. Its positions are in the game's pixels either way.
enum class Resolution { game, window };

/// A line of `--help` for a field of the game's Options.
struct OptionHelp {
  std::string field;
  std::string text;
};

namespace detail {
/// Giving it a path links the code that translates.
struct TranslationPath {
  TranslationPath() = default;
  TranslationPath(const char* given);

  Name path;
};
}  // namespace detail

struct Config {
  std::string title = "Reel";
  /// In the game's own pixels. With `Scaling::expand`, the least that its screen can be.
  Point size = {640, 360};
  /// Up to 25, beside the seven that every game has.
  std::vector<Action> actions;
  Color background = colors::black;
  Scaling scaling = Scaling::whole;
  /// Names the folder of the game's saves, so keep it once the game is out. The title by default.
  std::string id;
  Image icon;
  /// Replaces the mouse's arrow; its top left pixel points.
  Image cursor;
  bool hide_cursor = false;
  std::vector<OptionHelp> help;
  Resolution resolution = Resolution::game;
  /// How far a stick leans before it counts, from 0 to 0.9. The player's own setting comes first.
  float dead_zone = 0.25f;
  /// A .po or .csv file in the assets, or a folder of them.
  detail::TranslationPath translations;
  /// The language that the game is written in. It stands in for any that is missing.
  Name base_language = "en";
  /// For the characters that a text's own fonts lack, on Reel's own screens too.
  Fonts fallback_fonts;
  /// How much memory the pixels of large pictures may take before those not lately drawn are let go.
  int picture_megabytes = 256;
  OnlineConfig online;
};

/// A field of Options whose flag names a file. Replays and online guests get the file's contents.
class FileOption {
 public:
  FileOption() = default;
  FileOption(std::string name, std::string contents)
      : name_(std::move(name)), contents_(std::move(contents)) {}

  /// As it was typed; empty if the flag was not given.
  const std::string& name() const { return name_; }
  /// Fails if the file could not be read, so a game can first test `name()` for words of its own.
  std::string_view contents() const;

  template <class F>
  void fields(F&& field) {
    field("name", name_);
    field("contents", contents_);
    field("problem", problem_);
  }

 private:
  std::string name_;
  std::string contents_;
  std::string problem_;
};

}  // namespace reel
