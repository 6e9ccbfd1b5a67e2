#include "draw/text/layout.hpp"

#include <algorithm>
#include <reel/core/error.hpp>
#include <reel/core/per_thread.hpp>
#include <string>
#include <vector>

#include "assets/registry.hpp"
#include "core/bytes.hpp"
#include "core/part.hpp"
#include "core/rules.hpp"
#include "core/utf8.hpp"
#include "core/words.hpp"
#include "draw/text/characters.hpp"

namespace reel {
namespace detail {
namespace {

char32_t peek(std::string_view text) { return text.empty() ? 0 : take_character(text); }

struct KnownLines {
  std::uint64_t key = 0;
  float wrap = 0;
  std::string text;
  std::vector<LinePlace> lines;
};

// A long text is known by its style and its beginning. Short ones share the last place, and are not kept.
constexpr std::size_t shortest_known_text = 256;
constexpr std::size_t most_known_texts = 16;

KnownLines& known_lines(std::string_view text, std::uint64_t key, float wrap) {
  auto& known = per_thread<std::array<KnownLines, most_known_texts + 1>>();
  thread_local std::size_t oldest = 0;
  KnownLines* place = &known.back();
  if (text.size() >= shortest_known_text) {
    key = hash_bytes(text.substr(0, shortest_known_text), key);
    for (KnownLines& each : known) {
      if (each.key == key && each.wrap == wrap && !each.text.empty()) return each;
    }
    place = &known[oldest++ % most_known_texts];
  }
  place->key = key;
  place->wrap = wrap;
  place->text.clear();
  place->lines.clear();
  return *place;
}

std::span<const Font> fonts_named_in(const Fonts& given) {
  const auto& fonts = given.list();
  std::size_t named = fonts.size();
  while (named > 0 && fonts[named - 1].empty()) --named;
  return {fonts.data(), named};
}

}  // namespace

std::span<const Font> named_fonts(const TextStyle& style) { return fonts_named_in(style.font); }

std::span<const Font> fallback_fonts() {
  const Speech* speech = Current<Speech>::get();
  return speech && speech->fallback_fonts ? fonts_named_in(*speech->fallback_fonts) : std::span<const Font>();
}

const Face& find_face(Font font) {
  if (font.empty()) return built_in_face();
  const auto parse = linked<FontPart>().parse;
  check(parse != nullptr, "the font '", font, "' came from a save; set a TextStyle's font in code");
  return *static_cast<const Face*>(current_assets().parsed(font, parse));
}

int asked_size(const TextStyle& style, int largest) {
  return style.size > 0 ? std::max(1, round_int(std::min(style.size, static_cast<float>(largest)))) : 0;
}

bool is_shaped(const TextStyle& style) {
  return linked<FontPart>().measure && !(named_fonts(style).empty() && fallback_fonts().empty()) &&
         corrected(Rule::text_is_shaped);
}

Typesetter::Typesetter(const TextStyle& style)
    : wrap_(style.wrap), corrected_(corrected(Rule::text_is_shaped)), key_(corrected_ ? 1 : 2) {
  int size = asked_size(style);
  const auto add = [&](const Face& face) {
    if (count_ == 0) size = face.fit_size(size > 0 ? size : face.own_size());
    const int fitted = face.fit_size(size);
    choices_[count_++] = {&face, fitted, face.metrics(fitted).letter_gap};
  };
  for (const Font font : named_fonts(style)) {
    add(find_face(font));
    key_ = mix_hash(key_, font.hash() + assets_generation());
  }
  add(built_in_face());
  key_ = mix_hash(key_, size);
  metrics_ = choices_[0].face->metrics(size);
}

const Typesetter::Choice& Typesetter::choose(char32_t character) const {
  std::size_t index = 0;
  while (index + 1 < count_ && !choices_[index].face->has(character)) ++index;
  return choices_[index];
}

char32_t Typesetter::take(std::string_view& text) const {
  return corrected_ ? take_letter(text) : take_character(text);
}

SetGlyph Typesetter::take_glyph(std::string_view& text) const {
  const char32_t written = take(text);
  const char32_t character = written == '\t' || written == no_break_space ? ' ' : written;
  if (is_invisible(character) && (corrected_ || !is_format_mark(character))) return {};
  const Choice& choice = choose(character);
  const int repeats = written == '\t' ? spaces_in_tab : 1;
  std::string_view rest = text;
  const char32_t next = rest.empty() ? 0 : take(rest);
  const int alone = choice.face->advance(character, 0, choice.size) * repeats;
  const bool kerns = next > ' ' && character != ' ' && &choose(next) == &choice;
  return {character, choice.face, choice.size,
          kerns ? choice.face->advance(character, next, choice.size) : alone, alone - choice.letter_gap};
}

SetLine Typesetter::take_line(std::string_view& text) const {
  const std::string_view whole = text;
  SetLine all;    // Everything so far.
  SetLine inked;  // The same without spaces at the end.
  SetLine fits;   // Up to the last place where the line may break.
  std::string_view after_break;
  char32_t before = 0;
  for (int pen = 0; !text.empty();) {
    const std::string_view from_here = text;
    const char32_t character = peek(text);
    if (character == '\n' || character == '\r') {
      text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
      break;
    }
    const SetGlyph glyph = take_glyph(text);
    if (!is_space(character) && inked.width > 0) {
      if (may_break_between(before, character)) {
        fits = inked;
        after_break = from_here;
      }
      if (wrap_ > 0 && glyph.character != 0 && static_cast<float>(pen + glyph.width) > wrap_) {
        text = fits.text.empty() ? from_here : after_break;
        return fits.text.empty() ? inked : fits;
      }
    }
    all = {whole.substr(0, whole.size() - text.size()), glyph.character != 0 ? pen + glyph.width : all.width};
    if (!is_space(character)) inked = all;
    pen = std::min(pen + glyph.advance, widest_text_line);
    before = character;
  }
  return wrap_ > 0 ? inked : all;
}

std::span<const LinePlace> Typesetter::lines(std::string_view text) const {
  KnownLines& known = known_lines(text, key_, wrap_);
  std::vector<LinePlace>& found = known.lines;
  if (!found.empty() && known.text == text) return found;
  // A log that has grown keeps its first lines. A change can move the breaks of the few lines before it.
  const auto changed = std::mismatch(text.begin(), text.end(), known.text.begin(), known.text.end()).first;
  const auto same = static_cast<std::size_t>(changed - text.begin());
  std::size_t resume = 0;
  for (int margin = 4; margin > 0 && !found.empty(); found.pop_back()) {
    resume = found.back().start;
    if (resume + 8 < same) --margin;
  }
  if (text.size() >= shortest_known_text) known.text = text;
  std::string_view rest = text.substr(resume);
  do {
    const std::size_t start = text.size() - rest.size();
    const SetLine line = take_line(rest);
    found.push_back({start, line.text.size(), line.width});
  } while (!rest.empty());
  return found;
}

float Typesetter::height(std::size_t lines, float line_gap) const {
  const int gap = round_int(line_gap);
  return static_cast<float>(lines) * static_cast<float>(metrics_.line_height + gap) - static_cast<float>(gap);
}

}  // namespace detail

Vec2 text_size(std::string_view text, const TextStyle& style) {
  if (detail::is_shaped(style)) return detail::linked<detail::FontPart>().measure(text, style);
  const detail::Typesetter setter(style);
  const std::span<const detail::LinePlace> lines = setter.lines(text);
  int width = 0;
  for (const detail::LinePlace& line : lines) width = std::max(width, line.width);
  return {width, setter.height(lines.size(), style.line_gap)};
}

}  // namespace reel
