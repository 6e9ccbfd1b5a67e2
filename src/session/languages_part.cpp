// Translations, for a game that names some or asks for any.
#include <algorithm>
#include <reel/core/markup.hpp>
#include <reel/run/languages.hpp>

#include "assets/languages/catalog.hpp"
#include "assets/languages/own_words.hpp"
#include "assets/languages/plurals.hpp"
#include "assets/languages/tags.hpp"
#include "core/suggest.hpp"
#include "input/speaking.hpp"
#include "input/touch_buttons.hpp"
#include "session/languages.hpp"

namespace reel {
namespace detail {
namespace {

const Catalog& catalog_in(const Assets& assets, Name path, Name base) {
  return *static_cast<const Catalog*>(assets.derived(mix_hash(path.hash(), base.hash()), [&] {
    return std::make_shared<Catalog>(assets.pack(), path.text(), base.text());
  }));
}

const Catalog& catalog_of(const Program& program) {
  return catalog_in(program.assets(), program.config.translations.path, program.config.base_language);
}

// Outside a game there is only English.
struct SpokenLanguage {
  Speech speech = Current<Speech>::get() ? *Current<Speech>::get() : Speech{.base_language = "en"};
  const Catalog& catalog = catalog_in(current_assets(), speech.translations, speech.base_language);
  const CatalogLanguage& language = catalog.language(speech.language);
};

bool is_reels_own(std::string_view text) {
  for (const std::span<const OwnText> list : {own_labels(), own_key_names(), own_notices()}) {
    if (std::any_of(list.begin(), list.end(), [&](const OwnText& own) { return own.text == text; }))
      return true;
  }
  return false;
}

const char* find_translation(std::string_view context, std::string_view text,
                             std::optional<std::int64_t> count) {
  const Speech* speech = Current<Speech>::get();
  if (!speech || speech->translations.empty()) return nullptr;
  const SpokenLanguage spoken;
  // Reel's words are English already, whatever language the game is written in.
  const bool own_only = primary_tag(spoken.language.tag.text()) == "en" &&
                        primary_tag(speech->base_language.text()) != "en" && is_reels_own(text);
  const std::string* found = spoken.catalog.find(spoken.language, context, text, count, own_only);
  return found ? found->c_str() : nullptr;
}

std::uint32_t choose_from_catalog(const Program& program, std::string_view wanted) {
  if (program.config.translations.path.empty()) return 0;
  const Catalog& catalog = catalog_of(program);
  const CatalogLanguage* nearest = catalog.nearest(wanted);
  return (nearest ? *nearest : catalog.languages().front()).number;
}

bool is_in_catalog(const Program& program, std::string_view wanted) {
  return catalog_of(program).nearest(wanted) != nullptr;
}

void check_in_catalog(const Program& program, std::string_view wanted) {
  if (is_in_catalog(program, wanted)) return;
  std::string tags;
  for (const CatalogLanguage& language : catalog_of(program).languages()) tags += concat(" ", language.tag);
  fail("the game has no language ", quote(wanted), "; it has", tags);
}

std::string words_for_page(const Program& program) {
  std::string lines(current_language().text());
  for (int action = action_accept; action < std::ssize(program.actions); ++action) {
    const char* label = touch_button(program.actions, action, 0).label;
    if (const char* found = find_translation({}, title_of(label), {}))
      lines += concat("\n", label, "\n", found);
  }
  return lines;
}

// Hebrew, Arabic, Syriac and Thaana begin with these bytes.
bool has_leftward_letters(std::string_view text) {
  return std::any_of(text.begin(), text.end(),
                     [](unsigned char byte) { return byte >= 0xD7 && byte <= 0xDE; });
}

std::vector<LanguageChoice> list_languages() {
  std::vector<LanguageChoice> all;
  const SpokenLanguage spoken;
  for (const CatalogLanguage& language : spoken.catalog.languages())
    all.push_back({language.tag, language.name(), &language == &spoken.language});
  return all;
}

const bool languages_linked = link_part(WordsPart{find_translation, list_languages}) &&
                              link_part(LanguagePart{choose_from_catalog, is_in_catalog, check_in_catalog,
                                                     translate_notice, words_for_page});

}  // namespace

struct Translator {
  static std::string filled(std::string_view pattern, TextArguments arguments,
                            std::optional<std::int64_t> count, bool styled) {
    std::vector<Blank> blanks;
    for (const TextArgument& argument : arguments) {
      std::string value = argument.value_;
      if (!argument.is_number_ && styled) {
        value = escape_styled(value);
      } else if (!argument.is_number_ && (has_leftward_letters(pattern) || has_leftward_letters(value))) {
        value = concat("\u2068", value, "\u2069");  // So that its direction does not reorder the sentence.
      }
      blanks.push_back({argument.name_, std::move(value)});
    }
    if (count) blanks.push_back({"count", concat(*count)});
    return fill_blanks(pattern, blanks.data(), blanks.data() + blanks.size());
  }

  static std::string_view pattern(TextKey key) { return translated(key.text_, key.context_); }

  static std::string_view pattern(TextKey one, std::string_view many, std::int64_t count) {
    if (const char* found = find_translation(one.context_, one.text_, count)) return found;
    const Speech* speech = Current<Speech>::get();
    const auto size = static_cast<std::uint64_t>(count);
    const PluralForm form =
        plural_form(speech ? speech->base_language.text() : "en", count < 0 ? 0 - size : size);
    return form == PluralForm::one || many.empty() ? one.text_ : many;
  }
};

TranslationPath::TranslationPath(const char* given) : path(given) {}

}  // namespace detail

using detail::Translator;

std::string tr(TextKey key, TextArguments arguments) {
  return Translator::filled(Translator::pattern(key), arguments, {}, false);
}

std::string tr(TextKey one, std::string_view many, std::int64_t count, TextArguments arguments) {
  return Translator::filled(Translator::pattern(one, many, count), arguments, count, false);
}

std::string tr_styled(TextKey key, TextArguments arguments) {
  return Translator::filled(Translator::pattern(key), arguments, {}, true);
}

std::string tr_styled(TextKey one, std::string_view many, std::int64_t count, TextArguments arguments) {
  return Translator::filled(Translator::pattern(one, many, count), arguments, count, true);
}

std::vector<GameLanguage> game_languages() {
  std::vector<GameLanguage> all;
  for (detail::LanguageChoice& choice : detail::list_languages())
    all.push_back({choice.tag, std::move(choice.name)});
  return all;
}

Name current_language() { return detail::SpokenLanguage().language.tag; }

Name Input::language() const {
  const detail::Speaking speaking(*this);
  return current_language();
}

}  // namespace reel
