#include "core/difference.hpp"

#include <reel/core/error.hpp>
#include <reel/core/state.hpp>

#include "core/layout.hpp"

namespace reel::detail {
namespace {

// Calls `visit` with one item, which for a vector<bool> lives only that long.
template <class Visit>
void with_item(Value container, std::size_t wanted, Visit visit) {
  std::size_t index = 0;
  each_item(container, [&](Value item) {
    if (index++ == wanted) visit(item);
  });
}

std::string difference(Value first, Value second, Speller spell);

std::string item_difference(Value first, Value second, Speller spell) {
  const Kind kind = first.type->kind;
  const std::size_t count = first.type->count(first.at);
  const std::size_t other_count = first.type->count(second.at);
  if (count != other_count) {
    if (kind == Kind::list) return concat(": ", count, " items != ", other_count, " items");
    if (kind == Kind::optional) return concat(": ", spell(first), " != ", spell(second));
    return concat(": ", item_part(first).name, " != ", item_part(second).name);
  }
  std::vector<std::uint64_t> hashes;
  each_item(first, [&](Value item) { hashes.push_back(hash_value(item)); });
  std::string found;
  std::size_t index = 0;
  each_item(second, [&](Value other) {
    if (found.empty() && hash_value(other) != hashes[index]) {
      if (kind == Kind::list) found = concat("[", index, "]");
      if (kind == Kind::variant) found = "." + item_part(first).name;
      with_item(first, index, [&](Value item) { found += difference(item, other, spell); });
    }
    ++index;
  });
  return found;
}

// The path to the first difference and the two values there. The values must differ.
std::string difference(Value first, Value second, Speller spell) {
  if (has_items(*first.type)) return item_difference(first, second, spell);
  for (const Part& part : layout_of(*first.type).parts) {
    if (hash_value(part.in(first)) != hash_value(part.in(second))) {
      return concat(".", part.name, difference(part.in(first), part.in(second), spell));
    }
  }
  return concat(": ", spell(first), " != ", spell(second));
}

}  // namespace

std::string spell_roughly(Value value) {
  if (value.type->kind == Kind::optional) return value.type->count(value.at) == 0 ? "null" : "a value";
  if (value.type->kind == Kind::real) return concat(real_number(value));
  return is_number(*value.type) ? concat(whole_number(value))
                                : concat('"', has_fields(*value.type) ? "" : text_of(value), '"');
}

std::optional<std::string> first_difference(Value first, Value second, Speller spell) {
  if (hash_value(first) == hash_value(second)) return std::nullopt;
  const std::string found = difference(first, second, spell);
  return found.substr(found.find_first_not_of(".: "));
}

}  // namespace reel::detail
