#include "draw/text/text_block.hpp"

#include <algorithm>
#include <cstring>
#include <reel/core/per_thread.hpp>
#include <unordered_map>
#include <utility>

#include "assets/registry.hpp"
#include "core/bytes.hpp"
#include "draw/text/layout.hpp"

namespace reel::detail {
namespace {

// A paragraph goes when it has not been asked for between two sweeps. They come only as new ones pile up, so
// text that stays is never set again, however long it is.
class ParagraphStore {
 public:
  std::vector<TextBlock::Part> parts;
  std::uint64_t made = 0;

  void start_text() {
    parts.clear();
    // Waiting for many texts spares a few long ones that take turns.
    if (++texts_ < 256 ? new_bytes_ < 8 * sweep_bytes : new_bytes_ < sweep_bytes) return;
    for (auto entry = entries_.begin(); entry != entries_.end();)
      entry = std::exchange(entry->second.asked, false) ? std::next(entry) : entries_.erase(entry);
    texts_ = 0;
    new_bytes_ = 0;
  }

  const SetParagraph& find(std::string_view open_tags, std::string_view source, const TextStyle& style,
                           bool has_tags, std::uint64_t style_key) {
    const std::uint64_t key =
        hash_bytes(source, open_tags.empty() ? style_key : hash_bytes(open_tags, style_key));
    for (auto [found, end] = entries_.equal_range(key); found != end; ++found) {
      Entry& entry = found->second;
      if (entry.style_key != style_key || entry.source != source || entry.open_tags != open_tags) continue;
      entry.asked = true;
      return entry.paragraph;
    }
    Entry entry{style_key, std::string(open_tags), std::string(source)};
    entry.paragraph =
        set_paragraph(has_tags ? read_tags(entry.open_tags + entry.source) : untagged(source), style);
    entry.paragraph.glyphs.shrink_to_fit();
    ++made;
    new_bytes_ += sizeof(Entry) + source.size() + entry.paragraph.glyphs.size() * sizeof(PlacedGlyph) +
                  entry.paragraph.styles.size() * sizeof(RunStyle);
    return entries_.emplace(key, std::move(entry))->second.paragraph;
  }

 private:
  struct Entry {
    std::uint64_t style_key = 0;
    std::string open_tags;
    std::string source;
    SetParagraph paragraph;
    bool asked = true;
  };

  static constexpr std::size_t sweep_bytes = 8 << 20;

  std::unordered_multimap<std::uint64_t, Entry> entries_;
  std::size_t new_bytes_ = 0;
  std::uint64_t texts_ = 0;
};

ParagraphStore& paragraph_store() {
  auto& store = per_thread<ParagraphStore>();
  return store;
}

// All but the text that decides where glyphs go.
std::uint64_t layout_key(const TextStyle& style, bool has_tags) {
  std::uint64_t key = mix_hash(has_tags ? 1 : 2, assets_generation());
  for (const Font font : style.font.list()) key = mix_hash(key, font.hash());
  for (const Font font : fallback_fonts()) key = mix_hash(key, font.hash());
  for (const float number : {style.size, style.wrap}) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    key = mix_hash(key, bits);
  }
  return key;
}

}  // namespace

TextBlock set_text(std::string_view text, const TextStyle& style, bool has_tags) {
  ParagraphStore& store = paragraph_store();
  store.start_text();
  const std::uint64_t key = layout_key(style, has_tags);
  const int gap = round_int(style.line_gap);
  TextBlock block;
  int width = 0;
  std::int64_t height = -static_cast<std::int64_t>(gap);
  std::string_view open_tags;
  std::size_t start = 0;
  std::size_t next_feed = text.find('\n');
  std::size_t next_return = text.find('\r');
  do {
    if (next_feed < start) next_feed = text.find('\n', start);
    if (next_return < start) next_return = text.find('\r', start);
    const std::size_t end = std::min({next_feed, next_return, text.size()});
    const SetParagraph& paragraph =
        store.find(open_tags, text.substr(start, end - start), style, has_tags, key);
    store.parts.push_back({&paragraph, block.letters});
    open_tags = paragraph.open_tags;
    width = std::max(width, paragraph.width);
    height += paragraph.height + static_cast<std::int64_t>(paragraph.lines.size()) * gap;
    start = std::min(end + (end == next_return && end + 1 == next_feed ? 2 : 1), text.size());
    block.letters += paragraph.letters + static_cast<std::int64_t>(start - end);
  } while (start < text.size());
  block.parts = store.parts;
  block.size = {width, static_cast<float>(height)};
  return block;
}

std::uint64_t paragraphs_set() { return paragraph_store().made; }

}  // namespace reel::detail
