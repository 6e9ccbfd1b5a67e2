// gettext's .po files.
#include <algorithm>
#include <charconv>
#include <reel/core/text_lines.hpp>
#include <utility>

#include "core/suggest.hpp"
#include "core/utf8.hpp"
#include "dev/import/data/readers.hpp"

namespace reel::detail {
namespace {

constexpr int most_plural_forms = 10;

DataNode text_node(std::string name, std::string text, int line) {
  return {.kind = DataNode::Kind::text, .line = line, .name = std::move(name), .text = std::move(text)};
}

char take_escape(std::string_view& text, int line) {
  constexpr std::string_view letters = "ntrabfv\\\"'?";
  constexpr std::string_view meanings = "\n\t\r\a\b\f\v\\\"'?";
  if (const std::size_t known = text.empty() ? letters.npos : letters.find(text[0]); known != letters.npos) {
    text.remove_prefix(1);
    return meanings[known];
  }
  const bool in_hex = text.starts_with('x');
  const std::string_view digits = in_hex ? text.substr(1, 2) : text.substr(0, 3);
  std::uint8_t code = 0;
  const auto [end, problem] =
      std::from_chars(digits.data(), digits.data() + digits.size(), code, in_hex ? 16 : 8);
  if (problem != std::errc() || code == 0)
    throw DataProblem(line, quote(concat("\\", text.substr(0, 1))),
                      " is no escape; write a backslash as \\\\");
  text.remove_prefix(end - text.data());
  return static_cast<char>(code);
}

// One or more strings in quotes, and perhaps a comment.
std::string read_strings(std::string_view text, int line) {
  std::string joined;
  do {
    if (!text.starts_with('"'))
      throw DataProblem(line, "expected text in straight quotes, but found ", quote(text),
                        "; write a quote inside text as \\\"");
    for (text.remove_prefix(1); !text.starts_with('"');) {
      if (text.empty()) throw DataProblem(line, "a quote opens here and is not closed on its line");
      const char letter = text[0];
      text.remove_prefix(1);
      joined += letter == '\\' ? take_escape(text, line) : letter;
    }
    text = trimmed(text.substr(1));
  } while (!text.empty() && !text.starts_with('#'));
  return joined;
}

// What follows `name` and `mark` in text such as "a: 1\nb: 2" or "a=1; b=2".
std::string_view setting(std::string_view text, std::string_view name, char mark, char end) {
  for (std::size_t from = 0; from < text.size();) {
    const std::string_view piece = text.substr(from, text.find(end, from) - from);
    const std::size_t at = piece.find(mark);
    if (at != piece.npos && folded(piece.substr(0, at)) == name) return trimmed(piece.substr(at + 1));
    from += piece.size() + 1;
  }
  return {};
}

class PoReader {
 public:
  DataNode read(std::string_view text) {
    for (const TextLine& line : text_lines(text, {})) read_line(trimmed(line.text), line.number);
    finish_entry();
    file_.items.push_back(std::move(messages_));
    return std::move(file_);
  }

 private:
  struct Entry {
    int line = 0;
    bool fuzzy = false;
    std::optional<std::string> context;
    std::optional<std::string> id;
    std::optional<std::string> plural;
    std::vector<std::string> forms;
  };

  void read_line(std::string_view text, int line) {
    if (text.empty()) return;
    if (text.starts_with('#')) {
      if (!entry_.forms.empty()) finish_entry();
      if (text.starts_with("#,") && lower_case(text).find("fuzzy") != text.npos) entry_.fuzzy = true;
      if (text.starts_with("#~")) entry_.fuzzy = false;  // That mark was the obsolete entry's.
      return;
    }
    const std::size_t opening = std::min(text.find('"'), text.size());
    if (opening > 0) open_ = &open(trimmed(text.substr(0, opening)), line);
    if (!open_) throw DataProblem(line, "this text belongs to no msgid or msgstr");
    *open_ += read_strings(text.substr(opening), line);
  }

  std::string& open(std::string_view word, int line) {
    const std::string keyword = folded(word);
    if ((keyword == "msgctxt" || keyword == "msgid") && !entry_.forms.empty()) finish_entry();
    if (entry_.line == 0) entry_.line = line;
    if (keyword == "msgctxt" && !entry_.context && !entry_.id) return entry_.context.emplace();
    if (keyword == "msgid" && !entry_.id) return entry_.id.emplace();
    const bool needs_more = entry_.id && (entry_.forms.empty() || entry_.plural);
    if (keyword == "msgidplural" && entry_.id && !entry_.plural && entry_.forms.empty())
      return entry_.plural.emplace();
    const std::string form = entry_.plural ? concat("msgstr[", entry_.forms.size(), "]") : "msgstr";
    if (needs_more && keyword == form && entry_.forms.size() < most_plural_forms)
      return entry_.forms.emplace_back();
    throw DataProblem(line, "expected ", needs_more ? form : "msgid",
                      " and text in straight quotes, but found ", quote(word));
  }

  void finish_entry() {
    Entry entry = std::exchange(entry_, {});
    open_ = nullptr;
    if (entry.line == 0) return;
    if (entry.forms.empty())
      throw DataProblem(entry.line, "this entry has no msgstr; is the file cut short?");
    if (entry.id->empty() && !entry.context) return read_header(entry.forms[0], entry.line);
    DataNode message{.kind = DataNode::Kind::record, .line = entry.line, .text = std::move(*entry.id)};
    if (entry.context) message.items.push_back(text_node("context", std::move(*entry.context), entry.line));
    if (entry.plural) message.items.push_back(text_node("plural", std::move(*entry.plural), entry.line));
    // A tool guessed a fuzzy one, so it counts as untranslated, as it does for gettext.
    for (std::string& form : entry.forms) {
      if (!is_utf8(form)) throw DataProblem(entry.line, "this entry's escapes do not spell UTF-8");
      message.items.push_back(text_node({}, entry.fuzzy ? "" : std::move(form), entry.line));
    }
    for (std::size_t left = message.items.size() + 1; left > 0; --left) count_value(count_, entry.line);
    messages_.items.push_back(std::move(message));
  }

  void read_header(std::string_view header, int line) {
    if (!file_.items.empty()) throw DataProblem(line, "this is a second header, with an empty msgid");
    file_.items.push_back(text_node("language", std::string(setting(header, "language", ':', '\n')), line));
    const std::string_view plurals = setting(header, "pluralforms", ':', '\n');
    const std::string_view count = setting(plurals, "nplurals", '=', ';');
    if (plurals.empty() || count == "INTEGER") return;  // As a template has it.
    int forms = 0;
    std::from_chars(count.data(), count.data() + count.size(), forms);
    DataNode rule = text_node("rule", compile_plural_rule(setting(plurals, "plural", '=', ';')), line);
    if (rule.text.empty() || forms < 1 || forms > most_plural_forms)
      throw DataProblem(line, "Plural-Forms is ", quote(plurals),
                        ", which is not like 'nplurals=2; plural=n != 1;'");
    rule.whole = forms;
    file_.items.push_back(std::move(rule));
  }

  DataNode file_{.kind = DataNode::Kind::record};
  DataNode messages_{.kind = DataNode::Kind::list, .name = "messages"};
  Entry entry_;
  std::string* open_ = nullptr;  // What a line with no keyword goes on with.
  std::size_t count_ = 0;
};

}  // namespace

DataNode read_po(std::string_view bytes) {
  try {
    const std::string text = plain_text(bytes, "save it as UTF-8, or convert it with msgconv -t UTF-8");
    if (trimmed(text).empty()) throw DataProblem(0, "the file is empty");
    return PoReader().read(text);
  } catch (const DataProblem& problem) {
    return problem.node;
  }
}

}  // namespace reel::detail
