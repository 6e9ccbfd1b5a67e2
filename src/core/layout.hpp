// The parts of a state type, worked out once from its table, and access to values through them.
#pragma once

#include <reel/core/type.hpp>
#include <string>
#include <type_traits>
#include <vector>

namespace reel::detail {

struct Part {
  std::string name;  // A field's name; an alternative's struct name or else its number; empty for an item.
  std::size_t offset = 0;
  const Type* type = nullptr;

  Value in(Value owner) const { return {type, static_cast<char*>(owner.at) + offset}; }
};

struct Layout {
  Kind kind = Kind::record;
  std::vector<Part> parts;
  std::vector<Part> leaves;  // Of a record: its fields, with inner records opened up.
  std::vector<Part> moving;  // Of a record: the leaves that are or may hold a Position.
  bool may_move = false;
};

const Layout& layout_of(const Type& type);

inline bool has_fields(const Type& type) { return type.kind == Kind::record || type.kind == Kind::position; }
inline bool has_items(const Type& type) { return type.kind >= Kind::list; }
inline bool is_number(const Type& type) { return type.kind <= Kind::real; }

/// Of a boolean, integer or natural; a large natural wraps round.
std::int64_t whole_number(Value value);
double real_number(Value value);
/// Set any boolean or number.
void set_whole_number(Value value, std::int64_t number);
void set_real_number(Value value, double number);
/// Of a text or a name.
std::string_view text_of(Value value);
void set_text(Value value, std::string_view text);

/// The type of a list's or optional's items, or of a variant's current alternative.
const Part& item_part(Value container);

template <class Visit>
ItemVisitor item_visitor(Visit& visit) {
  return {[](void* context, void* item) { (*static_cast<Visit*>(context))(item); }, &visit};
}

/// Calls `visit(Value)` with each item of a list or optional, or with a variant's alternative.
template <class Visit>
void each_item(Value container, Visit visit) {
  const Type& type = *container.type;
  const Type* item_type = item_part(container).type;
  auto visit_at = [&](const void* item) { visit(Value{item_type, const_cast<void*>(item)}); };
  if (!type.data) return type.each(container.at, item_visitor(visit_at));
  const auto* item = static_cast<const char*>(type.data(container.at));
  for (std::size_t left = type.count(container.at); left > 0; --left, item += item_type->size) visit_at(item);
}

/// Sets every Position's `previous` to its current value.
void settle_positions(Value value);

/// A fingerprint of the order and kinds of a type's fields, the same on every platform.
std::uint64_t shape_of(const Type& type);

}  // namespace reel::detail
