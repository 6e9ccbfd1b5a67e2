// Text in the player's language, from the files that `Config::translations` names:
//
//   canvas.text(tr("Hello, {name}!", {{"name", name}}), at);
//   canvas.text(tr("{count} coin", "{count} coins", coins), at);
//
// In `draw` the language is that of the player at this machine, and in `update` the first player's.
// reel.hpp leaves this header out, as many games have a `tr` of their own.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <reel/core/error.hpp>
#include <reel/core/name.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace reel {

namespace detail {
struct Translator;
}

/// What to look up: the text itself, or a key that the base language's file has a text for.
class TextKey {
 public:
  template <class Text>
  requires std::is_convertible_v<const Text&, std::string_view>
  constexpr TextKey(const Text& given) : text_(given) {}
  constexpr TextKey(Name given) : text_(given.text()) {}

 private:
  friend struct detail::Translator;
  friend constexpr TextKey in_context(std::string_view context, TextKey key);

  std::string_view text_;
  std::string_view context_;
};

/// For one word with two meanings: `tr(in_context("door", "Open"))`. A .po file calls it `msgctxt`.
constexpr TextKey in_context(std::string_view context, TextKey key) {
  key.context_ = context;
  return key;
}

/// What goes in the place of `{name}`: anything that `concat` takes.
class TextArgument {
 public:
  template <class Value>
  TextArgument(std::string_view blank, const Value& given)
      : name_(blank), value_(concat(given)), is_number_(std::is_arithmetic_v<Value>) {}

 private:
  friend struct detail::Translator;

  std::string_view name_;
  std::string value_;
  bool is_number_;
};
using TextArguments = std::initializer_list<TextArgument>;

/// From the player's language, or else its parent (pt for pt-BR), the base language, or `key` itself.
std::string tr(TextKey key, TextArguments arguments = {});
/// The form that the language has for `count`, which also fills `{count}`. `many` may be empty for a key.
std::string tr(TextKey one, std::string_view many, std::int64_t count, TextArguments arguments = {});

/// The same for `Canvas::styled_text`: the translation may hold tags, and the arguments stay text.
std::string tr_styled(TextKey key, TextArguments arguments = {});
std::string tr_styled(TextKey one, std::string_view many, std::int64_t count, TextArguments arguments = {});

/// Does nothing, but shows `reel languages` a text that is translated later, as from a table of names.
constexpr const char* translatable(const char* text) { return text; }

struct GameLanguage {
  Name tag;
  /// In that language: "Deutsch".
  std::string name;
};

/// The base language, and then the others by tag. For a game with no translations, only the first.
std::vector<GameLanguage> game_languages();
/// The tag of the language that `tr` gives now.
Name current_language();

}  // namespace reel
