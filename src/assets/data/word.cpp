// The values that one word gives. Numbers were read at import, so this holds no parser for fractions.
#include <algorithm>
#include <limits>
#include <reel/core/enum_names.hpp>
#include <reel/core/text_lines.hpp>
#include <reel/core/time.hpp>

#include "assets/data/binder.hpp"
#include "assets/registry.hpp"
#include "core/suggest.hpp"

namespace reel::detail {
namespace {

using WordKind = DataNode::Kind;

std::string is_not(const DataNode& node, std::string_view wanted) {
  return concat(describe_node(node), " is not ", wanted);
}

bool may_be(const DataNode& node, WordKind kind) { return node.kind == kind || node.kind == WordKind::cell; }

bool is_listed(std::string_view word, std::string_view list) {
  return word.find(' ') == word.npos && list.find(concat(" ", word, " ")) != list.npos;
}

std::string read_boolean(const DataNode& node, Value value) {
  // A spreadsheet saves TRUE and FALSE in its own language.
  constexpr std::string_view yes =
      " true yes y on 1 wahr vrai verdadero vero verdadeiro waar sant sand sann tosi prawda pravda igaz "
      "ИСТИНА ";
  constexpr std::string_view no =
      " false no n off 0 falsch faux falso onwaar falskt falsk usann epÄtosi faŁsz nepravda hamis ЛОЖЬ ";
  const std::string word = lower_case(trimmed(node.text));
  if (!may_be(node, WordKind::boolean) || (!is_listed(word, yes) && !is_listed(word, no)))
    return is_not(node, "true or false");
  set_whole_number(value, is_listed(word, yes) ? 1 : 0);
  return {};
}

std::string why_no_number(const DataNode& node, std::string_view wanted) {
  if (node.kind == WordKind::cell && node.number && node.text.find_first_of("eE") != std::string::npos)
    return is_not(node, wanted) + "; a spreadsheet rounds what it saves in this form, so show all its digits";
  if (!node.ambiguous) return is_not(node, wanted);
  return concat(describe_node(node), " could be a fraction or thousands; write it with no separator for ",
                "thousands, or with other than three decimals");
}

std::string read_whole(const DataNode& node, Value value) {
  if (!may_be(node, WordKind::number) || !node.whole) return why_no_number(node, "a whole number");
  const int bits = 8 * static_cast<int>(value.type->size);
  const bool has_sign = value.type->kind == Kind::integer;
  const std::int64_t most = INT64_MAX >> std::max(0, 64 - bits - (has_sign ? 0 : 1));
  const std::int64_t least = has_sign ? -most - 1 : 0;
  if (*node.whole < least || *node.whole > most) return is_not(node, concat("from ", least, " to ", most));
  set_whole_number(value, *node.whole);
  return {};
}

std::string read_fraction(const DataNode& node, Value value) {
  if (!may_be(node, WordKind::number) || !node.number) return why_no_number(node, "a number");
  const double most = value.type->size == sizeof(float) ? std::numeric_limits<float>::max()
                                                        : std::numeric_limits<double>::max();
  if (!(*node.number >= -most && *node.number <= most)) return concat(describe_node(node), " is too large");
  set_real_number(value, *node.number);
  return {};
}

std::string read_enum(const DataNode& node, Value value) {
  std::vector<std::string_view> names;
  for (std::string_view rest = value.type->value_names; !rest.empty();) names.push_back(take_name(rest));
  const std::string_view word = trimmed(node.text);
  auto found = std::find(names.begin(), names.end(), word);
  if (found == names.end()) {
    found = std::find_if(names.begin(), names.end(),
                         [wanted = folded(word)](std::string_view name) { return folded(name) == wanted; });
  }
  if (may_be(node, WordKind::text) && found != names.end() && !found->empty()) {
    set_whole_number(value, found - names.begin());
    return {};
  }
  names.erase(std::remove(names.begin(), names.end(), std::string_view()), names.end());
  if (names.size() > 12) return is_not(node, "one of its enum's names") + suggestion(word, names);
  std::string listed;
  for (const std::string_view name : names) listed += concat(listed.empty() ? "" : ", ", name);
  return is_not(node, "one of " + listed);
}

std::string read_words(const DataNode& node, Value value) {
  if (!may_be(node, WordKind::text)) return is_not(node, "text in quotes");
  const bool as_written = node.kind == WordKind::text || (node.quoted && value.type->kind == Kind::text);
  const std::string_view text = as_written ? node.text : trimmed(node.text);
  if (value.type->asset && !text.empty() && !current_assets().has(text)) {
    std::vector<std::string_view> known;
    for (const Name path : current_assets().paths()) known.push_back(path.text());
    return concat(quote(text), " is missing from the assets folder", suggestion(text, known));
  }
  set_text(value, text);
  return {};
}

std::string read_color(const DataNode& node, Color& color) {
  constexpr std::string_view digits = "0123456789abcdef";
  const std::string text = lower_case(trimmed(node.text));
  if ((text.size() != 7 && text.size() != 9) || text[0] != '#' ||
      text.find_first_not_of(digits, 1) != text.npos)
    return is_not(node, "a colour such as #ff8800 or #ff880080");
  const auto channel = [&](std::size_t at) {
    return static_cast<std::uint8_t>(digits.find(text[at]) * 16 + digits.find(text[at + 1]));
  };
  color = {channel(1), channel(3), channel(5), text.size() == 9 ? channel(7) : std::uint8_t{255}};
  return {};
}

std::string read_duration(const DataNode& node, Duration& time) {
  constexpr double longest = 8 * 24 * 3600;
  const std::string text = lower_case(trimmed(node.text));
  const std::size_t end = std::min(text.find_first_not_of("0123456789.,"), text.size());
  const std::string_view unit = trimmed(std::string_view(text).substr(end));
  const double each = unit == "ms"                        ? 0.001
                      : unit == "s"                       ? 1
                      : unit == "min"                     ? 60
                      : unit == "tick" || unit == "ticks" ? 1.0 / ticks_per_second
                                                          : 0;
  double seconds = may_be(node, WordKind::number) ? node.number.value_or(-1) : -1;
  const std::size_t mark = std::min(text.find_first_of(".,"), end);
  // "1,500 ms" may be meant either way, where "1.500 s" is hardly 1500 seconds.
  const bool plain =
      text.find_first_of(".,", mark + 1) == text.npos && (each == 1 || end - mark != 4 || text[0] == '0');
  if (each > 0 && end > (mark < end ? 1U : 0U) && plain) {
    double digits = 0;
    double scale = 1;
    for (std::size_t at = 0; at < end; ++at) {
      if (at != mark) digits = digits * 10 + (text[at] - '0');
      if (at > mark) scale *= 10;
    }
    seconds = digits / scale * each;
  }
  if (!(seconds >= 0 && seconds <= longest))
    return why_no_number(node, "a time of up to eight days, such as 1.5 (seconds), 250ms or 18 ticks");
  time = std::chrono::duration<double>(seconds);
  return {};
}

}  // namespace

bool is_one_word(const Type& type) {
  return type.kind <= Kind::name || &type == &type_of<Color>() || &type == &type_of<Duration>();
}

std::string read_word(const DataNode& node, Value value) {
  const Type& type = *value.type;
  if (&type == &type_of<Color>()) return read_color(node, *static_cast<Color*>(value.at));
  if (&type == &type_of<Duration>()) return read_duration(node, *static_cast<Duration*>(value.at));
  if (type.value_names && *type.value_names != 0) return read_enum(node, value);
  if (type.kind == Kind::boolean) return read_boolean(node, value);
  if (type.kind == Kind::real) return read_fraction(node, value);
  return is_number(type) ? read_whole(node, value) : read_words(node, value);
}

std::string describe_node(const DataNode& node) {
  switch (node.kind) {
    case WordKind::boolean: return node.text;
    case WordKind::number: return node.whole ? concat(*node.whole) : concat(node.number.value_or(0));
    case WordKind::text: return "the text " + quote(node.text);
    case WordKind::cell: return quote(trimmed(node.text));
    case WordKind::record: return "an object";
    default: return "a list";
  }
}

}  // namespace reel::detail
