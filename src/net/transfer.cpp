#include "net/transfer.hpp"

#include <algorithm>

namespace reel::detail {

Upload::Upload(int transfer, std::shared_ptr<const std::string> bytes)
    : transfer_(transfer),
      bytes_(std::move(bytes)),
      answers_left_(16 * (bytes_->size() / Fragment::size + 16)) {}

bool Upload::answer(const Want& want, Venue& venue, int peer) {
  if (want.transfer != transfer_ || want.pieces.empty() || answers_left_ < want.pieces.size()) return false;
  answers_left_ -= want.pieces.size();
  for (const int index : want.pieces) {
    if (static_cast<std::size_t>(index) <= bytes_->size() / Fragment::size)
      venue.send(peer, Fragment{transfer_, index, bytes_->substr(index * Fragment::size, Fragment::size)});
  }
  return true;
}

Download::Download(int transfer, int size)
    : transfer_(transfer),
      size_(size),
      have_((size_ + Fragment::size - 1) / Fragment::size),
      missing_(have_.size()) {}

bool Download::take(const Fragment& piece) {
  if (piece.transfer != transfer_ || piece.index >= next_ || have_[piece.index] != 0) return false;
  const std::size_t at = piece.index * Fragment::size;
  if (piece.bytes.size() != std::min(Fragment::size, size_ - at)) return false;
  if (bytes_.size() < at + piece.bytes.size()) bytes_.resize(at + piece.bytes.size());
  std::copy(piece.bytes.begin(), piece.bytes.end(), bytes_.data() + at);
  have_[piece.index] = 1;
  --missing_;
  std::erase_if(asked_, [&](const Asked& asked) { return asked.index == piece.index; });
  return true;
}

// At most 800 KB a second, and 48 KB on the way at once, which spares a slow line.
void Download::ask(Venue& venue, double round_trip) {
  constexpr std::size_t most_on_the_way = 48;
  const double now = venue.now();
  if (next_ > 0 && now < next_turn_) return;
  Want want{transfer_};
  for (Asked& asked : asked_) {
    if (want.pieces.size() == Want::most || now < asked.when + 0.15 + 1.5 * round_trip) continue;
    want.pieces.push_back(asked.index);
    asked.when = now;
  }
  while (want.pieces.size() < Want::most && asked_.size() < most_on_the_way && next_ < std::ssize(have_)) {
    want.pieces.push_back(next_);
    asked_.push_back({next_++, now});
  }
  if (want.pieces.empty()) return;
  venue.send(venue.leader, want);
  next_turn_ = now + 0.02;
}

}  // namespace reel::detail
