// A short text that is as cheap as a number to copy, compare and hash: an action, a clip, an asset's path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace reel {

class Name {
 public:
  constexpr Name() = default;
  template <std::size_t Size>
  constexpr Name(const char (&literal)[Size]) : text_(literal), hash_(hash_of(literal)) {}
  /// Text made at run time is copied once and kept until the program ends.
  template <class Text>
  requires(std::is_convertible_v<const Text&, std::string_view> && !std::is_array_v<Text>)
      Name(const Text& text)
      : Name(intern(text)) {}
  template <std::size_t Size>
  Name(char (&buffer)[Size]) : Name(intern(buffer)) {}

  constexpr std::string_view text() const { return text_; }
  /// The same on every platform; 0 for the empty name.
  constexpr std::uint64_t hash() const { return hash_; }
  constexpr bool empty() const { return hash_ == 0; }

  friend constexpr bool operator==(const Name& a, const Name& b) { return a.hash_ == b.hash_; }
  friend constexpr bool operator<(const Name& a, const Name& b) { return a.text() < b.text(); }

 private:
  static Name intern(std::string_view text);
  static constexpr std::uint64_t hash_of(const char* text) {
    if (*text == 0) return 0;
    std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
    for (; *text != 0; ++text) hash = (hash ^ static_cast<unsigned char>(*text)) * 0x100000001b3;
    return hash;
  }

  const char* text_ = "";
  std::uint64_t hash_ = 0;
};

}  // namespace reel
