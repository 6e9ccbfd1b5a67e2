// Something too large for a packet. The receiver asks for each piece until it has come, so a transfer takes
// as long as it must and the sender keeps nothing but the bytes.
#pragma once

#include "net/venue.hpp"

namespace reel::detail {

class Upload {
 public:
  Upload() = default;
  Upload(int transfer, std::shared_ptr<const std::string> bytes);

  /// Returns whether it answered. It stops at sixteen times its size, which no honest guest needs.
  bool answer(const Want& want, Venue& venue, int peer);

 private:
  int transfer_ = 0;
  std::shared_ptr<const std::string> bytes_;
  std::size_t answers_left_ = 0;
};

class Download {
 public:
  Download(int transfer, int size);

  /// Returns whether it was new.
  bool take(const Fragment& piece);
  void ask(Venue& venue, double round_trip);

  bool done() const { return missing_ == 0; }
  int percent() const {
    return 100 - static_cast<int>(100 * missing_ / std::max<std::size_t>(have_.size(), 1));
  }
  const std::string& bytes() const { return bytes_; }

 private:
  struct Asked {
    int index = 0;
    double when = 0;
  };

  int transfer_;
  std::size_t size_;
  std::string bytes_;  // It grows with what comes, whatever size was claimed.
  std::vector<char> have_;
  std::size_t missing_;
  int next_ = 0;
  std::vector<Asked> asked_;
  double next_turn_ = 0;
};

}  // namespace reel::detail
