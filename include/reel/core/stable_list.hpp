// The storage under Pool: a list whose items never move as it grows, and which keeps its memory.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace reel::detail {

template <class T>
class StableList {
 public:
  using value_type = T;

  struct Iterator {
    const StableList* list;
    std::uint32_t index;

    const T& operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator!=(const Iterator& other) const { return index != other.index; }
  };

  std::uint32_t size() const { return size_; }
  std::uint32_t capacity() const { return static_cast<std::uint32_t>(blocks_.size()) * block_size; }
  T& operator[](std::uint32_t index) { return blocks_[index / block_size][index % block_size]; }
  const T& operator[](std::uint32_t index) const { return blocks_[index / block_size][index % block_size]; }
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size_}; }

  void push_back(T item) {
    if (size_ == capacity()) blocks_.emplace_back(block_size);
    (*this)[size_++] = std::move(item);
  }
  void clear() { *this = {}; }

 private:
  static constexpr std::uint32_t block_size = 16;

  std::vector<std::vector<T>> blocks_;
  std::uint32_t size_ = 0;
};

}  // namespace reel::detail
