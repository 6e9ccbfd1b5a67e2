#include <algorithm>
#include <array>
#include <reel/core/error.hpp>
#include <reel/sim/map_pieces.hpp>

#include "core/bytes.hpp"
#include "sim/map/piece_access.hpp"

namespace reel::detail {

struct PieceValues {
  std::array<std::uint32_t, PieceAccess::cells> values{};
  int used = 0;
};

namespace {

// A key holds a plane, a row and a column, the last two from the far corner of any map. It is never 0.
constexpr int place_bits = 22;
constexpr int farthest_piece = 1 << (place_bits - 1);
constexpr int most_planes = 1 << 14;

std::uint64_t piece_key(int plane, Point place) {
  const auto from_corner = [](int at) -> std::uint64_t {
    return static_cast<unsigned>(at + farthest_piece) & ((1U << place_bits) - 1);
  };
  return (static_cast<std::uint64_t>(plane + 1) << place_bits | from_corner(place.y)) << place_bits |
         from_corner(place.x);
}

MapPiece piece_of_key(std::uint64_t key) {
  const auto part = [&](int shift) { return static_cast<int>(key >> shift & ((1U << place_bits) - 1)); };
  return {part(2 * place_bits) - 1, {part(0) - farthest_piece, part(place_bits) - farthest_piece}, {}};
}

Point piece_place(Point cell) { return {cell.x >> PieceAccess::side_bits, cell.y >> PieceAccess::side_bits}; }

int index_in_piece(Point cell) {
  return (cell.y & (PieceAccess::side - 1)) * PieceAccess::side + (cell.x & (PieceAccess::side - 1));
}

Point cell_in_piece(Point place, int index) {
  return place * PieceAccess::side + Point{index % PieceAccess::side, index / PieceAccess::side};
}

constexpr std::string_view hex_digits = "0123456789abcdef";

void append_hex(std::string& text, std::uint32_t number) {
  if (number > 15) append_hex(text, number >> 4);
  text += hex_digits[number & 15];
}

std::uint32_t take_hex(std::string_view& text) {
  std::uint32_t number = 0;
  for (; !text.empty() && hex_digits.find(text[0]) != hex_digits.npos; text.remove_prefix(1))
    number = number << 4 | static_cast<std::uint32_t>(hex_digits.find(text[0]));
  return number;
}

}  // namespace

struct MapPieces::Table {
  struct Slot {
    std::uint64_t key = 0;
    std::shared_ptr<PieceValues> piece;
  };

  std::vector<Slot> slots = std::vector<Slot>(16);  // Open addressing, at most half full.
  std::size_t taken = 0;
  std::vector<std::uint64_t> order;  // The keys of the pieces that hold anything.

  // The key's slot, or the free one where it would go.
  Slot& slot(std::uint64_t key) {
    for (auto at = static_cast<std::size_t>(key * 0x9e3779b97f4a7c15 >> 40);; ++at) {
      Slot& found = slots[at & (slots.size() - 1)];
      if (found.key == key || found.key == 0) return found;
    }
  }

  Slot& claim(std::uint64_t key) {
    if (Slot& found = slot(key); found.key == key) return found;
    if (++taken * 2 > slots.size()) {
      std::vector<Slot> old(slots.size() * 2);
      old.swap(slots);
      for (Slot& one : old) {
        if (one.key != 0) slot(one.key) = std::move(one);
      }
    }
    return slot(key) = {key, nullptr};
  }
};

const std::uint32_t* MapPieces::search(int plane, Point cell) const {
  const PieceValues* piece = table_->slot(piece_key(plane, piece_place(cell))).piece.get();
  return piece ? &piece->values[index_in_piece(cell)] : nullptr;
}

void MapPieces::set(int plane, Point cell, std::uint32_t value) {
  const std::uint32_t* found = find(plane, cell);
  const std::uint32_t old = found ? *found : 0;
  if (value == old) return;
  if (table_.use_count() != 1) table_ = std::make_shared<Table>(table_ ? *table_ : Table());
  const std::uint64_t key = piece_key(plane, piece_place(cell));
  std::shared_ptr<PieceValues>& piece = table_->claim(key).piece;
  std::vector<std::uint64_t>& order = table_->order;
  if (!piece) order.insert(std::lower_bound(order.begin(), order.end(), key), key);
  if (piece.use_count() != 1) piece = std::make_shared<PieceValues>(piece ? *piece : PieceValues());

  const int index = index_in_piece(cell);
  const auto share = [&](std::uint64_t one) {
    return one == 0 ? 0 : mix_hash(mix_hash(mix_hash(0, key), one << 32 | static_cast<unsigned>(index)), 0);
  };
  hash_ += share(value) - share(old);
  piece->values[index] = value;
  piece->used += (value != 0 ? 1 : 0) - (old != 0 ? 1 : 0);
  if (piece->used > 0) return;
  piece.reset();
  order.erase(std::lower_bound(order.begin(), order.end(), key));
}

std::size_t MapPieces::size() const { return table_ ? table_->order.size() : 0; }

void MapPieces::clear() { *this = {}; }

MapPiece MapPieces::written(std::size_t index) const {
  const std::uint64_t key = table_->order[index];
  const auto& values = table_->slot(key).piece->values;
  MapPiece piece = piece_of_key(key);
  for (std::uint32_t first = 0, end = 0; first < values.size(); first = end) {
    while (end < values.size() && values[end] == values[first]) ++end;
    if (first > 0) piece.cells += ' ';
    append_hex(piece.cells, values[first]);
    if (end - first > 1) append_hex(piece.cells += '*', end - first);
  }
  return piece;
}

void MapPieces::push_back(const MapPiece& piece) {
  const auto in_reach = [](int at) { return at >= -farthest_piece && at < farthest_piece; };
  sound_ = sound_ && piece.plane >= 0 && piece.plane < most_planes && in_reach(piece.place.x) &&
           in_reach(piece.place.y) && size() < PieceAccess::most_pieces;
  int index = 0;
  for (std::string_view text = piece.cells; sound_ && !text.empty();) {
    const std::uint32_t value = take_hex(text);
    std::uint32_t count = 1;
    if (text.starts_with('*')) count = take_hex(text = text.substr(1));
    sound_ = count <= static_cast<unsigned>(PieceAccess::cells - index) && (text.empty() || text[0] == ' ');
    for (; sound_ && count > 0; --count) set(piece.plane, cell_in_piece(piece.place, index++), value);
    if (!text.empty()) text.remove_prefix(1);
  }
  sound_ = sound_ && index == PieceAccess::cells;
}

void PieceAccess::each_cell(const MapPieces& pieces,
                            const std::function<void(int, Point, std::uint32_t)>& visit) {
  for (std::size_t number = 0; number < pieces.size(); ++number) {
    const std::uint64_t key = pieces.table_->order[number];
    const MapPiece where = piece_of_key(key);
    const PieceValues& piece = *pieces.table_->slot(key).piece;
    for (int index = 0; index < cells; ++index) {
      if (piece.values[index] != 0)
        visit(where.plane, cell_in_piece(where.place, index), piece.values[index]);
    }
  }
}

}  // namespace reel::detail
