// The state as JSON.
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <reel/core/error.hpp>
#include <reel/core/state.hpp>

#include "core/bytes.hpp"
#include "core/difference.hpp"
#include "core/layout.hpp"

namespace reel::detail {
namespace {

// The fewest digits that read back as the same number.
std::string shortest(double number, bool single) {
  if (!std::isfinite(number)) return concat('"', number, '"');
  std::array<char, 32> digits{};
  for (int precision = 6; precision <= 17; ++precision) {
    std::snprintf(digits.data(), digits.size(), "%.*g", precision, number);
    const double read = std::strtod(digits.data(), nullptr);
    if (single ? static_cast<float>(read) == number : read == number) break;
  }
  return digits.data();
}

// The length of the UTF-8 sequence that starts the text, or 0 if it is not one.
std::size_t sequence_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t length = lead < 0x80   ? 1
                             : lead < 0xc2 ? 0
                             : lead < 0xe0 ? 2
                             : lead < 0xf0 ? 3
                             : lead < 0xf5 ? 4
                                           : 0;
  for (std::size_t at = 1; at < length; ++at) {
    if (at >= text.size() || (text[at] & 0xc0) != 0x80) return 0;
  }
  return length;
}

void dump_text(std::string& out, std::string_view text) {
  out += '"';
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = sequence_length(text);
    if (length == 0 || lead < ' ') {
      out += "\\u" + hex(lead).substr(12);
    } else {
      if (lead == '"' || lead == '\\') out += '\\';
      out += text.substr(0, length);
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  out += '"';
}

void dump(std::string& out, Value value) {
  const auto separate = [&] {
    if (out.back() != '{' && out.back() != '[') out += ',';
  };
  const auto dump_field = [&](const std::string& name, Value field) {
    if (field.type->own_hash && field.type->count(field.at) == 0) return;
    separate();
    dump_text(out, name);
    out += ':';
    dump(out, field);
  };
  switch (value.type->kind) {
    case Kind::boolean: return append(out, whole_number(value) != 0);
    case Kind::integer: return append_integer(out, whole_number(value));
    case Kind::natural: return append_natural(out, whole_number(value));
    case Kind::real: return append(out, shortest(real_number(value), value.type->size == sizeof(float)));
    case Kind::text:
    case Kind::name: return dump_text(out, text_of(value));
    case Kind::position:
    case Kind::record:
      out += '{';
      for (const Part& part : layout_of(*value.type).parts) dump_field(part.name, part.in(value));
      return append(out, '}');
    case Kind::list:
      out += '[';
      each_item(value, [&](Value item) {
        separate();
        dump(out, item);
      });
      return append(out, ']');
    case Kind::optional:
      if (value.type->count(value.at) == 0) out += "null";
      return each_item(value, [&](Value item) { dump(out, item); });
    case Kind::variant:
      out += '{';
      each_item(value, [&](Value item) { dump_field(item_part(value).name, item); });
      return append(out, '}');
  }
}

}  // namespace

std::string dump_value(Value value) {
  std::string out;
  dump(out, value);
  return out;
}

std::optional<std::string> diff_values(Value first, Value second) {
  return first_difference(first, second, dump_value);
}

}  // namespace reel::detail
