// The bytes are a table of types, each a kind and its named parts, and then the bare values.
// Every value takes at least one byte, which bounds what a reader can be made to allocate.
#include "core/encode.hpp"

#include <algorithm>
#include <cstring>

#include "core/bytes.hpp"
#include "core/layout.hpp"

namespace reel::detail {
namespace {

constexpr int deepest = 100;

// Stands for a double in the table, where Kind::real is a float.
constexpr auto wide_real = static_cast<Kind>(64);

void write_value(Writer& out, Value value) {
  switch (value.type->kind) {
    case Kind::boolean:
    case Kind::natural: return out.natural(whole_number(value));
    case Kind::integer: return out.integer(whole_number(value));
    case Kind::real: out.bytes.append(static_cast<const char*>(value.at), value.type->size); return;
    case Kind::text:
    case Kind::name: return out.text(text_of(value));
    case Kind::position:
    case Kind::record:
      if (layout_of(*value.type).parts.empty()) out.byte(0);
      for (const Part& part : layout_of(*value.type).parts) write_value(out, part.in(value));
      return;
    default:
      out.natural(value.type->count(value.at));
      each_item(value, [&](Value item) { write_value(out, item); });
  }
}

struct StoredPart {
  std::string_view name;
  std::size_t type = 0;
};

struct StoredType {
  Kind kind = Kind::record;
  std::vector<StoredPart> parts;
};

// The part of that name, or null. Looks first where it was stored, which also tells namesakes apart.
const Part* find_part(const Type& type, std::string_view name, std::size_t stored_at) {
  const std::vector<Part>& parts = layout_of(type).parts;
  if (stored_at < parts.size() && parts[stored_at].name == name) return &parts[stored_at];
  for (const Part& part : parts) {
    if (part.name == name) return &part;
  }
  return nullptr;
}

// Reads stored values into a target, or past them where the target has no type.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : in_(bytes) {}

  bool run(Value target) {
    types_.resize(in_.count());
    for (StoredType& type : types_) read_type(type);
    if (types_.empty()) return false;
    read(0, target);
    return in_.ok() && in_.rest().empty();
  }

 private:
  void read_type(StoredType& type) {
    type.kind = static_cast<Kind>(in_.byte());
    type.parts.resize(in_.count());
    for (StoredPart& part : type.parts) {
      part.name = in_.text();
      const std::uint64_t index = in_.natural();
      if (index >= types_.size()) in_.reject();
      part.type = static_cast<std::size_t>(index);
    }
    if ((type.kind == Kind::list || type.kind == Kind::optional) && type.parts.size() != 1) in_.reject();
  }

  void read(std::size_t index, Value target) {
    if (depth_ >= deepest) in_.reject();
    if (!in_.ok()) return;
    ++depth_;
    const StoredType& stored = types_[index];
    if (is(target, Kind::optional) && stored.kind != Kind::optional) {
      refill(target, 1, layout_of(*target.type).parts[0], index);
    } else {
      read_kind(stored, target);
    }
    if (in_.ok() && target.type && target.type->valid && !target.type->valid(target.at)) in_.reject();
    --depth_;
  }

  void read_kind(const StoredType& stored, Value target) {
    if (stored.kind == wide_real) return read_real<double>(target);
    switch (stored.kind) {
      case Kind::boolean:
      case Kind::natural:
      case Kind::integer: {
        const auto number =
            stored.kind == Kind::integer ? in_.integer() : static_cast<std::int64_t>(in_.natural());
        if (target.type && is_number(*target.type)) set_whole_number(target, number);
        return;
      }
      case Kind::real: return read_real<float>(target);
      case Kind::text:
      case Kind::name: {
        const std::string_view text = in_.text();
        if (is(target, Kind::text) || is(target, Kind::name)) set_text(target, text);
        return;
      }
      case Kind::position:
      case Kind::record: return read_record(stored, target);
      case Kind::list:
      case Kind::optional: return read_items(stored, target);
      case Kind::variant: return read_variant(stored, target);
    }
    in_.reject();
  }

  template <class Real>
  void read_real(Value target) {
    const std::uint64_t bits = in_.fixed(sizeof(Real));
    Real number = 0;
    std::memcpy(&number, &bits, sizeof number);
    if (target.type && is_number(*target.type)) set_real_number(target, number);
  }

  void read_record(const StoredType& stored, Value target) {
    if (stored.parts.empty()) in_.byte();
    const bool wanted = target.type && has_fields(*target.type);
    for (std::size_t at = 0; at < stored.parts.size() && in_.ok(); ++at) {
      const Part* part = wanted ? find_part(*target.type, stored.parts[at].name, at) : nullptr;
      read(stored.parts[at].type, part ? part->in(target) : Value{});
    }
    if (is(target, Kind::position)) settle_positions(target);
  }

  void read_items(const StoredType& stored, Value target) {
    std::size_t left = in_.count();
    const std::size_t item = stored.parts[0].type;
    if (is(target, Kind::list) || is(target, Kind::optional)) {
      left -= refill(target, left, layout_of(*target.type).parts[0], item);
    } else if (stored.kind == Kind::optional && left == 1) {
      return read(item, target);
    }
    for (; left > 0 && in_.ok(); --left) read(item, {});
  }

  void read_variant(const StoredType& stored, Value target) {
    const std::uint64_t held = in_.natural();
    if (held >= stored.parts.size()) return in_.reject();
    const StoredPart& alternative = stored.parts[held];
    const Part* part = is(target, Kind::variant) ? find_part(*target.type, alternative.name, held) : nullptr;
    if (!part) return read(alternative.type, {});
    refill(target, part - layout_of(*target.type).parts.data(), *part, alternative.type);
  }

  // Returns how many items the target took.
  std::size_t refill(Value target, std::size_t count, const Part& item, std::size_t stored_item) {
    std::size_t filled = 0;
    auto fill = [&](void* at) {
      read(stored_item, {item.type, at});
      ++filled;
    };
    target.type->refill(target.at, count, item_visitor(fill));
    return filled;
  }

  static bool is(Value value, Kind kind) { return value.type && value.type->kind == kind; }

  Reader in_;
  std::vector<StoredType> types_;
  int depth_ = 0;
};

}  // namespace

std::string encode(Value value) {
  // Types are listed as they are first met. All types of one plain kind share an entry, so the bytes do
  // not depend on which integer types a platform tells apart.
  const auto stored_kind = [](const Type& type) {
    return type.kind == Kind::real && type.size == sizeof(double) ? wide_real : type.kind;
  };
  std::vector<const Type*> types{value.type};
  Writer table;
  for (std::size_t next = 0; next < types.size(); ++next) {
    const std::vector<Part>& parts = layout_of(*types[next]).parts;
    table.byte(static_cast<std::uint8_t>(stored_kind(*types[next])));
    table.natural(parts.size());
    for (const Part& part : parts) {
      const auto known = std::find_if(types.begin(), types.end(), [&](const Type* type) {
        return type == part.type || (!type->describe && stored_kind(*type) == stored_kind(*part.type));
      });
      table.text(part.name);
      table.natural(known - types.begin());
      if (known == types.end()) types.push_back(part.type);
    }
  }
  Writer out;
  out.natural(types.size());
  out.bytes += table.bytes;
  write_value(out, value);
  return std::move(out.bytes);
}

bool decode(std::string_view bytes, Value value) { return Decoder(bytes).run(value); }

}  // namespace reel::detail
