#include "session/load/plain_values.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <reel/assets/library.hpp>
#include <reel/core/enum_names.hpp>
#include <reel/core/error.hpp>

#include "core/layout.hpp"
#include "core/suggest.hpp"

namespace reel::detail {
namespace {

constexpr double two_to_63 = 9223372036854775808.0;

// From -2^63 to 2^64 - 1.
struct Whole {
  std::uint64_t bits = 0;
  bool negative = false;

  static Whole of(std::int64_t number) { return {static_cast<std::uint64_t>(number), number < 0}; }
  std::int64_t as_signed() const { return static_cast<std::int64_t>(bits); }
  std::string text() const { return negative ? concat(as_signed()) : concat(bits); }
};

// Without its fraction; nothing if it is too large or no number.
std::optional<Whole> whole_of(double number) {
  if (!(number >= -two_to_63 && number < 2 * two_to_63)) return std::nullopt;
  return number < 0 ? Whole::of(static_cast<std::int64_t>(number))
                    : Whole{static_cast<std::uint64_t>(number)};
}

double real_of(Whole number) {
  return number.negative ? static_cast<double>(number.as_signed()) : static_cast<double>(number.bits);
}

// -1 if there is none.
int number_of(std::string_view names, std::string_view name) {
  for (int number = 0; !names.empty() && !name.empty(); ++number) {
    if (take_name(names) == name) return number;
  }
  return -1;
}

Fitted misfit(const std::string& value) { return {Fit::none, value + " does not fit its new type"}; }
Fitted rounded(const std::string& value) { return {Fit::whole, value + " is rounded to fit its new type"}; }

Fitted load_whole(Whole number, Value to) {
  const Kind kind = to.type->kind;
  if (kind == Kind::real) {
    set_real_number(to, real_of(number));
    const std::optional<Whole> back = whole_of(real_number(to));
    return back && back->bits == number.bits ? Fitted{} : rounded(number.text());
  }
  if (!is_whole(kind)) return misfit(number.text());
  const std::size_t width = kind == Kind::boolean ? 1 : 8 * to.type->size - (kind == Kind::integer ? 1 : 0);
  const std::uint64_t most = ~std::uint64_t{0} >> (64 - width);
  if (number.negative ? kind != Kind::integer || ~number.bits > most : number.bits > most)
    return misfit(number.text());
  set_whole_number(to, number.as_signed());
  return {};
}

Fitted load_real(double number, Value to) {
  const std::optional<Whole> whole = whole_of(number);
  const bool is_round = whole && real_of(*whole) == number;
  if (to.type->kind != Kind::real) {
    if (!whole || !is_whole(to.type->kind) || load_whole(*whole, to).fit != Fit::whole)
      return misfit(concat(number));
    return is_round ? Fitted{} : rounded(concat(number));
  }
  const double size = number < 0 ? -number : number;
  if (size > std::numeric_limits<float>::max() && size <= std::numeric_limits<double>::max() &&
      to.type->size == sizeof(float)) {
    return misfit(concat(number));
  }
  set_real_number(to, number);
  // A fraction is expected to lose its last digits in a float. A count is not.
  const bool changed = real_number(to) != number && (is_round || real_number(to) == 0);
  return changed ? rounded(concat(number)) : Fitted{};
}

// `old_names` is empty where the name was saved as text.
Fitted load_enum_value(std::string_view name, std::string_view old_names, Value to, const Renames& renames) {
  const std::string_view names = value_names(*to.type);
  const auto knew = [&](std::string_view one) { return number_of(old_names, one) >= 0; };
  const auto knows = [&](std::string_view one) { return number_of(names, one) >= 0; };
  if (const int number = number_of(names, renames.follow(name, knew, knows)); number >= 0) {
    set_whole_number(to, number);
    return {};
  }
  const int old_number = number_of(old_names, name);
  const std::string_view successor = old_number < 0 ? "" : name_at(names, old_number);
  if (successor.empty() || knew(successor))
    return {Fit::gone, "there is no value " + quote(name) + " any more"};
  set_whole_number(to, old_number);
  return {Fit::whole, concat(quote(name), " is taken to be '", successor, "', which has its number")};
}

// A path that named no asset when it was saved, or was saved by 0.1, is only text.
Fitted load_asset(const StoredSave& save, std::string_view path, Value to, const Renames& renames) {
  const auto exists = [](std::string_view one) { return !one.empty() && asset_exists(one); };
  path = renames.follow(
      path, [](std::string_view) { return true; }, exists);
  if (!exists(path) && !save.note(path).empty())
    return {Fit::gone, "there is no asset " + quote(path) + " any more"};
  set_text(to, path);
  return {};
}

Fitted load_text(std::string_view text, Value to, const Renames& renames) {
  if (is_text(to.type->kind)) {
    set_text(to, text);
    return {};
  }
  if (to.type->value_names) return load_enum_value(text, {}, to, renames);
  const std::optional<std::int64_t> number = number_in(text);
  return number ? load_whole(Whole::of(*number), to) : misfit(quote(text));
}

}  // namespace

Fitted load_plain(const StoredSave& save, const StoredValue& from, Value to, const Renames& renames) {
  Reader in(from.bytes);
  if (is_text(from.type->kind) && to.type->asset) return load_asset(save, in.text(), to, renames);
  if (is_text(from.type->kind)) return load_text(in.text(), to, renames);
  if (is_real(from.type->kind)) {
    float narrow = 0;
    double wide = 0;
    void* number = from.type->kind == stored_kind(*to.type) ? to.at
                   : from.is(wide_real)                     ? static_cast<void*>(&wide)
                                                            : &narrow;
    std::memcpy(number, from.bytes.data(), from.bytes.size());
    return number == to.at ? Fitted{} : load_real(from.is(wide_real) ? wide : narrow, to);
  }
  const Whole number = from.is(Kind::integer) ? Whole::of(in.integer()) : Whole{in.natural()};
  const std::string_view old_names = value_names(*from.type);
  const std::string_view name = name_at(old_names, number.bits);
  if (is_text(to.type->kind) && !from.is(Kind::boolean)) {
    return load_text(name.empty() ? number.text() : std::string(name), to, renames);
  }
  const std::string_view names = value_names(*to.type);
  if (names.empty() || names.starts_with(old_names)) return load_whole(number, to);
  if (!name.empty()) return load_enum_value(name, old_names, to, renames);
  Fitted fitted = load_whole(number, to);
  if (fitted.warning.empty())
    fitted.warning = number.text() + " has no name to follow, and its enum has changed";
  return fitted;
}

std::optional<std::int64_t> number_in(std::string_view text) {
  constexpr std::size_t most_digits = 18;
  const bool negative = text.starts_with('-');
  std::int64_t number = 0;
  for (const char digit : text.substr(negative ? 1 : 0, most_digits)) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = 10 * number + (negative ? '0' - digit : digit - '0');
  }
  return concat(number) == text ? std::optional(number) : std::nullopt;
}

bool share_a_name(std::string_view first, std::string_view second) {
  while (!first.empty()) {
    if (number_of(second, take_name(first)) >= 0) return true;
  }
  return false;
}

}  // namespace reel::detail
