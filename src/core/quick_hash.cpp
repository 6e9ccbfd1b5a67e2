// A list of structs is read as a table of 32-bit columns, with a running hash for each. Which fields make a
// column follows from their order and kinds alone, and the columns' hashes are summed, so where a compiler
// put the fields makes no difference. Most columns lie in memory as they are, and go through vector
// registers.
#include "core/quick_hash.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <memory>
#include <reel/core/compiler.hpp>
#include <reel/core/per_thread.hpp>
#include <reel/core/state.hpp>
#include <utility>

#include "core/bytes.hpp"
#include "core/inline.hpp"
#include "core/lanes.hpp"
#include "core/layout.hpp"

namespace reel::detail {
namespace {

constexpr std::uint32_t one_nan = 0xffffffff;  // Processors disagree on the bits of a NaN.

// It keeps 0 while it is fed 0, so a column that a platform lacks, such as a size_t's upper half, is no loss.
template <class Word>
REEL_ALWAYS_INLINE inline void stir(Word& hash, const Word& word) {
  hash ^= word;
  hash += hash << 9;
  hash ^= hash >> 11;
}

template <class T>
T bytes_as(const void* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

struct HashColumn {
  enum class Form : std::uint8_t { bytes, single, upper_signed, lower_double, upper_double };
  struct Piece {
    std::size_t offset;
    std::size_t size;
    std::size_t place;  // In the column, in bytes.
  };

  std::uint32_t number = 0;
  Form form = Form::bytes;
  std::vector<Piece> pieces;
  std::uint32_t hash = 0;

  bool lies_in_a_word() const {
    for (const Piece& piece : pieces) {
      if (piece.offset - piece.place != pieces[0].offset || pieces[0].offset % 4 != 0) return false;
    }
    return form <= Form::single;
  }

  std::uint32_t mask() const {
    std::uint32_t bits = 0;
    for (const Piece& piece : pieces) bits |= ~0U >> (32 - 8 * piece.size) << 8 * piece.place;
    return bits;
  }

  std::uint32_t read(const char* item) const {
    const char* at = item + pieces[0].offset;
    if (form == Form::bytes) {
      std::uint32_t word = 0;
      for (const Piece& piece : pieces) {
        at = item + piece.offset;
        word |= (piece.size == 4   ? bytes_as<std::uint32_t>(at)
                 : piece.size == 2 ? std::uint32_t{bytes_as<std::uint16_t>(at)}
                                   : std::uint32_t{bytes_as<std::uint8_t>(at)})
                << 8 * piece.place;
      }
      return word;
    }
    if (form == Form::single)
      return bytes_as<float>(at) != bytes_as<float>(at) ? one_nan : bytes_as<std::uint32_t>(at);
    const auto wide = bytes_as<std::uint64_t>(at);
    if (form == Form::upper_signed) return static_cast<std::uint32_t>((wide + 0x80000000) >> 32);
    if (bytes_as<double>(at) != bytes_as<double>(at)) return one_nan;
    return static_cast<std::uint32_t>(form == Form::lower_double ? wide : wide >> 32);
  }
};

#ifdef REEL_GNU_EXTENSIONS
using HashWords = WordLanes;

// Four words of an item, of which `mask` keeps those bytes that are columns.
struct HashQuad {
  HashWords hashes{};
  HashWords mask{};
  HashWords singles{};  // `one_nan` where a float is.
  std::size_t offset = 0;
  std::array<std::uint32_t, 4> numbers{};

  template <bool Plain>
  REEL_ALWAYS_INLINE void feed(const char* item) {
    auto words = bytes_as<HashWords>(item + offset);
    if constexpr (!Plain) {
      // NOLINTNEXTLINE(misc-redundant-expression): only NaN differs from itself.
      const auto nans = (HashWords)((Lanes)words != (Lanes)words) & singles;
      words = (words & mask) | nans;
    }
    stir(hashes, words);
  }
};
#endif

class HashTable;

// A field that holds its contents elsewhere, or not always: a text, a list, an optional or a variant.
struct HashHolder {
  std::size_t offset = 0;
  const Type* type = nullptr;
  std::vector<std::unique_ptr<HashTable>> tables;  // For single items and for runs; or for each alternative.
};

// All the values of one type at one place in the state, taken `run` at a time.
class HashTable {
 public:
  HashTable(const Type& type, std::size_t run) : size_(type.size * run), item_size_(type.size) {
    for (std::size_t index = 0; index < run; ++index) {
      holder_count_ = 0;
      add(type, index * type.size);
    }
    make_quads();
  }

  std::size_t fields() const { return fields_; }

  void feed(const char* item, std::size_t count) {
    for (; count > 0; --count, item += size_) feed_row(item);
  }

  // Leaves the table as new.
  std::uint64_t take_hash() {
    if (fed_ == 0) return 0;
    std::uint64_t sum = 0;
    const auto take = [&](std::uint64_t number, std::uint32_t hash) {
      if (hash != 0) sum += mix_hash(mix_hash(0, number << 32 | hash), 0);
    };
    for (HashColumn& column : columns_) take(column.number, std::exchange(column.hash, 0));
#ifdef REEL_GNU_EXTENSIONS
    for (HashQuad& quad : quads_) {
      for (int lane = 0; lane < 4; ++lane) take(quad.numbers[lane], quad.hashes[lane]);
      quad.hashes = HashWords{};
    }
#endif
    sum = mix_hash(mix_hash(sum, std::exchange(fed_, 0)), std::exchange(chain_, 0));
    for (const HashHolder& holder : holders_) {
      for (const auto& table : holder.tables) sum = mix_hash(sum, table ? table->take_hash() : 0);
    }
    return sum;
  }

 private:
  REEL_ALWAYS_INLINE void feed_columns(const char* row) {
    ++fed_;
#ifdef REEL_GNU_EXTENSIONS
    if (plain_) {
      for (HashQuad& quad : quads_) quad.feed<true>(row);
    } else {
      for (HashQuad& quad : quads_) quad.feed<false>(row);
    }
#endif
    if (!columns_.empty()) feed_scattered(row);
  }

  void feed_scattered(const char* row) {
    for (HashColumn& column : columns_) stir(column.hash, column.read(row));
  }

  REEL_ALWAYS_INLINE void feed_row(const char* row) {
    feed_columns(row);
    if (holders_.empty()) return;
    for (const char* item = row; item != row + size_; item += item_size_) {
      for (HashHolder& holder : holders_) {
        if (holder.type->kind != Kind::optional) {
          feed_holder(holder, item + holder.offset);
          continue;
        }
        // This is the way to each object of a Pool.
        const auto* held = static_cast<const char*>(holder.type->data(item + holder.offset));
        chain_ = chain_ * 5 + (held ? 1 : 2);
        if (!held) continue;
        HashTable& table = holder.tables[0] ? *holder.tables[0] : table_of(holder, 0);
        table.holders_.empty() ? table.feed_columns(held) : table.feed(held, 1);
      }
    }
  }

  void add_column(HashColumn::Form form, std::size_t offset, std::size_t size, bool upper = false) {
    columns_.push_back({fields_ * 2 + (upper ? 1U : 0U), form, {{offset, size, 0}}});
    filled_ = size;
  }

  void add(const Type& type, std::size_t offset) {
    using Form = HashColumn::Form;
    if (has_fields(type)) {
      for (const Part& part : layout_of(type).parts) add(*part.type, offset + part.offset);
      return;
    }
    ++fields_;
    const std::size_t place = (filled_ + type.size - 1) / type.size * type.size;
    if (type.kind == Kind::name) {
      add_column(Form::bytes, offset + sizeof(Name) - 8, 4);  // Its hash comes last.
      add_column(Form::bytes, offset + sizeof(Name) - 4, 4, true);
    } else if (!is_number(type)) {
      add_holder(type, offset);
    } else if (type.kind == Kind::real) {
      add_column(type.size == 4 ? Form::single : Form::lower_double, offset, 4);
      if (type.size == 8) add_column(Form::upper_double, offset, 4, true);
    } else if (type.size == 8) {
      add_column(Form::bytes, offset, 4);
      const bool has_sign = type.kind == Kind::integer;
      add_column(has_sign ? Form::upper_signed : Form::bytes, offset + (has_sign ? 0 : 4), 4, true);
    } else if (place + type.size <= 4) {
      columns_.back().pieces.push_back({offset, type.size, place});
      filled_ = place + type.size;
    } else {
      add_column(Form::bytes, offset, type.size);
    }
  }

  // The items of a run share their holders.
  void add_holder(const Type& type, std::size_t offset) {
    filled_ = 4;
    if (holder_count_++ < holders_.size()) return;
    HashHolder& holder = holders_.emplace_back(HashHolder{offset, &type, {}});
    holder.tables.resize(type.kind == Kind::variant ? layout_of(type).parts.size() : 2);
  }

  void make_quads() {
#ifdef REEL_GNU_EXTENSIONS
    if (size_ < sizeof(HashWords)) return;
    std::vector<HashColumn> rest;
    for (HashColumn& column : columns_) {
      const std::size_t at = column.pieces[0].offset;
      if (!column.lies_in_a_word() || at + 4 > size_) {
        rest.push_back(std::move(column));
        continue;
      }
      const auto has_room = [&](const HashQuad& quad) {
        return at >= quad.offset && at < quad.offset + 16 && quad.mask[(at - quad.offset) / 4] == 0;
      };
      if (quads_.empty() || !has_room(quads_.back()))
        quads_.push_back({.offset = std::min(at, size_ / 4 * 4 - 16)});
      HashQuad& quad = quads_.back();
      const std::size_t lane = (at - quad.offset) / 4;
      quad.mask[lane] = column.mask();
      quad.singles[lane] = column.form == HashColumn::Form::single ? one_nan : 0;
      quad.numbers[lane] = column.number;
    }
    columns_ = std::move(rest);
    for (const HashQuad& quad : quads_) {
      for (int lane = 0; lane < 4; ++lane)
        plain_ = plain_ && quad.mask[lane] == ~0U && quad.singles[lane] == 0;
    }
#endif
  }

  // Tables are made at their first use, as a type may hold a list of itself.
  static HashTable& table_of(HashHolder& holder, std::size_t index, std::size_t run = 1) {
    std::unique_ptr<HashTable>& table = holder.tables[index];
    if (table) return *table;
    const std::size_t part = holder.type->kind == Kind::variant ? index : 0;
    table = std::make_unique<HashTable>(*layout_of(*holder.type).parts[part].type, run);
    return *table;
  }

  void feed_holder(HashHolder& holder, const char* at) {
    const Type& type = *holder.type;
    if (type.kind == Kind::text || type.own_hash) {
      chain_ = hash_value({&type, const_cast<char*>(at)}, mix_hash(chain_, 0));
    } else {
      feed_items(holder, at);
    }
  }

  void feed_items(HashHolder& holder, const char* at) {
    const Type& type = *holder.type;
    const std::size_t count = type.count(at);
    chain_ = mix_hash(chain_, count);
    if (count == 0 && type.kind == Kind::list) return;
    HashTable& singly = table_of(holder, type.kind == Kind::variant ? count : 0);
    if (!type.data) {
      auto feed_one = [&](const void* item) { singly.feed_row(static_cast<const char*>(item)); };
      return type.each(at, item_visitor(feed_one));
    }
    // Small items go many to a row, which fills the registers and keeps the columns from waiting on
    // themselves.
    const std::size_t run = singly.fields() <= 1 ? 256 : singly.fields() <= 8 ? 16 : 4;
    const std::size_t runs = count < 4 * run ? 0 : count / run;
    const auto* items = static_cast<const char*>(type.data(at));
    if (runs > 0) table_of(holder, 1, run).feed(items, runs);
    singly.feed(items + runs * run * singly.size_, count - runs * run);
  }

  std::size_t size_;
  std::size_t item_size_;
  std::uint32_t fields_ = 0;
  std::size_t filled_ = 4;  // How many bytes of the last column are taken.
  std::size_t holder_count_ = 0;
#ifdef REEL_GNU_EXTENSIONS
  std::vector<HashQuad> quads_;
  bool plain_ = true;  // No quad has padding or a float.
#endif
  std::vector<HashColumn> columns_;  // Those that are in no quad.
  std::vector<HashHolder> holders_;
  std::uint64_t fed_ = 0;
  std::uint64_t chain_ = 0;  // Of the holders' counts and texts.
};

}  // namespace

std::uint64_t quick_hash(Value value, std::uint64_t seed) {
  auto& tables = per_thread<std::map<const Type*, HashTable>>();
  HashTable& table = tables.try_emplace(value.type, *value.type, 1).first->second;
  table.feed(static_cast<const char*>(value.at), 1);
  return mix_hash(seed, table.take_hash());
}

}  // namespace reel::detail
